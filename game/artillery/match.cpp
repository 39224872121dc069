#include "game/artillery/step.hpp"

namespace scorchcore::artillery {
namespace {

/// Ticks for which the scoreboard waits by itself.
constexpr int scoreboard_pause = 12 * ticks_per_second;

/// Ticks for which an impact is shown: longer for a large one.
int impact_pause(const State& state) {
    const bool dug = !state.digs.empty() && state.digs.back().center == state.shot.impact;
    return dug ? std::clamp(static_cast<int>(state.digs.back().radius * 6.5f), 100, 200) : 100;
}

bool is_computer(const Step& step) {
    return step.contest.setup.players[step.state.turn].skill.has_value();
}

void open_shop_or_begin(Step& step, bool shop) {
    load_battlefield(step.contest, step.state);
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
    int& stock = step.state.players[step.state.turn].stock[step.rules.ware_of(item)];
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

void act(Step& step, const Input& input) {
    State& state = step.state;
    adjust_tank(step.contest, state, input);
    if (input.use) use_item(step, *input.use);
    drive_tank(step, input);
    settle_tanks(step);
    int& driving = state.players[state.turn].plan.drive_ticks;
    if (is_computer(step) && driving > 0) {
        --driving;
        if (driving == 0) plan_turn(step);
    }
    if (!state.tank().alive()) return enter(state, Phase::settling);
    if (!input.fire || state.tank().airborne) return;
    fire_shell(step);
    enter(state, Phase::flying);
}

void shop(Step& step, const Input& input) {
    State& state = step.state;
    Player& player = state.players[state.turn];
    if (input.buy && can_buy(step.rules, player, *input.buy)) {
        player.cash -= step.rules.ware(*input.buy).price;
        player.stock[*input.buy] += step.rules.ware(*input.buy).bundle;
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

}  // namespace

State start_match(const Contest& contest) {
    State state{.random = {contest.seed}, .wind_mode = contest.setup.wind, .gravity = contest.setup.gravity};
    state.players.assign(contest.setup.players.size(),
                         {.stock = std::vector<int>(contest.rules.ware_count()), .cash = contest.rules.start_cash});
    std::vector<Event> events;
    Step step{contest, contest.rules, state, events};
    open_shop_or_begin(step, contest.setup.shop && contest.setup.opening_shop);
    return state;
}

void tick(const Contest& contest, State& state, const Input& input, std::vector<Event>& events) {
    Step step{contest, contest.rules, state, events};
    ++state.tick;
    ++state.phase_ticks;
    switch (state.phase) {
        case Phase::shopping:
            return shop(step, is_computer(step) ? computer_input(contest, state) : input);
        case Phase::acting:
            return act(step, is_computer(step) ? computer_input(contest, state) : input);
        case Phase::flying:
            return animate_shot(step);
        case Phase::dropping:
            if (!settle_tanks(step)) begin_turn(step);
            return;
        case Phase::settling:
            if (!settle_tanks(step) && state.phase_ticks >= impact_pause(state)) end_turn(step);
            return;
        case Phase::round_over:
            if (!input.fire && state.phase_ticks < scoreboard_pause) return;
            ++state.round;
            return open_shop_or_begin(step, contest.setup.shop);
        case Phase::match_over:
            return;
    }
}

void adjust_tank(const Contest& contest, State& state, const Input& input) {
    Tank& tank = state.tank();
    if (input.aim)
        tank.aim = {wrap_degrees(input.aim->yaw),
                    std::clamp(input.aim->pitch, barrel_pitches.low, barrel_pitches.high)};
    if (input.power)
        tank.power = std::clamp(*input.power, least_power, most_power(state.world, air_of(contest.rules, state)));
    if (input.weapon && (*input.weapon == 0 || state.players[state.turn].stock.at(*input.weapon) > 0))
        tank.weapon = *input.weapon;
}

void hit_tank(const Contest& contest, State& state, float damage, std::vector<Event>& events) {
    Step step{contest, contest.rules, state, events};
    if (state.phase == Phase::shopping || state.phase >= Phase::round_over) return;
    damage_tank(step, state.turn, damage, -1);
    if (!state.tank().alive() && state.phase != Phase::flying) end_turn(step);
}

bool is_sudden_death(const Rules& rules, const State& state) {
    return state.turns >= rules.sudden_death_turns * std::ssize(state.players);
}

bool can_buy(const Rules& rules, const Player& player, std::size_t ware) {
    return ware > 0 && ware < rules.ware_count() && player.cash >= rules.ware(ware).price &&
           player.stock[ware] + rules.ware(ware).bundle <= most_stock;
}

}  // namespace scorchcore::artillery
