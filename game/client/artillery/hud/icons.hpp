#pragma once

#include <glm/vec2.hpp>
#include <imgui.h>

#include "game/artillery/rules.hpp"

namespace scorchcore::client {

/// Draws a product's icon, `size` across, in the window's units. It follows from what the product does, so a level's
/// own weapons have icons too.
void draw_icon(ImDrawList& list, glm::vec2 middle, float size, const artillery::Rules& rules, std::size_t product,
               float opacity = 1);

}  // namespace scorchcore::client
