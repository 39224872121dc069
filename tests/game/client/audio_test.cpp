#include "game/engine/audio.hpp"

#include <cmath>
#include <cstring>

#include <SDL.h>
#include <gtest/gtest.h>

#include "tests/support/files.hpp"

namespace scorchcore {
namespace {

struct Mix {
    glm::dvec2 energy{0};  ///< Left and right.
    float peak = 0;
    double seconds = 0;  ///< From the first sound to the last.
};

/// Records the mixer's output through SDL's disk driver. `frame` runs until `seconds` more have been written.
Mix record(double seconds, const std::function<void(Audio&)>& start, const std::function<void(Audio&)>& frame = {}) {
    constexpr double bytes_a_second = 44100 * 2 * sizeof(float);
    const test::TempFolder folder;
    const std::filesystem::path file = folder / "mix.raw";
    SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
    SDL_setenv("SDL_DISKAUDIOFILE", file.string().c_str(), 1);
    SDL_setenv("SDL_DISKAUDIODELAY", "3", 1);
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
    for (const char* piece : {"menu", "battle"}) {
        const auto at_volume = [&](float volume) {
            return record(2, [&](Audio& audio) {
                audio.set_volumes(1, volume);
                audio.play_music(piece);
            });
        };
        EXPECT_GT(at_volume(1).peak, 0.1) << piece;
        EXPECT_EQ(at_volume(0).peak, 0) << piece;
    }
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
