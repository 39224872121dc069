#pragma once

#include "game/client/session/mode.hpp"

namespace scorchcore::client {

/// Changes the state as an order says. Its words are those of a console command, or one of these:
///
///     set NAME JSON        a rule
///     difficulty NAME
///     seat NAME TEAM
///
/// Throws Error for one that makes no sense, since it may come from a stranger's game or replay. False if the mode has
/// no use for it.
bool obey(Mode& mode, const net::Order& order, Audio& audio);

/// The word at `index` as metres from the origin. Throws Error.
float coordinate_in(const Command& command, std::size_t index);

}  // namespace scorchcore::client
