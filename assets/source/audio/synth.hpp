#pragma once

#include <cstdint>
#include <functional>
#include <vector>

// A small subtractive synthesiser. Times are seconds, pitches hertz.
namespace scorchcore::synth {

inline constexpr int sample_rate = 44100;

using Signal = std::vector<float>;

/// A value that changes with time. A number is one that does not.
struct Curve {
    std::function<float(float)> at;

    Curve(float value) : at([value](float) { return value; }) {}
    explicit Curve(std::function<float(float)> function) : at(std::move(function)) {}
};

/// From `from` towards `to`, covering 63% of the way in each `time`.
Curve glide(float from, float to, float time);
/// Rises to 1 in `attack`, then falls to 37% in each `decay`.
Curve pluck(float attack, float decay);
/// Rises in `attack`, holds until `end`, and is silent `release` later.
Curve sustain(float attack, float end, float release);
Curve wobble(float middle, float depth, float rate);

enum class Wave : std::uint8_t { sine, triangle, saw, square };
enum class Band : std::uint8_t { low, middle, high };

Signal silence(float seconds);
Signal tone(float seconds, Wave wave, const Curve& pitch);
Signal noise(float seconds, std::uint64_t seed);
/// Sparse clicks, `density` a second: debris, sparks, gravel.
Signal crackle(float seconds, const Curve& density, std::uint64_t seed);
/// Partials that are not in tune with one another, as of struck metal.
Signal clang(float seconds, float pitch, float decay);

Signal filter(Signal signal, Band band, const Curve& cutoff, float resonance = 0.7f);
Signal operator*(Signal signal, const Curve& gain);
/// The sum is as long as the longer.
Signal operator+(Signal signal, const Signal& other);
Signal delayed(Signal signal, float seconds);
/// Scaled so that its loudest sample is `peak`, which makes unlike layers easy to balance.
Signal with_peak(Signal signal, float peak);
Signal overdrive(Signal signal, float amount);
/// Only the reflections, of a space in which sound dies away in `decay`. Another `room` sounds alike but unrelated.
Signal reflections(const Signal& signal, float decay, int room = 0);
Signal with_echo(const Signal& signal, float decay, float amount);

/// Free of offset, faded at both ends and cut where it has died away.
Signal as_one_shot(Signal signal);
/// The last `overlap` seconds are folded into the start, so that it repeats without a seam.
Signal as_loop(Signal signal, float overlap);

}  // namespace scorchcore::synth
