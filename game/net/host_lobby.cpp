// Who gets in, and what they are offered.

#include <fmt/core.h>

#include "formats/hash.hpp"
#include "game/net/bytes.hpp"
#include "game/net/host.hpp"

namespace scorchcore::net {

std::string Host::refusal(Peer peer, const Hello& hello) {
    if (hello.version != game_version())
        return fmt::format("the host has version {}, and you have version {}", game_version(), hello.version);
    if (std::ranges::count(removed_, Origin{hello.name, link_->figures(peer).host}) > 0)
        return "the host has removed you from this game";
    if (options_.password.empty()) return "";
    // Once it is used up even the right password is refused, or guessing would go on as fast as before.
    if (!wrong_passwords_.take(now_)) return "too many wrong passwords have been tried; wait a moment";
    if (hello.password != options_.password)
        return hello.password.empty() ? "the game needs a password" : "the password is wrong";
    wrong_passwords_.used -= 1;
    return "";
}

std::optional<Peer> Host::peer_of(PersonId id) const {
    const auto found = std::ranges::find(guests_, id, [](const auto& entry) { return entry.second.person; });
    return found == guests_.end() ? std::nullopt : std::optional(found->first);
}

std::optional<PersonId> Host::recognise(Peer peer, const Guest& guest) const {
    // A program that was killed and started again knocks before its old connection has timed out. That connection is
    // dead if it stays silent for so long, and somebody else's if it is heard after the knock.
    constexpr double deadly_silence = 1.5;
    constexpr double stragglers = 0.1;
    const std::string& name = guest.hello->name;
    PersonId best = no_person;
    int best_likeness = 0;
    bool is_in_doubt = false;
    for (const Person& person : roster_.people) {
        const auto origin = origins_.find(person.id);
        if (origin == origins_.end() || (person.name != name && origin->second.asked_name != name)) continue;
        if (const auto other = peer_of(person.id)) {
            const double silence = link_->figures(*other).silence;
            is_in_doubt |= silence < deadly_silence && now_ - silence < guest.opened_at + stragglers;
            if (silence < deadly_silence) continue;
        }
        const int likeness = 1 + (origin->second.host == link_->figures(peer).host ? 2 : 0) + (person.name == name);
        if (likeness <= best_likeness) continue;
        best = person.id;
        best_likeness = likeness;
    }
    return best == no_person && is_in_doubt ? std::nullopt : std::optional(best);
}

void Host::admit(Peer peer, Guest& guest) {
    const std::optional<PersonId> known = recognise(peer, guest);
    if (!known) return;
    if (const auto old = *known == no_person ? std::nullopt : peer_of(*known)) {
        link_->close(*old);
        guests_.erase(*old);
        roster_.find(*known)->is_away = true;
    }
    if (std::ranges::count(roster_.people, false, &Person::is_away) == most_people)
        return send_away(peer, "the game is full");
    guest.person = *known == no_person ? ++last_person_ : *known;
    if (*known == no_person) {
        roster_.people.push_back({.id = guest.person,
                                  .name = roster_.unused_name(guest.hello->name),
                                  .only_watches = guest.hello->only_watches});
        roster_.find_seat(guest.person);
        origins_[guest.person].asked_name = guest.hello->name;
    }
    origins_[guest.person].host = link_->figures(peer).host;
    Person& person = *roster_.find(guest.person);
    person.is_away = false;
    person.level_percent = 0;
    post(peer, RosterCopy{guest.person, roster_});
    if (offer_.number > 0) post(peer, offer_);
    tell_everybody({"", person.name + (*known == no_person ? " has joined." : " is back.")});
}

void Host::heed(Guest& guest, const Notice& notice) {
    const bool is_of_offer = notice.number == offer_.number && offer_.number > 0;
    Person& person = *roster_.find(guest.person);
    switch (notice.kind) {
        case Notice::Kind::wants_level:
            if (!is_of_offer || pack_->empty() || person.has_level() || guest.level_sent == notice.number) return;
            guest.level_sent = notice.number;
            guest.transfer = {{.number = notice.number, .total = pack_->size()}, pack_};
            return;
        case Notice::Kind::has_level:
            if (!is_of_offer || person.has_level()) return;
            person.level_percent = 100;
            guest.transfer.reset();
            return;
        case Notice::Kind::has_loaded:
            guest.has_loaded |= notice.number == game_;
            return;
        case Notice::Kind::needs_repair:
            guest.wants_repair |= notice.number == game_ && guest.has_snapshot;
            return;
    }
}

void Host::make_offer(Offer offer, std::string pack, std::optional<Table> table) {
    offer.number = offer_.number + 1;
    offer.pack_hash = content_hash(pack);
    offer.pack_size = pack.size();
    offer_ = std::move(offer);
    pack_ = std::make_shared<const std::string>(std::move(pack));
    if (table) roster_.set_table(std::move(*table));
    roster_.is_in_play = false;
    for (const Person& person : std::vector(roster_.people)) {
        if (person.is_away) roster_.remove(person.id);
    }
    std::erase_if(origins_, [&](const auto& origin) { return !roster_.find(origin.first); });
    for (auto& [peer, guest] : guests_) {
        guest.transfer.reset();
        guest.has_snapshot = false;
        if (guest.person == no_person) continue;
        Person& person = *roster_.find(guest.person);
        person.level_percent = 0;
        person.is_ready = false;
        post(peer, offer_);
    }
    roster_sent_ = {};
}

void Host::add_seats(const Table& table) {
    for (std::size_t seat = roster_.table.seats.size(); seat < table.seats.size(); ++seat)
        roster_.table.seats.push_back(table.seats[seat]);
}

void Host::tell_everybody(const Chat& chat) {
    chat_.push_back(chat);
    for (const auto& [peer, guest] : guests_) {
        if (guest.person != no_person) post(peer, chat);
    }
}

void Host::say(const std::string& text) {
    const Person* const host = roster_.find(host_person);
    if (const std::string line = plain_line(text, longest_chat); !line.empty())
        tell_everybody({host ? host->name : "Server", line});
}

void Host::remove(PersonId id) {
    const auto origin = origins_.find(id);
    if (origin == origins_.end()) return;
    const std::string name = roster_.find(id)->name;
    removed_.insert(removed_.end(), {origin->second, {name, origin->second.host}});
    origins_.erase(origin);
    roster_.remove(id);
    if (const auto peer = peer_of(id)) send_away(*peer, "the host has removed you from this game");
    tell_everybody({"", name + " has been removed."});
}

}  // namespace scorchcore::net
