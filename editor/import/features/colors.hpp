#pragma once

#include <optional>
#include <string_view>

#include <glm/vec3.hpp>

#include "editor/import/features/tags.hpp"

namespace scorchcore {

/// From "#c8a064", "#ca6", "c8a064" or a name such as "light_grey", in lower case. A name gives the shade that a
/// building of that color has, and not the screen's pure one.
std::optional<glm::dvec3> parse_color(std::string_view text);

std::optional<glm::dvec3> wall_color_of(const Tags& tags);
/// From its color, or else from its material.
std::optional<glm::dvec3> roof_color_of(const Tags& tags);

}  // namespace scorchcore
