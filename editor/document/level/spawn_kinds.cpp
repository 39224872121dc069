#include "editor/document/level/spawn_kinds.hpp"

#include <algorithm>

#include "formats/error.hpp"
#include "formats/file.hpp"
#include "game/content/spawn_role.hpp"
#include "game/mech/own_kinds.hpp"
#include "game/mech/rules.hpp"

namespace scorchcore {

SpawnKinds::SpawnKinds(const AssetPaths& paths, const Json& own_rules) {
    mech::Rules rules;
    mech::Rules usual;
    try {
        rules = mech::load_rules(paths, {own_rules});
        usual = own_rules.is_null() ? rules : mech::load_rules(paths);
    } catch (const Error&) {
        rules = usual = mech::load_rules(AssetPaths::for_level());
    }
    for (const mech::WeaponId id : rules.player.secondaries) secondaries.emplace_back(rules.weapons[id].name, true);
    for (const mech::WeaponId id : usual.player.secondaries) {
        if (std::ranges::count(secondaries, std::pair(usual.weapons[id].name, true)) == 0)
            secondaries.emplace_back(usual.weapons[id].name, false);
    }
    std::ranges::stable_sort(secondaries, {},
                             [&](const auto& weapon) { return mech::find_weapon(rules, weapon.first); });
    all.push_back({.name = kind_name(SpawnRole::player), .color = {0.35f, 0.9f, 0.5f}});
    const auto add_enemy = [&](const mech::EnemyKind& enemy) {
        all.push_back({enemy.name,
                       enemy.model,
                       enemy.scale,
                       enemy.facing,
                       enemy.sight,
                       enemy.armed ? enemy.cone : 0,
                       enemy.behaviour == mech::Behaviour::hover ? enemy.altitude : 0,
                       {1, 0.35f, 0.3f},
                       enemy.boss});
    };
    // Stock kinds come after the tank, so that the others keep their number keys.
    for (const mech::EnemyKind& enemy : rules.enemies) {
        if (!mech::is_stock(rules, enemy)) add_enemy(enemy);
    }
    all.push_back({.name = kind_name(SpawnRole::tank), .model = "models/tank.smf", .color = {0.38f, 0.72f, 1}});
    for (const mech::EnemyKind& enemy : rules.enemies) {
        if (mech::is_stock(rules, enemy)) add_enemy(enemy);
    }
    for (const mech::PickupKind& pickup : rules.pickups)
        all.push_back({.name = pickup.name, .model = pickup.model, .color = pickup.color, .is_pickup = true});
}

const SpawnKind* SpawnKinds::find(const std::string& name) const {
    const auto found =
        std::ranges::find(all, lower_case(name), [](const SpawnKind& kind) { return lower_case(kind.name); });
    return found == all.end() ? nullptr : &*found;
}

}  // namespace scorchcore
