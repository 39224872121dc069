#include "game/client/artillery/own_tanks.hpp"

#include "formats/file.hpp"
#include "game/client/artillery/commands.hpp"
#include "game/client/artillery/tank_inputs.hpp"

namespace scorchcore::client {

bool OwnTanks::take_command(const Command& command, const MatchView& view) {
    if (lower_case(command.words[0]) != "bot") return read_match_input(command, view.config.rules, commanded_);
    is_bot_on_ = command.flag(1);
    return true;
}

net::SeatInputs OwnTanks::inputs_for(artillery::Input wanted, const MatchView& view) {
    using artillery::Phase;
    const Phase phase = view.state.phase;
    const bool is_alone = view.feedback.seating.role == Role::alone;
    if (commanded_.aim) wanted.aim = commanded_.aim;
    if (commanded_.power) wanted.power = commanded_.power;
    if (commanded_.weapon) wanted.weapon = commanded_.weapon;
    if (commanded_.use) wanted.use = commanded_.use;
    // What is asked while the tanks drop in is done as they land.
    if (phase != Phase::dropping || !view.is_own(view.seat())) commanded_ = {};
    if (phase != Phase::acting) wanted = {.buy = wanted.buy, .fire = wanted.fire, .sell = wanted.sell};

    const bool is_in_menu = phase == Phase::shopping || phase == Phase::round_over;
    net::SeatInputs inputs;
    for (int seat = 0; seat < std::ssize(view.state.players); ++seat) {
        const bool has_controls = seat == view.seat() || phase == Phase::round_over;
        if (is_bot_on_ && view.is_own(seat)) {
            inputs.at(seat) = to_seat_input(artillery::Input{.wants_stand_in = true});
        } else if (has_controls && (is_alone || (is_in_menu ? view.is_awaited(seat) : view.awaits_person()))) {
            inputs.at(seat) = to_seat_input(wanted);
        }
    }
    return inputs;
}

std::optional<int> seat_to_show(const MatchView& view) {
    const artillery::State& state = view.state;
    const bool is_in_menu = state.phase == artillery::Phase::shopping || state.phase == artillery::Phase::round_over;
    if (!view.feedback.seating.is_online() ||
        (!is_in_menu && view.config.setup.turns == artillery::TurnOrder::sequential))
        return std::nullopt;
    std::optional<int> shown;
    for (int seat = 0; seat < std::ssize(state.players); ++seat) {
        if (!view.is_own(seat) || (!is_in_menu && !state.players[seat].tank.alive())) continue;
        if (!state.players[seat].ready) return seat;
        shown = seat;
    }
    return shown;
}

void foresee_aim(const artillery::MatchConfig& config, artillery::State& state,
                 const std::deque<net::SeatInputs>& unplayed, MatchFeedback& feedback) {
    const int seat = MatchView{config, state, feedback}.seat();
    artillery::Tank& tank = state.players[seat].tank;
    const artillery::Tank actual = tank;
    feedback.has_fired = false;
    for (const net::SeatInputs& inputs : unplayed) {
        const std::optional<artillery::Input> input = tank_input_of(inputs.at(seat));
        if (!input) continue;
        feedback.has_fired |= input->fire;
        if (may_act(config, state, seat) && input->weapon < config.rules.weapons.size())
            adjust_tank(config, state, seat, *input);
    }
    feedback.tank = std::exchange(tank, actual);
}

}  // namespace scorchcore::client
