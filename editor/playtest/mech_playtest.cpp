#include <algorithm>

#include <fmt/core.h>

#include "editor/playtest/level_arena.hpp"
#include "editor/playtest/trial.hpp"
#include "formats/error.hpp"
#include "game/mech/bot.hpp"
#include "game/mech/tick.hpp"

namespace scorchcore {
namespace {

/// It is stuck when it has neither left a circle of this many metres nor hurt an enemy for this many ticks.
constexpr float stuck_radius = 12;
constexpr int stuck_ticks = 15 * ticks_per_second;
constexpr int ticks_per_track_point = ticks_per_second / 2;

/// What one game has shown.
struct Game {
    PlaytestRun run;
    std::vector<glm::vec3> hits;  ///< x, y and the damage.
    std::optional<glm::vec3> death;
    std::vector<glm::vec3> stuck;
    std::vector<bool> reached;  ///< For each enemy, whether the player hurt it.
    float damage = 0;
};

Game play(const Trial& trial, const mech::Arena& arena, mech::Bot bot, std::uint64_t seed) {
    Game game{.reached = std::vector<bool>(arena.enemies.size())};
    mech::State state = mech::start_state(arena, seed);
    std::vector<mech::Event> events;
    glm::vec3 anchor = state.player.position;
    int anchored_at = 0;
    while (state.outcome == Outcome::playing && state.tick < trial.most_ticks()) {
        if (trial.progress.is_cancelled()) throw Cancelled();
        if (state.tick % ticks_per_track_point == 0) game.run.track.emplace_back(state.player.position);
        const int hits_before = state.score.hits;
        events.clear();
        mech::tick(arena, state, bot.decide(arena, state), events);
        for (const mech::Event& event : events) {
            using enum mech::EventType;
            if (event.type == player_hit) game.hits.emplace_back(glm::vec2(event.position), event.amount);
            if (event.type == player_destroyed) game.death = event.position;
            if (event.type == enemy_hit || event.type == enemy_destroyed) game.reached[event.actor] = true;
        }
        if (state.score.hits != hits_before || glm::distance(anchor, state.player.position) > stuck_radius) {
            anchor = state.player.position;
            anchored_at = state.tick;
        } else if (state.tick - anchored_at == stuck_ticks) {
            game.stuck.push_back(state.player.position);
        }
    }
    game.run.track.emplace_back(state.player.position);
    game.run.seed = seed;
    game.run.flags = {"--difficulty", trial.options.difficulty, "--exec", "bot on"};
    game.run.outcome = state.outcome;
    game.run.seconds = to_seconds(state.tick);
    game.run.result = state.outcome == Outcome::won
                          ? fmt::format("Won, {:.0f} damage taken", state.score.damage_taken)
                          : fmt::format("{}, {} of {} left", game.death ? "Lost" : "Timed out",
                                        mech::enemies_left(state), state.enemies.size());
    game.damage = state.score.damage_taken;
    return game;
}

/// All the games together.
struct Tally {
    HeatLayer hit{"Hit", "Where the player took damage"};
    HeatLayer died{"Died", "Where the player was destroyed", {1, 0.5f, 0.8f}, {0.9f, 0, 0.5f}};
    HeatLayer stuck{
        "Stuck", "Where the player stayed for 15 seconds without hurting an enemy", {0.8f, 0.7f, 1}, {0.55f, 0.15f, 1}};
    HeatLayer went{"Went", "Where the player spent its time", {0.4f, 0.95f, 1}, {0.1f, 0.35f, 1}};
    std::vector<PlaytestRun> runs;
    std::vector<glm::vec3> deaths;
    std::vector<glm::vec3> stuck_at;
    std::vector<bool> reached;
    std::vector<float> winning_times;
    double damage = 0;

    void add(Game game) {
        for (const glm::vec3 place : game.hits) hit.map.splash(place, 10, place.z);
        for (const glm::vec2 place : game.run.track) went.map.splash(place, 8, 1);
        for (const glm::vec3 place : game.stuck) stuck.map.splash(stuck_at.emplace_back(place), 14, 1);
        if (game.death) died.map.splash(deaths.emplace_back(*game.death), 14, 1);
        for (std::size_t enemy = 0; enemy < reached.size(); ++enemy) {
            if (game.reached[enemy]) reached[enemy] = true;
        }
        if (game.run.outcome == Outcome::won) winning_times.push_back(game.run.seconds);
        damage += game.damage;
        if (runs.size() >= most_tracks) game.run.track = std::vector<glm::vec2>();
        runs.push_back(std::move(game.run));
    }
};

/// A remark at the hottest of the places, if it has more than one of them near.
void remark_on_worst(const std::vector<glm::vec3>& places, const HeatMap& map, const char* verb, Playtest& test) {
    if (places.empty()) return;
    const glm::vec3 worst =
        *std::ranges::max_element(places, {}, [&](glm::vec3 at) { return map.at(map.cell_at(at)); });
    const auto near = std::ranges::count_if(places, [&](glm::vec3 at) { return glm::distance(at, worst) < 30; });
    if (near < 2) return;
    test.remarks.push_back({worst, fmt::format("{} {}×", verb, near),
                            fmt::format("The bot {} {} times near {:.0f}, {:.0f}", verb, near, worst.x, worst.y)});
}

Json rounded(const std::vector<glm::vec3>& places) {
    Json::Array list;
    for (const glm::vec3 place : places) list.emplace_back(glm::round(place * 10.0f) / 10.0f);
    return list;
}

}  // namespace

Playtest playtest_mech(const Trial& trial) {
    const LevelArena loaded = load_arena(trial.level, trial.file, trial.options.difficulty);
    const mech::Arena& arena = loaded.arena;
    if (arena.enemies.empty()) {
        throw Error(trial.file, "spawns", "there is no enemy to fight; add one, or playtest the artillery mode");
    }
    const auto navigation = mech::player_navigation(arena);
    Tally tally{.reached = std::vector<bool>(arena.enemies.size())};
    tally.hit.map = tally.died.map = tally.stuck.map = tally.went.map = trial.blank_map();
    trial.play_all([&](std::size_t number) {
        const std::uint64_t seed = trial.options.first_seed + number;
        return
            [&, game = play(trial, arena, mech::Bot(seed, navigation), seed)]() mutable { tally.add(std::move(game)); };
    });

    Playtest test{.runs = std::move(tally.runs)};
    remark_on_worst(tally.deaths, tally.died.map, "died", test);
    remark_on_worst(tally.stuck_at, tally.stuck.map, "got stuck", test);
    std::vector<std::string> unreached;
    for (std::size_t enemy = 0; enemy < arena.enemies.size(); ++enemy) {
        if (tally.reached[enemy]) continue;
        unreached.push_back(arena.enemies[enemy].id);
        test.remarks.push_back({arena.enemies[enemy].position, "never reached",
                                "Never reached: " + spawn_label(trial.level, loaded.spawns[enemy])});
    }

    std::vector<float>& times = tally.winning_times;
    std::ranges::sort(times);
    const auto runs = static_cast<double>(test.runs.size());
    const auto wins = static_cast<double>(times.size());
    const Json median = times.empty() ? Json() : Json(times[times.size() / 2]);
    test.figures = {
        {"Won", fmt::format("{} ({} of {})", percent(wins, runs), times.size(), test.runs.size())},
        {"Lost", std::to_string(tally.deaths.size())},
        {"Timed out", std::to_string(test.runs.size() - times.size() - tally.deaths.size())},
        {"Time to win", times.empty()
                            ? "never won"
                            : fmt::format("{} ({} to {})", minutes_and_seconds(times[times.size() / 2]),
                                          minutes_and_seconds(times.front()), minutes_and_seconds(times.back()))},
        {"Damage taken", fmt::format("{:.0f} a run", tally.damage / runs)},
        {"Got stuck", fmt::format("{} times", tally.stuck_at.size())},
        {"Never reached", fmt::format("{} of {} enemies", unreached.size(), arena.enemies.size())},
    };
    test.json = Json::Object{{"win_rate", wins / runs},
                             {"median_seconds_to_win", median},
                             {"deaths", rounded(tally.deaths)},
                             {"stuck", rounded(tally.stuck_at)},
                             {"never_reached", unreached}};
    test.layers = {std::move(tally.hit), std::move(tally.died), std::move(tally.stuck), std::move(tally.went)};
    return test;
}

}  // namespace scorchcore
