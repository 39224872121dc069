#include "game/client/artillery/controls.hpp"

#include "game/client/artillery/view/sighting.hpp"

namespace scorchcore::client {
namespace {

/// For the turret, the barrel and the power: the step of a tap, and the rate's gain and limit while the key is held.
constexpr glm::vec3 first_rate{3, 3, 2};
constexpr glm::vec3 rate_gain{70, 35, 25};
constexpr glm::vec3 top_rate{90, 40, 40};
/// The window's units that the pointer may move in a click.
constexpr float click_slop = 4;

const TickInput::Action& action_in(const TickInput& input, TankAction action) {
    return input.actions[static_cast<std::size_t>(action)];
}

std::size_t weapon_beside(const artillery::Rules& rules, const artillery::Player& player, bool next) {
    const std::size_t count = rules.weapons.size();
    std::size_t weapon = player.tank.weapon;
    do {
        weapon = (weapon + (next ? 1 : count - 1)) % count;
    } while (weapon != 0 && player.stock[weapon] == 0);
    return weapon;
}

/// Turns the turret to a point. A ray is aimed straight at it.
Aim aim_towards(const MatchView& view, glm::vec3 point) {
    const artillery::Tank& tank = view.tank();
    const Aim straight = aim_along(point - tank.pivot());
    return view.config.rules.weapons[tank.weapon].beam > 0 ? straight : Aim{straight.yaw, tank.aim.pitch};
}

void turn_to(const MatchView& view, int seat, TankControls::Orders& orders) {
    if (!view.awaits_person() || seat == view.seat()) return;
    orders.input.aim = aim_towards(view, view.state.players[seat].tank.pivot());
    if (!are_allies(view.config.setup, seat, view.seat())) orders.target = seat;
}

void change_vantage(const TickInput& input, ArtilleryCamera& camera) {
    if (action_in(input, TankAction::next_view).pressed)
        camera.set_vantage(
            static_cast<Vantage>((static_cast<std::size_t>(camera.vantage()) + 1) % vantage_names.size()));
    if (action_in(input, TankAction::map_view).pressed)
        camera.set_vantage(camera.vantage() == Vantage::map ? Vantage::tank : Vantage::map);
}

}  // namespace

bool TankControls::take_pointer(const PointerEvent& event) {
    const bool is_taken = buttons_.take(event);
    const glm::vec2 movement = event.position - std::exchange(pointer_, event.position);
    if (event.type == PointerEvent::Type::move) {
        button_down_ = button_down_ && event.any_down;
        if (!button_down_) return false;
        dragged_ += movement;
        travel_ += glm::length(movement);
    } else {
        button_down_ = event.type == PointerEvent::Type::press && !is_taken;
        if (button_down_) travel_ = 0;
    }
    return is_taken;
}

void TankControls::read_clicks(TickInput& input, const MatchView& view, ArtilleryCamera& camera, Orders& orders) {
    using Kind = HudAction::Kind;
    bool slides = buttons_.held().kind == Kind::power_slider;
    if (buttons_.held().kind == Kind::key) input.actions[buttons_.held().index].value = 1;
    for (const HudAction click : buttons_.take_clicks()) {
        if (click.kind == Kind::key) input.actions[click.index] = {1, true};
        if (click.kind == Kind::item) orders.input.use = click.index;
        if (click.kind == Kind::target) turn_to(view, static_cast<int>(click.index), orders);
        if (click.kind == Kind::vantage) camera.set_vantage(static_cast<Vantage>(click.index));
        if (click.kind == Kind::hurry) hurries_ = !hurries_;
        slides |= click.kind == Kind::power_slider;
    }
    if (slides)
        orders.input.power =
            buttons_.share_across() * most_power(view.state.world, air_of(view.config.rules, view.state));
}

glm::vec2 TankControls::read_mouse(const TickInput& input, const Settings& settings, ArtilleryCamera& camera) {
    // A button may go up in the same tick as its last movement.
    const bool orbits = std::exchange(was_orbiting_, action_in(input, TankAction::drag).held()) || was_orbiting_;
    const bool points = was_pointing_ || action_in(input, TankAction::point).held();
    glm::vec2 movement = travel_ > click_slop ? dragged_ : glm::vec2(0);
    // These actions may be bound to keys too.
    if (dragged_ == glm::vec2(0) && !button_down_ &&
        (action_in(input, TankAction::drag).held() || action_in(input, TankAction::point).held()) &&
        !action_in(input, TankAction::drag).pressed && !action_in(input, TankAction::point).pressed) {
        for (const glm::ivec2 counts : input.mouse) movement += counts;
        travel_ += glm::length(movement);
    }
    dragged_ = {0, 0};
    const glm::vec2 degrees = -movement * glm::vec2(1, settings.invert_mouse ? -1 : 1) * settings.mouse_sensitivity;
    if (orbits) camera.orbit(degrees * 2.5f, 1);
    return points && !orbits ? degrees : glm::vec2(0);
}

float TankControls::read_wheel(int notches) {
    constexpr float finest_step = 0.2f;
    constexpr float coarsest_step = 2;
    wheel_rate_ *= 0.9f;
    if (notches == 0) return 0;
    const float step = std::min(finest_step * (1 + std::floor(wheel_rate_ * 3)), coarsest_step);
    wheel_rate_ += 1;
    return static_cast<float>(notches) * step;
}

void TankControls::point_turret(const MatchView& view, const Camera& camera, Orders& orders) const {
    const glm::vec2 place = buttons_.pointer_in_view() * std::tan(glm::radians(camera.field_of_view / 2));
    const glm::vec3 way =
        glm::normalize(camera.forward() + camera.right() * (place.x * buttons_.aspect()) + camera.up() * place.y);
    const Segment ray{camera.position, camera.position + way * camera.far};
    for (int seat = 0; seat < std::ssize(view.state.players); ++seat) {
        const artillery::Tank& tank = view.state.players[seat].tank;
        OrientedBox box = tank.box();
        box.half_size *= 1.3f * tank_enlargement(tank.position, camera);
        if (tank.alive() && cast(ray, box)) return turn_to(view, seat, orders);
    }
    // The camera may stand outside the level, so the barrier does not count.
    const auto hit = view.state.world.cast(ray);
    const auto ground = view.state.world.terrain().intersect(ray.from, ray.to);
    orders.input.aim =
        aim_towards(view, hit && hit->surface != Surface::barrier ? hit->point : ray.at(ground.value_or(1)));
}

TankControls::Orders TankControls::read(TickInput input, const Settings& settings, const MatchView& view,
                                        ArtilleryCamera& camera) {
    using enum TankAction;
    Orders orders;
    read_clicks(input, view, camera, orders);
    const auto action = [&](TankAction which) { return action_in(input, which); };
    const auto axis = [&](TankAction plus, TankAction minus) { return action(plus).value - action(minus).value; };
    const glm::vec3 adjust(axis(turret_left, turret_right), axis(raise, lower), axis(more_power, less_power));
    const bool looking = action(camera_key).held();
    const glm::vec2 dragged = read_mouse(input, settings, camera);
    const bool has_clicked =
        std::exchange(was_pointing_, action(point).held()) && !was_pointing_ && travel_ <= click_slop;

    change_vantage(input, camera);
    // The wheel zooms when the tank has no use for it, or when an older binding says that it does.
    const int notches = action(power_up).pressed - action(power_down).pressed;
    const float zoom = axis(zoom_out, zoom_in);
    const bool wheel_zooms = looking || action(drag).held() || !view.awaits_person() || zoom != 0;
    const float zoom_step = action(zoom_in).pressed || action(zoom_out).pressed ? 0.12f : 0.02f;
    const float zoom_steps =
        (wheel_zooms ? static_cast<float>(-notches) * 0.12f : 0) + (notches == 0 ? zoom * zoom_step : 0);
    const glm::vec2 turn =
        glm::vec2(axis(right, left), axis(back, forward)) * (settings.look_speed * 0.6f * tick_seconds);
    camera.orbit(looking ? turn : glm::vec2(0), std::exp(zoom_steps - (looking ? adjust.y * 0.02f : 0)));
    if (looking) return {};

    // A shot that is asked for while the tanks drop in is fired as they land.
    artillery::Input& wanted = orders.input;
    wanted.drive = axis(forward, back);
    wanted.steer = axis(left, right);
    wanted.fire = action(fire).pressed || fire_on_landing_;
    fire_on_landing_ = wanted.fire && view.state.phase == artillery::Phase::dropping;

    if (has_clicked) point_turret(view, camera.at(1), orders);
    if (const auto next = action(TankAction::next_target).pressed ? client::next_target(view) : std::nullopt)
        turn_to(view, *next, orders);
    held_ = (held_ + tick_seconds) * glm::abs(glm::sign(adjust));
    const glm::vec3 change = adjust * glm::min(first_rate + held_ * held_ * rate_gain, top_rate) * tick_seconds +
                             glm::vec3(dragged, read_wheel(wheel_zooms ? 0 : notches));
    const artillery::Tank& tank = view.tank();
    const Aim aim = wanted.aim.value_or(tank.aim);
    wanted.aim = Aim{aim.yaw + change.x, aim.pitch + change.y};
    wanted.power = wanted.power.value_or(tank.power) + change.z;
    if (action(use_shield).pressed) wanted.use = artillery::shield;
    if (action(use_battery).pressed) wanted.use = artillery::battery;
    if (action(use_fuel).pressed) wanted.use = artillery::fuel_can;
    if (action(next_weapon).pressed || action(previous_weapon).pressed)
        wanted.weapon = weapon_beside(view.config.rules, view.state.players[view.seat()], action(next_weapon).pressed);
    orders.opens_arsenal = action(arsenal).pressed;
    return orders;
}

}  // namespace scorchcore::client
