#include "game/client/mech/seat_inputs.hpp"

namespace scorchcore::client {
namespace {

constexpr unsigned aims_button = 1;
constexpr unsigned thrust_button = 2;
constexpr unsigned fire_button = 4;
constexpr unsigned secondary_button = 8;

}  // namespace

net::SeatInput to_seat_input(const mech::Input& input) {
    return {{input.move.x, input.move.y, input.aim.yaw, input.aim.pitch},
            static_cast<std::uint8_t>(aims_button | (input.thrust ? thrust_button : 0) |
                                      (input.fire ? fire_button : 0) | (input.secondary ? secondary_button : 0)),
            {input.toggle_cores, static_cast<std::uint16_t>(input.select ? *input.select + 1 : 0), input.dash}};
}

net::SeatInput to_short_seat_input(mech::Input input) {
    constexpr float move_step = 1.0f / 16;
    input.move = {net::rounded_to(input.move.x, move_step), net::rounded_to(input.move.y, move_step)};
    input.aim = {net::rounded_to(input.aim.yaw, net::SeatInput::fine_step),
                 net::rounded_to(input.aim.pitch, net::SeatInput::fine_step)};
    return to_seat_input(input);
}

mech::Input mech_input_of(const net::SeatInput& input, const mech::Player& player) {
    const auto [toggles, select, dash, unused, spare] = input.pulses;
    return {.move = {input.axes[0], input.axes[1]},
            .aim = (input.buttons & aims_button) != 0 ? Aim{input.axes[2], input.axes[3]} : player.aim,
            .thrust = (input.buttons & thrust_button) != 0,
            .fire = (input.buttons & fire_button) != 0,
            .secondary = (input.buttons & secondary_button) != 0,
            .toggle_cores = toggles,
            .select = select > 0 ? std::optional(static_cast<mech::WeaponId>(select - 1)) : std::nullopt,
            .dash = dash != 0};
}

}  // namespace scorchcore::client
