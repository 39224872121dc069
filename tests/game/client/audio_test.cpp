#include "game/engine/audio.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <set>

#include <SDL.h>
#include <gtest/gtest.h>

#include "tests/support/files.hpp"

namespace scorchcore {
namespace {

struct Mix {
    glm::dvec2 energy{0};  ///< Left and right.
    float peak = 0;
    double seconds = 0;  ///< From the first sound to the last.
    std::vector<float> left;
};

/// Records the mixer's output through SDL's disk driver. `frame` runs until `seconds` more have been written.
Mix record(double seconds, const std::function<void(Audio&)>& start, const std::function<void(Audio&)>& frame = {}) {
    constexpr double bytes_a_second = 44100 * 2 * sizeof(float);
    const test::TempFolder folder;
    const std::filesystem::path file = folder / "mix.raw";
    SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
    SDL_setenv("SDL_DISKAUDIOFILE", file.string().c_str(), 1);
    // On Windows, SDL reads this into the buffer that holds the file's name.
    if (!os::on_windows) SDL_setenv("SDL_DISKAUDIODELAY", "3", 1);
    {
        Audio audio(true);
        EXPECT_EQ(audio.problem(), "");
        audio.load(AssetPaths::for_level());
        audio.set_listener({0, 0, 0}, 0);
        start(audio);
        const auto written = [&] { return static_cast<double>(std::filesystem::file_size(file)) / bytes_a_second; };
        for (const double end = written() + seconds; written() < end; SDL_Delay(2)) {
            if (frame) frame(audio);
            audio.update();
        }
    }
    const std::string bytes = test::file_bytes(file);
    std::vector<glm::vec2> samples(bytes.size() / sizeof(glm::vec2));
    std::memcpy(&samples.data()->x, bytes.data(), samples.size() * sizeof(glm::vec2));
    Mix mix;
    for (const glm::vec2 sample : samples) {
        mix.left.push_back(sample.x);
        mix.energy += sample * sample;
        mix.peak = std::max({mix.peak, std::abs(sample.x), std::abs(sample.y)});
        if (sample != glm::vec2(0)) mix.seconds += 1.0 / 44100;
    }
    return mix;
}

Mix explosion_at(glm::vec3 place) {
    return record(1.6, [&](Audio& audio) { audio.play("explosion", place); });
}

TEST(Audio, EffectsPanAndFadeWithDistance) {
    const Mix ahead = explosion_at({20, 0, 0});
    EXPECT_NEAR(ahead.energy.x / ahead.energy.y, 1, 0.01);
    const Mix left = explosion_at({0, 20, 0});
    EXPECT_GT(left.energy.x, 5 * left.energy.y);
    EXPECT_LT(explosion_at({200, 0, 0}).energy.x, ahead.energy.x / 5);
    EXPECT_EQ(explosion_at({5000, 0, 0}).peak, 0);
}

TEST(Audio, EffectsMixWithoutClipping) {
    const Mix crowd = record(1.6, [](Audio& audio) {
        for (int count = 0; count < 60; ++count) {
            audio.play(count % 2 == 0 ? "explosion" : "explosion-large");
            audio.update();
        }
    });
    EXPECT_GT(crowd.energy.x, 4 * explosion_at({0, 0, 0}).energy.x);
    EXPECT_LT(crowd.peak, 1);
}

TEST(Audio, ALoopOutlastsItsFileOnlyWhileItIsKeptUp) {
    const auto thruster = [](Audio& audio) { audio.loop("thruster"); };
    EXPECT_GT(record(3, thruster, thruster).seconds, 2.5);
    const Mix dropped = record(6, [&](Audio& audio) {
        thruster(audio);
        audio.update();
        audio.update();
    });
    EXPECT_LT(dropped.seconds, 4);
}

TEST(Audio, MusicPlaysAtItsOwnVolume) {
    for (const char* piece : {"menu", "calm", "calm-2", "battle", "battle-2", "boss"}) {
        const auto at_volume = [&](float volume) {
            return record(2, [&](Audio& audio) {
                audio.set_volumes(1, volume);
                audio.play_music(piece);
            });
        };
        EXPECT_GT(at_volume(1).peak, 0.05) << piece;
        EXPECT_EQ(at_volume(0).peak, 0) << piece;
    }
}

/// A tenth of a second of one unchanging sample, which shows a gain directly.
std::string flat_wav(std::int16_t sample) {
    const std::array<std::uint32_t, 4> format{0x10001, 44100, 88200, 0x100002};
    const std::vector<std::int16_t> samples(4410, sample);
    const auto chunk = [](const char* id, const void* data, std::uint32_t size) {
        return id + std::string(reinterpret_cast<const char*>(&size), 4) +
               std::string(static_cast<const char*>(data), size);
    };
    const std::string body = "WAVE" + chunk("fmt ", format.data(), 16) + chunk("data", samples.data(), 8820);
    return chunk("RIFF", body.data(), static_cast<std::uint32_t>(body.size()));
}

TEST(Audio, ALevelsOwnMusicLoopsAndCrossFadesWithoutAJump) {
    const test::TempFolder level;
    level.write("up.wav", flat_wav(16384));
    level.write("down.wav", flat_wav(-16384));
    level.write("broken.mp3", "ID3 and nothing more");
    const Mix mix = record(4, [&](Audio& audio) {
        audio.load(AssetPaths::for_level(level / "a.level.json"));
        audio.play_music("up.wav", 0);
        const auto file = std::filesystem::path(SDL_getenv("SDL_DISKAUDIOFILE"));
        for (const auto size = std::filesystem::file_size(file); std::filesystem::file_size(file) < size + 100'000;)
            SDL_Delay(2);
        audio.play_music("down.wav", 1);
        EXPECT_CONTAINS(test::error_of([&] { audio.play_music("broken.mp3"); }), "broken.mp3");
    });
    const auto start = std::ranges::find(mix.left, 0.5f);
    ASSERT_NE(start, mix.left.end());
    EXPECT_EQ(std::adjacent_find(start, mix.left.end(), [](float a, float b) { return b > a || a - b > 0.01f; }),
              mix.left.end());
    const auto fading = std::count_if(start, mix.left.end(), [](float sample) { return std::abs(sample) < 0.5f; });
    EXPECT_NEAR(static_cast<double>(fading), 44100, 200);
    EXPECT_EQ(mix.left.back(), -0.5f);
}

TEST(Audio, AnMp3LoopsExactlyAndWithoutAGap) {
    const std::size_t loop = std::size_t{20} * mix_rate;
    Track rain(shipped_assets() / "audio/ambience/rain.mp3");
    std::vector<glm::vec2> samples(loop + mix_rate);
    rain.read(samples);
    for (std::size_t index = 0; index < mix_rate; index += 99)
        EXPECT_NEAR(samples[index].x, samples[loop + index].x, 1e-4);
    for (std::size_t start = loop - 2000; start < loop + 2000; start += 200) {
        const auto stretch = std::span(samples).subspan(start, 200);
        EXPECT_GT(std::ranges::max(stretch, {}, [](glm::vec2 sample) { return sample.x; }).x, 0.02) << start;
    }
}

TEST(Audio, RepeatsDifferAsFarAsTheSoundVaries) {
    const auto lengths = [](const char* name) {
        std::set<double> seconds;
        for (int earlier = 0; earlier < 4; ++earlier) {
            seconds.insert(record(1, [&](Audio& audio) {
                               for (int count = 0; count < earlier; ++count) audio.play(name, {}, 0);
                               audio.play(name);
                           }).seconds);
        }
        return seconds.size();
    };
    EXPECT_EQ(lengths("step"), 4U);
    EXPECT_EQ(lengths("menu-move"), 1U);
}

TEST(Audio, ALevelsOwnEffectReplacesEveryShippedTake) {
    const test::TempFolder level;
    const AssetPaths paths = AssetPaths::for_level(level / "a.level.json");
    EXPECT_EQ(sound_takes(paths, "step").size(), 3U);
    level.write("audio/step.wav", flat_wav(1));
    EXPECT_EQ(sound_takes(paths, "step"), std::vector<std::string>{"audio/step.wav"});
    level.write("audio/step.2.wav", flat_wav(2));
    EXPECT_EQ(sound_takes(paths, "step").size(), 2U);
}

TEST(Audio, WithNoDeviceItSaysWhyAndStaysSilent) {
    SDL_setenv("SDL_AUDIODRIVER", "none-such", 1);
    Audio audio(true);
    EXPECT_NE(audio.problem(), "");
    audio.load(AssetPaths::for_level());
    audio.play_music("menu");
    audio.play("explosion");
    audio.loop("thruster");
    audio.update();
}

}  // namespace
}  // namespace scorchcore
