// A tick with 1,000 enemies and 5,000 missiles; the same in a city of ten times the area; and ten times the fight.

#include <benchmark/benchmark.h>

#include "game/mech/tick.hpp"
#include "game/world/body.hpp"
#include "tests/bench/block_city.hpp"

namespace scorchcore::mech {
namespace {

struct Crowd {
    int city_side;   ///< Lots.
    int fight_side;  ///< Lots.
    int enemies;     ///< There are five missiles for each.
};

/// Somewhere along the middle of a street.
glm::vec2 street_point(int fight_side, Random& random) {
    const auto fight_reach = static_cast<float>(fight_side * test::lot_pitch / 2 - 10);
    const int street = random.below(fight_side - 1) + 1 - fight_side / 2;
    const auto across = static_cast<float>(street * test::lot_pitch);
    const float along = random.between(-fight_reach, fight_reach);
    return random.chance(0.5f) ? glm::vec2(across, along) : glm::vec2(along, across);
}

/// Nobody dies, and nobody forgets the player, so the load stays whole.
Arena crowded_arena(const Crowd& crowd) {
    Level level = test::block_city(crowd.city_side);
    Random random{1};
    for (int index = 0; index < crowd.enemies; ++index) {
        const char* kind = behaviour_names.at(index % 3);
        level.spawns.push_back({.kind = kind,
                                .position = {street_point(crowd.fight_side, random), index % 3 == 1 ? 20 : 0},
                                .heading = random.between(0, 360)});
    }
    const AssetPaths paths = AssetPaths::for_level();
    Rules rules = load_rules(paths);
    rules.player.core_health = 1e9f;
    for (EnemyKind& kind : rules.enemies) kind.health = kind.memory = 1e6f;
    const RigSource rigs = rigs_from(paths);
    return make_arena(std::make_shared<World>(make_world(level, rigs)), level, std::move(rules), rigs);
}

/// Replaces the missiles that have struck: a tenth seek, a tenth home, and the rest fly straight.
void top_up(const Crowd& crowd, const Arena& arena, State& state, Random& random) {
    const std::array ids{*find_weapon(arena.rules, "seeker"), *find_weapon(arena.rules, "homing"),
                         *find_weapon(arena.rules, "missile")};
    std::array<int, 3> missing{crowd.enemies / 2, crowd.enemies / 2, crowd.enemies * 4};
    for (const Missile& missile : state.missiles)
        --missing.at(missile.weapon == ids[0] ? 0 : missile.weapon == ids[1] ? 1 : 2);
    for (std::size_t kind = 0; kind < ids.size(); ++kind) {
        for (int count = 0; count < missing.at(kind); ++count) {
            const glm::vec3 course = direction_of({random.between(0, 360), random.between(-15, 15)});
            state.missiles.push_back({.id = state.next_missile_id++,
                                      .weapon = ids.at(kind),
                                      .target = kind == 1 ? random.below(crowd.enemies) : nobody,
                                      .position = {street_point(crowd.fight_side, random), random.between(3, 60)},
                                      .velocity = course * arena.rules.weapons[ids.at(kind)].speed,
                                      .course = course});
        }
    }
}

void crowded_tick(benchmark::State& timer, const char* label, Crowd crowd) {
    const Arena arena = crowded_arena(crowd);
    State state = start_state(arena, 1);
    for (Enemy& enemy : state.enemies) {
        enemy.alert = true;
        enemy.contact_at = 0;
    }
    Random random{2};
    std::vector<Event> events;
    while (timer.KeepRunning()) {
        timer.PauseTiming();
        events.clear();
        top_up(crowd, arena, state, random);
        timer.ResumeTiming();
        tick(arena, state, {.move = {1, 0}, .fire = true}, events);
    }
    timer.SetLabel(label);
}

void settings(benchmark::internal::Benchmark* run) {
    run->Iterations(600)->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(crowded_tick, usual, "A crowded tick|1,000 enemies", {24, 24, 1000})->Apply(settings);
BENCHMARK_CAPTURE(crowded_tick, area, "A crowded tick|the same in ten times the area", {76, 24, 1000})->Apply(settings);
BENCHMARK_CAPTURE(crowded_tick, fight, "A crowded tick|10,000 enemies in that area", {76, 76, 10'000})->Apply(settings);

}  // namespace
}  // namespace scorchcore::mech

BENCHMARK_MAIN();
