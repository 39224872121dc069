#pragma once

#include <vector>

#include "game/rig/rig.hpp"

namespace scorchcore {

/// At most `most` boxes that together hold all of the rig's in its rest pose. Neighbours share one.
std::vector<RigBox> fewer_boxes(const Rig& rig, std::size_t most);

}  // namespace scorchcore
