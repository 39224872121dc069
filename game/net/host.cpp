#include "game/net/host.hpp"

#include <limits>

#include "formats/error.hpp"
#include "game/net/bytes.hpp"

namespace scorchcore::net {
namespace {

constexpr double seconds_to_say_hello = 5;
/// Bytes of a pack or a snapshot that are under way at once. Chat and the roster wait behind them.
constexpr std::size_t transfer_window = 256 << 10;
/// A client that lets this much pile up is not reading.
constexpr std::size_t largest_backlog = 4 << 20;

}  // namespace

bool Host::Allowance::take(double now) {
    used = std::max(used - (now - std::exchange(used_at, now)) * rate, 0.0);
    if (used + 1 > burst) return false;
    used += 1;
    return true;
}

Host::Host(std::unique_ptr<Link> link, Options options) : link_(std::move(link)), options_(std::move(options)) {
    if (!options_.name.empty())
        roster_.people.push_back(
            {.id = host_person, .name = plain_line(options_.name, longest_name), .level_percent = 100});
}

Host::~Host() {
    for (auto& [peer, guest] : guests_) {
        if (guest.transfer && guest.transfer->next.is_snapshot) send_pieces(peer, guest, largest_backlog);
        for (Serial serial = std::max(guest.lacks, first_kept_); guest.has_snapshot && serial < next_serial();) {
            Ticks ticks = ticks_for(guest, serial, piece_bytes);
            serial += static_cast<Serial>(ticks.entries.size());
            post(peer, std::move(ticks));
        }
        post(peer, Farewell{"the host has left"});
        link_->close(peer);
    }
}

void Host::receive(double now) {
    now_ = now;
    for (const LinkEvent& event : link_->poll()) {
        if (event.type == LinkEvent::Type::opened) guests_[event.peer].opened_at = now;
        const auto guest = guests_.find(event.peer);
        if (guest == guests_.end()) continue;
        if (event.type == LinkEvent::Type::closed) lose(event.peer, "has left");
        if (event.type != LinkEvent::Type::received) continue;
        try {
            if (!guest->second.messages.take(now)) throw Error("there are too many");
            handle(event.peer, guest->second, decode_message(event.bytes));
        } catch (const Error& error) {
            send_away(event.peer, "the host cannot use this game's messages: " + error.cause());
        }
    }
    // Each of these may send anybody away.
    for (Peer peer = std::numeric_limits<Peer>::min(); guests_.upper_bound(peer) != guests_.end();) {
        auto& [next, guest] = *guests_.upper_bound(peer);
        peer = next;
        if (guest.person == no_person && guest.hello) {
            admit(peer, guest);
        } else if (guest.person == no_person && now - guest.opened_at > seconds_to_say_hello) {
            send_away(peer, "the host has not been greeted");
        } else if (link_->figures(peer).backlog > largest_backlog) {
            send_away(peer, "the connection is too slow");
        }
    }
}

void Host::handle(Peer peer, Guest& guest, const Message& message) {
    if (const auto* hello = std::get_if<Hello>(&message); hello && !guest.hello) {
        if (const std::string reason = refusal(peer, *hello); !reason.empty()) return send_away(peer, reason);
        guest.hello = *hello;
        guest.opened_at = now_;
        if (hello->name.empty()) guest.hello->name = "Player";
    } else if (guest.person == no_person) {
        throw Error("one came before the greeting");
    } else if (const auto* inputs = std::get_if<Inputs>(&message)) {
        guest.heard_at = now_;
        guest.lacks = std::clamp(inputs->lacks, guest.lacks, next_serial());
        guest.inputs.add(*inputs);
    } else if (const auto* notice = std::get_if<Notice>(&message)) {
        heed(guest, *notice);
    } else if (const auto* request = std::get_if<Request>(&message)) {
        roster_.grant(guest.person, *request);
    } else if (const auto* chat = std::get_if<Chat>(&message)) {
        if (!chat->text.empty() && guest.chat.take(now_))
            tell_everybody({roster_.find(guest.person)->name, chat->text});
    } else {
        throw Error("one is not a client's to send");
    }
}

void Host::send_away(Peer peer, const std::string& reason) {
    post(peer, Farewell{reason});
    link_->close(peer);
    lose(peer, "has been dropped");
}

void Host::lose(Peer peer, const std::string& news) {
    const PersonId id = guests_.at(peer).person;
    guests_.erase(peer);
    Person* const person = roster_.find(id);
    if (!person) return;
    const bool keeps_seat = roster_.is_in_play && roster_.seats_of(id).any();
    tell_everybody({"", person->name + " " + news + (keeps_seat ? ". A bot holds the seat." : ".")});
    person->is_away = true;
    if (keeps_seat) return;
    roster_.remove(id);
    origins_.erase(id);
}

void Host::send_pieces(Peer peer, Guest& guest, std::size_t most_backlog) {
    while (guest.transfer && link_->figures(peer).backlog < most_backlog) {
        Piece& piece = guest.transfer->next;
        piece.bytes = guest.transfer->bytes->substr(piece.offset, piece_bytes);
        post(peer, piece);
        piece.offset += piece.bytes.size();
        if (!piece.is_snapshot)
            roster_.find(guest.person)->level_percent =
                static_cast<int>(99 * static_cast<double>(piece.offset) / static_cast<double>(piece.total));
        if (piece.offset == piece.total) guest.transfer.reset();
    }
}

void Host::send_roster() {
    constexpr double least_pause = 0.1;
    constexpr double between_timings = 3;
    if (now_ - timed_at_ > between_timings) {
        timed_at_ = now_;
        for (const auto& [peer, guest] : guests_) {
            if (Person* const person = roster_.find(guest.person))
                person->round_trip = static_cast<int>(link_->figures(peer).round_trip * 1000);
        }
    }
    // A client must hear that play begins before it gets the snapshot.
    if (roster_ == roster_sent_ ||
        (now_ - roster_sent_at_ < least_pause && roster_.is_in_play == roster_sent_.is_in_play))
        return;
    roster_sent_ = roster_;
    roster_sent_at_ = now_;
    for (const auto& [peer, guest] : guests_) {
        if (guest.person != no_person) post(peer, RosterCopy{guest.person, roster_});
    }
    const auto present = static_cast<std::size_t>(std::ranges::count(roster_.people, false, &Person::is_away));
    link_->announce(
        encode_message(Announcement{game_version(), options_.port, options_.name, offer_.title, offer_.rules, present,
                                    !options_.password.empty(), roster_.is_in_play}));
}

void Host::send() {
    send_roster();
    // Every second tick, which halves the cost of the packets' headers.
    const bool has_ticks = next_serial() >= sent_up_to_ + 2;
    for (auto& [peer, guest] : guests_) {
        send_pieces(peer, guest, transfer_window);
        if (has_ticks && guest.has_snapshot) send_ticks(peer, guest);
    }
    if (has_ticks) sent_up_to_ = next_serial();
    link_->flush();
}

}  // namespace scorchcore::net
