#pragma once

#include <vector>

#include "game/world/navigation.hpp"

namespace scorchcore {

/// For each walker, the one whose Navigation it uses, of at most `most` different ones. While there are no more sizes
/// than that, each is its own. Beyond, those most alike share one that fits only where all of them do.
std::vector<Walker> walker_classes(const std::vector<Walker>& walkers, std::size_t most);

}  // namespace scorchcore
