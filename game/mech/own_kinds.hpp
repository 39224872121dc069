#pragma once

#include "game/mech/rules.hpp"

namespace scorchcore::mech {

/// Stores an enemy kind in the rules beside a level, and keeps all else that is there. `kind` is as in
/// `Rules::complete`. Throws Error, and writes nothing, if the rules would then make no sense.
void save_enemy_kind(const std::filesystem::path& level_file, const std::string& name, const Json& kind);

}  // namespace scorchcore::mech
