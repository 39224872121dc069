#include <gtest/gtest.h>

#include "tests/game/mech/fight.hpp"

namespace scorchcore::mech {
namespace {

TEST(Crowds, NoRulesFillTheAirWithoutLimitOrStopThePlayerFiring) {
    Level level = open_level();
    add_enemy(level, "turret", {60, 0, 0}, 180);
    Fight fight(level, [](Rules& rules) {
        for (EnemyKind& kind : rules.enemies) kind.cooldown = kind.damage = 0;
        Weapon& weapon = rules.weapons[rules.enemies[*find_enemy_kind(rules, "turret")].weapon];
        weapon = {
            .name = weapon.name, .launches = weapon.launches, .count = 100, .spread = 20, .speed = 1, .life = 120};
    });
    fight.run(150);
    EXPECT_EQ(fight.state.missiles.size(), 3008);
    fight.input.fire = true;
    fight.run(1);
    EXPECT_GT(fight.state.players[0].score.shots, 0);
}

TEST(Crowds, AStackOfMechsSpreadsOut) {
    Level level = open_level();
    for (int count = 0; count < 150; ++count) add_enemy(level, "mech", {300, 0, 0});
    Fight fight(level, make_targets);
    fight.run(240);
    Box spread;
    for (const Enemy& enemy : fight.state.enemies) spread.add(enemy.position);
    EXPECT_GT(spread.size().x, 15);

    std::size_t looked_at = 0;
    fight.state.enemy_grid.query_some({{300, 0, 0}, {300, 0, 9}}, 70, 8, [&](Grid::Id) { ++looked_at; });
    EXPECT_LE(looked_at, 8);
}

}  // namespace
}  // namespace scorchcore::mech
