#include "editor/playtest/artillery_playtest.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "editor/playtest/trial.hpp"
#include "game/artillery/match.hpp"

namespace scorchcore {
namespace {

/// What one match has shown.
struct Match {
    PlaytestRun run;
    std::vector<glm::vec3> starts;  ///< Of each player.
    std::vector<int> winners;
    std::vector<glm::vec2> blasts;
    std::vector<glm::vec2> wrecks;
    int turns = 0;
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

Match play(const Trial& trial, const artillery::Contest& contest) {
    artillery::State state = artillery::start_match(contest);
    Match match{.starts = tank_positions(state)};
    std::vector<artillery::Event> events;
    while (state.outcome == Outcome::playing && state.tick < trial.most_ticks()) {
        if (trial.progress.is_cancelled()) throw Cancelled();
        events.clear();
        artillery::tick(contest, state, {}, events);
        for (const artillery::Event& event : events) {
            using enum artillery::EventType;
            if (event.type == fired || event.type == exploded) match.run.track.emplace_back(event.position);
            if (event.type == exploded) match.blasts.emplace_back(event.position);
            if (event.type == tank_destroyed) match.wrecks.emplace_back(event.position);
        }
    }
    if (state.outcome == Outcome::won) match.winners = state.winners;
    match.turns = state.turns;
    const std::string players = std::to_string(state.players.size());
    match.run.seed = contest.seed;
    match.run.outcome = state.outcome;
    match.run.seconds = to_seconds(state.tick);
    match.run.result = !match.winners.empty()
                           ? fmt::format("Spawn {} won, {} turns", match.winners.front() + 1, state.turns)
                       : state.outcome == Outcome::draw ? "Drawn"
                                                        : "Timed out";
    match.run.flags = {"--mode",      "artillery", "--players", players,
                       "--computers", players,     "--opener",  std::to_string(contest.setup.opener)};
    return match;
}

/// All the matches together.
struct Tally {
    HeatLayer landed{"Shells", "Where shells went off"};
    HeatLayer destroyed{"Wrecks", "Where tanks were destroyed", {1, 0.5f, 0.8f}, {0.9f, 0, 0.5f}};
    HeatLayer won{"Winners", "Where the winners started", {0.7f, 1, 0.6f}, {0.1f, 0.9f, 0.35f}};
    std::vector<PlaytestRun> runs;
    std::vector<glm::vec3> first_starts;
    std::vector<int> wins;
    double turns = 0;
    double seconds = 0;

    void add(Match match) {
        for (const glm::vec2 place : match.blasts) landed.map.splash(place, 12, 1);
        for (const glm::vec2 place : match.wrecks) destroyed.map.splash(place, 14, 1);
        if (runs.empty()) first_starts = match.starts;
        wins.resize(match.starts.size());
        for (const int winner : match.winners) {
            ++wins[winner];
            won.map.splash(match.starts[winner], 24, 1);
        }
        turns += match.turns;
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

void judge_spawns(const artillery::Battlefield& field, const Tally& tally, Playtest& test) {
    const std::vector<Spawn> authored = artillery::tank_spawns(field.level);
    const std::vector<glm::vec3>& starts = tally.first_starts;
    const auto runs = static_cast<double>(test.runs.size());
    Json::Array spawns;
    for (std::size_t seat = 0; seat < starts.size(); ++seat) {
        const bool is_authored = seat < authored.size();
        const bool unfair = is_unfair(tally.wins[seat], test.runs.size(), starts.size());
        const ObjectInfo info = is_authored ? authored[seat].info : ObjectInfo();
        const std::string name = !is_authored ? "picked anew for each match" : info.name.empty() ? info.id : info.name;
        Remark remark{starts[seat], fmt::format("{}: {}", seat + 1, percent(tally.wins[seat], runs)),
                      fmt::format("Spawn {} won {}{}{}", seat + 1, percent(tally.wins[seat], runs),
                                  unfair ? ", far from an equal share" : "", name.empty() ? "" : " (" + name + ")"),
                      unfair};
        std::vector<std::size_t> out_of_reach;
        for (std::size_t other = 0; other < starts.size(); ++other) {
            if (other == seat || artillery::can_hit(field.world, starts[seat], starts[other])) continue;
            remark.text += fmt::format("{} {}", out_of_reach.empty() ? ". It cannot hit spawn" : ",", other + 1);
            remark.links.push_back(starts[other]);
            remark.is_fault = true;
            out_of_reach.push_back(other);
        }
        test.remarks.push_back(std::move(remark));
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

artillery::MatchSetup playtest_setup(const Level& level, std::uint64_t seed) {
    constexpr int without_spawns = 4;
    const auto spawns = static_cast<int>(artillery::tank_spawns(level).size());
    const int players = spawns < artillery::least_players ? without_spawns : std::min(spawns, artillery::most_players);
    artillery::MatchSetup setup = artillery::default_setup(players, players);
    setup.opener = static_cast<int>(seed % players);
    return setup;
}

Playtest playtest_artillery(const Trial& trial) {
    const AssetPaths paths = AssetPaths::for_level(trial.file);
    const artillery::Rules rules = artillery::load_rules(paths);
    const auto field = artillery::make_battlefield(trial.level, rigs_from(paths));
    Tally tally;
    tally.landed.map = tally.destroyed.map = tally.won.map = trial.blank_map();
    trial.play_all([&](std::size_t number) {
        const std::uint64_t seed = trial.options.first_seed + number;
        return [&, match = play(trial, {rules, playtest_setup(trial.level, seed), field, seed})]() mutable {
            tally.add(std::move(match));
        };
    });

    Playtest test{.runs = std::move(tally.runs)};
    judge_spawns(*field, tally, test);
    const auto runs = static_cast<double>(test.runs.size());
    const auto [fewest, most] = std::ranges::minmax(tally.wins);
    std::size_t blocked = 0;
    for (const Remark& remark : test.remarks) blocked += remark.links.size();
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
    return test;
}

}  // namespace scorchcore
