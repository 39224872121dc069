// Prints rows of the table for ticks in which buildings fall. Each tick is timed by the CPU time of its thread, and
// counts with its least of several runs, which all do the same.

#include <algorithm>
#include <cstdio>
#include <ctime>
#include <exception>
#include <numeric>

#include "game/mech/tick.hpp"
#include "tests/bench/block_city.hpp"

namespace {

using namespace scorchcore;
using namespace scorchcore::mech;

constexpr int district_size = 200;
constexpr int levelling_ticks = 10 * ticks_per_second;

/// A mech and a dozen turrets stand by, so that routes are kept up and bodies are looked for.
Arena city_arena(int side, bool destruction) {
    Level level = test::block_city(side);
    level.destruction = destruction;
    for (int index = 0; index < 13; ++index)
        level.spawns.push_back({.kind = index == 0 ? "mech" : "turret",
                                .position = {test::lot_pitch * (index - 6), 8 * test::lot_pitch, 0}});
    const AssetPaths paths = AssetPaths::for_level();
    Rules rules = load_rules(paths);
    rules.player.core_health = 1e9f;
    const RigSource rigs = rigs_from(paths);
    return make_arena(std::make_shared<World>(make_world(level, rigs)), level, std::move(rules), rigs);
}

/// The middles of the lots nearest to the origin.
std::vector<glm::vec3> district_lots() {
    std::vector<glm::vec3> lots;
    for (int row = -9; row < 9; ++row) {
        for (int column = -9; column < 9; ++column)
            lots.emplace_back((glm::dvec2(column, row) + 0.5) * test::lot_pitch, 1);
    }
    std::ranges::stable_sort(lots, {}, [](glm::vec3 lot) { return glm::length(lot); });
    lots.resize(district_size);
    return lots;
}

double cpu_milliseconds() {
    return 1000.0 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

/// The milliseconds of each tick, while `charges` go off one after another in the first `spread` ticks.
std::vector<double> time_ticks(const Arena& arena, const std::vector<Blast>& charges, std::size_t spread) {
    std::vector<double> least(levelling_ticks, std::numeric_limits<double>::max());
    for (int run = 0; run < 7; ++run) {
        State state = start_state(arena, 1);
        std::vector<Event> events;
        for (std::size_t at = 0, next = 0; at < least.size(); ++at) {
            events.clear();
            const double began = cpu_milliseconds();
            for (; next < charges.size() && next * spread <= at * charges.size(); ++next)
                set_off(state.destruction.value(), world_of(arena, state), charges[next], Shielding::by_walls);
            tick(arena, state, Input(), events);
            least[at] = std::min(least[at], cpu_milliseconds() - began);
        }
        if (charges.empty()) continue;
        const Destruction& destruction = state.destruction.value();
        const auto is_flat = [&](const DamagedBuilding& building) {
            return standing_share(*arena.breakables, building) == 0;
        };
        if (std::ranges::count_if(destruction.buildings, is_flat) < district_size)
            throw std::runtime_error("the district still stands");
    }
    return least;
}

double sum_of(const std::vector<double>& times) {
    return std::accumulate(times.begin(), times.end(), 0.0);
}

void measure(int side, const char* size) {
    const Arena arena = city_arena(side, true);
    std::vector<Blast> charges;
    for (const glm::vec3 lot : district_lots()) charges.push_back({lot, 22, 1e4f, first_player});
    const std::vector<double> quiet = time_ticks(arena, {}, 0);
    const std::vector<double> one_by_one = time_ticks(arena, charges, levelling_ticks * 9 / 10);
    const std::vector<double> at_once = time_ticks(arena, {{{0, 0, 1}, 360, 1e6f, first_player}}, 0);
    std::printf("Level 200 buildings one by one, the slowest tick\tamong %s\t%f\tms\n", size,
                std::ranges::max(one_by_one));
    std::printf("Level them with one blast, the slowest tick\tamong %s\t%f\tms\n", size, std::ranges::max(at_once));
    std::printf("A building's collapse, in all\tamong %s\t%f\tms\n", size,
                (sum_of(one_by_one) - sum_of(quiet)) / district_size);
    std::printf("A tick while all is whole\tamong %s\t%f\tµs\twithout destruction\t%f\n", size,
                1000 * sum_of(quiet) / levelling_ticks,
                1000 * sum_of(time_ticks(city_arena(side, false), {}, 0)) / levelling_ticks);
}

}  // namespace

int main() try {
    measure(44, "1,936");
    measure(142, "20,164");
} catch (const std::exception& error) {
    std::fprintf(stderr, "collapse_bench: %s\n", error.what());
    return 1;
}
