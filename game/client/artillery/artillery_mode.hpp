#pragma once

#include "game/client/session/mode.hpp"

namespace scorchcore::client {

std::unique_ptr<Mode> make_artillery_mode(const SessionConfig& session);

}  // namespace scorchcore::client
