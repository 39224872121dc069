#include "editor/merge/merge.hpp"

#include <algorithm>

#include <gtest/gtest.h>

#include "tests/support/files.hpp"
#include "tests/support/property.hpp"

namespace scorchcore::test {
namespace {

Building house(const std::string& id, double x) {
    return {{id}, {{x, 0}, {x + 9, 0}, {x, 9}}};
}

Level village() {
    Level level;
    level.terrain = TerrainSettings{.heightmap = "h.png", .high = 65.535};
    level.heights = Heightmap(65, 65, 1000);
    for (int index = 0; index < 8; ++index) level.buildings.push_back(house("h" + std::to_string(index), index * 10));
    level.spawns = {{{"start"}}};
    return level;
}

/// Side 0 touches only the even houses, the western samples and the fog; side 1 only the others.
void edit_at_random(const Choices& choose, Level& level, int side) {
    const std::string own = std::to_string(side);
    for (int edits = choose.integer(0, 6); edits > 0; --edits) {
        const std::string id = "h" + std::to_string(2 * choose.integer(0, 3) + side);
        const auto found = std::ranges::find(level.buildings, id, [](const Building& each) { return each.info.id; });
        const int kind = choose.integer(0, 6);
        if (kind == 0 && found != level.buildings.end()) level.buildings.erase(found);
        if (kind == 1 && found != level.buildings.end()) found->height = choose.integer(1, 99);
        if (kind == 2 && found != level.buildings.end()) found->info.extra = {{"note", choose.text()}};
        if (kind == 3) {
            const int place = choose.integer(0, static_cast<int>(level.buildings.size()));
            level.buildings.insert(level.buildings.begin() + place, house("new" + own + std::to_string(edits), edits));
        }
        if (kind == 4)
            level.heights.at(choose.integer(0, 31) + 32 * side, 7) =
                static_cast<std::uint16_t>(choose.integer(0, 65535));
        if (kind == 5) (side == 0 ? level.sky.fog : level.sky.clouds) = choose.integer(0, 8) / 8.0;
        if (kind == 6) level.rules["mech"]["key" + own] = edits;
    }
}

TEST(Merge, AnUnchangedSideChangesNothing) {
    check_property(200, [](const Choices& choose) {
        Level base = village();
        if (choose.flag()) base.buildings[2].info.id = base.buildings[5].info.id = choose.flag() ? "" : "twice";
        Level changed = base;
        edit_at_random(choose, changed, 0);
        edit_at_random(choose, changed, 1);
        if (choose.flag()) std::ranges::reverse(changed.buildings);
        const MergedLevel merged =
            choose.flag() ? merge_levels({base, base, changed}) : merge_levels({base, changed, base});
        return merged.conflicts.empty() && merged.level == changed;
    });
}

TEST(Merge, DisjointEditsBothSurvive) {
    check_property(200, [](const Choices& choose) {
        const Level base = village();
        std::array sides{base, base};
        edit_at_random(choose, sides[0], 0);
        edit_at_random(choose, sides[1], 1);
        const MergedLevel merged = merge_levels({base, sides[0], sides[1]});
        const Level& level = merged.level;

        std::size_t expected = 0;
        bool holds =
            merged.conflicts.empty() && level.sky.fog == sides[0].sky.fog && level.sky.clouds == sides[1].sky.clouds;
        for (int side = 0; side < 2; ++side) {
            for (const Building& building : sides.at(side).buildings) {
                if (building.info.id[0] == 'h' && (building.info.id[1] - '0') % 2 != side) continue;
                ++expected;
                holds &= std::ranges::count(level.buildings, building) == 1;
            }
            for (int column = 32 * side; column < 32 * side + 32; ++column)
                holds &= level.heights.at(column, 7) == sides.at(side).heights.at(column, 7);
            holds &= sides.at(side).rules.is_null() || level.rules.find("mech")->find("key" + std::to_string(side));
        }
        return holds && level.buildings.size() == expected;
    });
}

TEST(Merge, NamesEachConflictWithBothValuesAndTakesEitherSide) {
    MergeSides sides{village(), village(), village()};
    sides.ours.buildings[1].height = 20;
    sides.theirs.buildings[1].height = 30;
    sides.theirs.buildings[1].style = "brick";
    sides.ours.buildings[2].decay = 1;
    sides.theirs.buildings.erase(sides.theirs.buildings.begin() + 2);
    for (const int column : {0, 3, 64}) {
        sides.ours.heights.at(column, 0) = 2000;
        sides.theirs.heights.at(column, 0) = 3000;
    }
    const MergedLevel merged = merge_levels(sides, [](std::size_t index) { return index == 1 || index == 3; });
    std::vector<std::string> named;
    named.reserve(merged.conflicts.size());
    for (const Conflict& conflict : merged.conflicts)
        named.push_back(conflict.place() + " " + conflict_value_text(conflict.theirs));
    EXPECT_EQ(named, (std::vector<std::string>{"buildings \"h1\": height 30", "buildings \"h2\" removed",
                                               "terrain at -200, 200 3", "terrain at 200, 200 3"}));
    EXPECT_EQ(merged.conflicts[0].ours, Json(20));
    EXPECT_EQ(merged.level.buildings[1].height, 20);
    EXPECT_EQ(merged.level.buildings[1].style, "brick");
    EXPECT_EQ(merged.level.buildings[2].info.id, "h3");
    EXPECT_EQ(merged.level.heights.at(3, 0), 2000);
    EXPECT_EQ(merged.level.heights.at(64, 0), 3000);
}

TEST(Merge, ObjectsTypedWithoutIdsAreStillKnownOnceEachSideHasMadeSomeUp) {
    MergeSides sides{village(), village(), village()};
    for (std::size_t index = 0; index < 8; ++index) {
        sides.base->buildings[index].info.id.clear();
        sides.theirs.buildings[index].info.id += "-theirs";
    }
    sides.ours.buildings[3].height = 20;
    sides.theirs.buildings[3].style = "brick";
    const MergedLevel merged = merge_levels(sides);
    sides.ours.buildings[3].style = "brick";
    EXPECT_TRUE(merged.conflicts.empty());
    EXPECT_TRUE(merged.level == sides.ours);
}

TEST(Merge, BothMayBeginToSculptFlatGroundButSamplesAtOtherPlacesConflict) {
    MergeSides sides{Level(), Level(), Level()};
    for (Level* side : {&sides.ours, &sides.theirs}) {
        side->terrain = TerrainSettings{.low = -15, .high = 60};
        side->heights = Heightmap(9, 9, 65535 / 5);
    }
    sides.ours.heights.at(1, 1) = 1;
    sides.theirs.heights.at(7, 7) = 2;
    const MergedLevel merged = merge_levels(sides);
    EXPECT_TRUE(merged.conflicts.empty());
    EXPECT_EQ(merged.level.heights.at(1, 1) + merged.level.heights.at(7, 7), 3);

    sides.theirs.bounds.max.x = 900;
    const MergedLevel moved = merge_levels(sides);
    ASSERT_EQ(moved.conflicts.size(), 1);
    EXPECT_EQ(moved.conflicts[0].place(), "terrain.heightmap");
    EXPECT_EQ(moved.level.bounds, sides.ours.bounds);
}

TEST(Merge, AUsersOwnRulesKeyIsRenamedWhenTheOtherSideBringsVersionTwo) {
    MergeSides sides{village(), village(), village()};
    sides.ours.extra = {{"rules", "no running"}};
    sides.theirs.rules["mech"]["gravity"] = 3;
    const MergedLevel merged = merge_levels(sides);
    EXPECT_EQ(merged.level.extra, (Json::Object{{"user_rules", "no running"}}));
    EXPECT_EQ(merged.level.rules, sides.theirs.rules);
    EXPECT_CONTAINS(merged.notices.at(0), "user_rules");
}

TEST(Merge, JoinsRoofsAndAreasAndKeepsABridgesPointsWithTheirRises) {
    Level base = village();
    base.streets = {{{"bridge"}, {{0, 0}, {10, 0}}, 12, StreetKind::road, true, {0, 2}}};
    MergeSides sides{base, base, base};
    sides.ours.buildings[0].roof.shape = RoofShape::dome;
    sides.ours.areas = {{{"lawn"}, AreaKind::grass, {{0, 0}, {9, 0}, {0, 9}}}};
    sides.ours.streets[0].path.emplace_back(20, 0);
    sides.ours.streets[0].rises.push_back(0);
    sides.theirs.buildings[0].color = glm::dvec3(1, 0, 0);
    sides.theirs.areas = {{{"pond"}, AreaKind::water, {{0, 0}, {9, 0}, {0, 9}}}};
    sides.theirs.streets[0].rises[1] = 5;
    const MergedLevel merged = merge_levels(sides, [](std::size_t) { return true; });
    EXPECT_EQ(merged.conflicts.size(), 1U);
    EXPECT_EQ(merged.level.streets, sides.theirs.streets);
    EXPECT_EQ(merged.level.areas.size(), 2U);
    EXPECT_TRUE(merged.level.buildings[0].color && merged.level.buildings[0].roof.shape == RoofShape::dome);
}

}  // namespace
}  // namespace scorchcore::test
