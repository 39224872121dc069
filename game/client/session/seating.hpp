#pragma once

#include "game/net/tick_record.hpp"

namespace scorchcore::client {

/// What this program is in a game.
enum class Role : std::uint8_t { alone, host, guest, audience };

struct Seating {
    Role role = Role::alone;
    net::SeatSet own;  ///< The seats that it plays in a network game. Alone, it plays every person's.

    bool is_online() const { return role == Role::host || role == Role::guest; }
    bool operator==(const Seating&) const = default;
};

}  // namespace scorchcore::client
