#pragma once

#include "game/artillery/step.hpp"

namespace scorchcore::artillery {

/// A match under the shipped rules, with the tanks already dropped in.
struct TestMatch {
    MatchConfig config;
    State state;
    std::vector<Event> events;

    explicit TestMatch(MatchSetup setup, std::uint64_t seed = 1, const std::optional<Level>& level = {})
        : config{load_rules(AssetPaths::for_level()), std::move(setup),
                 level ? make_battlefield(*level, rigs_from(AssetPaths::for_level())) : nullptr, seed},
          state(start_match(config)) {
        run_until(Phase::acting);
    }

    Step step() { return {config, config.rules, state, events}; }
    Tank& tank(int player) { return state.players[player].tank; }

    void run(int ticks, const Input& input = {}) {
        for (int count = 0; count < ticks; ++count) tick(config, state, input, events);
    }

    /// Stops at the end of the match too.
    void run_until(Phase phase) {
        for (int count = 0; count < 3'000'000 && state.phase != phase && state.phase != Phase::match_over; ++count)
            run(1);
    }

    std::size_t product(const std::string& name) const {
        std::size_t index = 0;
        while (config.rules.product(index).name != name) ++index;
        return index;
    }

    /// Plays the whole turn.
    void shoot(Aim aim, float power, const std::string& weapon = "shell") {
        events.clear();
        state.players[state.turn].stock[product(weapon)] = 1;
        run(1, {.aim = aim, .power = power, .weapon = product(weapon), .fire = true});
        run_until(Phase::acting);
    }

    /// Plays the whole turn, with a shot that would come down on a point.
    void shoot_at(glm::vec3 spot, const std::string& weapon = "shell", float pitch = 45) {
        const Laying laying = lay_gun(state.tank().pivot(), spot, pitch, air_of(config.rules, state), 150).value();
        shoot(laying.aim, laying.power, weapon);
    }

    void use(int seat, const std::string& item) {
        state.players[seat].stock[product(item)] = 1;
        use_item(config, state, seat, product(item) - config.rules.weapons.size(), events);
    }

    std::ptrdiff_t count(EventType type) const {
        return std::count_if(events.begin(), events.end(), [&](const Event& event) { return event.type == type; });
    }
};

inline MatchSetup calm(int players = 2, int computers = 0) {
    MatchSetup setup = default_setup(players, computers);
    setup.wind = WindMode::none;
    return setup;
}

/// Flat ground, 600 m by 200, with tanks facing east at these places.
inline Level field(const std::vector<glm::dvec2>& tanks = {{-250, 0}, {250, 60}}) {
    Level level;
    level.bounds = {{-300, -100, 0}, {300, 100, 30}};
    for (const glm::dvec2 place : tanks) level.spawns.push_back({.kind = "tank", .position = {place, 0}});
    return level;
}

}  // namespace scorchcore::artillery
