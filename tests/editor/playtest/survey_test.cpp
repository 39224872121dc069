#include "editor/playtest/survey/survey.hpp"

#include <gtest/gtest.h>

#include "tests/editor/playtest/yard.hpp"
#include "tests/support/files.hpp"

namespace scorchcore::test {
namespace {

float heat_at(const HeatLayer& layer, glm::dvec2 point) {
    return layer.map.at(layer.map.cell_at(point));
}

TEST(Survey, AMechInACourtIsSealedInUntilItIsMovedOut) {
    Level level = yard();
    add_court(level, {100, 0}, false);
    level.spawns.push_back({{"penned"}, "mech", {100, 0, 0}});
    const std::vector<TacticalFault> faults = tactical_faults(level, {});
    ASSERT_EQ(faults.size(), 1);
    EXPECT_EQ(faults[0].spawn, 1);
    EXPECT_CONTAINS(faults[0].message, "sealed in");
    mend_tactical_faults(level);
    EXPECT_TRUE(tactical_faults(level, {}).empty());
    EXPECT_EQ(level.spawns[1].info.id, "penned");
}

TEST(Survey, AGateOrARoofToStandOnSealsNobodyIn) {
    Level level = yard();
    const Ring open_to_the_east{{74, -26}, {126, -26}, {126, -10}, {120, -10}, {120, -20}, {80, -20},
                                {80, 20},  {120, 20},  {120, 10},  {126, 10},  {126, 26},  {74, 26}};
    level.buildings.push_back({.footprint = open_to_the_east, .height = 20});
    level.buildings.push_back({.footprint = square({100, 120}, 15), .height = 30});
    level.spawns.push_back({{}, "mech", {100, 0, 0}});
    level.spawns.push_back({{}, "mech", {100, 120, 30}});
    EXPECT_TRUE(tactical_faults(level, {}).empty());
}

TEST(Survey, ATurretIsSealedInOnlyIfThePlayerCannotFlyToIt) {
    for (const auto& [roofed, height, sealed] : {std::tuple(false, 20, false), {true, 20, true}, {false, 150, true}}) {
        Level level = yard();
        add_court(level, {100, 0}, roofed, height);
        level.spawns.push_back({{}, "turret", {100, 0, 0}});
        EXPECT_EQ(tactical_faults(level, {}).size(), sealed ? 1 : 0) << roofed << " " << height;
    }
}

TEST(Survey, AStartIsUnderFireOnlyInRangeInTheConeAndInSight) {
    const auto faults_with = [](double x, double heading, bool wall) {
        Level level = yard();
        level.spawns.push_back({{}, "turret", {x, 0, 0}, heading});
        if (wall) level.buildings.push_back({.footprint = square({-100, 0}, 10)});
        return tactical_faults(level, {});
    };
    const std::vector<TacticalFault> faults = faults_with(-50, 180, false);
    ASSERT_EQ(faults.size(), 1);
    EXPECT_CONTAINS(faults[0].message, "under fire: this turret sees it from 100 m");
    EXPECT_TRUE(faults_with(-50, faults[0].mended->heading, false).empty());
    EXPECT_TRUE(faults_with(-50, 180, true).empty());
    EXPECT_TRUE(faults_with(100, 180, false).empty());
}

TEST(Survey, TheWalkableGroundLeavesOutWallsAndDimsWhatNoMechReaches) {
    Level level = yard();
    add_court(level, {100, 0}, false);
    level.spawns.push_back({{}, "mech", {0, 100, 0}});
    const HeatLayer ground = walkable_ground(level, {});
    EXPECT_EQ(heat_at(ground, {-100, -100}), 1);
    EXPECT_EQ(heat_at(ground, {77, 0}), 0);
    EXPECT_GT(heat_at(ground, {100, 0}), 0);
    EXPECT_LT(heat_at(ground, {100, 0}), 0.5);
}

TEST(Survey, ATurretSeesItsConeAndNothingBehindAWall) {
    Level level = yard();
    level.spawns.push_back({{}, "turret", {0, 0, 0}, 0});
    level.buildings.push_back({.footprint = square({50, 0}, 10)});
    const HeatLayer sight = turret_sight(level, {});
    EXPECT_EQ(heat_at(sight, {80, 80}), 1);
    EXPECT_EQ(heat_at(sight, {100, 0}), 0);
    EXPECT_EQ(heat_at(sight, {150, 150}), 0);
    EXPECT_GT(heat_at(sight, {-80, 0}), 0);
    EXPECT_LT(heat_at(sight, {-80, 0}), 0.5);
}

TEST(Survey, CheckWarnsButPasses) {
    const TempFolder folder;
    Level level = yard();
    level.buildings.push_back({.footprint = square({0, 100}, 10)});
    level.spawns.push_back({{"watcher"}, "turret", {-50, 0, 0}, 180});
    write_level(folder / "a.level.json", level);
    const auto result = run_program("scorchcore-editor", {"check", (folder / "a.level.json").string(), "--json"});
    EXPECT_EQ(result.exit_code, 0);
    EXPECT_CONTAINS(result.out, R"("severity": "warning", "id": "watcher")");
}

TEST(Survey, NoShippedMapHasATacticalFault) {
    const AssetPaths paths = AssetPaths::for_level();
    for (const std::string& name : paths.list("levels", ".level.json")) {
        for (const TacticalFault& fault : tactical_faults(read_level(paths.require(name)), {}))
            ADD_FAILURE() << name << ": " << fault.message;
    }
}

TEST(TacticalFaults, SpawnsInMidAirOrOnATreeAreFoundAndMended) {
    Level level = yard();
    level.buildings.push_back({.footprint = square({100, 100}, 10), .height = 12});
    level.props.push_back({.model = "models/props/tree.smf", .position = {100, -100, 0}});
    level.spawns.insert(level.spawns.end(), {{{}, "turret", {100, 100, 30}},
                                             {{}, "tank", {100, -100, 12}},
                                             {{}, "hover", {150, 0, 30}},
                                             {{}, "tank", {95, 95, 12}}});
    const std::vector<TacticalFault> faults = tactical_faults(level, {});
    ASSERT_EQ(faults.size(), 2);
    EXPECT_CONTAINS(faults[0].message, "tank spawn ends up on top of a tree");
    EXPECT_CONTAINS(faults[1].message, "turret spawn is in mid-air, 18 m above");
    mend_tactical_faults(level);
    EXPECT_NEAR(level.spawns[1].position.z, 12, 0.1);
    EXPECT_TRUE(tactical_faults(level, {}).empty());
}

}  // namespace
}  // namespace scorchcore::test
