#include "editor/templates/new_level.hpp"

#include <algorithm>

#include <glm/geometric.hpp>

#include "editor/generate/open_ground.hpp"
#include "editor/generate/street_plan.hpp"
#include "editor/generate/town_mission.hpp"
#include "editor/playtest/survey/survey.hpp"
#include "formats/hash.hpp"
#include "game/geometry/angles.hpp"

namespace scorchcore {
namespace {

constexpr double outskirts = 25;
constexpr double headroom = 60;

/// The dry and level spot nearest to the west of the middle, facing the middle.
Spawn player_on(const Terrain& terrain, const Waters& water, std::uint64_t seed) {
    glm::vec2 best(0);
    float lowest_cost = std::numeric_limits<float>::max();
    for (int y = -16; y <= 16; ++y) {
        for (int x = -16; x <= 16; ++x) {
            const glm::vec2 point(x * 10, y * 10);
            const bool wet = water.reaches({point, terrain.height_at(point)}, 1);
            const float cost =
                glm::distance(point, {-40, 0}) + (1 - terrain.normal_at(point).z) * 3000 + (wet ? 1e5f : 0);
            if (cost >= lowest_cost) continue;
            lowest_cost = cost;
            best = point;
        }
    }
    return {{object_id(Random{seed}.next())}, "player", {best, 0}, std::round(yaw_of(-best))};
}

void add_city_mission(Level& level, std::uint64_t seed) {
    const World world = world_around(make_world(level, rigs_from(AssetPaths::for_level())), {0, 0});
    add_town_mission(level, world, open_ground(world, enemy_mech), true, seed);
    Random ids{seed ^ level.spawns.size()};
    for (Spawn& spawn : level.spawns) {
        if (spawn.info.id.empty()) spawn.info.id = object_id(content_hash(std::to_string(ids.next())));
    }
}

}  // namespace

Level new_level(const LevelRecipe& recipe) {
    Level level;
    level.name = recipe.name;
    level.destruction = true;
    const DistrictRecipe district{.seed = recipe.seed, .decay = recipe.decay};
    const double side = recipe.blocks * double{district.block_size};
    const int blocks_south = recipe.blocks / 2;
    const glm::dvec2 corner(-side / 2, -blocks_south * double{district.block_size});
    const Extent area{corner - district_margin, corner + side + district_margin};
    if (recipe.city) level.bounds = {{area.min - outskirts, 0}, {area.max + outskirts, district.high * 1.5 + headroom}};
    if (recipe.decay >= 0.5f) level.sky.preset = "smog";

    if (recipe.terrain) {
        // A city needs gentler slopes than open country.
        const double width = level.bounds.max.x - level.bounds.min.x;
        level.terrain = suggested_terrain(*recipe.terrain, recipe.city ? std::min(width * 0.5, 1000.0) : width);
        level.heights = generate_heights({.kind = *recipe.terrain, .seed = recipe.seed});
        level.bounds.max.z += level.terrain->high;
    }
    const Terrain terrain(level);
    const Waters water(level, {}, terrain);
    if (recipe.city) {
        for (LevelObject& object : generate_district(district, {area, terrain, water}))
            add_object(level, std::move(object));
        add_city_mission(level, recipe.seed);
        mend_tactical_faults(level);
    } else {
        level.spawns.push_back(player_on(terrain, water, recipe.seed));
    }
    return level;
}

}  // namespace scorchcore
