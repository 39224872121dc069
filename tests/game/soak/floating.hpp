#pragma once

#include <optional>
#include <string>

#include "game/destruction/destruction.hpp"

namespace scorchcore::test {

/// Names a building or a prop that was joined to the ground in the whole level, and no longer is. It asks only what
/// touches what, and so shares no reasoning with the rules.
std::optional<std::string> find_floating(const Destruction& destruction, const World& world);

}  // namespace scorchcore::test
