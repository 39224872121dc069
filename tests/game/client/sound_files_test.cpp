// The shipped sounds, measured.

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>
#include <span>
#include <utility>

#include <SDL.h>
#include <gtest/gtest.h>

#include "game/content/sounds.hpp"

namespace scorchcore {
namespace {

using Samples = std::vector<double>;

/// Every take of a shipped effect, by its file's name.
std::map<std::string, Samples> takes_of(const std::string& name) {
    std::map<std::string, Samples> takes;
    for (const std::string& file : AssetPaths::for_level().list("audio", ".wav")) {
        if (!file.starts_with("audio/" + name + ".")) continue;
        SDL_AudioSpec format{};
        Uint8* bytes = nullptr;
        Uint32 size = 0;
        EXPECT_TRUE(SDL_LoadWAV((shipped_assets() / file).string().c_str(), &format, &bytes, &size)) << file;
        EXPECT_TRUE(format.format == AUDIO_S16 && format.channels == 1 && format.freq == 44100) << file;
        for (const std::int16_t sample : std::span(reinterpret_cast<const std::int16_t*>(bytes), size / 2))
            takes[file].push_back(sample / 32768.0);
        SDL_FreeWAV(bytes);
    }
    EXPECT_FALSE(takes.empty()) << name;
    return takes;
}

/// The energy of a stretch at one frequency. Summed over the frequencies that fit it, from 0 to half the sample rate,
/// this gives its whole energy.
double energy_at(std::span<const double> samples, std::size_t cycles) {
    const auto count = static_cast<double>(samples.size());
    const double twice_cosine = 2 * std::cos(2 * std::numbers::pi * static_cast<double>(cycles) / count);
    double last = 0;
    double before = 0;
    for (const double sample : samples) before = std::exchange(last, sample + twice_cosine * last - before);
    return 2 * (last * last + before * before - twice_cosine * last * before) / count;
}

double share_under(double hertz, const Samples& samples) {
    double low = 0;
    for (std::size_t cycles = 0; cycles * 44100 < static_cast<std::size_t>(hertz) * samples.size(); ++cycles)
        low += energy_at(samples, cycles);
    return low / std::inner_product(samples.begin(), samples.end(), samples.begin(), 0.0);
}

/// How much a sound hisses, from 0 for a tone to about 0.56 for noise: the flatness of its spectrum from 300 Hz to
/// 4 kHz, a tenth of a second in.
double flatness(const Samples& samples) {
    constexpr std::size_t length = 1024;
    Samples window(length);
    for (std::size_t index = 0; index < length; ++index)
        window[index] =
            samples.at(4410 + index) * std::pow(std::sin(std::numbers::pi * static_cast<double>(index) / length), 2);
    double sum = 0;
    double logarithms = 0;
    double count = 0;
    for (std::size_t cycles = 7; cycles <= 93; ++cycles, ++count) {
        sum += energy_at(window, cycles);
        logarithms += std::log(energy_at(window, cycles));
    }
    return std::exp(logarithms / count) / (sum / count);
}

TEST(SoundFiles, TheMeasureOfBassFindsATonesPitch) {
    Samples mixed;
    for (int index = 0; index < 4410; ++index) {
        const double turns = 2 * std::numbers::pi * index / 44100;
        mixed.push_back(2 * std::sin(100 * turns) + std::sin(400 * turns));
    }
    EXPECT_NEAR(share_under(150, mixed), 0.8, 0.001);
}

TEST(SoundFiles, AreLoudButNotClipped) {
    for (const auto& sound : load_sound_list(AssetPaths::for_level())) {
        for (const auto& [file, samples] : takes_of(sound.first)) {
            const auto [least, most] = std::ranges::minmax(samples);
            EXPECT_NEAR(std::max(-least, most), 0.89, 0.1) << file;
        }
    }
}

TEST(SoundFiles, HitsAndFootstepsCarryOnALaptop) {
    for (const char* name :
         {"player-hit", "step", "mech-step", "boss-step", "land", "explosion", "tank-hit", "tank-land"}) {
        for (const auto& [file, samples] : takes_of(name)) EXPECT_LT(share_under(150, samples), 0.35) << file;
    }
}

TEST(SoundFiles, ThePlayersLaunchesHissAndTheEnemiesSing) {
    for (const char* name : {"launch", "launch-heavy"}) {
        for (const auto& [file, samples] : takes_of(name)) EXPECT_GT(flatness(samples), 0.25) << file;
    }
    for (const char* name : {"launch-enemy", "launch-lob"}) {
        for (const auto& [file, samples] : takes_of(name)) EXPECT_LT(flatness(samples), 0.1) << file;
    }
}

TEST(SoundFiles, AreSmallEnoughToDownload) {
    std::uintmax_t bytes = 0;
    for (const std::string& file : AssetPaths::for_level().list("audio", ""))
        bytes += std::filesystem::file_size(shipped_assets() / file);
    EXPECT_LT(bytes, 6'000'000U);
}

}  // namespace
}  // namespace scorchcore
