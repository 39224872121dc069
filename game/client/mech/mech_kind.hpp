#pragma once

#include "game/client/session/mode_kind.hpp"

namespace scorchcore::client {

const ModeKind& mech_kind();

}  // namespace scorchcore::client
