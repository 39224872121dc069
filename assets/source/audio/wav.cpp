#include "assets/source/audio/wav.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>

namespace scorchcore::synth {
namespace {

/// A hundredth of a second, so that a loop of whole hundredths needs no padding.
constexpr std::size_t block_samples = 441;
constexpr std::size_t block_bytes = 4 + (block_samples - 1) / 2;
/// The most error that ADPCM may add, as a share of the sound's energy: 20 dB below it.
constexpr double most_error = 0.01;

/// The format's table of step sizes.
constexpr std::array<int, 89> step_sizes{
    7,    8,     9,     10,    11,    12,    13,    14,    16,    17,    19,    21,    23,    25,   28,
    31,   34,    37,    41,    45,    50,    55,    60,    66,    73,    80,    88,    97,    107,  118,
    130,  143,   157,   173,   190,   209,   230,   253,   279,   307,   337,   371,   408,   449,  494,
    544,  598,   658,   724,   796,   876,   963,   1060,  1166,  1282,  1411,  1552,  1707,  1878, 2066,
    2272, 2499,  2749,  3024,  3327,  3660,  4026,  4428,  4871,  5358,  5894,  6484,  7132,  7845, 8630,
    9493, 10442, 11487, 12635, 13899, 15289, 16818, 18500, 20350, 22385, 24623, 27086, 29794, 32767};

/// What a decoder holds between two samples.
struct Predictor {
    int sample = 0;
    int step = 0;  ///< An index into `step_sizes`.

    Predictor after(int code) const {
        const int size = step_sizes.at(step);
        const int change = size / 8 + (code & 4 ? size : 0) + (code & 2 ? size / 2 : 0) + (code & 1 ? size / 4 : 0);
        return {std::clamp(sample + (code & 8 ? -change : change), -32768, 32767),
                std::clamp(step + (code & 4 ? 2 * (code & 3) + 2 : -1), 0, 88)};
    }

    int nearest_code(int wanted) const {
        int best = 0;
        for (int code = 1; code < 16; ++code) {
            if (std::abs(after(code).sample - wanted) < std::abs(after(best).sample - wanted)) best = code;
        }
        return best;
    }
};

std::string little_endian(std::size_t value, int size) {
    std::string bytes;
    for (int byte = 0; byte < size; ++byte) bytes += static_cast<char>(value >> (8 * byte) & 0xff);
    return bytes;
}

std::string chunk(const char* id, const std::string& contents) {
    return id + little_endian(contents.size(), 4) + contents;
}

std::string format_fields(int encoding, std::size_t channels, std::size_t bytes, std::size_t samples, int bits) {
    return little_endian(encoding, 2) + little_endian(channels, 2) + little_endian(sample_rate, 4) +
           little_endian(sample_rate * bytes / samples, 4) + little_endian(bytes, 2) + little_endian(bits, 2);
}

struct Block {
    std::string bytes;
    double error = 0;
};

Block encode_block(const int* samples, int first_step) {
    Predictor predictor{samples[0], first_step};
    Block block{little_endian(samples[0], 2) + little_endian(first_step, 2)};
    for (std::size_t index = 1; index < block_samples; ++index) {
        const int code = predictor.nearest_code(samples[index]);
        predictor = predictor.after(code);
        block.error += std::pow(predictor.sample - samples[index], 2);
        if (index % 2 == 1) {
            block.bytes += static_cast<char>(code);
        } else {
            block.bytes.back() = static_cast<char>(block.bytes.back() | code << 4);
        }
    }
    return block;
}

}  // namespace

std::string pcm_wav(const std::vector<Signal>& channels, float peak) {
    float loudest = 0;
    for (const Signal& channel : channels) {
        for (const float sample : channel) loudest = std::max(loudest, std::abs(sample));
    }
    std::string data;
    for (std::size_t index = 0; index < channels[0].size(); ++index) {
        for (const Signal& channel : channels)
            data += little_endian(std::lround(channel[index] / loudest * peak * 32767), 2);
    }
    const std::string format = format_fields(1, channels.size(), 2 * channels.size(), 1, 16);
    return chunk("RIFF", "WAVE" + chunk("fmt ", format) + chunk("data", data));
}

std::string smallest_wav(const Signal& signal, float peak) {
    std::vector<int> samples;
    double energy = 0;
    for (const float sample : with_peak(signal, peak * 32767)) {
        samples.push_back(static_cast<int>(std::lround(sample)));
        energy += sample * sample;
    }
    samples.resize((samples.size() + block_samples - 1) / block_samples * block_samples);
    std::string data;
    double error = 0;
    for (std::size_t start = 0; start < samples.size(); start += block_samples) {
        // Each block may begin with any step, and the right one keeps an attack sharp.
        Block best = encode_block(&samples[start], 0);
        for (int step = 11; step < std::ssize(step_sizes); step += 11) {
            if (Block tried = encode_block(&samples[start], step); tried.error < best.error) best = std::move(tried);
        }
        data += best.bytes;
        error += best.error;
    }
    if (error > most_error * energy) return pcm_wav({signal}, peak);
    const std::string format =
        format_fields(0x11, 1, block_bytes, block_samples, 4) + little_endian(2, 2) + little_endian(block_samples, 2);
    return chunk(
        "RIFF", "WAVE" + chunk("fmt ", format) + chunk("fact", little_endian(samples.size(), 4)) + chunk("data", data));
}

}  // namespace scorchcore::synth
