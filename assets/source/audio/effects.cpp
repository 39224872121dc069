// The effects of artillery, of destruction and of the menus, and those that both modes share.

#include "assets/source/audio/parts.hpp"
#include "assets/source/audio/recipes.hpp"

namespace scorchcore::synth {
namespace {

using enum Band;
using enum Wave;

/// Chords of brass, the last one held.
Signal fanfare(const std::vector<std::vector<int>>& chords, float beat) {
    Signal signal;
    for (std::size_t index = 0; index < chords.size(); ++index) {
        const float held = index + 1 == chords.size() ? 1.3f : beat * 0.85f;
        Signal chord = thump(120, 50, 0.12f);
        for (const int note : chords[index]) {
            chord = chord + filter(chorus(held * 2, note_pitch(note)), low, glide(4200, 1100, 0.35f), 1.2f) *
                                sustain(0.02f, held, held * 0.7f) * 0.4f;
        }
        signal = signal + delayed(chord, beat * static_cast<float>(index));
    }
    return with_echo(signal, 1.8f, 0.45f);
}

/// A diesel: firing pulses at `rate` a second, through the resonances of a hull. Two seconds and an overlap long.
Signal engine(float rate, std::uint64_t seed) {
    const Curve pulses([=](float t) { return std::exp(-5 * std::fmod(t * rate, 1.0f)); });
    return overdrive(filter(tone(2.25f, saw, rate * 2), middle, 230, 1.5f) * 0.6f +
                         filter(noise(2.25f, seed) * pulses, low, rate * 28, 1.6f) * 3.0f +
                         filter(noise(2.25f, seed + 1) * pulses, middle, 2400, 2) * 0.07f,
                     1.4f);
}

Signal treads() {
    Signal signal = filter(crackle(2.25f, 300, 72), middle, 1100) * 0.4f;
    for (int link = 0; link < 22; ++link) {
        signal = signal + delayed(clang(0.15f, 380 + static_cast<float>(link * 37 % 90), 0.02f) * 0.3f,
                                  static_cast<float>(link) / 10);
    }
    return signal;
}

/// Masonry that cracks and groans, and then comes down in a roar that trails off into falling stones.
Signal collapse() {
    constexpr float length = 5;
    constexpr float crash = 0.8f;
    const Signal groan =
        filter(tone(1.3f, saw, glide(74, 41, 0.5f)), middle, wobble(310, 90, 7), 6) * sustain(0.25f, 0.7f, 0.5f);
    const Signal roar = filter(noise(length, 80), low, glide(1300, 260, 1.6f), 0.8f) * sustain(1.1f, 2.3f, 2.2f) *
                        wobble(0.8f, 0.2f, 5.3f);
    const Signal rumble = filter(noise(length, 81), low, 70, 1.6f) * sustain(0.3f, 2.6f, 2.3f) * 4;
    const Signal stones =
        filter(crackle(length - crash, glide(1400, 12, 0.9f), 82), middle, 1500) * sustain(0.3f, 2.6f, 1.5f);
    Signal signal = snap(900, 0.03f, 83) * 0.8f + thump(110, 40, 0.12f) + groan * 0.5f + roar * 2.2f + rumble +
                    delayed(stones * 0.8f, crash);
    std::uint64_t seed = 84;
    for (const float seconds : {crash, 1.12f, 1.3f, 1.66f, 1.85f, 2.2f, 2.6f}) {
        ++seed;
        signal = signal +
                 delayed(impact(58 + static_cast<float>(seed * 17 % 40), 0.16f, seed) * (1.2f - seconds / 3), seconds);
    }
    return with_echo(overdrive(signal * 0.6f, 1.5f), 1.6f, 0.3f);
}

/// A pane that bursts, and its pieces landing.
Signal glass() {
    Signal signal =
        filter(crackle(0.9f, glide(2500, 15, 0.12f), 92), high, 4200) * pluck(0.002f, 0.25f) + snap(3000, 0.02f, 93);
    for (int piece = 0; piece < 11; ++piece) {
        const auto late = static_cast<float>(piece);
        signal =
            signal + delayed(clang(0.2f, 2300 + static_cast<float>(piece * 631 % 1900), 0.025f) * (0.3f - late / 50),
                             0.03f + late * late * 0.006f);
    }
    return with_echo(signal, 0.5f, 0.2f);
}

}  // namespace

std::vector<Effect> common_effects() {
    std::vector<Effect> effects{
        {"explosion", explosion(1, 20)},
        {"explosion.2", explosion(0.85f, 120)},
        {"explosion.3", explosion(1.1f, 125) + delayed(explosion(0.5f, 130) * 0.35f, 0.11f)},
        {"launch-heavy", launch(0.58f, 1.3f, 5) + clang(0.4f, 210, 0.06f) * 0.4f},
        {"explosion-large", explosion(2.3f, 25) + delayed(explosion(0.9f, 30) * 0.5f, 0.19f) +
                                delayed(clang(1.5f, 170, 0.3f) * 0.2f, 0.08f)},
        {"barrier", with_echo(filter(chorus(0.9f, 98), middle, glide(3600, 300, 0.16f), 5) * pluck(0.004f, 0.16f) *
                                      wobble(0.7f, 0.3f, 31) +
                                  crackle(0.4f, 300, 42) * pluck(0.002f, 0.08f) * 0.4f,
                              0.9f, 0.4f)},
        {"lock", with_echo(chime(1175, 0.035f) + delayed(chime(1760, 0.09f), 0.075f), 0.3f, 0.2f)},
        {"weapon-select", clang(0.12f, 700, 0.012f) +
                              servo(0.09f, glide(300, 620, 0.05f)) * sustain(0.02f, 0.06f, 0.03f) * 0.3f +
                              delayed(clang(0.2f, 480, 0.025f) + thump(180, 90, 0.02f), 0.085f)},
        {"radio", filter(noise(0.16f, 71) * sustain(0.005f, 0.1f, 0.04f), Band::middle, 1900, 1.4f) * 0.5f +
                      delayed(chime(1320, 0.03f), 0.12f) + delayed(chime(1760, 0.04f), 0.19f)},
        {"objective",
         with_echo(chime(659, 0.08f) + delayed(chime(880, 0.08f), 0.1f) + delayed(chime(1319, 0.16f), 0.2f), 0.9f,
                   0.3f)},
        {"pickup", with_echo(clang(0.2f, 520, 0.03f) * 0.6f +
                                 tone(0.3f, Wave::triangle, glide(330, 1320, 0.09f)) * pluck(0.02f, 0.1f),
                             0.5f, 0.25f)},
        {"drop", filter(noise(1.1f, 72), Band::middle, glide(2600, 350, 0.45f), 1.6f) * sustain(0.55f, 0.8f, 0.25f)},
        {"menu-move", with_echo(chime(880, 0.014f), 0.2f, 0.15f)},
        {"menu-choose",
         with_echo(chime(587, 0.05f) + delayed(chime(880, 0.08f), 0.06f) + thump(160, 80, 0.03f) * 0.6f, 0.6f, 0.3f)},
        {"victory", fanfare({{50, 62, 65, 69}, {46, 62, 65, 70}, {48, 64, 67, 72}, {38, 50, 66, 69, 74}}, 0.3f)},
        {"defeat", fanfare({{50, 62, 65, 69}, {46, 58, 62, 67}, {45, 57, 61, 64}, {38, 50, 53, 57}}, 0.5f)},
        {"tank-fire",
         with_echo(overdrive(explosion(0.7f, 50) + snap(700, 0.03f, 54) + thump(300, 90, 0.07f) * 0.6f, 1.7f), 1.6f,
                   0.35f) +
             delayed(clang(0.4f, 330, 0.05f) * 0.2f, 0.45f)},
        {"tank-hit", impact(160, 0.2f, 55) + clang(1.4f, 310, 0.3f) * 0.6f},
        {"collapse", collapse()},
        {"glass", glass()},
        {"crunch", impact(140, 0.06f, 94) +
                       filter(crackle(0.5f, glide(1800, 30, 0.1f), 95), middle, 1700) * pluck(0.004f, 0.12f) +
                       delayed(clang(0.4f, 260, 0.05f) * 0.35f, 0.05f)},
        {"topple", filter(crackle(0.9f, glide(260, 25, 0.3f), 96), middle, glide(1100, 500, 0.4f), 4) *
                           pluck(0.003f, 0.3f) * 2.5f +
                       snap(1200, 0.015f, 97) * 0.6f + delayed(impact(80, 0.1f, 98) * 0.8f, 1)},
        {"whistle", (tone(1.35f, sine, glide(2300, 500, 1.5f)) * wobble(0.85f, 0.15f, 27) +
                     filter(noise(1.35f, 110), middle, glide(2300, 500, 1.5f), 9) * 0.5f) *
                        sustain(0.9f, 1.22f, 0.1f)},
        {"splash",
         with_echo(thump(260, 90, 0.06f) * 0.5f +
                       filter(noise(1.6f, 111), middle, glide(700, 3200, 0.12f), 0.8f) * pluck(0.015f, 0.24f) +
                       delayed(filter(crackle(1.2f, glide(700, 20, 0.35f), 112), middle, 1700, 5) * pluck(0.15f, 0.4f) *
                                   1.5f,
                               0.25f),
                   0.6f, 0.2f)},
        {"laser", with_echo(overdrive(tone(0.8f, saw, glide(3400, 170, 0.07f)) * pluck(0.002f, 0.1f) +
                                          filter(chorus(0.8f, 220), middle, 1800, 3) * wobble(0.6f, 0.4f, 48) *
                                              sustain(0.01f, 0.35f, 0.35f),
                                      1.5f),
                            0.8f, 0.3f)},
        {"ricochet", with_echo(clang(0.4f, 720, 0.05f) + snap(2000, 0.008f, 113) +
                                   tone(0.6f, triangle, glide(2900, 900, 0.3f)) * pluck(0.02f, 0.14f) * 0.5f,
                               0.6f, 0.25f)},
        {"warp", with_echo(filter(chorus(1.1f, 65), middle, glide(150, 3000, 0.45f), 6) * sustain(0.05f, 0.45f, 0.5f) +
                               thump(120, 35, 0.16f) * 0.5f + crackle(0.9f, 160, 114) * pluck(0.05f, 0.25f) * 0.3f,
                           1.1f, 0.35f)},
        {"jump-jet", launch(0.55f, 2.4f, 115)},
        {"cash", with_echo(clang(0.1f, 900, 0.01f) * 0.5f + delayed(chime(2093, 0.04f), 0.04f) +
                               delayed(chime(2794, 0.09f), 0.1f),
                           0.3f, 0.15f)},
        {"tank-land", impact(75, 0.15f, 56) + delayed(impact(120, 0.05f, 57) * 0.35f, 0.16f)},
    };
    for (Effect& effect : effects) effect.signal = as_one_shot(effect.signal);

    const std::vector<Effect> loops{
        {"thruster", overdrive(filter(noise(2.25f, 62), middle, 330, 0.8f) * 3.0f +
                                   filter(noise(2.25f, 63), middle, wobble(1700, 150, 3), 1.2f) * 0.4f +
                                   filter(crackle(2.25f, 600, 64), low, 1500) * 0.7f +
                                   tone(2.25f, sine, wobble(2100, 12, 5)) * 0.015f,
                               1.2f)},
        {"hover",
         filter(tone(2.25f, saw, 110) + tone(2.25f, saw, 166), low, wobble(800, 300, 4), 3) * wobble(0.7f, 0.3f, 18) +
             filter(noise(2.25f, 65), middle, 2800, 4) * 0.2f},
        {"fire", filter(noise(2.25f, 99), low, wobble(260, 70, 1.5f), 0.9f) * 2.5f +
                     filter(crackle(2.25f, 28, 100), middle, 2600) +
                     filter(crackle(2.25f, 400, 101), high, 3500) * 0.1f},
        {"tunnel", filter(noise(2.25f, 118), low, 230, 1.5f) * wobble(3, 1.5f, 9) +
                       filter(crackle(2.25f, 260, 119), middle, 900, 2) * 1.5f},
        {"tank-idle", engine(14, 66)},
        {"tank-drive", engine(27, 70) + treads()},
        {"barrel-move", servo(2.25f, wobble(240, 4, 6)) + filter(tone(2.25f, square, 40), middle, 700, 4) * 0.25f},
    };
    for (const Effect& loop : loops) {
        Signal signal = loop.signal;
        signal.resize(silence(2.25f).size());
        effects.push_back({loop.name, as_loop(signal, 0.25f)});
    }
    return effects;
}

}  // namespace scorchcore::synth
