#include "editor/playtest/level_arena.hpp"

#include "game/world/body.hpp"

namespace scorchcore {

LevelArena load_arena(const Level& level, const std::filesystem::path& file, const std::string& difficulty) {
    const AssetPaths paths = AssetPaths::for_level(file);
    const RigSource rigs = rigs_from(paths);
    LevelArena loaded{mech::make_arena(std::make_shared<World>(make_world(level, rigs)), level,
                                       mech::load_rules(paths, difficulty), rigs, file)};
    for (std::size_t index = 0; index < level.spawns.size(); ++index) {
        if (mech::is_enemy(level.spawns[index])) loaded.spawns.push_back(index);
    }
    return loaded;
}

bool stands_on_ground(const mech::Arena& arena, const mech::EnemySpawn& enemy) {
    const mech::EnemyBody& body = arena.bodies[enemy.kind];
    // One that starts in the air falls to whatever is under it.
    const float floor =
        headroom(*arena.world, mech::hull_of(arena, mech::Enemy{.kind = enemy.kind, .position = enemy.position})).low;
    return floor <= ground_height(*arena.world, enemy.position) + 2 * body.step_height;
}

std::optional<glm::vec2> walker_footing(const mech::Arena& arena, const mech::EnemySpawn& enemy) {
    const mech::EnemyBody& body = arena.bodies[enemy.kind];
    if (!body.navigation || !stands_on_ground(arena, enemy)) return std::nullopt;
    return body.navigation->footing_near(enemy.position, 2 * body.hull.radius);
}

}  // namespace scorchcore
