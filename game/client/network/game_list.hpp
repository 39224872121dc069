#pragma once

#include "game/net/link.hpp"
#include "game/net/messages.hpp"

namespace scorchcore::client {

/// The games on the local network. It asks for them for as long as it lives.
class GameList {
public:
    struct Entry {
        net::Address address;
        net::Announcement game;
        double heard_at = 0;
    };

    /// Throws Error.
    GameList() : search_(net::start_search()) {}

    /// Call it once a frame, with the seconds on any steady clock.
    const std::vector<Entry>& update(double now);

private:
    std::unique_ptr<net::Search> search_;
    std::vector<Entry> entries_;
    double asked_at_ = -1e9;
};

}  // namespace scorchcore::client
