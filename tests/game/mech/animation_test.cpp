#include <gtest/gtest.h>

#include "game/mech/saving.hpp"
#include "game/world/body.hpp"
#include "tests/game/mech/fight.hpp"
#include "tests/support/figure.hpp"

namespace scorchcore::mech {
namespace {

/// Every model is the bending figure. As a prop it bows towards -Y and rises again, every two seconds.
Fight fight_with_figures(const Level& level, ModelFiles figure = test::bending_figure(4, 8, 8)) {
    figure.model.clips.push_back(figure.model.clips[0]);
    figure.model.clips.back().name = "hit";
    auto rig = std::make_shared<const Rig>(make_rig(figure.smf, figure.model));
    const RigSource rigs = [&](const std::string&) { return rig; };
    Fight fight(open_level(), make_targets);
    fight.arena = make_arena(std::make_shared<const World>(make_world(level, rigs)), level, fight.arena.rules, rigs);
    fight.state = start_state(fight.arena, 1);
    return fight;
}

TEST(Animation, AnEnemyFlinchesWhenHitAndFallsWhenKilled) {
    Level level = open_level();
    add_enemy(level, "mech", {50, 0, 0});
    const Fight fight = fight_with_figures(level);
    Enemy enemy = fight.state.enemies[0];
    const auto head_at = [&](float tick) {
        return posed_boxes(*fight.arena.bodies[enemy.kind].rig, pose_enemy(fight.arena, enemy, tick)).back().center.z -
               enemy.position.z;
    };
    enemy.hit_at = 100;
    EXPECT_NEAR(head_at(100), 3.5, 0.01);
    EXPECT_LT(head_at(160), 2.5);
    EXPECT_NEAR(head_at(300), 3.5, 0.01);
    enemy.health = 0;
    EXPECT_NEAR(head_at(100), 3.5, 0.01);
    EXPECT_NEAR(head_at(1000), 0, 0.01);
}

TEST(Animation, ACharacterWhoseFileRestsInMidAirStandsOnTheGround) {
    ModelFiles figure = test::bending_figure(4, 8, 8);
    figure.model.clips.push_back({"idle", 1, true, {{.part = "bone 1", .position = {{0, {0, 0, -0.5}}}}}});
    Level level = open_level();
    add_enemy(level, "mech", {50, 0, 0});
    Fight fight = fight_with_figures(level, figure);
    fight.run(60);
    const Enemy& enemy = fight.state.enemies[0];
    const Rig& rig = *fight.arena.bodies[enemy.kind].rig;
    EXPECT_NEAR(posed_vertices(rig, pose_enemy(fight.arena, enemy, 60), 0).front().position.z, 0, 0.01);
}

TEST(Animation, APropCollidesAsAMissionsClipPosesIt) {
    const Level level = parse_level(R"({"format": "scorchcore-level", "version": 2,
        "bounds": {"min": [-99, -99, 0], "max": [99, 99, 50]}, "spawns": [{"kind": "player", "position": [0, 0, 0]}],
        "props": [{"id": "gate", "model": "figure.smf", "position": [30, 0, 0]}],
        "triggers": [{"id": "open", "when": {"time": 0}, "do": [{"clip": "death", "of": "gate"}]}]})",
                                    {});
    Fight fight = fight_with_figures(level);
    fight.run(120);
    EXPECT_FALSE(world_of(fight.arena, fight.state).cast({{20, 0, 2}, {40, 0, 2}}));
    EXPECT_TRUE(world_of(fight.arena, fight.state).cast({{20, -3.5F, 0.2F}, {40, -3.5F, 0.2F}}));
}

TEST(Animation, APropCollidesAsItIsPosedShovesBodiesAndIsTheSameAfterLoading) {
    for (const bool destruction : {false, true}) {
        Level level = open_level();
        level.destruction = destruction;
        level.props = {{.model = "figure.smf", .position = {0, 3.6, 0}, .indestructible = true}};
        Fight fight = fight_with_figures(level);
        const auto is_tall = [&](const State& state) {
            return world_of(fight.arena, state).cast({{-9, 3.6F, 3.8F}, {9, 3.6F, 3.8F}}).has_value();
        };
        EXPECT_TRUE(is_tall(fight.state));
        fight.run(60);
        EXPECT_FALSE(is_tall(fight.state));
        EXPECT_GT(glm::length(fight.state.players[0].position), 0.3F);

        const Json saved = save_state(fight.arena, fight.state);
        const std::filesystem::path file;
        Fight loaded = fight;
        loaded.state = load_state(fight.arena, JsonReader(saved, file));
        EXPECT_FALSE(is_tall(loaded.state));
        for (Fight* each : {&fight, &loaded}) each->run(60);
        EXPECT_TRUE(is_tall(fight.state));
        EXPECT_EQ(save_state(fight.arena, loaded.state), save_state(fight.arena, fight.state));
    }
}

}  // namespace
}  // namespace scorchcore::mech
