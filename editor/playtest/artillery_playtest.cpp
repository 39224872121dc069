
#include <algorithm>

#include <fmt/core.h>

#include "editor/playtest/fall_tally.hpp"
#include "editor/playtest/playtest_job.hpp"
#include "game/artillery/match.hpp"
#include "game/content/spawn_role.hpp"

namespace scorchcore {
namespace {

/// A computer on each tank spawn. They take turns to open.
artillery::MatchSetup playtest_setup(const Level& level, std::uint64_t seed) {
    constexpr int without_spawns = 4;
    const auto spawns = static_cast<int>(spawns_of(level, SpawnRole::tank).size());
    const int players = spawns < artillery::least_players ? without_spawns : std::min(spawns, artillery::most_players);
    artillery::MatchSetup setup = artillery::default_setup(players, players);
    setup.opener = static_cast<int>(seed % players);
    return setup;
}

/// What one match has shown.
struct MatchResult {
    PlaytestRun run;
    std::vector<glm::vec3> starts;  ///< Of each player.
    std::vector<int> winners;
    std::vector<glm::vec2> blasts;
    std::vector<glm::vec2> wrecks;
    int turns = 0;
    Ruins ruins;
};

std::vector<glm::vec3> tank_positions(const artillery::State& state) {
    std::vector<glm::vec3> positions;
    for (const artillery::Player& player : state.players) {
        const glm::vec3 above = player.tank.position;
        const auto floor = state.world.cast({above, {glm::vec2(above), state.world.bounds().min.z - 1}});
        positions.push_back(floor ? floor->point : above);
    }
    return positions;
}

MatchResult play(const PlaytestJob& job, const artillery::MatchConfig& config) {
    artillery::State state = artillery::start_match(config);
    MatchResult match{.starts = tank_positions(state)};
    std::vector<artillery::Event> events;
    while (state.outcome == Outcome::playing && state.tick < job.most_ticks()) {
        if (job.progress.is_cancelled()) throw Cancelled();
        events.clear();
        artillery::tick(config, state, {}, events);
        for (const artillery::Event& event : events) {
            using enum artillery::EventType;
            if (event.type == fired || event.type == exploded) match.run.track.emplace_back(event.position);
            if (event.type == exploded) match.blasts.emplace_back(event.position);
            if (event.type == tank_destroyed) match.wrecks.emplace_back(event.position);
        }
    }
    if (state.outcome == Outcome::won) match.winners = state.winners;
    match.turns = state.turns;
    match.ruins = ruins_of(state.destruction);
    const std::string players = std::to_string(state.players.size());
    match.run.seed = config.seed;
    match.run.outcome = state.outcome;
    match.run.seconds = to_seconds(state.tick);
    match.run.result = !match.winners.empty()
                           ? fmt::format("Spawn {} won, {} turns", match.winners.front() + 1, state.turns)
                       : state.outcome == Outcome::draw ? "Drawn"
                                                        : "Timed out";
    match.run.flags = {"--mode",      "artillery", "--players", players,
                       "--computers", players,     "--opener",  std::to_string(config.setup.opener)};
    return match;
}

/// All the matches together.
struct MatchTally {
    FallTally fell;
    HeatLayer landed{"Shells", "Where shells went off"};
    HeatLayer destroyed{"Wrecks", "Where tanks were destroyed", {1, 0.5f, 0.8f}, {0.9f, 0, 0.5f}};
    HeatLayer won{"Winners", "Where the winners started", {0.7f, 1, 0.6f}, {0.1f, 0.9f, 0.35f}};
    std::vector<PlaytestRun> runs;
    std::vector<glm::vec3> first_starts;
    std::vector<int> wins;
    double turns = 0;
    double seconds = 0;

    void add(MatchResult match) {
        for (const glm::vec2 place : match.blasts) landed.map.splash(place, 12, 1);
        for (const glm::vec2 place : match.wrecks) destroyed.map.splash(place, 14, 1);
        if (runs.empty()) first_starts = match.starts;
        wins.resize(match.starts.size());
        for (const int winner : match.winners) {
            ++wins[winner];
            won.map.splash(match.starts[winner], 24, 1);
        }
        turns += match.turns;
        fell.add(match.ruins);
        seconds += match.run.seconds;
        if (runs.size() >= most_tracks) match.run.track = std::vector<glm::vec2>();
        runs.push_back(std::move(match.run));
    }
};

/// Whether a number of wins is further from an equal share than chance explains: 2.5 standard deviations.
bool is_unfair(int wins, std::size_t runs, std::size_t players) {
    const double share = 1.0 / static_cast<double>(players);
    const double expected = share * static_cast<double>(runs);
    return std::abs(wins - expected) > 2.5 * std::sqrt(expected * (1 - share));
}

void judge_spawns(const artillery::Battlefield& field, const MatchTally& tally, Playtest& test) {
    const std::vector<Spawn> authored = spawns_of(field.level, SpawnRole::tank);
    const std::vector<glm::vec3>& starts = tally.first_starts;
    const auto runs = static_cast<double>(test.runs.size());
    Json::Array spawns;
    for (std::size_t seat = 0; seat < starts.size(); ++seat) {
        const bool is_authored = seat < authored.size();
        const bool unfair = is_unfair(tally.wins[seat], test.runs.size(), starts.size());
        const ObjectInfo info = is_authored ? authored[seat].info : ObjectInfo();
        const std::string name = !is_authored ? "picked anew for each match" : info.name.empty() ? info.id : info.name;
        PlaytestFinding finding{
            starts[seat], fmt::format("{}: {}", seat + 1, percent(tally.wins[seat], runs)),
            fmt::format("Spawn {} won {}{}{}", seat + 1, percent(tally.wins[seat], runs),
                        unfair ? ", far from an equal share" : "", name.empty() ? "" : " (" + name + ")"),
            unfair};
        std::vector<std::size_t> out_of_reach;
        for (std::size_t other = 0; other < starts.size(); ++other) {
            if (other == seat || artillery::can_hit(field.world, starts[seat], starts[other])) continue;
            finding.text += fmt::format("{} {}", out_of_reach.empty() ? ". It cannot hit spawn" : ",", other + 1);
            finding.links.push_back(starts[other]);
            finding.is_fault = true;
            out_of_reach.push_back(other);
        }
        test.findings.push_back(std::move(finding));
        spawns.emplace_back(Json::Object{{"id", info.id},
                                         {"authored", is_authored},
                                         {"position", glm::round(starts[seat] * 10.0f) / 10.0f},
                                         {"wins", tally.wins[seat]},
                                         {"win_rate", tally.wins[seat] / runs},
                                         {"cannot_hit", out_of_reach}});
    }
    test.json["spawns"] = std::move(spawns);
}

}  // namespace

Json artillery_replay_setup(const Level& level, std::uint64_t seed) {
    return to_json(playtest_setup(level, seed));
}

Playtest playtest_artillery(const PlaytestJob& job) {
    const AssetPaths paths = AssetPaths::for_level(job.file);
    const artillery::Rules rules = artillery::load_rules(paths, {job.level.rules, job.file});
    const auto field = artillery::make_battlefield(job.level, rigs_from(paths), paths);
    MatchTally tally{.fell = FallTally(job)};
    tally.landed.map = tally.destroyed.map = tally.won.map = job.blank_map();
    job.play_all(
        [&](std::uint64_t seed) {
            return play(job, {rules, playtest_setup(job.level, seed), field, seed});
        },
        tally);

    Playtest test{.runs = std::move(tally.runs)};
    judge_spawns(*field, tally, test);
    const auto runs = static_cast<double>(test.runs.size());
    const auto [fewest, most] = std::ranges::minmax(tally.wins);
    std::size_t blocked = 0;
    for (const PlaytestFinding& finding : test.findings) blocked += finding.links.size();
    test.figures = {
        {"Tanks", std::to_string(tally.wins.size())},
        {"Spawns win", fmt::format("{} to {}", percent(fewest, runs), percent(most, runs))},
        {"Drawn", std::to_string(std::ranges::count(test.runs, Outcome::draw, &PlaytestRun::outcome))},
        {"Timed out", std::to_string(std::ranges::count(test.runs, Outcome::playing, &PlaytestRun::outcome))},
        {"A match takes",
         fmt::format("{}, {:.0f} turns", minutes_and_seconds(tally.seconds / runs), tally.turns / runs)},
        {"Cannot hit", fmt::format("{} of {} pairs", blocked, tally.wins.size() * (tally.wins.size() - 1))},
    };
    test.layers = {std::move(tally.landed), std::move(tally.destroyed), std::move(tally.won)};
    tally.fell.report(test);
    return test;
}

}  // namespace scorchcore
