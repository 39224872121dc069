#pragma once

#include <array>
#include <vector>

#include "game/geometry/prism.hpp"

namespace scorchcore {

/// Four corners, anticlockwise. Two of them may be the same.
using Trapezoid = std::array<glm::vec2, 4>;

/// What a prism covers, seen from above, from x = `window.low` to `window.high`. Its walls may come in any order.
std::vector<Trapezoid> plan_of(const Prism& prism, Span window = {-1e9f, 1e9f});

}  // namespace scorchcore
