#include "game/client/mech/pilots.hpp"

#include "game/client/mech/controls.hpp"
#include "game/client/mech/seat_inputs.hpp"

namespace scorchcore::client {

void Pilots::take_seat(std::optional<std::size_t> seat, const mech::State& state) {
    if (std::exchange(seat_, seat) == seat) return;
    prediction = {};
    if (seat) view_ = {state.players[*seat].aim.yaw, state.players[*seat].aim.pitch};
    if (bot_) bot_ = new_bot(seat.value_or(0));
}

void Pilots::set_bot(bool is_on, const mech::Arena& arena) {
    if (!is_on) return bot_.reset();
    if (!navigation_ && role_ != Role::alone) prepare_bots(arena);
    // One that is playing already, as after a `load`, keeps its memory.
    if (!bot_) bot_ = new_bot(seat_.value_or(0));
}

net::SeatInputs Pilots::read(const TickInput& input, const Settings& settings, const mech::Arena& arena,
                             mech::State& state) {
    net::SeatInputs inputs;
    if (!seat_) return inputs;
    // A guest steers the mech as it will be, or every turn and every switch would be made again until the host
    // answered.
    mech::Player& player = state.players[*seat_];
    const mech::Player actual = std::exchange(player, prediction.player().value_or(player));
    mech::Input wanted = to_mech_input(input, settings, mech::arena_of(arena, state).rules, player, view_);
    if (selected_) wanted.select = std::exchange(selected_, std::nullopt);
    if (bot_) {
        wanted = bot_->decide(arena, state);
        view_ = {wanted.aim.yaw, wanted.aim.pitch};
    }
    player = actual;
    for (std::size_t seat = 0; seat < state.players.size() && role_ == Role::alone; ++seat) {
        if (seat != seat_) inputs.at(seat) = stand_in(seat, arena, state);
    }
    inputs.at(*seat_) = role_ == Role::alone ? to_seat_input(wanted) : to_short_seat_input(wanted);
    return inputs;
}

net::SeatInput Pilots::stand_in(std::size_t seat, const mech::Arena& arena, const mech::State& state) {
    if (!navigation_) prepare_bots(arena);
    std::optional<mech::Bot>& bot = stand_ins_.at(seat);
    if (!bot) bot = new_bot(seat);
    return to_short_seat_input(bot->decide(arena, state));
}

void Pilots::forget_plans() {
    stand_ins_ = {};
    if (bot_) bot_ = new_bot(seat_.value_or(0));
}

void Pilots::transfer(Archive& archive, const mech::State& state) {
    const auto transfer_bot = [&](const char* key, std::optional<mech::Bot>& held, std::size_t seat) {
        archive.optional(key, held, [&](mech::Bot& bot) {
            if (archive.is_loading()) bot = new_bot(seat);
            bot.transfer(archive, state);
        });
    };
    archive.field("view", view_, -180, 180);
    transfer_bot("bot", bot_, seat_.value_or(0));
    archive.group("stand_ins", state.players.size() > 1, [&] {
        std::size_t seat = 0;
        archive.objects("seats", stand_ins_, most_seats, most_seats,
                        [&](std::optional<mech::Bot>& bot) { transfer_bot("bot", bot, seat++); });
    });
}

}  // namespace scorchcore::client
