// Ordering the inputs, and getting ticks and snapshots to the clients.

#include "game/net/host.hpp"

namespace scorchcore::net {
namespace {

/// Each packet repeats the ticks of the five before it, since a tick that must be sent again stalls a client for over a
/// round trip. At 5% loss, eight clients would lose four packets in a row several times an hour.
constexpr Serial ticks_a_packet = 12;
/// It stays within one datagram.
constexpr std::size_t packet_bytes = 1100;
/// After so many ticks with no input, a bot plays the seat until inputs come again.
constexpr int ticks_before_stand_in = 90;

}  // namespace

void Host::begin(std::uint32_t number) {
    game_ = number;
    roster_.is_in_play = true;
    first_kept_ = sent_up_to_ = next_serial();
    kept_.clear();
    for (auto& [peer, guest] : guests_) {
        guest.has_snapshot = guest.has_loaded = guest.wants_repair = false;
        guest.inputs.clear();
    }
}

bool Host::has_everybody_loaded() const {
    return std::ranges::all_of(guests_, [&](const auto& entry) {
        const Person* const person = roster_.find(entry.second.person);
        return !person || !person->has_level() || entry.second.has_loaded;
    });
}

bool Host::lacks_snapshot(const Guest& guest) const {
    const Person* const person = roster_.find(guest.person);
    if (!roster_.is_in_play || !person || !person->has_level() || guest.transfer) return false;
    Allowance repairs = guest.repairs;
    const bool is_left_behind = guest.lacks < first_kept_ && now_ - guest.heard_at < 1;
    return !guest.has_snapshot || is_left_behind || (guest.wants_repair && repairs.take(now_));
}

bool Host::wants_snapshot() const {
    return std::ranges::any_of(guests_, [&](const auto& entry) { return lacks_snapshot(entry.second); });
}

void Host::share(std::string snapshot, bool is_jump) {
    const auto bytes = std::make_shared<const std::string>(std::move(snapshot));
    has_shared_ = true;
    has_jumped_ |= is_jump;
    for (auto& [peer, guest] : guests_) {
        if (!lacks_snapshot(guest) && !(is_jump && guest.has_snapshot)) continue;
        if (std::exchange(guest.wants_repair, false)) guest.repairs.take(now_);
        if (!std::exchange(guest.has_snapshot, true) || guest.lacks < first_kept_) guest.lacks = next_serial();
        guest.applied.resize(kept_ticks);
        guest.transfer = {{true, game_, next_serial(), bytes->size()}, bytes};
    }
}

Host::RemoteInputs Host::take_inputs() {
    // Where turns are taken, a hiccup must not have a bot spend somebody's money or shot.
    const int patience = roster_.table.shares_keyboard ? 10 * ticks_before_stand_in : ticks_before_stand_in;
    RemoteInputs remote;
    for (auto& [peer, guest] : guests_) {
        if (!guest.has_snapshot) continue;
        const SeatInputs inputs = guest.inputs.take();
        guest.applied[next_serial() % kept_ticks] = guest.inputs.applied();
        // One that has just begun is given a moment, and one that comes back finds the bot still at work.
        const bool is_due = guest.inputs.received() == 0 && std::ssize(kept_) >= patience;
        if (is_due || guest.inputs.ticks_dry() >= patience) continue;
        const SeatSet seats = roster_.seats_of(guest.person);
        remote.attended |= seats;
        if (guest.inputs.ticks_dry() >= ticks_before_stand_in) continue;
        for (std::size_t seat = 0; seat < most_seats; ++seat) {
            if (seats[seat]) remote.inputs.at(seat) = inputs.at(seat);
        }
    }
    return remote;
}

void Host::publish(TickRecord record) {
    record.follows_snapshot = std::exchange(has_shared_, false);
    record.needs_snapshot = std::exchange(has_jumped_, false);
    kept_.push_back(encode_record(record, before_));
    before_ = record.inputs;
    if (kept_.size() <= kept_ticks) return;
    kept_.pop_front();
    ++first_kept_;
}

Ticks Host::ticks_for(const Guest& guest, Serial first, std::size_t most_bytes) const {
    Ticks ticks{guest.inputs.received(), first};
    std::size_t bytes = 0;
    for (Serial serial = first; serial < next_serial() && ticks.entries.size() < most_ticks_a_message; ++serial) {
        const std::string& record = kept_[serial - first_kept_];
        bytes += record.size() + 3;
        if (bytes > most_bytes && serial > first) break;
        ticks.entries.push_back({guest.applied[serial % kept_ticks], record});
    }
    return ticks;
}

void Host::send_ticks(Peer peer, Guest& guest) {
    const auto send_from = [&](Serial first) {
        Ticks ticks = ticks_for(guest, first, packet_bytes);
        const Serial end = first + static_cast<Serial>(ticks.entries.size());
        link_->send(peer, encode_message(std::move(ticks)), Delivery::quick);
        return end;
    };
    const Serial lacks = std::max(guest.lacks, first_kept_);
    const Serial recent = std::max(lacks, next_serial() - std::min(ticks_a_packet, next_serial()));
    for (Serial serial = recent; serial < next_serial();) serial = send_from(serial);

    // What should have been confirmed by now is sent again, unless the client is too busy to confirm anything.
    const auto round_trip = static_cast<Serial>(link_->figures(peer).round_trip * ticks_per_second);
    const bool is_overdue = next_serial() - lacks > round_trip + ticks_a_packet + 2;
    if (!is_overdue || now_ - guest.heard_at > 0.5 || next_serial() - guest.resent_at < 4) return;
    guest.resent_at = next_serial();
    send_from(lacks);
}

}  // namespace scorchcore::net
