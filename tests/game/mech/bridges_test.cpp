#include <gtest/gtest.h>

#include "game/mech/bot/bot.hpp"
#include "game/world/level_world.hpp"
#include "tests/game/mech/fight.hpp"
#include "tests/game/world/decks.hpp"

namespace scorchcore::mech {
namespace {

/// The shipped enemy mechs, alert, in a world that is made by hand. They cannot hurt the player.
Fight chase(World world, glm::vec3 player, const std::vector<glm::vec3>& mechs) {
    Fight fight(open_level());
    Level level;
    const auto spawn_at = [&](glm::vec3 foot) { return foot - world_up * world.terrain().height_at(foot); };
    level.spawns.push_back({.position = spawn_at(player)});
    for (const glm::vec3 foot : mechs) add_enemy(level, "mech", spawn_at(foot));
    Rules rules = fight.arena.rules;
    rules.player.core_health = 1e6;
    for (EnemyKind& kind : rules.enemies) kind.standoff = 0;
    fight.arena =
        make_arena(std::make_shared<World>(std::move(world)), level, rules, rigs_from(AssetPaths::for_level()));
    fight.state = start_state(fight.arena, 1);
    for (Enemy& enemy : fight.state.enemies) {
        enemy.alert = true;
        enemy.contact_at = 0;
    }
    return fight;
}

/// Blasts would knock the player about, so it is held in its place.
bool catches(
    Fight& fight, const std::function<void(glm::vec3)>& check = [](glm::vec3) {}) {
    const glm::vec3 player = fight.state.players[0].position;
    return fight.run_until(90 * ticks_per_second, [&] {
        fight.state.players[0].position = player;
        const glm::vec3 mech = fight.state.enemies[0].position;
        check(mech);
        return glm::distance(mech, player) < 9 && std::abs(mech.z - player.z) < 1.5f;
    });
}

TEST(Bridges, AMechChasesThePlayerOverARiverAndARavineClearOfTheRailings) {
    for (const bool has_river : {false, true}) {
        for (const float yaw : {0.0f, 20.0f, 45.0f}) {
            const test::DeckShape deck{yaw};
            Fight fight = chase(test::bridge_world(deck, has_river), {70, 70, 0}, {{-70, 50, 0}});
            float highest = 0;
            EXPECT_TRUE(catches(fight, [&](glm::vec3 mech) { highest = std::max(highest, mech.z); })) << yaw;
            EXPECT_LT(highest, has_river ? 2.1f : 0.1f) << yaw;
        }
    }
}

TEST(Bridges, AMechChasesThePlayerUpAnOverpassDownItAndUnderIt) {
    for (const float slope : {0.5f, 0.15f}) {
        const test::DeckShape deck{25};
        const World world = test::overpass_world(deck, 13, slope);
        Fight up = chase(world, deck.at(60, 13), {deck.at(60, 0, 40)});
        EXPECT_TRUE(catches(up)) << slope;
        Fight down = chase(world, deck.at(60, 0), {deck.at(60, 13)});
        EXPECT_TRUE(catches(down)) << slope;
        Fight under = chase(world, deck.at(60, 0, -40), {deck.at(60, 0, 40)});
        EXPECT_TRUE(catches(under, [](glm::vec3 mech) { EXPECT_LT(mech.z, 0.1f); })) << slope;
    }
}

TEST(Bridges, ACrowdOfMechsPushesNoneOffADeck) {
    const test::DeckShape deck{15, 10, false};
    std::vector<glm::vec3> mechs(12);
    for (int index = 0; index < 12; ++index) mechs[index] = glm::ivec3(-60 - index / 4 * 12, index % 4 * 12 - 30, 0);
    Fight fight = chase(test::bridge_world(deck, false), deck.at(10, 0), mechs);
    fight.run(40 * ticks_per_second);
    for (const Enemy& enemy : fight.state.enemies) EXPECT_GT(enemy.position.z, -1);
}

TEST(Bridges, TheBotWalksOverOneToAnEnemyThatItCannotSee) {
    for (const bool has_river : {false, true}) {
        const World bridge = test::bridge_world({10}, has_river);
        std::vector<Solid> solids = bridge.solids();
        solids.push_back(test::plank({60, -30, 40}, {60, 60, 40}, 2, 40));
        Fight fight = chase({bridge.bounds(), bridge.terrain(), solids, bridge.water()}, {-90, 20, 0}, {{75, 20, 0}});
        make_targets(fight.arena.rules);
        fight.arena.rules.player.thrust = fight.arena.rules.player.thrust_per_core = 0;
        Bot bot(1);
        EXPECT_TRUE(fight.run_until(60 * ticks_per_second, [&] {
            fight.input = bot.decide(fight.arena, fight.state);
            return fight.state.players[0].score.hits > 0 || fight.state.players[0].position.z < -1;
        }));
        EXPECT_GT(fight.state.players[0].position.x, 25);
    }
}

TEST(Bridges, TheBotWalksUpARampToAnEnemyOnTheDeck) {
    const test::DeckShape deck;
    const World overpass = test::overpass_world(deck, 13, 0.4f);
    std::vector<Solid> solids = overpass.solids();
    // Walls and a roof hide the far end of the deck.
    solids.push_back(test::plank(deck.at(40, 27), deck.at(102, 27), 14, 1));
    solids.push_back(test::plank(deck.at(100, 27), deck.at(102, 27), 14, 15));
    for (const float left : {-6.5f, 6.5f})
        solids.push_back(test::plank(deck.at(40, 27, left), deck.at(102, 27, left), 1, 15));
    Fight fight = chase({overpass.bounds(), overpass.terrain(), solids}, {-30, 50, 0}, {deck.at(90, 13)});
    make_targets(fight.arena.rules);
    fight.arena.rules.player.thrust = fight.arena.rules.player.thrust_per_core = 0;
    Bot bot(1);
    EXPECT_TRUE(fight.run_until(60 * ticks_per_second, [&] {
        fight.input = bot.decide(fight.arena, fight.state);
        return fight.state.players[0].score.hits > 0;
    }));
    EXPECT_GT(fight.state.players[0].position.z, 10);
}

TEST(Bridges, AMechChasesThePlayerOverALevelsOwnBridge) {
    Level level = open_level();
    level.areas = {{.kind = AreaKind::water, .outline = {{-20, -400}, {20, -400}, {20, 400}, {-20, 400}}, .level = -1}};
    level.terrain = TerrainSettings{.low = -8, .high = 0};
    level.heights = Heightmap(81, 2, 65535);
    for (int column = 39; column <= 41; ++column) level.heights.at(column, 0) = level.heights.at(column, 1) = 0;
    level.streets = {{.path = {{-30, 0}, {-10, 3}, {10, 3}, {30, 0}}, .bridge = true, .rises = {0, 2, 2, 0}}};
    Fight fight = chase(make_world(level, {}), {70, 70, 0}, {{-70, 50, 0}});
    EXPECT_TRUE(catches(fight, [](glm::vec3 mech) { ASSERT_GT(mech.z, -0.1f); }));
}

}  // namespace
}  // namespace scorchcore::mech
