#pragma once

#include "game/client/mode.hpp"

namespace scorchcore::client {

std::unique_ptr<Mode> make_mech_mode(const Match& match, const Settings& settings);

}  // namespace scorchcore::client
