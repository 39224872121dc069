#include "game/client/artillery/tank_inputs.hpp"

namespace scorchcore::client {
namespace {

constexpr unsigned present_button = 1;
constexpr unsigned aim_button = 2;
constexpr unsigned power_button = 4;
constexpr unsigned stand_in_button = 8;

std::uint16_t pulse_of(std::optional<std::size_t> index) {
    return index ? static_cast<std::uint16_t>(*index + 1) : 0;
}

std::optional<std::size_t> index_in(std::uint16_t pulse) {
    return pulse > 0 ? std::optional<std::size_t>(pulse - 1) : std::nullopt;
}

}  // namespace

net::SeatInput to_seat_input(const artillery::Input& input) {
    const Aim aim = input.aim.value_or(Aim());
    return {{input.drive, input.steer, aim.yaw, aim.pitch, input.power.value_or(0)},
            static_cast<std::uint8_t>(present_button | (input.aim ? aim_button : 0) | (input.power ? power_button : 0) |
                                      (input.wants_stand_in ? stand_in_button : 0)),
            {input.fire, pulse_of(input.weapon), pulse_of(input.use), pulse_of(input.buy), pulse_of(input.sell)}};
}

std::optional<artillery::Input> tank_input_of(const net::SeatInput& input) {
    if ((input.buttons & present_button) == 0) return std::nullopt;
    const auto [drive, steer, yaw, pitch, power] = input.axes;
    const auto [fire, weapon, use, buy, sell] = input.pulses;
    return artillery::Input{.drive = std::clamp(drive, -1.0f, 1.0f),
                            .steer = std::clamp(steer, -1.0f, 1.0f),
                            .aim = (input.buttons & aim_button) != 0 ? std::optional(Aim{yaw, pitch}) : std::nullopt,
                            .power = (input.buttons & power_button) != 0 ? std::optional(power) : std::nullopt,
                            .weapon = index_in(weapon),
                            .use = index_in(use),
                            .buy = index_in(buy),
                            .fire = fire != 0,
                            .sell = index_in(sell),
                            .wants_stand_in = (input.buttons & stand_in_button) != 0};
}

}  // namespace scorchcore::client
