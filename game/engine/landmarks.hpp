#pragma once

// Where the controls are on the screen, by name, so that tests and scripts can drive a window without knowing its
// layout. If SCORCHCORE_LANDMARKS names a file, a program writes them there as JSON whenever that file is absent, no
// input is waiting and the layout has settled. Without that variable, marking costs next to nothing.

#include <string_view>

#include <glm/vec2.hpp>

namespace scorchcore {

/// Notes a rectangle of the window, in pixels. If a frame marks a name twice, the first counts.
void mark_area(std::string_view name, glm::vec2 min, glm::vec2 max);
/// Notes the part of ImGui's last item that shows.
void mark_item(std::string_view name);

/// The Ui calls this at the end of each frame. One that is not `shown` is never written.
void finish_landmarks(bool shown);

}  // namespace scorchcore
