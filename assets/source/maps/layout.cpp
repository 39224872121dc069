#include "assets/source/maps/layout.hpp"

#include "game/sim/random.hpp"

namespace scorchcore::maps {

Level blank(const char* name, const char* description, glm::dvec2 half_size, double ceiling, SkySettings sky) {
    Level level;
    level.name = name;
    level.description = description;
    level.bounds = {{-half_size, 0}, {half_size, ceiling}};
    level.sky = std::move(sky);
    return level;
}

void add_district(Level& level, Extent area, DistrictRecipe recipe) {
    recipe.enemies = 0;
    recipe.player = false;
    recipe.roofs = false;
    const Terrain terrain(level);
    for (LevelObject& object : generate_district(recipe, {area, terrain, Waters(level, level.areas, terrain)})) {
        add_object(level, std::move(object));
    }
}

void shape_ground(Level& level, TerrainSettings settings, const std::function<float(glm::vec2)>& height, int side) {
    level.terrain = std::move(settings);
    level.heights = Heightmap(side, side);
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column) {
            const glm::dvec2 share = glm::dvec2(column, side - 1 - row) / (side - 1.0);
            const glm::vec2 point = glm::mix(glm::dvec2(level.bounds.min), glm::dvec2(level.bounds.max), share);
            level.heights.at(column, row) = static_cast<std::uint16_t>(std::clamp(height(point), 0.0f, 1.0f) * 65535);
        }
    }
}

float ripple(glm::vec2 point, float size) {
    const glm::vec2 at = point * (6.28f / size);
    return (std::sin(at.x + 1.7f * std::sin(at.y * 0.6f)) + std::sin(at.y * 1.1f + 1.3f * std::sin(at.x * 0.7f + 2))) /
           2;
}

float distance_to(const Extent& area, glm::vec2 point) {
    return glm::distance(point, glm::clamp(point, glm::vec2(area.min), glm::vec2(area.max)));
}

void add_structure(Level& level, const char* name, Extent area, double base, double height, const char* style) {
    level.buildings.push_back({{object_id(Random{level.buildings.size()}.next()), name},
                               {area.min, {area.max.x, area.min.y}, area.max, {area.min.x, area.max.y}},
                               {},
                               base,
                               height,
                               style});
}

}  // namespace scorchcore::maps
