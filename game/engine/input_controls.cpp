#include "game/engine/input_controls.hpp"

#include <algorithm>
#include <array>

#include <SDL.h>

#include "formats/file.hpp"

namespace scorchcore {
namespace {

using Device = Control::Device;

constexpr std::array mouse_buttons{"", "Left", "Middle", "Right", "Back", "Forward"};
constexpr std::array<std::pair<Device, int>, 5> code_counts{{{Device::key, SDL_NUM_SCANCODES},
                                                             {Device::mouse, mouse_buttons.size()},
                                                             {Device::wheel, 2},
                                                             {Device::pad_button, SDL_CONTROLLER_BUTTON_MAX},
                                                             {Device::pad_axis, 2 * SDL_CONTROLLER_AXIS_MAX}}};

}  // namespace

std::string control_name(Control control) {
    switch (control.device) {
        case Device::key:
            return SDL_GetScancodeName(static_cast<SDL_Scancode>(control.code));
        case Device::mouse:
            return std::string("Mouse ") + mouse_buttons.at(control.code);
        case Device::wheel:
            return control.code == 0 ? "Wheel Up" : "Wheel Down";
        case Device::pad_button:
            return std::string("Pad ") +
                   SDL_GameControllerGetStringForButton(static_cast<SDL_GameControllerButton>(control.code));
        case Device::pad_axis:
            return std::string("Pad ") +
                   SDL_GameControllerGetStringForAxis(static_cast<SDL_GameControllerAxis>(control.code / 2)) +
                   (control.code % 2 == 0 ? "+" : "-");
    }
    return {};
}

std::optional<Control> control_from_name(const std::string& name) {
    const std::string wanted = lower_case(name);
    for (const auto& [device, count] : code_counts) {
        for (int code = 0; code < count && !name.empty(); ++code) {
            if (lower_case(control_name({device, code})) == wanted) return Control{device, code};
        }
    }
    return std::nullopt;
}

std::string control_label(Control control) {
    constexpr std::array axes{"Left stick right",  "Left stick left",  "Left stick down",  "Left stick up",
                              "Right stick right", "Right stick left", "Right stick down", "Right stick up",
                              "Left trigger",      "Left trigger",     "Right trigger",    "Right trigger"};
    constexpr std::array buttons{"A",
                                 "B",
                                 "X",
                                 "Y",
                                 "Back",
                                 "Guide",
                                 "Start",
                                 "Left stick click",
                                 "Right stick click",
                                 "Left bumper",
                                 "Right bumper",
                                 "D-pad up",
                                 "D-pad down",
                                 "D-pad left",
                                 "D-pad right"};
    if (control.device == Device::pad_axis) return axes.at(control.code);
    if (control.device == Device::pad_button && control.code < static_cast<int>(buttons.size()))
        return buttons.at(control.code);
    if (control.device == Device::key) {
        const char* typed = SDL_GetKeyName(SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(control.code)));
        // The top row is printed with digits even where it takes Shift to type them.
        if (*typed != '\0' && (control.code < SDL_SCANCODE_1 || control.code > SDL_SCANCODE_0)) return typed;
    }
    return control_name(control);
}

std::vector<ControlChange> control_changes(const SDL_Event& event) {
    switch (event.type) {
        case SDL_KEYDOWN:
        case SDL_KEYUP:
            if (event.key.repeat != 0) return {};
            return {{{Device::key, event.key.keysym.scancode}, event.type == SDL_KEYDOWN ? 1.0f : 0}};
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP:
            if (event.button.button >= mouse_buttons.size()) return {};
            return {{{Device::mouse, event.button.button}, event.type == SDL_MOUSEBUTTONDOWN ? 1.0f : 0}};
        case SDL_MOUSEWHEEL: {
            if (event.wheel.y == 0) return {};
            const Control turn{Device::wheel, event.wheel.y > 0 ? 0 : 1};
            return {{turn, 1}, {turn, 0}};
        }
        case SDL_CONTROLLERBUTTONDOWN:
        case SDL_CONTROLLERBUTTONUP:
            return {{{Device::pad_button, event.cbutton.button}, event.type == SDL_CONTROLLERBUTTONDOWN ? 1.0f : 0}};
        case SDL_CONTROLLERAXISMOTION: {
            constexpr float dead_zone = 0.18f;
            const auto past_dead_zone = [](float push) {
                return std::clamp((push - dead_zone) / (1 - dead_zone), 0.0f, 1.0f);
            };
            const float push = static_cast<float>(event.caxis.value) / SDL_JOYSTICK_AXIS_MAX;
            return {{{Device::pad_axis, 2 * event.caxis.axis}, past_dead_zone(push)},
                    {{Device::pad_axis, 2 * event.caxis.axis + 1}, past_dead_zone(-push)}};
        }
        default:
            return {};
    }
}

}  // namespace scorchcore
