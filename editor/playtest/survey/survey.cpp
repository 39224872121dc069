#include "editor/playtest/survey/survey.hpp"

#include <set>

#include "game/world/body.hpp"

namespace scorchcore {
namespace {

constexpr float faintly = 0.04f;

HeatMap fine_map(const Level& level) {
    return {{level.bounds.min, level.bounds.max}, 1.5, 512};
}

/// The top of whatever stands at a point.
glm::vec3 surface_at(const World& world, glm::vec2 point) {
    const glm::vec3 ground(point, ground_height(world, point));
    const auto hit = world.cast({{point, world.bounds().max.z - 0.01f}, ground});
    return hit ? hit->point : ground;
}

}  // namespace

HeatLayer walkable_ground(const Level& level, const std::filesystem::path& file) {
    HeatLayer layer{"Mech ground",
                    "Green: the enemy mechs can walk there. Grey: one could stand there, but none can get there",
                    {0.8f, 0.85f, 0.95f},
                    {0.1f, 0.9f, 0.35f},
                    false,
                    fine_map(level)};
    // One more mech gives the shipped kind's footing to a level that has none yet.
    Level with_mech = level;
    with_mech.spawns.push_back({.kind = "mech"});
    const mech::Arena arena = load_arena(with_mech, file).arena;
    std::set<std::pair<const Navigation*, Navigation::Region>> regions;
    for (std::size_t index = 0; index + 1 < placed_enemies(arena); ++index) {
        const mech::EnemyBody& body = arena.bodies[arena.enemies[index].kind];
        const auto footing = walker_footing(arena, arena.enemies[index]);
        if (footing && !body.obstacles) regions.emplace(body.navigation.get(), body.navigation->region_at(*footing));
    }
    const Navigation* usual = arena.bodies[arena.enemies[placed_enemies(arena) - 1].kind].navigation.get();
    std::set<const Navigation*> navigations{usual};
    for (const auto& [navigation, region] : regions) navigations.insert(navigation);
    navigations.erase(nullptr);
    layer.map.each_cell(layer.map.area(), [&](glm::ivec2 cell) {
        for (const Navigation* navigation : navigations) {
            for (const glm::vec3 footing : navigation->footings_at({layer.map.center_of(cell), 0})) {
                const bool reached = regions.empty() || regions.contains({navigation, navigation->region_at(footing)});
                layer.map.at(cell) = std::max(layer.map.at(cell), reached ? 1 : faintly);
            }
        }
    });
    return layer;
}

HeatLayer turret_sight(const Level& level, const std::filesystem::path& file) {
    HeatLayer layer{"Turret sight",
                    "Red: a turret sees a player who stands there. Yellow: it does once it has turned",
                    {1, 0.85f, 0.2f},
                    {1, 0.15f, 0.1f},
                    true,
                    fine_map(level)};
    const mech::Arena arena = load_arena(level, file).arena;
    const World& world = *arena.world;
    const glm::vec3 chest(0, 0, arena.rules.player.height * 0.6f);
    HeatMap& map = layer.map;
    for (const mech::EnemySpawn& turret : arena.enemies) {
        const mech::EnemyKind& kind = arena.rules.enemies[turret.kind];
        if (kind.behaviour != mech::Behaviour::turret || turret.carrier != mech::nobody) continue;
        const glm::vec3 eye = mech::eye_of(arena, mech::Enemy{.kind = turret.kind, .position = turret.position});
        const glm::dvec2 middle(eye);
        map.each_cell({middle - double{kind.sight}, middle + double{kind.sight}}, [&](glm::ivec2 cell) {
            if (map.at(cell) == 1 || glm::distance(map.center_of(cell), middle) > kind.sight) return;
            const glm::vec3 target = surface_at(world, map.center_of(cell)) + chest;
            if (glm::distance(eye, target) > kind.sight || !world.in_sight(eye, target)) return;
            map.at(cell) = mech::is_in_cone(kind, {turret.heading, 0}, target - eye) ? 1 : faintly;
        });
    }
    return layer;
}

}  // namespace scorchcore
