// What a place sounds like when nobody is firing: a bed of noise for each ear, and a few things scattered over it.

#include <array>

#include "assets/source/audio/parts.hpp"
#include "assets/source/audio/recipes.hpp"
#include "game/sim/random.hpp"

namespace scorchcore::synth {
namespace {

using enum Band;
using enum Wave;

constexpr float loop_seconds = 20;
constexpr float seam_seconds = 2;
constexpr float bed_seconds = loop_seconds + seam_seconds;

/// Wanders unevenly between two values, and is back where it began after one loop.
Curve gusts(float least, float most, float phase) {
    return Curve([=](float t) {
        const float turn = 6.2832f * t / loop_seconds;
        const float swing = std::sin(2 * turn + phase) * 0.5f + std::sin(3 * turn + 2 * phase + 1) * 0.3f +
                            std::sin(7 * turn + 3 * phase) * 0.2f;
        return least + (most - least) * (swing + 1) / 2;
    });
}

Signal noise_band(const Curve& pitch, float resonance, float peak, std::uint64_t seed) {
    return with_peak(filter(filter(noise(bed_seconds, seed), middle, pitch, resonance), low, 3000), peak);
}

class Soundscape {
public:
    /// `bed` is made once for each ear, from different noise, which makes it surround the listener.
    explicit Soundscape(const std::function<Signal(std::uint64_t seed)>& bed)
        : ears_{as_loop(bed(300), seam_seconds), as_loop(bed(400), seam_seconds)} {}

    /// Something far off, with its echo. `pan` runs from -1, left, to 1.
    Soundscape& add(float seconds, const Signal& sound, float peak, float pan) {
        const auto start = static_cast<std::size_t>(seconds * sample_rate);
        for (int side = 0; side < 2; ++side) {
            const Signal dry = with_peak(sound, peak);
            const Signal heard =
                dry * std::sqrt((side == 0 ? 1 - pan : 1 + pan) / 2) + reflections(dry, 1.4f, side) * 0.5f;
            Signal& ear = ears_.at(side);
            for (std::size_t index = 0; index < heard.size(); ++index)
                ear[(start + index) % ear.size()] += heard[index];
        }
        return *this;
    }

    Piece piece(const char* name, float peak) const { return {name, {ears_[0], ears_[1]}, peak}; }

private:
    std::array<Signal, 2> ears_;
};

Signal birdsong(float pitch, int chirps, std::uint64_t seed) {
    Random random{seed};
    Signal song;
    float at = 0;
    for (int chirp = 0; chirp < chirps; ++chirp) {
        const float from = pitch * random.between(0.8f, 1.35f);
        const float to = pitch * random.between(0.8f, 1.2f);
        song = song + delayed(tone(0.1f, sine, glide(from, to, 0.03f)) * sustain(0.015f, 0.05f, 0.04f), at);
        at += random.between(0.09f, 0.19f);
    }
    return song;
}

Signal gull(float pitch, int cries) {
    const Curve arch([=](float t) { return pitch * (0.75f + 0.45f * std::min(t * 18, 1.0f) - 0.9f * t); });
    const Signal cry = filter(tone(0.32f, saw, arch), middle, pitch * 2, 2.5f) * sustain(0.04f, 0.16f, 0.15f);
    Signal calls;
    for (int count = 0; count < cries; ++count)
        calls = calls + delayed(cry * (1 - 0.17f * static_cast<float>(count)), 0.4f * static_cast<float>(count));
    return calls;
}

/// Chirps of three or four pulses, `rate` a second.
Signal cricket(float pitch, float rate, float phase) {
    const Curve pulses([=](float t) {
        const float since = std::fmod(t * rate + phase, 1.0f) / rate;
        return since < 0.125f ? std::pow(std::sin(since * 100.5f), 4.0f) : 0;
    });
    return tone(bed_seconds, sine, pitch) * pulses * gusts(0.1f, 1, phase * 6);
}

Signal thunder(std::uint64_t seed) {
    return filter(crackle(6, glide(500, 60, 2), seed) + noise(6, seed + 1) * 0.2f, low, glide(520, 170, 1.6f)) *
           pluck(0.5f, 1.3f) * sustain(0.1f, 4, 2);
}

Signal creak(float pitch) {
    return filter(tone(1.8f, saw, glide(pitch, pitch * 0.7f, 1)), middle, wobble(pitch * 9, pitch, 3), 8) *
           sustain(0.7f, 1, 0.8f);
}

Piece day_ambience() {
    return Soundscape([](std::uint64_t seed) {
               return noise_band(gusts(300, 620, 0), 0.8f, 1, seed) * gusts(0.35f, 0.8f, 0) +
                      noise_band(2600, 0.7f, 0.22f, seed + 1) * gusts(0.1f, 1, 0.2f);
           })
        .add(1.5f, birdsong(3300, 6, 1), 0.16f, -0.7f)
        .add(5.2f, birdsong(4100, 4, 2), 0.09f, 0.6f)
        .add(10.4f, birdsong(3200, 8, 3), 0.13f, -0.5f)
        .add(12.3f, birdsong(2500, 3, 4), 0.1f, 0.8f)
        .add(16.6f, birdsong(4200, 5, 5), 0.08f, 0.3f)
        .piece("day", 0.3f);
}

Piece night_ambience() {
    return Soundscape([](std::uint64_t seed) {
               const auto side = static_cast<float>(seed) / 1000;
               return noise_band(gusts(200, 330, 1), 0.9f, 0.7f, seed) * gusts(0.5f, 0.9f, 1) +
                      cricket(3600 + 2000 * side, 4.5f * side + 0.4f, side) * 0.1f +
                      cricket(5600 - 2200 * side, 2.45f, 2 * side) * 0.05f;
           })
        .add(7, creak(52), 0.06f, 0.7f)
        .piece("night", 0.25f);
}

Piece rain_ambience() {
    return Soundscape([](std::uint64_t seed) {
               return noise_band(1900, 0.45f, 0.75f, seed) * gusts(0.7f, 1, 2) + noise_band(350, 0.7f, 0.3f, seed + 1) +
                      with_peak(filter(crackle(bed_seconds, 70, seed + 2), middle, 3800, 1.2f), 0.6f) +
                      with_peak(filter(crackle(bed_seconds, 5, seed + 3), middle, gusts(700, 1500, 4), 14), 0.35f);
           })
        .add(9, thunder(6), 0.8f, -0.4f)
        .piece("rain", 0.45f);
}

Piece wind_ambience() {
    return Soundscape([](std::uint64_t seed) {
               const float lag = static_cast<float>(seed) / 500;
               return (noise_band(gusts(260, 800, lag), 1, 1, seed) +
                       noise_band(gusts(420, 900, lag), 22, 0.6f, seed + 1) +
                       noise_band(gusts(900, 1500, lag + 0.3f), 30, 0.25f, seed + 2)) *
                      gusts(0.2f, 1, lag);
           })
        .piece("wind", 0.42f);
}

Piece embers_ambience() {
    return Soundscape([](std::uint64_t seed) {
               return noise_band(gusts(170, 380, 3), 1.1f, 1, seed) * gusts(0.5f, 1, 3) +
                      with_peak(filter(crackle(bed_seconds, gusts(3, 22, 1), seed + 1), middle, 2200), 0.6f);
           })
        .add(3, creak(44), 0.2f, -0.6f)
        .add(11.5f, filter(impact(60, 0.3f, 7), low, 700), 0.45f, 0.5f)
        .add(15, creak(61), 0.13f, 0.7f)
        .piece("embers", 0.4f);
}

Piece shore_ambience() {
    Soundscape shore([](std::uint64_t seed) { return noise_band(gusts(250, 450, 5), 0.7f, 0.4f, seed); });
    std::uint64_t seed = 8;
    for (const float at : {0.0f, 5.6f, 9.9f, 15.3f}) {
        const Signal wave = filter(noise(6.5f, ++seed), low, glide(350, 2600, 3), 0.6f) * pluck(1.7f, 1.1f);
        shore.add(at, wave * sustain(0.6f, 5, 1.5f), seed % 2 == 0 ? 0.7f : 0.9f, seed % 2 == 0 ? 0.4f : -0.4f);
    }
    return shore.add(3.6f, gull(1150, 4), 0.17f, 0.6f).add(13.4f, gull(1320, 2), 0.1f, -0.7f).piece("shore", 0.38f);
}

}  // namespace

std::vector<Piece> ambience_pieces() {
    return {day_ambience(), night_ambience(), rain_ambience(), wind_ambience(), embers_ambience(), shore_ambience()};
}

}  // namespace scorchcore::synth
