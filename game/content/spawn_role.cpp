#include "game/content/spawn_role.hpp"

#include "formats/file.hpp"
#include "platform/assert.hpp"

namespace scorchcore {

SpawnRole role_of(std::string_view kind) {
    const std::string name = lower_case(kind);
    for (const SpawnRole role : {SpawnRole::player, SpawnRole::tank}) {
        if (name == kind_name(role)) return role;
    }
    return SpawnRole::enemy;
}

const char* kind_name(SpawnRole role) {
    SCORCHCORE_ASSERT(role != SpawnRole::enemy);
    return role == SpawnRole::player ? "player" : "tank";
}

std::vector<Spawn> spawns_of(const Level& level, SpawnRole role) {
    std::vector<Spawn> spawns;
    for (const Spawn& spawn : level.spawns) {
        if (role_of(spawn) == role) spawns.push_back(spawn);
    }
    return spawns;
}

}  // namespace scorchcore
