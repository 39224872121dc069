#pragma once

#include "game/client/mode.hpp"

namespace scorchcore::client {

std::unique_ptr<Mode> make_artillery_mode(const Match& match);

}  // namespace scorchcore::client
