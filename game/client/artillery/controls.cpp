#include "game/client/artillery/controls.hpp"

namespace scorchcore::client {
namespace {

/// For the turret, the barrel and the power: the step of a tap, and the rate's gain and limit while the key is held.
constexpr glm::vec3 first_rate{3, 3, 2};
constexpr glm::vec3 rate_gain{70, 35, 25};
constexpr glm::vec3 top_rate{90, 40, 40};

std::size_t weapon_beside(const artillery::Rules& rules, const artillery::Player& player, bool next) {
    const std::size_t count = rules.weapons.size();
    std::size_t weapon = player.tank.weapon;
    do {
        weapon = (weapon + (next ? 1 : count - 1)) % count;
    } while (weapon != 0 && player.stock[weapon] == 0);
    return weapon;
}

}  // namespace

artillery::Input TankControls::read(const TickInput& input, const Settings& settings, const artillery::Rules& rules,
                                    const artillery::State& state, ArtilleryCamera& camera) {
    using enum TankAction;
    const auto action = [&](TankAction which) { return input.actions[static_cast<std::size_t>(which)]; };
    const auto axis = [&](TankAction plus, TankAction minus) { return action(plus).value - action(minus).value; };
    const glm::vec3 adjust(axis(turret_left, turret_right), axis(raise, lower), axis(more_power, less_power));
    const bool looking = action(camera_key).held();

    glm::vec2 turn(0);
    if (looking) turn = glm::vec2(axis(right, left), axis(back, forward)) * (settings.look_speed * 0.6f * tick_seconds);
    if (action(drag).held()) {
        const glm::vec2 gain = glm::vec2(1, settings.invert_mouse ? -1 : 1) * (2.5f * settings.mouse_sensitivity);
        for (const glm::ivec2 counts : input.mouse) turn -= glm::vec2(counts) * gain;
    }
    camera.orbit(turn, std::exp(axis(zoom_out, zoom_in) * 0.12f - (looking ? adjust.y * 0.02f : 0)));
    if (looking) return {};

    // A shot that is asked for while the tanks drop in is fired as they land.
    artillery::Input wanted{
        .drive = axis(forward, back), .steer = axis(left, right), .fire = action(fire).pressed || fire_on_landing_};
    fire_on_landing_ = wanted.fire && state.phase == artillery::Phase::dropping;

    held_ = (held_ + tick_seconds) * glm::abs(glm::sign(adjust));
    const glm::vec3 change = adjust * glm::min(first_rate + held_ * held_ * rate_gain, top_rate) * tick_seconds;
    const artillery::Tank& tank = state.tank();
    wanted.aim = Aim{tank.aim.yaw + change.x, tank.aim.pitch + change.y};
    wanted.power = tank.power + change.z;
    if (action(use_shield).pressed) wanted.use = artillery::shield;
    if (action(use_battery).pressed) wanted.use = artillery::battery;
    if (action(use_fuel).pressed) wanted.use = artillery::fuel_can;
    if (action(next_weapon).pressed || action(previous_weapon).pressed) {
        wanted.weapon = weapon_beside(rules, state.players[state.turn], action(next_weapon).pressed);
    }
    return wanted;
}

}  // namespace scorchcore::client
