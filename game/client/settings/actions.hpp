#pragma once

#include <string>
#include <vector>

namespace scorchcore::client {

/// Something that a player can ask for, and bind to any controls.
struct Action {
    std::string name;  ///< In settings and in commands.
    std::string label;
    std::vector<std::string> default_controls;
    /// It is newer than some stored settings, so it does without a default that they give to an earlier action.
    bool gives_way = false;
};

/// The actions of one mode, or of the shell. An action is known by its index.
struct ActionSet {
    std::string name;
    std::string label;
    std::vector<Action> actions;
};

enum class ShellAction : std::size_t { pause, console, photo, chat };

enum class MechAction : std::size_t {
    forward,
    back,
    left,
    right,
    thrust,
    fire,
    secondary,
    next_weapon,
    previous_weapon,
    look_left,
    look_right,
    look_up,
    look_down,
    more_cores,
    fewer_cores,
    first_core,  ///< Eleven more follow.
    log = first_core + 12,
    dash,
    full_power,
    low_power,
};

enum class TankAction : std::size_t {
    forward,
    back,
    left,
    right,
    raise,
    lower,
    turret_left,
    turret_right,
    more_power,
    less_power,
    fire,
    next_weapon,
    previous_weapon,
    use_shield,
    use_battery,
    use_fuel,
    hurry,
    camera_key,
    drag,
    zoom_in,
    zoom_out,
    point,
    power_up,
    power_down,
    next_target,
    next_view,
    map_view,
    arsenal,
};

const ActionSet& shell_actions();
const ActionSet& tank_actions();
const ActionSet& mech_actions();
std::vector<const ActionSet*> all_action_sets();

}  // namespace scorchcore::client
