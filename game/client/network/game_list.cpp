#include "game/client/network/game_list.hpp"

#include <algorithm>

#include "formats/error.hpp"

namespace scorchcore::client {

const std::vector<GameList::Entry>& GameList::update(double now) {
    constexpr double between_asking = 1;
    constexpr double kept_for = 4;
    constexpr std::size_t most_entries = 50;
    for (const net::Search::Answer& answer : search_->answers()) {
        try {
            const net::Message message = net::decode_message(answer.bytes);
            const auto* game = std::get_if<net::Announcement>(&message);
            if (!game) continue;
            const net::Address address{answer.host, game->port};
            // One on this machine answers at two addresses.
            const auto known = std::ranges::find_if(entries_, [&](const Entry& entry) {
                return entry.address == address ||
                       (entry.address.port == address.port && entry.game.host == game->host &&
                        (entry.address.host == "127.0.0.1" || address.host == "127.0.0.1") &&
                        entry.game.title == game->title);
            });
            if (known != entries_.end()) {
                *known = {known->address, *game, now};
            } else if (entries_.size() < most_entries) {
                entries_.push_back({address, *game, now});
            }
        } catch (const Error&) {
            continue;
        }
    }
    std::erase_if(entries_, [&](const Entry& entry) { return now - entry.heard_at > kept_for; });
    if (now - asked_at_ > between_asking) {
        asked_at_ = now;
        search_->ask();
    }
    return entries_;
}

}  // namespace scorchcore::client
