// Prints the tables of the mech mode's balance.

#include <cstdio>
#include <map>

#include <fmt/ranges.h>

#include "game/mech/bot/bot.hpp"
#include "platform/parallel.hpp"
#include "tests/game/mech_balance/trials.hpp"

namespace scorchcore::test {
namespace {

constexpr const char* usage = R"(usage: mech-balance weapons
       mech-balance missions|policies RUNS [LEVEL...]
       mech-balance trace SEED LEVEL
A level is a file or a shipped one's name. SCORCHCORE_DIFFICULTY chooses another difficulty than normal.
)";

mech::Arena arena_named(const std::string& level) {
    const char* const difficulty = std::getenv("SCORCHCORE_DIFFICULTY");
    return load_mech_arena(level, difficulty ? difficulty : "normal");
}

std::string name_of(const std::string& level) {
    const std::string file = std::filesystem::path(level).filename().string();
    return file.substr(0, file.find('.'));
}

float median_of(std::vector<float> values) {
    std::ranges::sort(values);
    return values.empty() ? 0 : values[values.size() / 2];
}

std::vector<MissionRun> play_runs(const mech::Arena& arena, const std::shared_ptr<const Navigation>& navigation,
                                  int count, std::optional<int> cores) {
    std::vector<MissionRun> runs(count);
    run_in_parallel(runs.size(),
                    [&](std::size_t index) { runs[index] = play_mission(arena, navigation, index + 1, cores); });
    return runs;
}

void print_missions(int count, const std::vector<std::string>& levels) {
    fmt::print(
        "| Mission | Won | Minutes a win | Health left | Median kill | Longest idle: median, worst | Losses |\n");
    float all_minutes = 0;
    for (const std::string& level : levels) {
        const mech::Arena arena = arena_named(level);
        const std::vector<MissionRun> runs = play_runs(arena, mech::player_navigation(arena), count, std::nullopt);
        std::vector<float> minutes;
        std::vector<float> health;
        std::vector<float> kills;
        std::vector<float> idles;
        std::map<std::string, std::vector<int>> seeds_lost;
        for (const MissionRun& run : runs) {
            kills.insert(kills.end(), run.kill_distances.begin(), run.kill_distances.end());
            idles.push_back(run.longest_idle);
            if (run.outcome == Outcome::won) {
                minutes.push_back(run.seconds / 60);
                health.push_back(run.health);
            } else {
                seeds_lost[run.cause].push_back(static_cast<int>(idles.size()));
            }
        }
        std::vector<std::string> losses;
        losses.reserve(seeds_lost.size());
        for (const auto& [cause, seeds] : seeds_lost)
            losses.push_back(fmt::format("{} {} (as seed {})", seeds.size(), cause, seeds.front()));
        const auto idlest = std::ranges::max_element(runs, {}, &MissionRun::longest_idle);
        all_minutes += median_of(minutes);
        fmt::print("| {} | {}% | {:.1f} | {:.0f}% | {:.0f} m | {:.0f} s, {:.0f} s (seed {} from {:.0f} s) | {} |\n",
                   name_of(level), 100 * minutes.size() / runs.size(), median_of(minutes), 100 * median_of(health),
                   median_of(kills), median_of(idles), idlest->longest_idle, idlest - runs.begin() + 1,
                   idlest->idle_from, fmt::join(losses, "; "));
        std::fflush(stdout);
    }
    fmt::print("Winning each once takes {:.1f} minutes.\n", all_minutes);
}

/// How one way of running the cores has done.
struct PolicyScore {
    int runs = 0;
    int wins = 0;
    float winning_seconds = 0;
    float health = 0;

    /// More wins are better, and of as many, those by the wider margin.
    bool beats(const PolicyScore& other) const { return std::pair(wins, health) > std::pair(other.wins, other.health); }
    void add(const PolicyScore& more) {
        runs += more.runs;
        wins += more.wins;
        winning_seconds += more.winning_seconds;
        health += more.health;
    }
    std::string text() const {
        if (wins == 0) return "0";
        const auto count = static_cast<float>(wins);
        return fmt::format("{}/{:.1f}/{:.0f}", 100 * wins / runs, winning_seconds / 60 / count, 100 * health / count);
    }
};

/// The fixed policies by their cores from 1, and then the bot that switches.
using PolicyScores = std::array<PolicyScore, mech::core_count + 1>;

void print_policy_row(const std::string& name, const PolicyScores& scores) {
    std::size_t best = 0;
    fmt::print("| {} |", name);
    for (std::size_t policy = 0; policy < scores.size(); ++policy) {
        fmt::print(" {} |", scores[policy].text());
        if (policy < mech::core_count && scores[policy].beats(scores[best])) best = policy;
    }
    fmt::print(" {} |\n", scores[best].wins > 0 ? std::to_string(best + 1) : "none");
    std::fflush(stdout);
}

void print_policies(int count, const std::vector<std::string>& levels) {
    fmt::print(
        "| Percent won / minutes / percent health left | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | Switching "
        "| Best fixed |\n");
    PolicyScores totals;
    for (const std::string& level : levels) {
        const mech::Arena arena = arena_named(level);
        const auto navigation = mech::player_navigation(arena);
        PolicyScores scores;
        for (std::size_t policy = 0; policy < scores.size(); ++policy) {
            const auto cores = policy < mech::core_count ? std::optional(static_cast<int>(policy) + 1) : std::nullopt;
            for (const MissionRun& run : play_runs(arena, navigation, count, cores))
                scores[policy].add(run.outcome == Outcome::won ? PolicyScore{1, 1, run.seconds, run.health}
                                                               : PolicyScore{1});
            totals[policy].add(scores[policy]);
        }
        print_policy_row(name_of(level), scores);
    }
    print_policy_row("All", totals);
}

void print_weapons() {
    const mech::Rules rules = mech::load_rules(AssetPaths::for_level());
    std::vector<std::string> names;
    names.reserve(rules.player.secondaries.size());
    for (const mech::WeaponId id : rules.player.secondaries) names.push_back(rules.weapons[id].name);
    fmt::print("| Seconds to destroy | {} | Spinning the wheel | With the primary too |\n", fmt::join(names, " | "));
    for (const Drill& drill : weapon_drills()) {
        fmt::print("| {} |", drill.title);
        for (const std::string& name : names) fmt::print(" {:.1f} |", time_to_clear(drill, {name}));
        fmt::print(" {:.1f} | {:.1f} |\n", time_to_clear(drill, names), time_to_clear(drill, names, true));
    }
}

/// What the bot is at, every few seconds of one run.
void print_trace(int seed, const std::string& level) {
    const mech::Arena arena = arena_named(level);
    const auto print = [&](const mech::State& state) {
        if (state.tick % (4 * ticks_per_second) != 0) return;
        const mech::Player& player = state.players.front();
        float health = 0;
        for (const mech::Core& core : player.cores) health += core.health;
        fmt::print("{:3} s at {:.0f} {:.0f} {:.0f}, {} cores, health {:.0f}, {} kills", state.tick / ticks_per_second,
                   player.position.x, player.position.y, player.position.z, mech::active_cores(player.cores), health,
                   player.score.kills);
        if (const auto task = mech::next_task(arena, state, player.position)) {
            constexpr std::array verbs{"go", "kill", "demolish", "escort", "defend"};
            fmt::print("; {} at {:.0f} {:.0f} {:.0f}", verbs.at(static_cast<std::size_t>(task->kind)), task->position.x,
                       task->position.y, task->position.z);
        }
        const auto distance = [&](const mech::Enemy& enemy) {
            return enemy.alive() && !enemy.ally ? glm::distance(enemy.position, player.position) : 1e9f;
        };
        const auto nearest = std::ranges::min_element(state.enemies, {}, distance);
        if (nearest != state.enemies.end() && nearest->alive())
            fmt::print("; {} at {:.0f} {:.0f} {:.0f} with {:.0f}", arena.rules.enemies[nearest->kind].name,
                       nearest->position.x, nearest->position.y, nearest->position.z, nearest->health);
        fmt::print("\n");
    };
    const MissionRun run = play_mission(arena, nullptr, seed, std::nullopt, print);
    fmt::print("{} after {:.0f} s\n", run.outcome == Outcome::won ? "won" : run.cause, run.seconds);
}

bool print_table(const std::string& table, int number, std::vector<std::string> levels) {
    if (table == "trace" && levels.size() == 1) {
        print_trace(number, levels.front());
        return true;
    }
    if (table == "weapons") {
        print_weapons();
        return true;
    }
    if ((table != "missions" && table != "policies") || number < 1) return false;
    if (levels.empty()) {
        for (const std::string& file : AssetPaths::for_level().list("levels", ".level.json"))
            levels.push_back(name_of(file));
        std::ranges::stable_sort(levels, {}, [](const std::string& name) { return std::atoi(name.c_str()); });
    }
    (table == "missions" ? print_missions : print_policies)(number, levels);
    return true;
}

}  // namespace
}  // namespace scorchcore::test

int main(int argc, char** argv) try {
    using namespace scorchcore::test;
    if (argc > 1 && print_table(argv[1], argc > 2 ? std::atoi(argv[2]) : 0, {argv + std::min(argc, 3), argv + argc}))
        return 0;
    std::fputs(usage, stderr);
    return 2;
} catch (const std::exception& error) {
    std::fprintf(stderr, "mech-balance: %s\n", error.what());
    return 1;
}
