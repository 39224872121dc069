#pragma once

#include <cstdint>
#include <string_view>

#include "formats/level.hpp"

namespace scorchcore {

/// What a spawn is for: a mech's start, a tank's start in artillery, or an enemy of a kind that the rules define.
enum class SpawnRole : std::uint8_t { player, tank, enemy };

/// Letter case does not matter.
SpawnRole role_of(std::string_view kind);

inline SpawnRole role_of(const Spawn& spawn) {
    return role_of(spawn.kind);
}

/// The `kind` that a level writes for a player's or a tank's spawn.
const char* kind_name(SpawnRole role);

/// The level's spawns of one role, in its order.
std::vector<Spawn> spawns_of(const Level& level, SpawnRole role);

}  // namespace scorchcore
