#pragma once

#include "editor/document/level_document.hpp"
#include "editor/generate/district.hpp"

namespace scorchcore {

/// Generates a district round what is there: nothing new lands on a building, a street, a prop or a spawn. Adds a
/// player only if there is none, and raises the level's top if the towers need it. Returns how many objects it added.
std::size_t add_district(LevelDocument& document, DistrictRecipe recipe, const Extent& area);

}  // namespace scorchcore
