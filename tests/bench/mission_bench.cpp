// Prints rows of the table for what a large mission adds to a tick, by the CPU time of the least of several runs.
#include <algorithm>
#include <cstdio>
#include <ctime>
#include <exception>

#include "game/mech/tick.hpp"
#include "tests/bench/block_city.hpp"

namespace {

using namespace scorchcore;
using namespace scorchcore::mech;

/// None of the triggers ever fires, so all of them are judged in every tick.
void add_mission(Level& level, int zones, int triggers) {
    for (int index = 0; index < zones; ++index) {
        const glm::dvec2 corner = glm::dvec2(glm::ivec2(index % 20 - 10, index / 20 % 20 + 1)) * test::lot_pitch;
        level.zones.push_back({{"zone" + std::to_string(index)},
                               {corner, corner + glm::dvec2(30, 0), corner + 30.0, corner + glm::dvec2(0, 30)}});
    }
    for (int index = 0; index < triggers; ++index) {
        const std::string zone = "zone" + std::to_string(index % zones);
        const std::string squad = "squad" + std::to_string(index % 10);
        const Condition inside{ConditionKind::enter, zone};
        const std::array<Condition, 5> conditions{
            {inside,
             {ConditionKind::enter, zone, squad},
             {ConditionKind::dead, squad},
             {ConditionKind::destroyed, level.buildings.at(index).info.id},
             {.kind = ConditionKind::any,
              .parts = {inside, {.kind = ConditionKind::health, .name = squad, .number = 0.5}, {.number = 1e5}}}}};
        level.mission.triggers.push_back(
            {.when = conditions.at(index % conditions.size()), .deeds = {{DeedKind::checkpoint}}});
    }
}

double tick_milliseconds(int zones, int triggers) {
    constexpr int ticks = 600;
    Level level = test::block_city(142);
    level.destruction = true;
    for (std::size_t index = 0; index < level.buildings.size(); ++index)
        level.buildings[index].info.id = "house" + std::to_string(index);
    for (int index = 0; index < 50; ++index)
        level.spawns.push_back({.kind = "turret",
                                .position = {test::lot_pitch * (index - 25), -20 * test::lot_pitch, 0},
                                .squad = "squad" + std::to_string(index % 10)});
    add_mission(level, zones, triggers);
    const AssetPaths paths = AssetPaths::for_level();
    const RigSource rigs = rigs_from(paths);
    const Arena arena = make_arena(std::make_shared<World>(make_world(level, rigs)), level, load_rules(paths), rigs);
    double least = HUGE_VAL;
    for (int run = 0; run < 7; ++run) {
        State state = start_state(arena, 1);
        std::vector<Event> events;
        const std::clock_t began = std::clock();
        while (state.tick < ticks) tick(arena, state, Input(), events);
        least = std::min(least, 1000.0 * static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC / ticks);
        if (state.mission.checkpoint_at >= 0) throw std::runtime_error("a trigger has fired");
    }
    return least;
}

}  // namespace

int main() try {
    const double without = tick_milliseconds(0, 0);
    std::printf("A tick with a mission\t1,000 triggers, 200 zones\t%f\tms\twithout it\t%f\n",
                tick_milliseconds(200, 1000), without);
    std::printf("A tick with a mission\t10,000 triggers, 2,000 zones\t%f\tms\n", tick_milliseconds(2000, 10'000));
} catch (const std::exception& error) {
    std::fprintf(stderr, "mission_bench: %s\n", error.what());
    return 1;
}
