// Who acts when: one seat after another, or all at once.

#include "game/artillery/computer.hpp"

namespace scorchcore::artillery {
namespace {

/// Metres around a buried tank that its shot clears.
constexpr float cleared_by_a_shot = 20;

bool all_act_at_once(const MatchConfig& config) {
    return config.setup.turns == TurnOrder::simultaneous;
}

bool has_turn(const MatchConfig& config, const State& state, int seat) {
    return state.players[seat].tank.alive() && (all_act_at_once(config) || seat == state.turn);
}

/// The seats from the round's opener on. Shells move in this order, so no seat always strikes first.
std::vector<int> seats_in_order(const Step& step) {
    const auto count = static_cast<int>(step.state.players.size());
    std::vector<int> seats(count);
    for (int index = 0; index < count; ++index)
        seats[index] = (step.config.setup.opener + step.state.round + index) % count;
    return seats;
}

/// Where all act at once, hands the shared controls to the first person who has yet to fire.
void pass_controls(Step& step) {
    for (const int seat : seats_in_order(step)) {
        if (!may_act(step.config, step.state, seat) || is_computer(step, seat)) continue;
        if (std::exchange(step.state.turn, seat) != seat)
            step.events.push_back({.type = EventType::turn_began, .player = seat});
        return;
    }
}

/// A blast that is no shot's may destroy the last of them in the middle of a turn.
bool has_opponent_left(const Step& step, int seat) {
    for (int other = 0; other < std::ssize(step.state.players); ++other) {
        if (is_living_opponent(step, seat, other)) return true;
    }
    return false;
}

/// Returns whether the seat asks to fire. When its clock has run out, it fires as it is aimed.
bool act(Step& step, int seat, const std::optional<Input>& given) {
    Player& player = step.state.players[seat];
    const bool is_person = !is_computer(step, seat);
    if (is_person && !given) return false;
    ++player.ticks_used;
    const Input input = is_person ? *given : computer_input(step, seat);
    adjust_tank(step.config, step.state, seat, input);
    if (input.use) use_item(step.config, step.state, seat, *input.use, step.events);
    drive_tank(step, seat, input);
    const int clock = step.config.setup.clock * ticks_per_second;
    return input.fire || (is_person && clock > 0 && player.ticks_used >= clock);
}

/// Earth that stops the barrel is blown off, and the round is kept.
void fire_or_dig_out(Step& step, int seat) {
    const Tank& tank = step.state.players[seat].tank;
    const bool is_stopped = tank.buried() && step.state.world.terrain().intersect(
                                                 tank.pivot(), tank.pivot() + direction_of(tank.aim) * barrel_length);
    if (tank.buried()) dig_out(step, seat, cleared_by_a_shot);
    if (!is_stopped) fire_shell(step, seat);
}

void take_tolls(Step& step) {
    State& state = step.state;
    const auto count = static_cast<int>(state.players.size());
    for (int seat = 0; seat < count; ++seat) {
        if (has_turn(step.config, state, seat) && is_drowning(state, state.players[seat].tank))
            damage_tank(step, seat, step.rules.drowning, -1, true);
    }
    state.turns += all_act_at_once(step.config) ? count : 1;
    if (!is_sudden_death(step.rules, state)) return;
    for (int seat = 0; seat < count; ++seat) damage_tank(step, seat, step.rules.sudden_death_damage, -1);
}

}  // namespace

bool may_act(const MatchConfig& config, const State& state, int seat) {
    return state.phase == Phase::acting && has_turn(config, state, seat) && !state.players[seat].ready;
}

bool is_sudden_death(const Rules& rules, const State& state) {
    return state.turns >= rules.sudden_death_turns * std::ssize(state.players);
}

void adjust_tank(const MatchConfig& config, State& state, int seat, const Input& input) {
    Tank& tank = state.players[seat].tank;
    if (input.aim)
        tank.aim = {wrap_degrees(input.aim->yaw),
                    std::clamp(input.aim->pitch, barrel_pitches.low, barrel_pitches.high)};
    if (input.power && *input.power != tank.power)
        tank.power = std::clamp(*input.power, least_power, most_power(state.world, air_of(config.rules, state)));
    if (input.weapon && (*input.weapon == 0 || state.players[seat].stock.at(*input.weapon) > 0))
        tank.weapon = *input.weapon;
}

void begin_turn(Step& step) {
    State& state = step.state;
    if (state.wind_mode == WindMode::changing && state.turns > 0) change_wind(step);
    for (int seat = 0; seat < std::ssize(state.players); ++seat) {
        Player& player = state.players[seat];
        player.ready = false;
        player.shot_stage = ShotStage::none;
        player.tank.foresight = 0;
        if (!has_turn(step.config, state, seat)) continue;
        player.tank.fuel = std::exchange(player.tank.jammed, false) ? 0 : full_fuel(step.rules, player);
        player.ticks_used = 0;
        player.plan.stage = ShotPlan::Stage::thinking;
        player.plan.moved = false;
    }
    enter(state, Phase::acting);
    const int first = state.turn;
    pass_controls(step);
    if (state.turn == first) step.events.push_back({.type = EventType::turn_began, .player = state.turn});
}

void play_turn(Step& step, const SeatInputs& inputs) {
    State& state = step.state;
    const std::vector<int> seats = seats_in_order(step);
    std::array<bool, most_players> fires{};
    for (const int seat : seats) fires.at(seat) = may_act(step.config, state, seat) && act(step, seat, inputs.at(seat));
    settle_tanks(step);

    bool is_contested = false;
    bool all_ready = true;
    for (const int seat : seats) {
        if (!has_turn(step.config, state, seat)) continue;
        Player& player = state.players[seat];
        player.ready |= fires.at(seat) && !player.tank.airborne;
        all_ready &= player.ready && !player.tank.airborne;
        is_contested |= has_opponent_left(step, seat);
    }
    if (!is_contested) return enter(state, Phase::settling);
    if (!all_ready) return pass_controls(step);
    // All leave their barrels before any strikes, though a ray may destroy a later shooter in this same tick.
    std::vector<int> shooters;
    std::ranges::copy_if(seats, std::back_inserter(shooters),
                         [&](int seat) { return has_turn(step.config, state, seat); });
    for (const int seat : shooters) fire_or_dig_out(step, seat);
    enter(state, Phase::flying);
}

void end_turn(Step& step) {
    State& state = step.state;
    if (end_round_if_decided(step)) return;
    take_tolls(step);
    if (end_round_if_decided(step)) return;
    do {
        state.turn = (state.turn + 1) % static_cast<int>(state.players.size());
    } while (!state.tank().alive());
    begin_turn(step);
}

}  // namespace scorchcore::artillery
