#pragma once

// Objects are merged by id, but a level that was typed by hand may lack ids or repeat them, and each side's editor
// then makes up its own.

#include <string>

#include "formats/json.hpp"

namespace scorchcore {

/// Gives every object of the three lists an id that no other in its list has, and the same one where they are the same
/// object. `base` may be null.
void give_identities(Json* base, Json& ours, Json& theirs);

/// An id without what give_identities() added to it; empty for one that it made up.
std::string stored_id(const std::string& id);
void restore_id(Json& object);

}  // namespace scorchcore
