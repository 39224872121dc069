#include "editor/playtest/survey/level_arena.hpp"

#include "game/world/body.hpp"

namespace scorchcore {

LevelArena load_arena(const Level& level, const std::filesystem::path& file, const std::string& difficulty) {
    const AssetPaths paths = AssetPaths::for_level(file);
    const RigSource rigs = rigs_from(paths);
    LevelArena loaded{mech::make_arena(std::make_shared<World>(make_world(level, rigs)), level,
                                       mech::load_rules(paths, {level.rules, file}, difficulty), rigs, file)};
    for (const mech::EnemySpawn& enemy : loaded.arena.enemies) loaded.spawns.push_back(enemy.spawn);
    return loaded;
}

std::size_t placed_enemies(const mech::Arena& arena) {
    return static_cast<std::size_t>(std::ranges::count(arena.enemies, mech::nobody, &mech::EnemySpawn::carrier));
}

namespace {

/// One that starts in the air falls to whatever is under it.
glm::vec3 landing_place(const mech::Arena& arena, const mech::EnemySpawn& enemy) {
    const Cylinder hull = mech::hull_of(arena, mech::Enemy{.kind = enemy.kind, .position = enemy.position});
    return {glm::vec2(hull.foot), headroom(*arena.world, hull).low};
}

}  // namespace

bool stands_on_ground(const mech::Arena& arena, const mech::EnemySpawn& enemy) {
    return landing_place(arena, enemy).z <=
           ground_height(*arena.world, enemy.position) + 2 * arena.bodies[enemy.kind].step_height;
}

std::optional<glm::vec3> walker_footing(const mech::Arena& arena, const mech::EnemySpawn& enemy) {
    const mech::EnemyBody& body = arena.bodies[enemy.kind];
    return body.navigation ? body.navigation->footing_of(landing_place(arena, enemy)) : std::nullopt;
}

}  // namespace scorchcore
