// What a building's tags say of its roof, and a plausible guess where they say nothing.
#pragma once

#include <map>

#include "editor/import/features/tags.hpp"
#include "formats/level.hpp"
#include "game/sim/random.hpp"

namespace scorchcore {

/// Whether the tags name a shape other than flat.
bool has_pitched_roof(const Tags& tags);

/// Sets the roof's shape, height and direction. Storeys count only the walls, so a building whose height is not stated
/// grows by its roof. `unit` is the metres of a bare number.
void give_stated_roof(Building& building, const Tags& tags, double unit);

/// How many of the roofs in each part of a town are known to be pitched.
class Neighbourhoods {
public:
    void count(const Tags& tags, glm::dvec2 place);
    /// Within about 200 m; nothing where too few are known.
    std::optional<double> pitched_share(glm::dvec2 place) const;

private:
    std::map<std::pair<int, int>, glm::ivec2> counts_;  ///< Pitched, and all that are known.
};

/// Pitched on houses and churches, flat on offices, and like the neighbours' on the rest. It keeps its height.
void guess_roof(Building& building, const Tags& tags, std::optional<double> pitched_share, Random& random);

}  // namespace scorchcore
