#pragma once

#include "game/client/session/mode.hpp"

namespace scorchcore::client {

/// It refers to `config`, which must outlive it. Throws Error.
std::unique_ptr<Mode> make_mech_mode(const SessionConfig& config, const Settings& settings);

}  // namespace scorchcore::client
