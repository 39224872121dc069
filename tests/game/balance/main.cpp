// Prints the tables of docs/artillery.md.

#include <cstdio>

#include <fmt/ranges.h>

#include "tests/game/balance/balance.hpp"

namespace scorchcore::test {
namespace {

constexpr const char* usage =
    "usage: artillery-balance weapons\n       artillery-balance seats|pace|skills|tanks MATCHES [GROUND...]\n";

using Grounds = std::vector<std::string>;

void print_weapons() {
    const artillery::Rules rules = artillery::load_rules(AssetPaths::for_level());
    fmt::print("| Weapon | A round costs | Dead on | 20 m short | Mean | Dead on for $1,000 | Mean for $1,000 |\n");
    for (std::size_t index = 0; index < rules.weapons.size(); ++index) {
        const artillery::Weapon& weapon = rules.weapons[index];
        const WeaponTrial trial = try_weapon(index);
        const float price = static_cast<float>(weapon.price) / static_cast<float>(weapon.bundle);
        const auto value = [&](float damage) { return price > 0 ? fmt::format("{:.0f}", damage * 1000 / price) : ""; };
        fmt::print("| `{}` | ${:.0f} | {:.0f} | {:.0f} | {:.0f} | {} | {} |\n", weapon.name, price, trial.dead_on,
                   trial.short_by_20, trial.mean, value(trial.dead_on), value(trial.mean));
    }
}

void print_seats(const std::string& ground, int matches) {
    for (const int players : {2, 3, 4, 8}) {
        const std::vector<int> wins = play_tournament(match_on(ground, players), matches).wins;
        const auto [fewest, most] = std::ranges::minmax(wins);
        const double share = static_cast<double>(matches) / players;
        fmt::print("| {} | {} | {} | {:.2f} to {:.2f} |\n", ground, players, fmt::join(wins, ", "), fewest / share,
                   most / share);
        std::fflush(stdout);
    }
}

void print_pace(const std::string& ground, int matches) {
    fmt::print("| {} |", ground);
    for (const int variant : {0, 1, 2}) {
        artillery::MatchConfig config = match_on(ground, 3, variant == 1);
        if (variant == 2) config.setup.turns = artillery::TurnOrder::simultaneous;
        const std::vector<float> minutes = play_tournament(config, matches).minutes;
        fmt::print(" {:.1f} ({:.1f}) |", minutes[minutes.size() / 2], minutes.back());
    }
    fmt::print("\n");
}

/// Duels of each skill against a veteran.
void print_skills(const std::string& ground, int matches) {
    for (std::size_t skill = 0; skill < artillery::skill_names.size(); ++skill) {
        artillery::MatchConfig config = match_on(ground, 2);
        config.setup.players[0].skill = skill;
        const int wins = play_tournament(config, matches).wins[0];
        config.setup.players[1].skill = skill;
        const Tournament equals = play_tournament(config, matches);
        fmt::print("| {} | {} | beats a veteran in {}% | {}% of first shots hurt |\n", ground,
                   artillery::skill_names.at(skill), 100 * wins / matches,
                   100 * equals.first_hits / equals.first_shots);
    }
}

/// Duels of each kind of tank against the first.
void print_tanks(const std::string& ground, int matches) {
    artillery::MatchConfig config = match_on(ground, 2);
    for (const artillery::TankKind& kind : config.rules.tanks) {
        config.setup.players[0].tank = kind.name;
        const std::vector<int> wins = play_tournament(config, matches).wins;
        fmt::print("| {} | {} | wins {}, loses {} |\n", ground, kind.name, wins[0], wins[1]);
    }
}

bool print_table(const std::string& table, int matches, Grounds grounds) {
    if (table == "weapons") {
        print_weapons();
        return true;
    }
    const auto print = table == "seats"    ? print_seats
                       : table == "pace"   ? print_pace
                       : table == "skills" ? print_skills
                       : table == "tanks"  ? print_tanks
                                           : nullptr;
    if (!print || matches < 1) return false;
    const auto add_levels = [&](const char* folder) {
        for (const std::string& name : AssetPaths::for_level().list(folder, ".level.json"))
            grounds.push_back(name.substr(0, name.find('.')));
    };
    if (grounds.empty() && (table == "seats" || table == "pace")) {
        add_levels("battlefields");
        if (table == "pace") add_levels("levels");
    }
    if (grounds.empty()) grounds = {"hills"};
    for (const std::string& ground : grounds) print(ground, matches);
    return true;
}

}  // namespace
}  // namespace scorchcore::test

int main(int argc, char** argv) try {
    using namespace scorchcore::test;
    if (argc > 1 &&
        print_table(argv[1], argc > 2 ? std::atoi(argv[2]) : 0, Grounds(argv + std::min(argc, 3), argv + argc)))
        return 0;
    std::fputs(usage, stderr);
    return 2;
} catch (const std::exception& error) {
    std::fprintf(stderr, "artillery-balance: %s\n", error.what());
    return 1;
}
