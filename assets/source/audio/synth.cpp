#include "assets/source/audio/synth.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "game/sim/random.hpp"

namespace scorchcore::synth {
namespace {

constexpr float pi = std::numbers::pi_v<float>;

float time_of(std::size_t sample) {
    return static_cast<float>(sample) / sample_rate;
}

std::size_t samples_in(float seconds) {
    return static_cast<std::size_t>(std::lround(static_cast<double>(seconds) * sample_rate));
}

/// A sawtooth whose jump is rounded over two samples, which keeps it from aliasing.
float soft_saw(float phase, float step) {
    const float after = std::max(1 - phase / step, 0.0f);
    const float before = std::max(1 - (1 - phase) / step, 0.0f);
    return 2 * phase - 1 + after * after - before * before;
}

}  // namespace

Curve glide(float from, float to, float time) {
    return Curve([=](float t) { return to + (from - to) * std::exp(-t / time); });
}

Curve pluck(float attack, float decay) {
    return Curve([=](float t) { return t < attack ? t / attack : std::exp((attack - t) / decay); });
}

Curve sustain(float attack, float end, float release) {
    return Curve([=](float t) { return std::min(t / attack, 1.0f) * std::clamp(1 - (t - end) / release, 0.0f, 1.0f); });
}

Curve wobble(float middle, float depth, float rate) {
    return Curve([=](float t) { return middle + depth * std::sin(2 * pi * rate * t); });
}

Signal silence(float seconds) {
    return Signal(samples_in(seconds));
}

Signal tone(float seconds, Wave wave, const Curve& pitch) {
    Signal signal = silence(seconds);
    float phase = 0;
    for (std::size_t index = 0; index < signal.size(); ++index) {
        const float step = pitch.at(time_of(index)) / sample_rate;
        switch (wave) {
            case Wave::sine:
                signal[index] = std::sin(2 * pi * phase);
                break;
            case Wave::triangle:
                signal[index] = 1 - 4 * std::abs(phase - 0.5f);
                break;
            case Wave::saw:
                signal[index] = soft_saw(phase, step);
                break;
            case Wave::square:
                signal[index] = soft_saw(phase, step) - soft_saw(std::fmod(phase + 0.5f, 1.0f), step);
                break;
        }
        phase = std::fmod(phase + step, 1.0f);
    }
    return signal;
}

Signal noise(float seconds, std::uint64_t seed) {
    Random random{seed};
    Signal signal = silence(seconds);
    for (float& sample : signal) sample = random.between(-1, 1);
    return signal;
}

Signal crackle(float seconds, const Curve& density, std::uint64_t seed) {
    Random random{seed};
    Signal signal = silence(seconds);
    float level = 0;
    for (std::size_t index = 0; index < signal.size(); ++index) {
        level = random.chance(density.at(time_of(index)) / sample_rate) ? random.unit() : level * 0.99f;
        signal[index] = level * random.between(-1, 1);
    }
    return signal;
}

Signal clang(float seconds, float pitch, float decay) {
    Signal signal;
    for (const float ratio : {1.0f, 1.59f, 2.14f, 2.76f, 3.91f, 5.43f, 7.18f}) {
        signal = signal + tone(seconds, Wave::sine, pitch * ratio) * pluck(0.001f, decay / std::sqrt(ratio)) *
                              (0.4f / std::sqrt(ratio));
    }
    return signal;
}

// A state-variable filter with trapezoidal integrators, which stays stable however fast its cutoff moves.
Signal filter(Signal signal, Band band, const Curve& cutoff, float resonance) {
    float band_state = 0;
    float low_state = 0;
    for (std::size_t index = 0; index < signal.size(); ++index) {
        const float gain = std::tan(pi * std::min(cutoff.at(time_of(index)) / sample_rate, 0.45f));
        const float high =
            (signal[index] - (1 / resonance + gain) * band_state - low_state) / (1 + gain / resonance + gain * gain);
        const float middle = gain * high + band_state;
        const float low = gain * middle + low_state;
        band_state = gain * high + middle;
        low_state = gain * middle + low;
        signal[index] = band == Band::low ? low : band == Band::high ? high : middle;
    }
    return signal;
}

Signal operator*(Signal signal, const Curve& gain) {
    for (std::size_t index = 0; index < signal.size(); ++index) signal[index] *= gain.at(time_of(index));
    return signal;
}

Signal operator+(Signal signal, const Signal& other) {
    signal.resize(std::max(signal.size(), other.size()));
    for (std::size_t index = 0; index < other.size(); ++index) signal[index] += other[index];
    return signal;
}

Signal delayed(Signal signal, float seconds) {
    signal.insert(signal.begin(), samples_in(seconds), 0);
    return signal;
}

Signal with_peak(Signal signal, float peak) {
    float loudest = 1e-9f;
    for (const float sample : signal) loudest = std::max(loudest, std::abs(sample));
    return std::move(signal) * (peak / loudest);
}

Signal overdrive(Signal signal, float amount) {
    for (float& sample : signal) sample = std::tanh(sample * amount);
    return signal;
}

// Damped echoes side by side, then all-pass filters that smear them.
Signal reflections(const Signal& signal, float decay, int room) {
    const Signal dry = signal + silence(time_of(signal.size()) + decay);
    Signal wet(dry.size());
    for (const int length : {1327, 1571, 1823, 2069, 2411, 2789}) {
        Signal line(length + room * 53);
        const float feedback = std::pow(0.001f, time_of(line.size()) / decay);
        float damped = 0;
        for (std::size_t index = 0; index < dry.size(); ++index) {
            float& slot = line[index % line.size()];
            wet[index] += slot / 6;
            damped += (slot - damped) * 0.55f;
            slot = dry[index] + damped * feedback;
        }
    }
    for (const int length : {523, 331, 173}) {
        Signal line(length + room * 17);
        for (std::size_t index = 0; index < wet.size(); ++index) {
            float& slot = line[index % line.size()];
            const float stored = wet[index] + slot * 0.6f;
            wet[index] = slot - stored * 0.6f;
            slot = stored;
        }
    }
    return wet;
}

Signal with_echo(const Signal& signal, float decay, float amount) {
    return reflections(signal, decay) * amount + signal;
}

Signal as_one_shot(Signal signal) {
    signal = filter(std::move(signal), Band::high, 22);
    float peak = 0;
    for (const float sample : signal) peak = std::max(peak, std::abs(sample));
    while (!signal.empty() && std::abs(signal.back()) < peak * 0.004f) signal.pop_back();
    const float length = time_of(signal.size());
    return signal * sustain(0.0005f, length * 0.8f, length * 0.2f);
}

Signal as_loop(Signal signal, float overlap) {
    signal = filter(std::move(signal), Band::high, 22);
    const std::size_t folded = samples_in(overlap);
    const std::size_t length = signal.size() - folded;
    for (std::size_t index = 0; index < folded; ++index) {
        const float angle = pi / 2 * static_cast<float>(index) / static_cast<float>(folded);
        signal[index] = signal[index] * std::sin(angle) + signal[length + index] * std::cos(angle);
    }
    signal.resize(length);
    return signal;
}

}  // namespace scorchcore::synth
