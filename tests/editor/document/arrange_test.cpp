#include "editor/document/level/edits/arrange.hpp"

#include <gtest/gtest.h>

#include "editor/document/checks/checker.hpp"
#include "editor/document/level/edits/district_edit.hpp"
#include "editor/document/level/edits/levelling.hpp"
#include "editor/document/level/transform.hpp"
#include "editor/templates/new_level.hpp"
#include "tests/support/files.hpp"

namespace scorchcore::test {
namespace {

Building slab(double west, double south, double side, double height, double base = 0) {
    return {.footprint = {{west, south}, {west + side, south}, {west + side, south + side}, {west, south + side}},
            .base = base,
            .height = height};
}

Level bare_hills() {
    Level level = new_level({.terrain = TerrainKind::hills});
    level.spawns.clear();
    return level;
}

TEST(Arranging, WhatStandsOnARoofStaysOnItOverAnyGround) {
    Level level = bare_hills();
    const Terrain terrain(level);
    level.buildings = {slab(0, 0, 30, 40), slab(5, 5, 10, 0)};
    const float roof = building_span(level.buildings[0], terrain).top;
    level.buildings[1].base = roof - building_span(level.buildings[1], terrain).ground;
    level.buildings[1].height = level.buildings[1].base + 10;
    level.props = {{.position = {10, 10, roof + 10 - terrain.height_at({10, 10})}}};
    level.spawns = {{.position = {25, 25, roof - terrain.height_at({25, 25})}},
                    {.kind = "hover", .position = {25, 25, 80}}};
    LevelDocument document(level);
    document.select({0});
    document.edit("move", [&] {
        transform_selection(document, {.move = {-90, 60, 0}, .turn = 180, .scale = {1, 1, 2}});
    });

    const Level moved = document.level();
    const float new_roof = building_span(moved.buildings[0], terrain).top;
    EXPECT_NEAR(building_span(moved.buildings[1], terrain).bottom, new_roof, 0.01);
    EXPECT_NEAR(building_span(moved.buildings[1], terrain).top, new_roof + 10, 0.01);
    EXPECT_EQ(glm::dvec2(moved.props[0].position), glm::dvec2(-70, 80));
    EXPECT_EQ(moved.props[0].scale, 1);
    EXPECT_NEAR(absolute_position(moved.props[0].position, terrain).z, new_roof + 10, 0.01);
    EXPECT_NEAR(absolute_position(moved.spawns[0].position, terrain).z, new_roof, 0.01);
    EXPECT_EQ(moved.spawns[1].position, level.spawns[1].position) << "it flies";
}

TEST(Arranging, MirrorsAlignsAndDistributes) {
    LevelDocument document(Level{.buildings = {slab(0, 0, 10, 5), slab(12, 7, 20, 5), slab(90, 3, 10, 5)},
                                 .props = {{.position = {2, 2, 5}, .rotation = {10, 0, 30}}}});
    document.select({0, 1, 2, 3});
    document.edit("distribute", [&] { distribute_selection(document, 0); });
    EXPECT_EQ(extent_of(document.object(1)).min.x, 40);
    document.edit("align", [&] { align_selection(document, 1, 1); });
    for (const ObjectKey key : {0, 1, 2}) EXPECT_EQ(extent_of(document.object(key)).max.y, 27);
    EXPECT_EQ(document.find<Prop>(3)->position, glm::dvec3(2, 19, 5));

    const Level before = document.level();
    document.edit("mirror", [&] { mirror_selection(document, 0); });
    EXPECT_EQ(document.find<Prop>(3)->position, glm::dvec3(98, 19, 5));
    EXPECT_EQ(document.find<Prop>(3)->rotation, glm::dvec3(-10, 0, 150));
    document.edit("mirror", [&] { mirror_selection(document, 0); });
    EXPECT_TRUE(document.level() == before);
}

TEST(Arranging, APropTiltsAboutTheWorldsAxes) {
    LevelDocument document(Level{.props = {{.position = {3, 4, 1}, .rotation = {0, 0, 90}}}});
    document.select({0});
    document.edit("tilt", [&] { transform_selection(document, {.tilt = {30, 0}}); });
    const glm::mat4 matrix = prop_matrix(*document.find<Prop>(0), document.terrain());
    EXPECT_LT(glm::distance(glm::vec3(matrix[2]), {0, -0.5f, 0.866f}), 0.001f);
    EXPECT_EQ(document.find<Prop>(0)->position, glm::dvec3(3, 4, 1));
}

TEST(Arranging, LevelsTheGroundUnderABuildingAndAcrossAStreet) {
    Level level = bare_hills();
    level.buildings = {slab(0, 0, 40, 20)};
    level.streets = {{.path = {{-150, -100}, {100, -100}}}};
    LevelDocument document(level);
    const Terrain before = document.terrain();
    ASSERT_GT(before.range_under(level.buildings[0].footprint).second -
                  before.range_under(level.buildings[0].footprint).first,
              1);
    document.select({0, 1});
    document.edit("level", [&] { level_ground_under_selection(document); });

    const Terrain& after = document.terrain();
    const auto [lowest, highest] = after.range_under(level.buildings[0].footprint);
    EXPECT_NEAR(lowest, highest, 0.01);
    for (const float y : {-106.0f, -100.0f, -94.0f})
        EXPECT_NEAR(after.height_at({-25, y}), (before.height_at({-150, -100}) + before.height_at({100, -100})) / 2,
                    0.01);
    EXPECT_EQ(after.height_at({150, 150}), before.height_at({150, 150}));
    document.history().undo();
    EXPECT_TRUE(document.heights() == level.heights);
}

TEST(Arranging, AssigningALevelKeepsItsOrderAndTheSelectionAndUndoes) {
    const Level first = new_level({.city = true, .blocks = 2});
    Level second = first;
    std::swap(second.buildings[1], second.buildings[4]);
    second.buildings[5].height += 1;
    second.props.erase(second.props.begin());
    second.spawns.insert(second.spawns.begin(), {{"new"}, "turret"});
    LevelDocument document(first);
    document.select({5});
    document.edit("reload", [&] { document.assign(second); });
    EXPECT_TRUE(document.level() == second);
    EXPECT_EQ(info_of(document.object(document.selection().at(0))).id, first.buildings[5].info.id);
    document.history().undo();
    EXPECT_TRUE(document.level() == first);
}

TEST(Arranging, ADistrictWithNoBuildingsSaysWhy) {
    const auto why = [](const Level& level, double side) {
        LevelDocument document(level);
        return std::string(add_district(document, {}, {{-side, -side}, {side, side}}).why_empty);
    };
    EXPECT_EQ(why({}, 150), "");
    EXPECT_CONTAINS(why({}, 8), "too small");
    EXPECT_CONTAINS(why({{.terrain = TerrainSettings{.water = 5}}}, 150), "under water");
    EXPECT_CONTAINS(why({.buildings = {slab(-190, -190, 380, 9)}}, 150), "built up");
}

TEST(Checker, ASecondPlayerSpawnIsAWarningAndCanBecomeTheStart) {
    LevelDocument document(Level{.spawns = {{{"first"}}, {{"second"}, "Player", {9, 0, 0}}}});
    Checker checker(document, AssetPaths::for_level());
    ASSERT_EQ(checker.problems().size(), 1);
    const Problem problem = *checker.problems()[0];
    EXPECT_EQ(problem.key, 1);
    document.edit("fix", [&] { problem.fix(document); });
    EXPECT_EQ(document.level().spawns[0].info.id, "second");
    document.edit("remove", [&] { document.remove({0}); });
    checker.update(document.take_changes());
    EXPECT_TRUE(checker.problems().empty());
}

}  // namespace
}  // namespace scorchcore::test
