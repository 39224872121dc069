#pragma once

#include "editor/document/level/level_document.hpp"

namespace scorchcore {

/// Makes the ground flat under each selected building. Under a street it becomes level from side to side, with an even
/// slope from each point to the next. Banks blend it into the land around. It is part of the caller's step.
void level_ground_under_selection(LevelDocument& document);

}  // namespace scorchcore
