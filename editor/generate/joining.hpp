#pragma once

#include <span>
#include <vector>

#include "formats/level.hpp"

namespace scorchcore {

/// A new street, in pieces that end on the center lines of the old ones that they meet or nearly reach. What would run
/// along an old street, or stick out a little beyond one, is left out.
std::vector<Street> joined_to(const Street& street, std::span<const Street* const> old);

}  // namespace scorchcore
