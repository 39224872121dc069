#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

union SDL_Event;

namespace scorchcore {

/// Something that can be pressed. A key is known by its position, not by what it types.
struct Control {
    enum class Device : std::uint8_t { key, mouse, wheel, pad_button, pad_axis };

    Device device = Device::key;
    int code = 0;  ///< SDL's scancode or button; 0 up and 1 down; or twice the axis, plus 1 for its negative half.

    bool on_gamepad() const { return device == Device::pad_button || device == Device::pad_axis; }
    auto operator<=>(const Control&) const = default;
};

/// As stored in settings: "W" (the key that has it on a US keyboard), "Mouse Left", "Wheel Up", "Pad a", "Pad leftx-".
std::string control_name(Control control);
/// In any letter case.
std::optional<Control> control_from_name(const std::string& name);
/// For people: a key goes by what it types on their keyboard.
std::string control_label(Control control);

struct ControlChange {
    Control control;
    float value = 0;  ///< 0 released, 1 fully pressed.
};

/// What an event presses and releases, in order. A turn of the wheel does both.
std::vector<ControlChange> control_changes(const SDL_Event& event);

}  // namespace scorchcore
