#include "editor/generate/new_level.hpp"

#include <algorithm>

#include <glm/geometric.hpp>

#include "editor/generate/street_plan.hpp"
#include "editor/playtest/survey.hpp"
#include "game/world/angles.hpp"

namespace scorchcore {
namespace {

constexpr double open_ground = 25;
constexpr double headroom = 60;

/// The dry and level spot nearest to the west of the middle, facing the middle.
Spawn player_on(const Terrain& terrain, std::optional<double> water, std::uint64_t seed) {
    glm::vec2 best(0);
    float lowest_cost = std::numeric_limits<float>::max();
    for (int y = -16; y <= 16; ++y) {
        for (int x = -16; x <= 16; ++x) {
            const glm::vec2 point(x * 10, y * 10);
            const bool wet = water && terrain.height_at(point) < *water + 1;
            const float cost =
                glm::distance(point, {-40, 0}) + (1 - terrain.normal_at(point).z) * 3000 + (wet ? 1e5f : 0);
            if (cost >= lowest_cost) continue;
            lowest_cost = cost;
            best = point;
        }
    }
    return {{object_id(Random{seed}.next())}, "player", {best, 0}, std::round(yaw_of(-best))};
}

}  // namespace

Level new_level(const LevelRecipe& recipe) {
    Level level;
    level.name = recipe.name;
    const DistrictRecipe district{.seed = recipe.seed, .decay = recipe.decay};
    const double side = recipe.blocks * double{district.block_size};
    const int blocks_south = recipe.blocks / 2;
    const glm::dvec2 corner(-side / 2, -blocks_south * double{district.block_size});
    const Extent area{corner - district_margin, corner + side + district_margin};
    if (recipe.city)
        level.bounds = {{area.min - open_ground, 0}, {area.max + open_ground, district.high * 1.5 + headroom}};
    if (recipe.decay >= 0.5f) level.sky.preset = "smog";

    if (recipe.terrain) {
        // A city needs gentler slopes than open country.
        const double width = level.bounds.max.x - level.bounds.min.x;
        level.terrain = suggested_terrain(*recipe.terrain, recipe.city ? std::min(width * 0.5, 1000.0) : width);
        level.heights = generate_heights({.kind = *recipe.terrain, .seed = recipe.seed});
        level.bounds.max.z += level.terrain->high;
    }
    const Terrain terrain(level);
    const std::optional<double> water = level.terrain ? level.terrain->water : std::nullopt;
    if (recipe.city) {
        for (LevelObject& object : generate_district(district, {area, terrain, water}))
            add_object(level, std::move(object));
        mend_tactical_faults(level);
    } else {
        level.spawns.push_back(player_on(terrain, water, recipe.seed));
    }
    return level;
}

}  // namespace scorchcore
