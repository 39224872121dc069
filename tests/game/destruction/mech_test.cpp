#include <gtest/gtest.h>

#include "formats/error.hpp"
#include "game/mech/saving.hpp"
#include "game/mech/tick.hpp"
#include "tests/game/destruction/yard.hpp"

namespace scorchcore::test {
namespace {

/// The player starts at the origin, and a turret in a far corner keeps the fight from ending.
struct Siege {
    mech::Arena arena;
    mech::State state;
    mech::Input input;
    std::vector<mech::Event> events;

    explicit Siege(Level level) {
        level.spawns.emplace_back();
        level.spawns.push_back({.kind = "turret", .position = {-190, -190, 0}, .heading = 225});
        const RigSource rigs = rigs_from(AssetPaths::for_level());
        arena = mech::make_arena(std::make_shared<World>(make_world(level, rigs)), level,
                                 mech::load_rules(AssetPaths::for_level()), rigs);
        state = start_state(arena, 1);
    }

    void run(int ticks) {
        for (int count = 0; count < ticks; ++count) tick(arena, state, input, events);
    }
    void blast(glm::vec3 center, float radius, float damage) {
        set_off_blast(arena, state, {center, radius, damage, mech::first_player}, events);
    }
    double standing(const std::string& id) const { return standing_of(state.destruction.value(), id); }
    mech::Player& player() { return state.players[0]; }
};

TEST(MechDestruction, MissilesFellAHouseOnlyWhereThingsBreak) {
    Level level = yard_level();
    add_box(level, "house", {30, -5}, {40, 5}, 7);
    for (const bool breaks : {true, false}) {
        level.destruction = breaks;
        Siege siege(level);
        siege.input.fire = true;
        siege.run(6 * ticks_per_second);
        EXPECT_EQ(world_of(siege.arena, siege.state).in_sight({0, 0, 3}, {60, 0, 3}), breaks);
        EXPECT_EQ(save_state(siege.arena, siege.state).find("destruction") != nullptr, breaks);
        EXPECT_FALSE(siege.arena.world->in_sight({0, 0, 3}, {60, 0, 3})) << "other fights share the arena";
    }
}

TEST(MechDestruction, ACollapseKillsWhatIsOnItAndUnderItAndIsCredited) {
    Level level = yard_level();
    add_box(level, "tower", {100, -8}, {116, 8}, 40);
    for (const glm::dvec3 place : {glm::dvec3(108, 0, 40), glm::dvec3(119, 0, 0), glm::dvec3(135, 0, 0)})
        level.spawns.push_back({.kind = "turret", .position = place});
    Siege siege(level);
    siege.blast({99.9f, 0, 1}, 3, 5000);
    EXPECT_EQ(siege.player().score.kills, 0);
    siege.run(Collapse::duration);
    EXPECT_FALSE(siege.state.enemies[0].alive());
    EXPECT_FALSE(siege.state.enemies[1].alive());
    EXPECT_EQ(siege.state.enemies[2].health, 70);
    EXPECT_EQ(siege.player().score.kills, 2);
}

TEST(MechDestruction, ATurretAndThePlayerDropToTheStump) {
    Level level = yard_level();
    add_box(level, "tower", {100, -8}, {116, 8}, 34);
    level.spawns.push_back({.kind = "turret", .position = {112, 4, 34}});
    Siege siege(level);
    teleport_player(siege.arena, siege.state, mech::first_player, {103, -5, 34});
    siege.blast({116.1f, -7, 33}, 2, 1000);
    siege.run(Collapse::duration);
    ASSERT_TRUE(siege.state.enemies[0].alive());
    EXPECT_NEAR(siege.state.enemies[0].position.z, 30.6, 0.1);
    EXPECT_NEAR(siege.player().position.z, 30.6, 0.1);
}

TEST(MechDestruction, AMechTramplesSmallThingsAndIsStoppedByLargeOnes) {
    Level level = yard_level();
    add_prop(level, "car", "car", {10, 0, 0});
    add_prop(level, "tree", "tree", {20, 0, 0});
    add_prop(level, "bus", "bus", {40, 0, 0});
    Siege siege(level);
    siege.input.move = {1, 0};
    siege.run(4 * ticks_per_second);
    EXPECT_EQ(siege.standing("car"), 0);
    EXPECT_EQ(siege.standing("tree"), 0);
    EXPECT_EQ(siege.standing("bus"), 1);
    EXPECT_NEAR(siege.player().position.x, 33, 2);
}

TEST(MechDestruction, EnemiesShootThroughWeakCoverOnly) {
    for (const double strength : {1.0, 20.0}) {
        Level level = yard_level();
        Building& shed = add_box(level, "shed", {5, -4}, {9, 4}, 5);
        shed.style = "shed";
        shed.strength = strength;
        level.spawns.push_back({.kind = "turret", .position = {60, 0, 0}, .heading = 180});
        Siege siege(level);
        teleport_player(siege.arena, siege.state, mech::first_player, {0, 9, 0});
        siege.run(20);
        ASSERT_TRUE(siege.state.enemies[0].alert);
        teleport_player(siege.arena, siege.state, mech::first_player, {-4, 0, 0});
        siege.run(25 * ticks_per_second);
        EXPECT_EQ(siege.standing("shed") == 0, strength == 1);
        EXPECT_EQ(siege.player().score.damage_taken > 0, strength == 1);
    }
}

TEST(MechDestruction, AnEnemyMechComesThroughTheGap) {
    Level level = yard_level();
    add_box(level, "wall", {60, -200}, {70, 200}, 30);
    level.spawns.push_back({.kind = "mech", .position = {120, 90, 0}, .heading = 180});
    Siege siege(level);
    siege.player().cores.fill({true, 1e6f});
    siege.blast({65, 40, 1}, 3, 1e5f);
    siege.blast({120, 90, 12}, 8, 1);
    siege.run(30 * ticks_per_second);
    EXPECT_LT(siege.state.enemies[0].position.x, 55);
}

TEST(MechDestruction, WholeBuildingsAreNotInTheState) {
    Level level = yard_level();
    add_box(level, "", {30, -5}, {40, 5}, 7);
    const Siege small(level);
    for (int index = 0; index < 300; ++index) add_box(level, "", {index - 150, 50}, {index - 149, 60}, 7);
    const Siege large(level);
    EXPECT_EQ(save_state(small.arena, small.state), save_state(large.arena, large.state));
}

TEST(MechDestruction, DamageThatDoesNotFitTheLevelIsRefused) {
    Level level = yard_level();
    add_box(level, "house", {30, -5}, {40, 5}, 7);
    Siege siege(level);
    const std::uint64_t whole = hash_state(siege.arena, siege.state);
    siege.blast({29.9f, 0, 1}, 3, 10);
    EXPECT_NE(hash_state(siege.arena, siege.state), whole);
    const Json saved = save_state(siege.arena, siege.state);
    const std::filesystem::path no_file;
    level.buildings[0].indestructible = true;
    EXPECT_THROW(load_state(Siege(level).arena, JsonReader(saved, no_file)), Error);
    level.buildings.clear();
    EXPECT_THROW(load_state(Siege(level).arena, JsonReader(saved, no_file)), Error);
}

}  // namespace
}  // namespace scorchcore::test
