#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "formats/level.hpp"

namespace scorchcore {

enum class TerrainKind : std::uint8_t { flat, hills, islands, mountains };
/// In the order of TerrainKind. Each is also the name of a shipped palette.
inline constexpr std::array<const char*, 4> terrain_kind_names = {"flat", "hills", "islands", "mountains"};
std::optional<TerrainKind> terrain_kind_named(std::string_view name);

struct TerrainRecipe {
    TerrainKind kind = TerrainKind::hills;
    std::uint64_t seed = 1;
    int side = 257;           ///< samples; mountains round it up to a power of two, plus one
    int hills = 160;          ///< hills and islands: how many are piled up
    float hill_size = 0.16f;  ///< their largest radius, as a share of the side
    float roughness = 0.5f;   ///< mountains: the share of the random offset that each pass keeps

    bool operator==(const TerrainRecipe&) const = default;
};

/// Uses the whole range of the samples, unless flat. The same recipe gives the same heights everywhere.
Heightmap generate_heights(const TerrainRecipe& recipe);

/// Heights, water and palette that suit the kind, on a level of `side` metres.
TerrainSettings suggested_terrain(TerrainKind kind, double side);

}  // namespace scorchcore
