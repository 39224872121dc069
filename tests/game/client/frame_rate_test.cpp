#include "game/client/settings/frame_rate.hpp"

#include <cmath>

#include <gtest/gtest.h>

namespace scorchcore::client {
namespace {

TEST(FirstStart, PicksTheBestQualityThatIsQuickAndTriesNoneThatIsHopeless) {
    struct Machine {
        std::array<double, 4> milliseconds;
        Quality best;
        Quality highest_tried;
    };
    for (const Machine& machine : {Machine{{20, 40, 900, 3000}, Quality::low, Quality::medium},
                                   {{6, 12, 60, 150}, Quality::medium, Quality::medium},
                                   {{2, 4, 20, 50}, Quality::medium, Quality::high},
                                   {{1, 2, 7, 17}, Quality::high, Quality::ultra},
                                   {{1, 1, 2, 4}, Quality::ultra, Quality::ultra}}) {
        Quality highest = Quality::low;
        const auto measure = [&](Quality quality) {
            highest = std::max(highest, quality);
            return machine.milliseconds.at(static_cast<std::size_t>(quality)) / 1000;
        };
        EXPECT_EQ(pick_quality(measure), machine.best);
        EXPECT_EQ(highest, machine.highest_tried);
    }
}

/// Plays a minute on a machine whose frame takes 4 ms and `pixel_ms` at full size. Gives the frames a second.
double play(DynamicResolution& resolution, double pixel_ms, bool vsync) {
    int frames = 0;
    for (double time = 0; time < 60; ++frames) {
        double seconds = (4 + pixel_ms * resolution.scale() * resolution.scale()) / 1000;
        if (vsync) seconds = std::ceil(seconds * 60) / 60;
        resolution.note_frame(seconds, 60);
        time += seconds;
    }
    return frames / 60.0;
}

TEST(DynamicResolution, HoldsTheRateAndGivesThePixelsBackWhenItCan) {
    for (const bool vsync : {false, true}) {
        DynamicResolution resolution;
        play(resolution, 25, vsync);
        EXPECT_GT(play(resolution, 25, vsync), 58);
        EXPECT_NEAR(resolution.scale(), 0.7, 0.07);
        play(resolution, 8, vsync);
        EXPECT_EQ(resolution.scale(), 1);
        play(resolution, 500, vsync);
        EXPECT_EQ(resolution.scale(), DynamicResolution::lowest);
        resolution.note_frame(1, 0);
        EXPECT_EQ(resolution.scale(), 1);
    }
}

}  // namespace
}  // namespace scorchcore::client
