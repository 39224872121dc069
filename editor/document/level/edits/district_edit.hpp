#pragma once

#include "editor/document/level/level_document.hpp"
#include "editor/generate/district.hpp"

namespace scorchcore {

struct DistrictResult {
    std::size_t objects = 0;
    const char* why_empty = "";  ///< A sentence, if no building was added.
};

/// Generates a district round what is there: nothing new lands on a building, a street, a prop or a spawn. Adds a
/// player only if there is none, and raises the level's top if the towers need it.
DistrictResult add_district(LevelDocument& document, DistrictRecipe recipe, const Extent& area);

}  // namespace scorchcore
