#include <algorithm>

#include <gtest/gtest.h>

#include "editor/document/checks/checker.hpp"
#include "editor/document/level/edits/bridging.hpp"
#include "editor/document/level/edits/district_edit.hpp"
#include "editor/document/level/edits/rivers.hpp"
#include "editor/document/level/edits/shape_edits.hpp"
#include "editor/document/level/transform.hpp"
#include "game/geometry/polygon.hpp"
#include "game/world/bridge.hpp"
#include "tests/support/files.hpp"

namespace scorchcore::test {
namespace {

TEST(TownEdits, ARiverDigsItsBedInOneStepAndAStreetOverItGetsABridge) {
    LevelDocument document((Level()));
    const Level before = document.level();
    document.edit("river", [&] { add_river(document, {{0, -200}, {20, 0}, {0, 200}}, 30, 5); });
    EXPECT_NEAR(document.water().at({20, 0}).value_or(9), 0, 0.3);
    EXPECT_NEAR(document.terrain().height_at({20, 0}), -5, 0.3);
    EXPECT_NEAR(document.terrain().height_at({60, 0}), 0, 0.01);

    EXPECT_TRUE(with_bridges({.path = {{-100, 0}, {-30, 0}}}, document.terrain(), document.water()).empty());
    const std::vector<Street> pieces =
        with_bridges({.path = {{-100, 0}, {100, 0}}}, document.terrain(), document.water());
    ASSERT_EQ(pieces.size(), 3U);
    EXPECT_TRUE(!pieces[0].bridge && pieces[1].bridge && !pieces[2].bridge);
    EXPECT_EQ(pieces[0].path.back(), pieces[1].path.front());
    EXPECT_EQ(pieces[1].path.back(), pieces[2].path.front());
    EXPECT_NEAR(pieces[1].path.front().x, 0, 4);
    EXPECT_GT(deck_heights(pieces[1], document.terrain())[1], 1.5);

    document.history().undo();
    EXPECT_EQ(document.level(), before);
    EXPECT_EQ(document.water().at({20, 0}), std::nullopt);
}

TEST(TownEdits, RisesKeepToTheirPointsAndARoofTurnsWithItsBuilding) {
    LevelObject bridge = Street{.path = {{0, 0}, {10, 0}, {20, 0}}, .bridge = true, .rises = {0, 4, 1}};
    insert_corner(bridge, {0, 0}, {5, 0});
    ASSERT_TRUE(remove_corner(bridge, {0, 2}));
    EXPECT_EQ(std::get<Street>(bridge).rises, (std::vector<double>{0, 2, 1}));
    const Building house{.footprint = {{0, 0}, {9, 0}, {0, 9}}, .roof = {RoofShape::gabled, 3, 10}};
    const Roof turned = std::get<Building>(transformed(house, {.turn = 30, .scale = {1, 1, 2}}, {})).roof;
    EXPECT_EQ(turned, (Roof{RoofShape::gabled, 6, 40}));
}

TEST(TownEdits, ADistrictsStreetsEndOnTheOldOnesThatTheyMeetAndItsHousesHaveRoofs) {
    Level level;
    level.streets = {{{"old"}, {{-200, -30}, {200, 50}}}};
    LevelDocument document(level);
    document.edit("district", [&] { add_district(document, {.high = 25}, {{-200, -200}, {200, 200}}); });
    const Level town = document.level();
    const auto side_of = [](glm::dvec2 point) { return point.y - 10 - point.x / 5; };
    int junctions = 0;
    for (const Street& street : std::span(town.streets).subspan(1)) {
        const auto [south, north] = std::ranges::minmax(street.path, {}, side_of);
        EXPECT_FALSE(side_of(south) < -0.05 && side_of(north) > 0.05);
        for (const glm::dvec2 end : {street.path.front(), street.path.back()})
            junctions += std::abs(side_of(end)) < 0.05 ? 1 : 0;
    }
    EXPECT_GE(junctions, 8);
    EXPECT_GT(std::ranges::count_if(town.buildings,
                                    [](const Building& building) { return building.roof.shape != RoofShape::flat; }),
              10);
}

TEST(TownEdits, ChecksKnowAreasRisesAndRoofs) {
    Level level;
    level.spawns = {{.position = {5, 2, 8}}};
    level.buildings = {
        {.footprint = {{0, 0}, {30, 0}, {30, 20}, {0, 20}}, .height = 12, .roof = {RoofShape::gabled, 5}},
        {.footprint = {{50, 0}, {60, 0}, {50, 9}}, .roof = {RoofShape::dome, 50}}};
    level.streets = {{.path = {{0, 50}, {9, 50}}, .rises = {0, 3}}};
    level.areas = {{.outline = {{0, 0}, {9, 9}, {9, 0}, {0, 9}}},
                   {.kind = AreaKind::water, .outline = {{0, 0}, {9, 0}, {0, 9}}, .level = -1}};
    LevelDocument document(level);
    Checker checker(document, AssetPaths::for_level());
    EXPECT_EQ(checker.problems().size(), 4U) << "the spawn stands on the slope of a roof, and not inside it";
    for (int fixes = 0; fixes < 4 && !checker.problems().empty(); ++fixes) {
        document.edit("fix", [&] { checker.problems().front()->fix(document); });
        checker.update(document.take_changes());
    }
    EXPECT_TRUE(checker.problems().empty());
}

}  // namespace
}  // namespace scorchcore::test
