#include <gtest/gtest.h>

#include "tests/support/missions.hpp"

namespace scorchcore::test {
namespace {

TEST(MissionFormat, TheFrozenSampleOpensWhole) {
    const Level level = read_level(town_hall_file());
    EXPECT_EQ(level_text(level), file_bytes(town_hall_file()));
    EXPECT_EQ(level.zones.at(1).height, 30);
    EXPECT_EQ(level.spawns.at(1).orders.route.size(), 2U);
    EXPECT_EQ(level.spawns.at(5).team, Team::ally);
    EXPECT_EQ(level.mission.objectives.at(3).done.value().who, "van");
    EXPECT_EQ(level.mission.triggers.at(2).deeds.at(1).value, Json(11));
    EXPECT_TRUE(level.extra.empty());
}

TEST(MissionFormat, WhatIsAmbiguousOrTooLargeIsRefusedWithItsPlace) {
    const auto refusal = [](const std::string& trigger) {
        return error_of([&] { mission_level(R"("triggers": [)" + trigger + "]"); });
    };
    EXPECT_CONTAINS(refusal(R"({"when": {"time": 1, "dead": "x"}, "do": []})"), "triggers[0].when: it has both");
    EXPECT_CONTAINS(refusal(R"({"when": {"tiem": 1}, "do": []})"), "needs one of the keys");
    EXPECT_CONTAINS(refusal(R"({"when": {"health": "x"}, "do": []})"), "below");
    EXPECT_CONTAINS(refusal(R"({"when": {"time": 1}, "do": [{"win": false}]})"), "must be true");
    EXPECT_CONTAINS(refusal(R"({"when": {"time": 1}, "do": [{"say": ")" + std::string(5000, 'a') + "\"}]}"),
                    "limit of 4000");
}

TEST(MissionFormat, UnknownKeysAreKept) {
    EXPECT_CONTAINS(level_text(mission_level(
                        R"("triggers": [{"when": {"time": 1, "comment": "why"}, "do": [{"win": true, "mine": 2}]}])")),
                    R"({"time": 1, "comment": "why"}, "do": [{"win": true, "mine": 2}])");
}

}  // namespace
}  // namespace scorchcore::test
