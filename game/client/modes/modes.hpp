#pragma once

#include <span>

#include "game/client/session/mode_kind.hpp"

namespace scorchcore::client {

/// In the order of the title menu.
std::span<const ModeKind* const> all_modes();

/// What a level is played in when no mode is named.
inline const ModeKind& default_mode() {
    return *all_modes().front();
}

/// Throws Error.
const ModeKind& mode_named(std::string_view name);

}  // namespace scorchcore::client
