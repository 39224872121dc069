#include "tests/game/fights/fights.hpp"

#include <fmt/core.h>

#include "formats/hash.hpp"
#include "game/artillery/match.hpp"
#include "game/artillery/saving.hpp"
#include "game/mech/bot/bot.hpp"
#include "game/mech/saving.hpp"
#include "game/mech/siege.hpp"
#include "game/mech/tick.hpp"

namespace scorchcore::test {
namespace {

/// The state is hashed this often, so that a difference that soon vanishes, such as a missile's path, still shows.
constexpr int hash_interval = 20;

std::string result_line(const std::string& name, int ticks, Outcome outcome, const ContentHasher& states) {
    return fmt::format("{:<44} {:>6} ticks  {:<8} {}\n", name, ticks, outcome_name(outcome), hash_text(states.hash()));
}

enum class Twist : std::uint8_t { none, ruins, mission, siege };

/// Hunters, a patrol, an ally and a changed rule, on the way to a zone at the last spawn.
void add_mission(Level& level) {
    const glm::dvec3 start = level.spawns.front().position;
    const glm::dvec2 goal = level.spawns.back().position;
    level.zones.push_back(
        {{"goal"}, {goal - 25.0, goal + glm::dvec2(25, -25), goal + 25.0, goal + glm::dvec2(-25, 25)}});
    level.spawns.push_back({.kind = "mech", .position = start + 8.0, .team = Team::ally});
    level.spawns.push_back(
        {.kind = "hover", .position = {goal, 30}, .orders = {.kind = OrdersKind::patrol, .route = {goal, start}}});
    for (const char* kind : {"crawler", "commander"})
        level.spawns.push_back(
            {.kind = kind, .position = start, .squad = "late", .waits = true, .orders = {OrdersKind::hunt}});
    level.mission.objectives = {{.id = "reach", .done = Condition{ConditionKind::enter, "goal"}},
                                {.done = Condition{ConditionKind::dead, "late"}}};
    level.mission.triggers = {
        {.when = {ConditionKind::done, "reach"},
         .delay = 1,
         .deeds = {{DeedKind::spawn, "late"}, {.kind = DeedKind::set, .name = "gravity", .value = 20}}}};
}

std::string mech_fight(const std::string& map, std::size_t players, const std::string& difficulty,
                       Twist twist = Twist::none) {
    constexpr int most_ticks = 4 * 60 * ticks_per_second;
    constexpr std::uint64_t seed = 7;
    const AssetPaths paths = AssetPaths::for_level();
    // These editions never change, so that tuning a mission leaves the hashes alone.
    Level level = read_level(paths.require("former/0.1.0/" + map + ".level.json"));
    level.destruction = twist == Twist::ruins;
    if (twist == Twist::mission) add_mission(level);
    if (twist == Twist::siege) level = mech::siege_level(level);
    const RigSource rigs = rigs_from(paths);
    mech::Arena arena = mech::make_arena(std::make_shared<World>(make_world(level, rigs)), level,
                                         mech::load_rules(paths, {}, difficulty), rigs);
    arena.is_siege = twist == Twist::siege;
    const auto navigation = mech::player_navigation(arena);
    std::vector<mech::Bot> bots;
    for (std::size_t seat = 0; seat < players; ++seat) bots.emplace_back(seed, navigation, seat);

    mech::State state = mech::start_state(arena, seed, players);
    std::vector<mech::Input> inputs(players);
    std::vector<mech::Event> events;
    ContentHasher states;
    while (state.outcome == Outcome::playing && state.tick < most_ticks) {
        for (std::size_t seat = 0; seat < players; ++seat) inputs[seat] = bots[seat].decide(arena, state);
        events.clear();
        mech::tick(arena, state, inputs, events);
        if (state.tick % hash_interval == 0) states.add(hash_text(mech::hash_state(arena, state)));
    }
    return result_line(
        fmt::format("mech, {}, {} playing, {}", map, players,
                    std::array{difficulty.c_str(), "ruins", "mission", "siege"}.at(static_cast<std::size_t>(twist))),
        state.tick, state.outcome, states);
}

/// `ground` is a kind of terrain, or else a shipped battlefield.
std::string artillery_match(const std::string& ground, int players, bool destruction = false) {
    const AssetPaths paths = AssetPaths::for_level();
    artillery::MatchConfig config{artillery::load_rules(paths), artillery::default_setup(players, players), nullptr, 7};
    // Enough to buy every kind of weapon in the course of a match.
    config.rules.start_cash *= 10;
    config.setup.opening_shop = true;
    config.setup.rounds = 3;
    config.setup.wind = artillery::WindMode::changing;
    if (const auto terrain = terrain_kind_named(ground)) {
        config.setup.terrain = *terrain;
    } else {
        Level level = read_level(paths.require("battlefields/" + ground + ".level.json"));
        level.destruction = destruction;
        config.field = artillery::make_battlefield(std::move(level), rigs_from(paths));
    }

    artillery::State state = artillery::start_match(config);
    std::vector<artillery::Event> events;
    ContentHasher states;
    while (state.outcome == Outcome::playing) {
        events.clear();
        artillery::tick(config, state, {}, events);
        if (state.tick % hash_interval == 0) states.add(hash_text(artillery::hash_state(config, state)));
    }
    return result_line(fmt::format("artillery, {}, {} playing{}", ground, players, destruction ? ", ruins" : ""),
                       state.tick, state.outcome, states);
}

}  // namespace

std::string play_pinned_fights() {
    return mech_fight("1-first-light", 1, "normal") + mech_fight("2-three-harbours", 1, "easy") +
           mech_fight("4-night-shift", 2, "normal") + mech_fight("5-ashfall", 3, "hard") + artillery_match("hills", 4) +
           artillery_match("islands", 3) + artillery_match("mountains", 4) + artillery_match("town", 8) +
           mech_fight("5-ashfall", 2, "normal", Twist::ruins) + artillery_match("town", 4, true) +
           mech_fight("1-first-light", 2, "normal", Twist::mission) +
           mech_fight("1-first-light", 1, "hard", Twist::siege);
}

}  // namespace scorchcore::test
