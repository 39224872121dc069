#include "game/artillery/saving.hpp"
#include "game/artillery/step.hpp"
#include "game/world/moving_props.hpp"
#include "platform/assert.hpp"

namespace scorchcore::artillery {
namespace {

/// Ticks for which the scoreboard waits by itself.
constexpr int scoreboard_pause = 12 * ticks_per_second;

/// Ticks for which an impact is shown: longer for a large one.
int impact_pause(const State& state) {
    const bool dug = !state.digs.empty() && state.digs.back().center == state.shot.impact;
    return dug ? std::clamp(static_cast<int>(state.digs.back().radius * 6.5f), 100, 200) : 100;
}

bool has_dust_settled(const State& state) {
    return !state.destruction || is_settled(*state.destruction);
}

bool is_computer(const Step& step) {
    return step.config.setup.players[step.state.turn].skill.has_value();
}

void open_shop_or_begin(Step& step, bool shop) {
    load_battlefield(step.config, step.state);
    if (!shop) return begin_round(step);
    step.state.turn = 0;
    enter(step.state, Phase::shopping);
}

void begin_turn(Step& step) {
    State& state = step.state;
    if (state.wind_mode == WindMode::changing && state.turns > 0) change_wind(step);
    state.tank().fuel = step.rules.fuel;
    enter(state, Phase::acting);
    if (is_computer(step) && state.players[state.turn].plan.drive_ticks == 0) plan_turn(step);
    step.events.push_back({.type = EventType::turn_began, .player = state.turn});
}

void end_turn(Step& step) {
    State& state = step.state;
    const auto count = static_cast<int>(state.players.size());
    if (end_round_if_decided(step)) return;
    ++state.turns;
    if (is_sudden_death(step.rules, state)) {
        for (int index = 0; index < count; ++index) damage_tank(step, index, step.rules.sudden_death_damage, -1);
        if (end_round_if_decided(step)) return;
    }
    do {
        state.turn = (state.turn + 1) % count;
    } while (!state.tank().alive());
    begin_turn(step);
}

void use_item(Step& step, ItemKind item) {
    Tank& tank = step.state.tank();
    int& stock = step.state.players[step.state.turn].stock[step.rules.product_of(item)];
    const float amount = step.rules.items.at(item).amount;
    const bool wasted = item == parachute || (item == battery && tank.health >= step.rules.health) ||
                        (item == shield && tank.shield >= amount);
    if (stock == 0 || wasted) return;
    --stock;
    if (item == shield) tank.shield = amount;
    if (item == battery) tank.health = std::min(tank.health + amount, step.rules.health);
    if (item == fuel_can) tank.fuel += amount;
    step.events.push_back({EventType::item_used, tank.pivot(), amount, step.state.turn});
}

/// A blast that is no shot's may destroy the last of them in the middle of a turn.
bool has_opponent_left(const Step& step) {
    for (int index = 0; index < std::ssize(step.state.players); ++index) {
        if (step.state.players[index].tank.alive() && !are_allies(step.config.setup, index, step.state.turn))
            return true;
    }
    return false;
}

void act(Step& step, const Input& input) {
    State& state = step.state;
    adjust_tank(step.config, state, input);
    if (input.use) use_item(step, *input.use);
    drive_tank(step, input);
    settle_tanks(step);
    int& driving = state.players[state.turn].plan.drive_ticks;
    if (is_computer(step) && driving > 0) {
        --driving;
        if (driving == 0) plan_turn(step);
    }
    if (!state.tank().alive() || !has_opponent_left(step)) return enter(state, Phase::settling);
    if (!input.fire || state.tank().airborne) return;
    fire_shell(step);
    enter(state, Phase::flying);
}

void shop(Step& step, const Input& input) {
    State& state = step.state;
    Player& player = state.players[state.turn];
    if (input.buy && can_buy(step.rules, player, *input.buy)) {
        player.cash -= step.rules.product(*input.buy).price;
        player.stock[*input.buy] += step.rules.product(*input.buy).bundle;
    }
    if (input.fire && ++state.turn == std::ssize(state.players)) begin_round(step);
}

void animate_shot(Step& step) {
    State& state = step.state;
    move_shells(step);
    settle_tanks(step);
    if (!state.shells.empty()) return;
    learn_from_shot(step);
    enter(state, Phase::settling);
}

/// An input may come from a script or over a network, so what no tank could do is taken out of it.
Input validated(Input input, const Rules& rules) {
    if (std::isnan(input.drive)) input.drive = 0;
    if (std::isnan(input.steer)) input.steer = 0;
    if (input.aim && !(std::isfinite(input.aim->yaw) && std::isfinite(input.aim->pitch))) input.aim.reset();
    if (input.power && std::isnan(*input.power)) input.power.reset();
    if (input.weapon >= rules.weapons.size()) input.weapon.reset();
    if (input.use && *input.use >= rules.items.size()) input.use.reset();
    return input;
}

void play_phase(Step& step, const Input& input) {
    const MatchConfig& config = step.config;
    State& state = step.state;
    switch (state.phase) {
        case Phase::shopping:
            return shop(step, is_computer(step) ? computer_input(config, state) : input);
        case Phase::acting:
            return act(step, is_computer(step) ? computer_input(config, state) : input);
        case Phase::flying:
            return animate_shot(step);
        case Phase::dropping:
            if (!settle_tanks(step)) begin_turn(step);
            return;
        case Phase::settling:
            if (!settle_tanks(step) && state.phase_ticks >= impact_pause(state) && has_dust_settled(state))
                end_turn(step);
            return;
        case Phase::round_over:
            if (!input.fire && state.phase_ticks < scoreboard_pause) return;
            ++state.round;
            return open_shop_or_begin(step, config.setup.shop);
        case Phase::match_over:
            return;
    }
}

}  // namespace

bool is_at_rest(const State& state) {
    const auto falls = [](const Player& player) { return player.tank.airborne; };
    const bool waits =
        state.phase == Phase::shopping || state.phase == Phase::acting || state.phase == Phase::round_over;
    return waits && std::ranges::none_of(state.players, falls);
}

State start_match(const MatchConfig& config) {
    State state{.random = {config.seed}, .wind_mode = config.setup.wind, .gravity = config.setup.gravity};
    state.players.assign(config.setup.players.size(),
                         {.stock = std::vector<int>(config.rules.product_count()), .cash = config.rules.start_cash});
    std::vector<Event> events;
    Step step{config, config.rules, state, events};
    open_shop_or_begin(step, config.setup.shop && config.setup.opening_shop);
    return state;
}

void tick(const MatchConfig& config, State& state, const Input& input, std::vector<Event>& events) {
    Step step{config, config.rules, state, events};
    ++state.tick;
    ++state.phase_ticks;
    pose_props(state.world, state.tick);
    play_phase(step, validated(input, config.rules));
    advance_destruction(step);
    if (full_asserts()) assert_fields([&](Archive& archive) { transfer(archive, config, state); });
}

void adjust_tank(const MatchConfig& config, State& state, const Input& input) {
    Tank& tank = state.tank();
    if (input.aim)
        tank.aim = {wrap_degrees(input.aim->yaw),
                    std::clamp(input.aim->pitch, barrel_pitches.low, barrel_pitches.high)};
    if (input.power)
        tank.power = std::clamp(*input.power, least_power, most_power(state.world, air_of(config.rules, state)));
    if (input.weapon && (*input.weapon == 0 || state.players[state.turn].stock.at(*input.weapon) > 0))
        tank.weapon = *input.weapon;
}

void hit_tank(const MatchConfig& config, State& state, float damage, std::vector<Event>& events) {
    Step step{config, config.rules, state, events};
    if (state.phase == Phase::shopping || state.phase >= Phase::round_over) return;
    damage_tank(step, state.turn, damage, -1);
    if (!state.tank().alive() && state.phase != Phase::flying) end_turn(step);
}

void set_off_blast(const MatchConfig& config, State& state, Blast blast, std::vector<Event>& events) {
    // As the shipped shells have.
    constexpr float crater_share = 0.64f;
    if (state.phase == Phase::shopping || state.phase >= Phase::round_over) return;
    Step step{config, config.rules, state, events};
    blast.culprit = state.turn;
    events.push_back({EventType::exploded, blast.center, blast.radius, state.turn});
    blast_tanks(step, blast);
    const float crater = blast.damage > 0 ? std::min(blast.radius * crater_share, static_cast<float>(widest_blast)) : 0;
    if (crater > 0) dig(state, {blast.center, crater, false});
    blast_level(step, blast, crater);
    finish_blasts(step);
}

bool is_sudden_death(const Rules& rules, const State& state) {
    return state.turns >= rules.sudden_death_turns * std::ssize(state.players);
}

bool can_buy(const Rules& rules, const Player& player, std::size_t product) {
    return product > 0 && product < rules.product_count() && player.cash >= rules.product(product).price &&
           player.stock[product] + rules.product(product).bundle <= most_stock;
}

}  // namespace scorchcore::artillery
