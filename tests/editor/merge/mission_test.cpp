#include <gtest/gtest.h>

#include "editor/merge/merge.hpp"
#include "game/mission/references.hpp"
#include "tests/support/missions.hpp"

namespace scorchcore::test {
namespace {

MergeSides town_hall_sides() {
    const Level level = read_level(town_hall_file());
    return {level, level, level};
}

TEST(MissionMerge, BothSidesTriggersAndZonesAreKept) {
    MergeSides sides = town_hall_sides();
    sides.ours.mission.triggers.push_back({.id = "ours"});
    sides.ours.mission.objectives[0].text = "Get there";
    sides.theirs.mission.triggers.push_back({.id = "theirs"});
    sides.theirs.mission.objectives[0].optional = true;
    sides.theirs.zones[0].height = 9;
    const MergedLevel merged = merge_levels(sides);
    EXPECT_TRUE(merged.conflicts.empty());
    EXPECT_EQ(merged.level.mission.triggers.size(), sides.ours.mission.triggers.size() + 1);
    EXPECT_EQ(merged.level.mission.objectives[0].text, "Get there");
    EXPECT_TRUE(merged.level.mission.objectives[0].optional);
    EXPECT_EQ(merged.level.zones[0].height, 9);
}

TEST(MissionMerge, TwoChangesToOneConditionConflictAndAreNeverMixed) {
    MergeSides sides = town_hall_sides();
    sides.ours.mission.triggers[0].when = {ConditionKind::dead, "sentry"};
    sides.theirs.mission.triggers[0].when = {.number = 5};
    const MergedLevel merged = merge_levels(sides);
    ASSERT_EQ(merged.conflicts.size(), 1U);
    EXPECT_EQ(merged.conflicts[0].place(), "triggers \"trap\": when");
    EXPECT_TRUE(merged.level.mission == sides.ours.mission);
}

TEST(MissionMerge, OneSidesRenamingReachesWhatTheOtherHasAdded) {
    for (const bool swapped : {false, true}) {
        MergeSides sides = town_hall_sides();
        const Renaming renaming{.objects = {{"square", "plaza"}, {"ambush", "raiders"}},
                                .objectives = {{"hold", "keep"}}};
        rename(sides.ours, renaming);
        sides.theirs.zones[0].height = 9;
        sides.theirs.mission.triggers.push_back({.id = "new",
                                                 .when = {ConditionKind::enter, "square"},
                                                 .deeds = {{DeedKind::spawn, "ambush"}, {DeedKind::show, "hold"}}});
        Level expected = sides.theirs;
        rename(expected, renaming);
        if (swapped) std::swap(sides.ours, sides.theirs);
        const MergedLevel merged = merge_levels(sides);
        EXPECT_TRUE(merged.conflicts.empty());
        EXPECT_EQ(level_text(merged.level), level_text(expected));
    }
}

TEST(MissionMerge, WhatOneSideRemovesStaysIfTheOtherHasBegunToNameIt) {
    MergeSides sides = town_hall_sides();
    sides.ours.streets.clear();
    sides.theirs.mission.objectives[0].failed = Condition{ConditionKind::destroyed, "crossing"};
    const MergedLevel merged = merge_levels(sides);
    EXPECT_EQ(merged.level.streets.size(), 1U);
    EXPECT_CONTAINS(merged.notices.at(0), "\"crossing\" is kept");
}

}  // namespace
}  // namespace scorchcore::test
