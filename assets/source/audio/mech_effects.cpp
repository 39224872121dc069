// The effects of the mech and of its enemies. The player's weapons hiss and the enemies' sing, so that a launch tells
// whose it is.

#include "assets/source/audio/parts.hpp"
#include "assets/source/audio/recipes.hpp"

namespace scorchcore::synth {
namespace {

using enum Band;
using enum Wave;

Signal power_sweep(float from, float to) {
    const Signal coil =
        filter(tone(0.4f, saw, glide(from, to, 0.06f)) + tone(0.4f, square, glide(from / 2, to / 2, 0.06f)) * 0.3f, low,
               glide(from * 6, to * 6, 0.07f), 3);
    return with_echo(
        coil * pluck(0.02f, 0.07f) * 0.5f + clang(0.15f, 900, 0.015f) * 0.7f + thump(220, 130, 0.02f) * 0.6f, 0.35f,
        0.2f);
}

Signal core_alarm() {
    Signal signal;
    for (int beat = 0; beat < 4; ++beat) {
        const Signal horn =
            filter(chorus(0.14f, beat % 2 == 0 ? 880.0f : 622.0f), low, 2600, 2) * sustain(0.006f, 0.1f, 0.03f);
        signal = signal + delayed(horn, 0.14f * static_cast<float>(beat));
    }
    return with_echo(signal + clang(0.3f, 420, 0.04f), 0.4f, 0.25f);
}

/// Three rising whoops, where the cores' alarm has two steady notes.
Signal lob_alarm() {
    const Signal whoop =
        filter(tone(0.19f, square, glide(700, 2100, 0.13f)), low, 3600) * sustain(0.008f, 0.15f, 0.03f);
    return with_echo(whoop + delayed(whoop, 0.23f) + delayed(whoop, 0.46f), 0.25f, 0.15f);
}

/// Escaping steam or oil.
Signal vent(float pitch, float attack, float decay, std::uint64_t seed) {
    return with_peak(
        filter(noise(attack + decay * 6, seed), middle, glide(pitch * 1.3f, pitch, decay), 1.3f) * pluck(attack, decay),
        1);
}

/// The player's own foot: the sole, the toe just after it, and the leg's actuator.
Signal footfall(float pitch, std::uint64_t seed) {
    return impact(pitch, 0.07f, seed) + delayed(clang(0.2f, pitch * 6.1f, 0.028f) * 0.4f, 0.035f) +
           delayed(servo(0.25f, glide(pitch * 4.4f, pitch * 2.7f, 0.1f)) * pluck(0.05f, 0.05f) * 0.3f, 0.06f) +
           delayed(vent(3000, 0.02f, 0.04f, seed + 1) * 0.07f, 0.11f);
}

Signal enemy_footfall(float pitch, std::uint64_t seed) {
    return impact(pitch, 0.15f, seed) +
           delayed(servo(0.5f, glide(pitch * 1.9f, pitch * 3.1f, 0.2f)) * sustain(0.15f, 0.25f, 0.2f) * 0.25f, 0.12f);
}

/// Paving that bursts under a foot as large as a lorry, and girders that groan with the load.
Signal giant_footfall(float pitch, std::uint64_t seed) {
    const Signal groan =
        filter(tone(1.1f, saw, glide(pitch * 1.1f, pitch * 1.7f, 0.5f)), middle, wobble(430, 70, 6), 5) *
        sustain(0.35f, 0.6f, 0.45f);
    const Signal stones = filter(crackle(1.3f, glide(900, 10, 0.3f), seed + 1), middle, 1400) * pluck(0.06f, 0.35f);
    return with_echo(impact(pitch, 0.26f, seed) + knock(230, 0.2f, seed + 2) * 0.7f + stones * 0.6f +
                         delayed(with_peak(groan, 0.2f), 0.25f),
                     1.2f, 0.3f);
}

/// Armor struck from outside, as heard inside: a crack, plates that ring, and sparks.
Signal armor_hit(float pitch, std::uint64_t seed) {
    const Signal plates = clang(0.7f, pitch, 0.11f) + clang(0.5f, pitch * 2.37f, 0.06f) * 0.6f;
    const Signal sparks = filter(crackle(0.5f, 400, seed + 1), middle, 3400) * pluck(0.02f, 0.12f);
    return with_echo(overdrive(plates * 0.9f + knock(520, 0.07f, seed) * 1.3f + snap(1400, 0.014f, seed + 2) +
                                   thump(210, 75, 0.07f) * 0.45f,
                               2.2f) +
                         sparks * 0.6f,
                     0.3f, 0.3f);
}

/// Two buzzing voices that dive together, with hardly any hiss.
Signal enemy_launch(float pitch, std::uint64_t seed) {
    constexpr float length = 0.55f;
    const Signal dive = tone(length, square, glide(pitch * 2.4f, pitch, 0.07f)) +
                        tone(length, saw, glide(pitch * 3.4f, pitch * 1.41f, 0.07f)) * 0.6f;
    return with_echo(filter(dive, low, glide(3200, 900, 0.12f), 1.5f) * pluck(0.004f, 0.11f) * wobble(0.7f, 0.3f, 38) +
                         knock(900, 0.012f, seed) * 0.5f,
                     0.6f, 0.25f);
}

/// A mortar's hollow tube, and the shell whistling upwards.
Signal lob_launch() {
    const Signal tube = thump(520, 215, 0.085f) + thump(1560, 645, 0.045f) * 0.4f + knock(600, 0.015f, 140) * 0.5f;
    const Signal whistle = tone(0.9f, sine, glide(700, 1900, 0.6f)) * pluck(0.12f, 0.2f) * wobble(0.85f, 0.15f, 24);
    return with_echo(overdrive(tube, 1.4f) + delayed(whistle * 0.28f, 0.07f), 0.8f, 0.3f);
}

Signal dash() {
    const Signal rush = filter(noise(0.7f, 141), middle, glide(500, 2600, 0.12f), 1.5f) * pluck(0.035f, 0.13f);
    return with_echo(overdrive(with_peak(rush, 1) + knock(300, 0.06f, 142) * 0.8f +
                                   servo(0.4f, glide(220, 900, 0.12f)) * pluck(0.02f, 0.09f) * 0.5f,
                               1.5f),
                     0.4f, 0.2f);
}

/// A valve slams, the turbine runs down, steam blows off, and two low beeps say so.
Signal overheat() {
    const Signal beep = filter(tone(0.16f, square, 392), low, 1800) * sustain(0.005f, 0.12f, 0.03f) * 0.3f;
    return clang(0.3f, 340, 0.04f) * 0.8f + servo(0.9f, glide(760, 90, 0.3f)) * pluck(0.01f, 0.25f) * 0.6f +
           vent(3300, 0.05f, 0.22f, 143) * 0.6f + delayed(beep, 0.12f) + delayed(beep, 0.34f);
}

/// A glassy ring with no weight in it: the shot has done nothing.
Signal shield_hit() {
    Signal ring;
    for (const float pitch : {1245.0f, 1262.0f, 1868.0f, 2637.0f})
        ring = ring + tone(0.6f, sine, glide(pitch * 1.25f, pitch, 0.025f)) * pluck(0.002f, 130 / pitch);
    const Signal field = filter(tone(0.4f, saw, 120), middle, glide(3200, 700, 0.08f), 5) * pluck(0.002f, 0.07f);
    return with_echo(ring * 0.3f + with_peak(field, 0.5f), 0.5f, 0.3f);
}

/// Claws that patter faster and faster under a rising shriek.
Signal rusher() {
    const Signal shriek = filter(tone(0.9f, saw, glide(380, 1250, 0.45f)), middle, 1900, 2) * wobble(0.6f, 0.4f, 29) *
                          sustain(0.45f, 0.7f, 0.18f);
    Signal signal = with_peak(shriek, 0.7f);
    float at = 0;
    for (int claw = 0; claw < 13; ++claw) {
        signal = signal + delayed(knock(claw % 2 == 0 ? 1100 : 800, 0.009f, 144 + claw) * (0.5f + at * 0.6f), at);
        at += 0.095f - 0.0045f * static_cast<float>(claw);
    }
    return with_echo(signal, 0.4f, 0.2f);
}

/// A whine that climbs and flutters ever faster, for a second and a half.
Signal long_gun_charge() {
    constexpr float length = 1.5f;
    const Curve climb([](float t) { return 260 * std::exp2(t * 1.9f); });
    const Curve fifth([&](float t) { return climb.at(t) * 1.5f; });
    const Curve flutter([](float t) { return 0.7f + 0.3f * std::sin(30 * t + 45 * t * t); });
    return with_echo((tone(length, triangle, climb) + tone(length, sine, fifth) * 0.4f) * flutter *
                         sustain(0.7f, length - 0.06f, 0.06f),
                     0.3f, 0.2f);
}

/// A whip's crack, a beam that dives, and the echo off far walls.
Signal long_gun_fire() {
    const Signal beam = filter(tone(0.7f, saw, glide(3800, 240, 0.05f)), low, 4200) * pluck(0.001f, 0.12f);
    const Signal shot = overdrive(snap(1200, 0.016f, 160) * 1.5f + beam + knock(380, 0.08f, 161) * 1.2f, 2);
    return with_echo(shot + delayed(filter(shot, low, 1400) * 0.25f, 0.27f), 1.3f, 0.35f);
}

/// Metal tears in a blast, and the piece clatters down.
Signal part_lost() {
    const Signal tear =
        filter(tone(0.7f, saw, glide(310, 120, 0.3f)), middle, wobble(1500, 500, 17), 6) * sustain(0.03f, 0.35f, 0.3f);
    Signal signal =
        explosion(1.1f, 162) * 0.8f + clang(1.2f, 265, 0.25f) * 0.6f + delayed(with_peak(tear, 0.6f), 0.08f);
    for (const float late : {0.75f, 1.0f, 1.16f, 1.26f})
        signal = signal + delayed(clang(0.4f, 200 + late * 260, 0.06f) * (1.1f - late * 0.7f), late);
    return signal;
}

}  // namespace

std::vector<Effect> mech_effects() {
    std::vector<Effect> effects{
        {"launch", launch(1, 0.7f, 1)},
        {"launch.2", launch(1.08f, 0.62f, 170)},
        {"launch.3", launch(0.93f, 0.66f, 175)},
        {"launch-enemy", enemy_launch(330, 9)},
        {"launch-enemy.2", enemy_launch(294, 10)},
        {"launch-lob", lob_launch()},
        {"split",
         with_echo(crackle(0.5f, glide(900, 20, 0.08f), 13) * pluck(0.002f, 0.15f) + launch(1.5f, 0.7f, 14) * 0.7f,
                   0.7f, 0.3f)},
        {"hit-marker", clang(0.2f, 1500, 0.025f) + snap(3000, 0.004f, 35) * 0.5f + thump(420, 260, 0.012f) * 0.6f},
        {"player-hit", armor_hit(310, 36)},
        {"player-hit.2", armor_hit(365, 180)},
        {"player-hit.3", armor_hit(272, 185)},
        {"step", footfall(95, 38)},
        {"step.2", footfall(86, 190)},
        {"step.3", footfall(104, 193)},
        {"mech-step", enemy_footfall(70, 39)},
        {"mech-step.2", enemy_footfall(78, 196)},
        {"boss-step", giant_footfall(46, 200)},
        {"boss-step.2", giant_footfall(52, 205)},
        {"land", impact(85, 0.14f, 40) + delayed(vent(2800, 0.02f, 0.09f, 41) * 0.15f, 0.09f)},
        {"alert", with_echo(filter(tone(0.45f, square, glide(260, 780, 0.09f)), middle, 1200, 2) *
                                sustain(0.02f, 0.22f, 0.15f) * wobble(0.6f, 0.4f, 22),
                            0.9f, 0.5f)},
        {"core-on", power_sweep(110, 440)},
        {"core-off", power_sweep(390, 110)},
        {"core-swap", core_alarm()},
        {"lob-alarm", lob_alarm()},
        {"dash", dash()},
        {"overheat", overheat()},
        {"shield-hit", shield_hit()},
        {"rusher", rusher()},
        {"longgun-charge", long_gun_charge()},
        {"longgun-fire", long_gun_fire()},
        {"part-lost", part_lost()},
    };
    for (Effect& effect : effects) effect.signal = as_one_shot(effect.signal);
    return effects;
}

}  // namespace scorchcore::synth
