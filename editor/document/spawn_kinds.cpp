#include "editor/document/spawn_kinds.hpp"

#include <algorithm>

#include "formats/error.hpp"
#include "game/mech/rules.hpp"

namespace scorchcore {

SpawnKinds::SpawnKinds(const AssetPaths& paths) {
    std::vector<mech::EnemyKind> enemies;
    try {
        enemies = mech::load_rules(paths).enemies;
    } catch (const Error& failure) {
        error = failure.what();
        enemies = mech::load_rules(AssetPaths::for_level()).enemies;
    }
    all.push_back({.name = "player", .colour = {0.35f, 0.9f, 0.5f}});
    for (const mech::EnemyKind& enemy : enemies) {
        all.push_back({enemy.name,
                       enemy.model,
                       enemy.scale,
                       enemy.facing,
                       enemy.sight,
                       enemy.cone,
                       enemy.behaviour == mech::Behaviour::hover ? enemy.altitude : 0,
                       {1, 0.35f, 0.3f}});
    }
    all.push_back({.name = "tank", .model = "models/tank.smf", .colour = {0.38f, 0.72f, 1}});
}

const SpawnKind* SpawnKinds::find(const std::string& name) const {
    const auto found = std::ranges::find(all, name, &SpawnKind::name);
    return found == all.end() ? nullptr : &*found;
}

}  // namespace scorchcore
