#include <algorithm>

#include <fmt/core.h>

#include "editor/playtest/fall_tally.hpp"
#include "editor/playtest/mission_tally.hpp"
#include "editor/playtest/playtest_job.hpp"
#include "editor/playtest/survey/level_arena.hpp"
#include "formats/error.hpp"
#include "game/mech/bot/bot.hpp"
#include "game/mech/mission.hpp"
#include "game/mech/tasks.hpp"
#include "game/mech/tick.hpp"

namespace scorchcore {
namespace {

/// It is stuck when it has neither left a circle of this many metres nor hurt an enemy for this many ticks.
constexpr float stuck_radius = 12;
constexpr int stuck_ticks = 15 * ticks_per_second;
constexpr int ticks_per_track_point = ticks_per_second / 2;

/// What one game has shown.
struct FightResult {
    PlaytestRun run;
    std::vector<glm::vec3> hits;  ///< x, y and the damage.
    std::optional<glm::vec3> death;
    std::vector<glm::vec3> stuck;
    std::vector<bool> reached;  ///< For each enemy, whether the player hurt it.
    float damage = 0;
    Ruins ruins;
    MissionProgress mission;
    glm::vec3 last_place{0};
};

/// Whether the mission has it stay where it is.
bool is_on_duty(const mech::Arena& arena, const mech::State& state) {
    if (!arena.script || state.mission.goals.empty()) return false;
    const auto task = mech::next_task(arena, state, state.players.front().position);
    return !task || (task->kind != mech::Task::Kind::go && task->kind != mech::Task::Kind::kill);
}

FightResult play(const PlaytestJob& job, const mech::Arena& arena, mech::Bot bot, std::uint64_t seed) {
    FightResult fight{.reached = std::vector<bool>(arena.enemies.size())};
    mech::State state = mech::start_state(arena, seed);
    const mech::Player& player = state.players.front();
    std::vector<mech::Event> events;
    glm::vec3 anchor = player.position;
    int anchored_at = 0;
    while (state.outcome == Outcome::playing && state.tick < job.most_ticks()) {
        if (job.progress.is_cancelled()) throw Cancelled();
        if (state.tick % ticks_per_track_point == 0) fight.run.track.emplace_back(player.position);
        const int hits_before = player.score.hits;
        events.clear();
        mech::tick(arena, state, bot.decide(arena, state), events);
        for (const mech::Event& event : events) {
            using enum mech::EventType;
            if (event.type == player_hit) fight.hits.emplace_back(glm::vec2(event.position), event.amount);
            if (event.type == player_destroyed) fight.death = event.position;
            if (event.type == enemy_hit || event.type == enemy_destroyed) fight.reached[event.actor] = true;
        }
        if (player.score.hits != hits_before || glm::distance(anchor, player.position) > stuck_radius) {
            anchor = player.position;
            anchored_at = state.tick;
        } else if (state.tick - anchored_at == stuck_ticks && !is_on_duty(arena, state)) {
            fight.stuck.push_back(player.position);
        }
    }
    fight.run.track.emplace_back(player.position);
    fight.run.seed = seed;
    fight.run.flags = {"--difficulty", job.options.difficulty, "--exec", "bot on"};
    fight.run.outcome = state.outcome;
    fight.run.seconds = to_seconds(state.tick);
    fight.run.result = state.outcome == Outcome::won
                           ? fmt::format("Won, {:.0f} damage taken", player.score.damage_taken)
                           : fmt::format("{}, {} of {} left", fight.death ? "Lost" : "Timed out",
                                         mech::enemies_left(state), state.enemies.size());
    if (state.outcome != Outcome::won && !state.mission.goals.empty()) {
        const auto done =
            std::ranges::count(state.mission.goals, ObjectiveStatus::done, &MissionProgress::Goal::status);
        fight.run.result = fmt::format("{}, {} of {} done",
                                       state.outcome == Outcome::playing ? "Timed out"
                                       : fight.death                     ? "Died"
                                                                         : "Failed",
                                       done, state.mission.goals.size());
    }
    fight.mission = state.mission;
    fight.last_place = player.position;
    fight.damage = player.score.damage_taken;
    fight.ruins = ruins_of(state.destruction);
    return fight;
}

/// All the games together.
struct FightTally {
    FallTally fell;
    MissionTally mission;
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

    void add(FightResult fight) {
        for (const glm::vec3 place : fight.hits) hit.map.splash(place, 10, place.z);
        for (const glm::vec2 place : fight.run.track) went.map.splash(place, 8, 1);
        for (const glm::vec3 place : fight.stuck) stuck.map.splash(stuck_at.emplace_back(place), 14, 1);
        if (fight.death) died.map.splash(deaths.emplace_back(*fight.death), 14, 1);
        for (std::size_t enemy = 0; enemy < reached.size(); ++enemy) {
            if (fight.reached[enemy]) reached[enemy] = true;
        }
        if (fight.run.outcome == Outcome::won) winning_times.push_back(fight.run.seconds);
        damage += fight.damage;
        fell.add(fight.ruins);
        mission.add(fight.mission, fight.run.outcome, fight.death.has_value(), fight.last_place);
        if (runs.size() >= most_tracks) fight.run.track = std::vector<glm::vec2>();
        runs.push_back(std::move(fight.run));
    }
};

/// A finding at the hottest of the places, if it has more than one of them near.
void note_worst(const std::vector<glm::vec3>& places, const HeatMap& map, const char* verb, Playtest& test) {
    if (places.empty()) return;
    const glm::vec3 worst =
        *std::ranges::max_element(places, {}, [&](glm::vec3 at) { return map.at(map.cell_at(at)); });
    const auto near = std::ranges::count_if(places, [&](glm::vec3 at) { return glm::distance(at, worst) < 30; });
    if (near < 2) return;
    test.findings.push_back({worst, fmt::format("{} {}×", verb, near),
                             fmt::format("The bot {} {} times near {:.0f}, {:.0f}", verb, near, worst.x, worst.y)});
}

Json rounded(const std::vector<glm::vec3>& places) {
    Json::Array list;
    for (const glm::vec3 place : places) list.emplace_back(glm::round(place * 10.0f) / 10.0f);
    return list;
}

}  // namespace

Playtest playtest_mech(const PlaytestJob& job) {
    const LevelArena loaded = load_arena(job.level, job.file, job.options.difficulty);
    const mech::Arena& arena = loaded.arena;
    const bool has_objectives = !job.level.mission.objectives.empty();
    if (arena.enemies.empty() && !has_objectives) {
        throw Error(job.file, "spawns", "there is no enemy to fight; add one, or playtest the artillery mode");
    }
    const auto navigation = mech::player_navigation(arena);
    FightTally tally{.fell = FallTally(job),
                     .mission = MissionTally(arena.script.get()),
                     .reached = std::vector<bool>(arena.enemies.size())};
    tally.hit.map = tally.died.map = tally.stuck.map = tally.went.map = job.blank_map();
    job.play_all([&](std::uint64_t seed) { return play(job, arena, mech::Bot(seed, navigation), seed); }, tally);

    Playtest test{.runs = std::move(tally.runs)};
    note_worst(tally.deaths, tally.died.map, "died", test);
    note_worst(tally.stuck_at, tally.stuck.map, "got stuck", test);
    std::vector<std::string> unreached;
    for (std::size_t enemy = 0; enemy < placed_enemies(arena); ++enemy) {
        if (tally.reached[enemy] || arena.enemies[enemy].ally) continue;
        unreached.push_back(arena.enemies[enemy].id);
        // A mission may well be won without it.
        if (has_objectives) continue;
        test.findings.push_back({arena.enemies[enemy].position, "never reached",
                                 "Never reached: " + spawn_label(job.level, loaded.spawns[enemy])});
    }

    std::vector<float>& times = tally.winning_times;
    std::ranges::sort(times);
    const auto runs = static_cast<double>(test.runs.size());
    const auto wins = static_cast<double>(times.size());
    const Json median = times.empty() ? Json() : Json(times[times.size() / 2]);
    test.figures = {
        {"Won", fmt::format("{} ({} of {})", percent(wins, runs), times.size(), test.runs.size())},
        {"Lost", std::to_string(std::ranges::count(test.runs, Outcome::lost, &PlaytestRun::outcome))},
        {"Timed out", std::to_string(std::ranges::count(test.runs, Outcome::playing, &PlaytestRun::outcome))},
        {"Time to win", times.empty()
                            ? "never won"
                            : fmt::format("{} ({} to {})", minutes_and_seconds(times[times.size() / 2]),
                                          minutes_and_seconds(times.front()), minutes_and_seconds(times.back()))},
        {"Damage taken", fmt::format("{:.0f} a run", tally.damage / runs)},
        {"Got stuck", tally.stuck_at.size() == 1 ? "Once" : fmt::format("{} times", tally.stuck_at.size())},
        {"Never reached", fmt::format("{} of {} enemies", unreached.size(), placed_enemies(arena))},
    };
    test.json = Json::Object{{"win_rate", wins / runs},
                             {"median_seconds_to_win", median},
                             {"deaths", rounded(tally.deaths)},
                             {"stuck", rounded(tally.stuck_at)},
                             {"never_reached", unreached}};
    test.layers = {std::move(tally.hit), std::move(tally.died), std::move(tally.stuck), std::move(tally.went)};
    tally.fell.report(test);
    tally.mission.report(test);
    return test;
}

}  // namespace scorchcore
