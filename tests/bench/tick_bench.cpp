// A tick with 1,000 enemies and 5,000 missiles, in a city and in one of ten times its area.

#include <benchmark/benchmark.h>

#include "game/mech/tick.hpp"
#include "game/world/body.hpp"
#include "tests/bench/block_city.hpp"

namespace scorchcore::mech {
namespace {

constexpr int fight_side = 24;  ///< Lots.
constexpr float fight_reach = fight_side * test::lot_pitch / 2 - 10;

/// Somewhere along the middle of a street.
glm::vec2 street_point(Random& random) {
    const int street = random.below(fight_side - 1) + 1 - fight_side / 2;
    const auto across = static_cast<float>(street * test::lot_pitch);
    const float along = random.between(-fight_reach, fight_reach);
    return random.chance(0.5f) ? glm::vec2(across, along) : glm::vec2(along, across);
}

/// Nobody dies, and nobody forgets the player, so the load stays whole.
Arena crowded_arena(int side) {
    Level level = test::block_city(side);
    Random random{1};
    for (int index = 0; index < 1000; ++index) {
        const char* kind = behaviour_names.at(index % 3);
        level.spawns.push_back({.kind = kind,
                                .position = {street_point(random), index % 3 == 1 ? 20 : 0},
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
void top_up(const Arena& arena, State& state, Random& random) {
    const std::array ids{*find_weapon(arena.rules, "seeker"), *find_weapon(arena.rules, "homing"),
                         *find_weapon(arena.rules, "missile")};
    std::array<int, 3> missing{500, 500, 4000};
    for (const Missile& missile : state.missiles)
        --missing.at(missile.weapon == ids[0] ? 0 : missile.weapon == ids[1] ? 1 : 2);
    for (std::size_t kind = 0; kind < ids.size(); ++kind) {
        for (int count = 0; count < missing.at(kind); ++count) {
            const glm::vec3 course = direction_of({random.between(0, 360), random.between(-15, 15)});
            state.missiles.push_back({.id = state.next_missile_id++,
                                      .weapon = ids.at(kind),
                                      .target = kind == 1 ? random.below(1000) : nobody,
                                      .position = {street_point(random), random.between(3, 60)},
                                      .velocity = course * arena.rules.weapons[ids.at(kind)].speed,
                                      .course = course});
        }
    }
}

void crowded_tick(benchmark::State& timer) {
    const Arena arena = crowded_arena(static_cast<int>(timer.range()));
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
        top_up(arena, state, random);
        timer.ResumeTiming();
        tick(arena, state, {.move = {1, 0}, .fire = true}, events);
    }
    timer.counters["buildings"] = static_cast<double>(arena.world->solids().size());
    timer.counters["enemies"] = enemies_left(state);
    timer.counters["events_a_tick"] = static_cast<double>(events.size());
}

BENCHMARK(crowded_tick)->ArgName("lots")->Arg(fight_side)->Arg(76)->Iterations(1200)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace scorchcore::mech

BENCHMARK_MAIN();
