#include "assets/source/audio/parts.hpp"

namespace scorchcore::synth {

using enum Band;
using enum Wave;

Signal thump(float from, float to, float decay) {
    return tone(decay * 7, sine, glide(from, to, decay / 3)) * pluck(0.002f, decay);
}

Signal snap(float cutoff, float decay, std::uint64_t seed) {
    return filter(noise(decay * 7, seed), high, cutoff) * pluck(0.0005f, decay);
}

Signal knock(float pitch, float decay, std::uint64_t seed) {
    const Curve falling = glide(pitch * 1.8f, pitch, decay / 2);
    return with_peak(
        filter(filter(noise(decay * 7, seed), middle, falling, 1.6f), low, pitch * 5) * pluck(0.001f, decay), 1);
}

Signal explosion(float size, std::uint64_t seed) {
    const float length = 1.3f * size;
    const Signal body =
        filter(noise(length, seed), low, glide(5000, 420 / size, 0.11f * size), 0.9f) * pluck(0.003f, 0.24f * size);
    const Signal rumble = filter(noise(length, seed + 1), low, 95, 1.4f) * pluck(0.03f, 0.35f * size) * 2.5f;
    const Signal debris =
        filter(crackle(length, glide(500, 8, 0.2f * size), seed + 2), middle, 2300) * pluck(0.12f, 0.35f * size);
    return with_echo(overdrive(body * 1.8f + rumble + knock(290, 0.15f * size, seed + 4) * 0.9f +
                                   thump(170, 45, 0.1f * size) * 0.4f + snap(1500, 0.012f, seed + 3),
                               1.8f) +
                         debris * 0.45f,
                     0.7f * size, 0.3f);
}

Signal launch(float pitch, float length, std::uint64_t seed) {
    const Signal hiss = filter(noise(length, seed), middle, glide(3400 * pitch, 650 * pitch, length / 4), 1.6f) *
                        pluck(0.015f, length / 5);
    const Signal roar = filter(crackle(length, 2500, seed + 1), low, 900 * pitch) * pluck(0.02f, length / 4);
    return with_echo(overdrive(hiss + roar * 1.5f + thump(300 * pitch, 110 * pitch, 0.045f / pitch) * 0.55f +
                                   knock(420 * pitch, 0.04f, seed + 3) * 0.7f + snap(2500, 0.006f, seed + 2) * 0.6f,
                               1.5f),
                     0.6f, 0.2f);
}

Signal impact(float pitch, float ring, std::uint64_t seed) {
    const Signal grit = filter(crackle(ring * 5, glide(900, 20, ring), seed), low, 2800) * pluck(0.005f, ring);
    return with_echo(overdrive(thump(pitch * 1.5f, pitch * 0.6f, ring * 0.7f) * 0.36f +
                                   knock(200 + pitch * 1.5f, ring * 0.7f, seed + 200) +
                                   clang(ring * 6, 90 + pitch * 1.7f, ring) * 0.45f + grit * 0.7f,
                               1.6f),
                     0.5f, 0.2f);
}

Signal servo(float seconds, const Curve& pitch) {
    return filter(tone(seconds, saw, pitch), middle, 1300, 2) * 0.5f +
           filter(noise(seconds, 60), middle, 3200, 3) * 0.06f;
}

Signal chime(float pitch, float decay) {
    return tone(decay * 7, sine, pitch) * pluck(0.003f, decay) +
           tone(decay * 7, triangle, pitch * 2.01f) * pluck(0.002f, decay / 2) * 0.35f + snap(4000, 0.002f, 61) * 0.2f;
}

}  // namespace scorchcore::synth
