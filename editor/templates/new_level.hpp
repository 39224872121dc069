#pragma once

#include "editor/generate/district.hpp"
#include "game/world/terrain_generators.hpp"

namespace scorchcore {

/// The largest city that stays within a level's limit on objects.
inline constexpr int max_city_blocks = 150;

struct LevelRecipe {
    std::string name;
    std::uint64_t seed = 1;
    bool city = false;
    int blocks = 6;  ///< a side; the main avenue runs east through the origin
    float decay = 0;
    std::optional<TerrainKind> terrain;
};

/// A level with a player spawn, which passes every check.
Level new_level(const LevelRecipe& recipe);

}  // namespace scorchcore
