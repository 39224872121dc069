#include "game/world/terrain_generators.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "game/sim/random.hpp"

namespace scorchcore {
namespace {

struct Field {
    int side;
    std::vector<float> values = std::vector<float>(static_cast<std::size_t>(side) * side);

    float& at(int x, int y) { return values[static_cast<std::size_t>(y) * side + x]; }
};

void add_hill(Field& field, glm::vec2 center, float radius) {
    const glm::ivec2 low = glm::max(glm::ivec2(center - radius), 0);
    const glm::ivec2 high = glm::min(glm::ivec2(center + radius) + 1, field.side - 1);
    for (int y = low.y; y <= high.y; ++y) {
        for (int x = low.x; x <= high.x; ++x) {
            const glm::vec2 away = glm::vec2(x, y) - center;
            field.at(x, y) += std::max(0.0f, radius * radius - glm::dot(away, away));
        }
    }
}

Field pile_hills(const TerrainRecipe& recipe, Random& random) {
    Field field{recipe.side};
    const auto half = static_cast<float>(field.side - 1) / 2;
    for (int hill = 0; hill < recipe.hills; ++hill) {
        const float radius = std::min(recipe.hill_size, 0.45f) * 2 * half * random.between(0.2f, 1);
        glm::vec2 offset;
        do {
            offset.x = random.between(-1, 1);
            offset.y = random.between(-1, 1);
        } while (recipe.kind == TerrainKind::islands && glm::length(offset) > 1);
        // An island's hills stay clear of the rim, which therefore keeps the lowest height.
        add_hill(field, half + offset * (recipe.kind == TerrainKind::islands ? half - radius : half), radius);
    }
    return field;
}

/// The mean of those of four neighbours that exist: three, on an edge.
float neighbours_mean(Field& field, glm::ivec2 at, glm::ivec2 offset) {
    float sum = 0;
    float count = 0;
    for (int turn = 0; turn < 4; ++turn, offset = {-offset.y, offset.x}) {
        const glm::ivec2 other = at + offset;
        if (other.x < 0 || other.y < 0 || other.x >= field.side || other.y >= field.side) continue;
        sum += field.at(other.x, other.y);
        ++count;
    }
    return sum / count;
}

Field diamond_square(const TerrainRecipe& recipe, Random& random) {
    const auto cells = static_cast<int>(std::bit_ceil(static_cast<unsigned>(recipe.side - 1)));
    Field field{cells + 1};
    for (int corner = 0; corner < 4; ++corner)
        field.at(corner % 2 * cells, corner / 2 * cells) = random.between(-0.3f, 0.3f);
    float offset = 1;
    for (int half = cells / 2; half >= 1; half /= 2, offset *= recipe.roughness) {
        for (int y = half; y < cells; y += 2 * half) {
            for (int x = half; x < cells; x += 2 * half) {
                field.at(x, y) = neighbours_mean(field, {x, y}, {half, half}) + random.between(-offset, offset);
            }
        }
        for (int y = 0; y <= cells; y += half) {
            for (int x = (y + half) % (2 * half); x <= cells; x += 2 * half) {
                field.at(x, y) = neighbours_mean(field, {x, y}, {half, 0}) + random.between(-offset, offset);
            }
        }
    }
    return field;
}

}  // namespace

std::optional<TerrainKind> terrain_kind_named(std::string_view name) {
    const auto found = std::ranges::find(terrain_kind_names, name);
    if (found == terrain_kind_names.end()) return std::nullopt;
    return static_cast<TerrainKind>(found - terrain_kind_names.begin());
}

Heightmap generate_heights(const TerrainRecipe& recipe) {
    if (recipe.kind == TerrainKind::flat) return {recipe.side, recipe.side};
    Random random{recipe.seed};
    const Field field =
        recipe.kind == TerrainKind::mountains ? diamond_square(recipe, random) : pile_hills(recipe, random);
    const auto [lowest, highest] = std::ranges::minmax(field.values);
    const float range = std::max(highest - lowest, 1e-9f);
    Heightmap heights(field.side, field.side);
    for (std::size_t i = 0; i < field.values.size(); ++i) {
        heights.samples[i] = static_cast<std::uint16_t>(std::lround((field.values[i] - lowest) / range * 65535));
    }
    return heights;
}

TerrainSettings suggested_terrain(TerrainKind kind, double side) {
    constexpr double relief[] = {0.06, 0.1, 0.09, 0.22};
    const auto index = static_cast<std::size_t>(kind);
    TerrainSettings terrain{.high = std::max(1.0, std::round(side * relief[index])),
                            .palette = terrain_kind_names[index]};
    if (kind == TerrainKind::islands) terrain.water = std::round(terrain.high * 1.6) / 10;
    return terrain;
}

}  // namespace scorchcore
