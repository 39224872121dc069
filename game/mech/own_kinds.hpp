#pragma once

// Enemy kinds that a level defines in its `rules` key.

#include <map>
#include <set>
#include <string>

#include "formats/json.hpp"
#include "game/mech/rules.hpp"

namespace scorchcore::mech {

/// Stores a kind in a level's `rules` key, and keeps all else that is there. `present` is the level's rules as they
/// are now, and `kind` is as in `Rules::complete`. Throws Error, and changes nothing, if they would make no sense.
void set_enemy_kind(Json& own_rules, const Rules& present, const std::string& name, const Json& kind);

/// A `rules` key that defines those of the named kinds that are not shipped, with the weapons that they need. Null if
/// there are none.
Json custom_kinds(const Rules& rules, const std::set<std::string>& names);

/// Adds what custom_kinds() gave to a level's `rules` key. A kind or a weapon whose name `present` uses for something
/// else gets another. Returns each kind's new name by its old one in lower case.
std::map<std::string, std::string> adopt_kinds(Json& own_rules, const Rules& present, Json kinds);

/// An entry of a kind's `parts`, with every key at its default.
Json new_part(const Rules& rules, const std::string& name);

/// Whether it is a shipped kind that gives way to a level's own of the same name.
bool is_stock(const Rules& rules, const EnemyKind& kind);

}  // namespace scorchcore::mech
