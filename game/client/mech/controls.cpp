#include "game/client/mech/controls.hpp"

#include "game/mech/tick.hpp"

namespace scorchcore::client {
namespace {

glm::dvec2 turned(glm::dvec2 view, glm::dvec2 by) {
    return {std::remainder(view.x + by.x, 360.0), std::clamp(view.y + by.y, -90.0, 90.0)};
}

/// The bit of the healthiest idle core, or of the weakest running one.
unsigned core_to_switch(const mech::Cores& cores, bool on) {
    std::optional<std::size_t> best;
    for (std::size_t index = 0; index < cores.size(); ++index) {
        if (cores[index].active == on) continue;
        if (!best || (on ? cores[index].health > cores[*best].health : cores[index].health <= cores[*best].health))
            best = index;
    }
    return best ? 1U << *best : 0;
}

mech::WeaponId secondary_after(const std::vector<mech::WeaponId>& choices, mech::WeaponId current, int steps) {
    const auto count = std::ssize(choices);
    const auto index = std::find(choices.begin(), choices.end(), current) - choices.begin();
    return choices.empty() ? current : choices[(index + steps + count) % count];
}

}  // namespace

glm::dvec2 turn_by_mouse(glm::dvec2 view, const std::vector<glm::ivec2>& movements, const Settings& settings) {
    const glm::dvec2 per_count = glm::dvec2(-1, settings.invert_mouse ? 1 : -1) * double{settings.mouse_sensitivity};
    for (const glm::ivec2 counts : movements) view = turned(view, glm::dvec2(counts) * per_count);
    return view;
}

mech::Input to_mech_input(const TickInput& input, const Settings& settings, const mech::Rules& rules,
                          const mech::Player& player, glm::dvec2& view) {
    using enum MechAction;
    const auto action = [&](MechAction which) { return input.actions[static_cast<std::size_t>(which)]; };
    const auto axis = [&](MechAction plus, MechAction minus) { return action(plus).value - action(minus).value; };

    // Squared, so that a stick is fine near its middle.
    const glm::vec2 stick(axis(look_left, look_right),
                          axis(look_up, look_down) * (settings.invert_mouse ? -0.7f : 0.7f));
    view = turned(turn_by_mouse(view, input.mouse, settings),
                  stick * (glm::length(stick) * settings.look_speed * tick_seconds));

    unsigned toggles = 0;
    for (std::size_t core = 0; core < mech::core_count; ++core) {
        if (input.actions[static_cast<std::size_t>(first_core) + core].pressed) toggles |= 1U << core;
    }
    if (action(more_cores).pressed) toggles |= core_to_switch(player.cores, true);
    if (action(fewer_cores).pressed) toggles |= core_to_switch(player.cores, false);
    if (action(full_power).pressed || action(low_power).pressed) {
        const int count = action(low_power).pressed ? rules.player.low_power : static_cast<int>(mech::core_count);
        toggles = mech::toggles_to_run(player.cores, count, rules.player.critical_health);
    }

    mech::Input result{.move = {axis(forward, back), axis(left, right)},
                       .aim = {static_cast<float>(view.x), static_cast<float>(view.y)},
                       .thrust = action(thrust).held(),
                       .fire = action(fire).held(),
                       .secondary = action(secondary).held(),
                       .toggle_cores = static_cast<std::uint16_t>(toggles),
                       .dash = action(dash).pressed};
    if (const int steps = action(next_weapon).pressed - action(previous_weapon).pressed; steps != 0) {
        result.select = secondary_after(mech::secondaries_of(rules, player), player.secondary, steps);
    }
    return result;
}

}  // namespace scorchcore::client
