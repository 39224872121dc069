#include "tests/game/balance/balance.hpp"

#include "game/artillery/match.hpp"

namespace scorchcore::test {
namespace {

using namespace artillery;

void play_until(const MatchConfig& config, State& state, Phase phase) {
    std::vector<Event> events;
    while (state.phase != phase) {
        events.clear();
        tick(config, state, Input(), events);
    }
}

float damage_of_one_round(const MatchConfig& config, State state, std::size_t weapon, glm::vec2 miss) {
    constexpr float ample_health = 1000;
    Tank& target = state.players[1].tank;
    target.health = state.tank().health = ample_health;
    state.players[0].stock[weapon] = 1;
    const glm::vec3 spot = target.position + glm::vec3(miss, 0);
    Laying laying = lay_gun(state.tank().pivot(), spot, 45, air_of(config.rules, state), 150).value();
    // A ray has no range to misjudge.
    if (config.rules.weapons[weapon].beam > 0)
        laying.aim = aim_along(target.pivot() + glm::vec3(0, miss.y, 0) - state.tank().pivot());
    std::vector<Event> events;
    tick(config, state, Input{.aim = laying.aim, .power = laying.power, .weapon = weapon, .fire = true}, events);
    play_until(config, state, Phase::acting);
    return ample_health - target.health;
}

}  // namespace

MatchConfig match_on(const std::string& ground, int computers, bool destruction) {
    const AssetPaths paths = AssetPaths::for_level();
    MatchConfig config{load_rules(paths), default_setup(computers, computers)};
    if (const auto terrain = terrain_kind_named(ground)) {
        config.setup.terrain = *terrain;
    } else {
        Level level = read_level(paths.require(ground + ".level.json"));
        level.destruction |= destruction;
        config.field = make_battlefield(std::move(level), rigs_from(paths));
    }
    return config;
}

Tournament play_tournament(MatchConfig config, int matches) {
    const auto seats = static_cast<int>(config.setup.players.size());
    Tournament tournament{std::vector<int>(seats)};
    std::vector<Event> events;
    for (int match = 1; match <= matches; ++match) {
        config.seed = match;
        config.setup.opener = match % seats;
        State state = start_match(config);
        std::vector<int> shots(seats);
        std::vector<bool> hit_at_once(seats);
        while (state.outcome == Outcome::playing) {
            events.clear();
            tick(config, state, Input(), events);
            for (const Event& event : events) {
                if (event.type == EventType::fired) tournament.first_shots += ++shots[event.player] == 1;
                if (event.type == EventType::tank_hit && event.by >= 0 && event.by != event.player &&
                    shots[event.by] == 1)
                    hit_at_once[event.by] = true;
            }
        }
        for (const int winner : state.winners) ++tournament.wins[winner];
        tournament.first_hits += static_cast<int>(std::count(hit_at_once.begin(), hit_at_once.end(), true));
        tournament.minutes.push_back(to_seconds(state.tick) / 60);
    }
    std::ranges::sort(tournament.minutes);
    return tournament;
}

WeaponTrial try_weapon(std::size_t weapon, int repeats) {
    Level level;
    level.bounds = {{-150, -80, 0}, {200, 80, 30}};
    level.spawns = {{.kind = "tank", .position = {-85, 0, 0}}, {.kind = "tank", .position = {85, 0, 0}}};
    MatchConfig config{load_rules(AssetPaths::for_level()), default_setup(2, 0), make_battlefield(level, {})};
    config.setup.wind = WindMode::none;
    State state = start_match(config);
    play_until(config, state, Phase::acting);

    WeaponTrial trial;
    for (int repeat = 0; repeat < repeats; ++repeat) {
        for (int along = -20; along <= 20; along += 5) {
            for (const int aside : {0, 4, 8}) {
                state.random.next();
                const float damage =
                    damage_of_one_round(config, state, weapon, {along, aside}) / static_cast<float>(repeats);
                trial.mean += damage / 27;
                if (aside == 0 && along == 0) trial.dead_on += damage;
                if (aside == 0 && along == -20) trial.short_by_20 += damage;
            }
        }
    }
    return trial;
}

}  // namespace scorchcore::test
