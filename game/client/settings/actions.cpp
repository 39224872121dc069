#include "game/client/settings/actions.hpp"

namespace scorchcore::client {
namespace {

ActionSet make_mech_actions() {
    ActionSet set{"mech",
                  "Mech",
                  {{"forward", "Forward", {"W", "Up", "Pad lefty-"}},
                   {"back", "Back", {"S", "Down", "Pad lefty+"}},
                   {"left", "Step left", {"A", "Pad leftx-"}},
                   {"right", "Step right", {"D", "Pad leftx+"}},
                   {"thrust", "Thrusters", {"Space", "Pad a"}},
                   {"fire", "Fire primary", {"Mouse Left", "Pad righttrigger+"}},
                   {"secondary", "Fire secondary", {"Mouse Right", "Pad lefttrigger+"}},
                   {"next_weapon", "Next secondary", {"Wheel Down", "Tab", "Pad rightshoulder"}},
                   {"previous_weapon", "Previous secondary", {"Wheel Up", "Pad leftshoulder"}},
                   {"look_left", "Look left", {"Left", "Pad rightx-"}},
                   {"look_right", "Look right", {"Right", "Pad rightx+"}},
                   {"look_up", "Look up", {"PageUp", "Pad righty-"}},
                   {"look_down", "Look down", {"PageDown", "Pad righty+"}},
                   {"more_cores", "One core more", {"E", "Pad dpup"}},
                   {"fewer_cores", "One core fewer", {"Q", "Pad dpdown"}}}};
    int number = 0;
    for (const char key : std::string("1234567890-=")) {
        const std::string digits = std::to_string(++number);
        set.actions.push_back({"core" + digits, "Core " + digits, {std::string(1, key)}});
    }
    set.actions.push_back({"log", "Radio log", {"L", "Pad back"}});
    set.actions.push_back({"dash", "Dash", {"Left Shift", "Pad b"}, true});
    set.actions.push_back({"full_power", "Full power", {"R", "Pad y"}, true});
    set.actions.push_back({"low_power", "Low power", {"F", "Pad x"}, true});
    return set;
}

}  // namespace

const ActionSet& shell_actions() {
    static const ActionSet set{"shell",
                               "General",
                               {{"pause", "Pause", {"Escape", "Pad start"}},
                                {"console", "Console", {"`"}},
                                {"photo", "Photo mode", {"F2"}},
                                {"chat", "Chat", {"Return"}, true}}};
    return set;
}

const ActionSet& mech_actions() {
    static const ActionSet set = make_mech_actions();
    return set;
}

const ActionSet& tank_actions() {
    static const ActionSet set{"artillery",
                               "Artillery",
                               {{"forward", "Drive forward", {"Up", "Pad lefty-"}},
                                {"back", "Drive back", {"Down", "Pad lefty+"}},
                                {"left", "Turn left", {"Left", "Pad leftx-"}},
                                {"right", "Turn right", {"Right", "Pad leftx+"}},
                                {"raise", "Raise the barrel", {"W", "Pad righty-"}},
                                {"lower", "Lower the barrel", {"S", "Pad righty+"}},
                                {"turret_left", "Turret left", {"A", "Pad rightx-"}},
                                {"turret_right", "Turret right", {"D", "Pad rightx+"}},
                                {"more_power", "More power", {"=", "Keypad +", "Pad righttrigger+"}},
                                {"less_power", "Less power", {"-", "Keypad -", "Pad lefttrigger+"}},
                                {"fire", "Fire", {"Space", "Pad a"}},
                                {"next_weapon", "Next weapon", {"Tab", "Pad rightshoulder"}},
                                {"previous_weapon", "Previous weapon", {"Q", "Pad x"}},
                                {"shield", "Use a shield", {"1", "Pad dpleft"}},
                                {"battery", "Use a battery", {"2", "Pad dpup"}},
                                {"fuel", "Use a fuel can", {"3", "Pad dpright"}},
                                {"hurry", "Hurry play along", {"F", "Pad y"}},
                                {"camera", "Keys move the camera", {"Left Shift", "Right Shift", "Pad leftshoulder"}},
                                {"drag", "Mouse moves the camera", {"Mouse Right"}},
                                {"zoom_in", "Zoom in", {"PageUp"}},
                                {"zoom_out", "Zoom out", {"PageDown"}},
                                {"point", "Mouse aims", {"Mouse Left"}},
                                {"power_up", "Power up a notch", {"Wheel Up"}},
                                {"power_down", "Power down a notch", {"Wheel Down"}},
                                {"target", "Turn to the next target", {"T", "Pad rightstick"}},
                                {"view", "Next view", {"V", "Pad back"}},
                                {"map", "Whole map", {"M", "Pad leftstick"}},
                                {"arsenal", "Weapons and items", {"E", "Pad dpdown"}}}};
    return set;
}

std::vector<const ActionSet*> all_action_sets() {
    return {&mech_actions(), &tank_actions(), &shell_actions()};
}

}  // namespace scorchcore::client
