#include "game/net/client.hpp"

#include "formats/error.hpp"
#include "formats/hash.hpp"
#include "game/sim/ticks.hpp"

namespace scorchcore::net {
namespace {

constexpr std::size_t most_ticks_held = 120 * ticks_per_second;
constexpr std::size_t most_unplayed = 3 * ticks_per_second;
constexpr std::size_t most_snapshots_held = 3;
constexpr std::size_t most_chat_held = 200;
/// A snapshot that lies further ahead than this is not played up to.
constexpr Serial longest_catching_up = 30 * ticks_per_second;
constexpr std::size_t input_packet_bytes = 900;

}  // namespace

void Client::give_up(std::string reason) {
    if (status_ == Status::dismissed) return;
    status_ = Status::dismissed;
    reason_ = std::move(reason);
    link_->close(host_);
}

void Client::receive() {
    for (const LinkEvent& event : link_->poll()) {
        if (status_ > Status::connected) return;
        if (event.type == LinkEvent::Type::opened) {
            host_ = event.peer;
            status_ = Status::connected;
            post(hello_);
        } else if (event.type == LinkEvent::Type::closed) {
            status_ = status_ == Status::connecting ? Status::unanswered : Status::lost;
        } else {
            try {
                handle(decode_message(event.bytes));
            } catch (const Error& error) {
                give_up("a message from the host cannot be used: " + error.cause());
            }
        }
    }
}

void Client::handle(Message message) {
    if (auto* ticks = std::get_if<Ticks>(&message)) {
        add_ticks(std::move(*ticks));
    } else if (const auto* piece = std::get_if<Piece>(&message)) {
        add_piece(*piece);
    } else if (auto* copy = std::get_if<RosterCopy>(&message)) {
        self_ = copy->reader;
        roster_ = std::move(copy->roster);
    } else if (auto* offer = std::get_if<Offer>(&message)) {
        offer_ = std::move(*offer);
        level_.reset();
        snapshots_.clear();
        arriving_ = {};
    } else if (auto* chat = std::get_if<Chat>(&message)) {
        if (chat_.size() < most_chat_held) chat_.push_back(std::move(*chat));
    } else if (const auto* farewell = std::get_if<Farewell>(&message)) {
        give_up(farewell->reason);
    } else {
        throw Error("it is not a host's to send");
    }
}

void Client::add_piece(const Piece& piece) {
    const auto whole_of = [](const Piece& part) {
        return std::tie(part.is_snapshot, part.number, part.serial, part.total);
    };
    if (!piece.is_snapshot && (piece.number != offer_.number || piece.total != offer_.pack_size))
        throw Error("it is part of a level that was not offered");
    if (piece.offset == 0) {
        arriving_ = piece;
    } else if (whole_of(piece) == whole_of(arriving_) && piece.offset == arriving_.bytes.size()) {
        arriving_.bytes += piece.bytes;
    } else {
        throw Error("its parts are out of order");
    }
    if (arriving_.bytes.size() < piece.total) return;
    std::string bytes = std::exchange(arriving_, {}).bytes;
    if (!piece.is_snapshot) {
        if (content_hash(bytes) != offer_.pack_hash) throw Error("the level is not the one that was offered");
        level_ = std::move(bytes);
        return;
    }
    if (!snapshots_.empty() && snapshots_.back().game != piece.number) snapshots_.clear();
    if (snapshots_.size() == most_snapshots_held) snapshots_.pop_front();
    snapshots_.push_back({piece.number, piece.serial, std::move(bytes)});
}

double Client::level_share() const {
    if (arriving_.is_snapshot || arriving_.total == 0) return 0;
    return static_cast<double>(arriving_.bytes.size()) / static_cast<double>(arriving_.total);
}

void Client::add_ticks(Ticks&& ticks) {
    received_by_host_ = std::clamp(ticks.received, received_by_host_, last_input_);
    Serial serial = ticks.first;
    for (Ticks::Entry& entry : ticks.entries) {
        if (serial >= next_) ticks_.try_emplace(serial, std::move(entry));
        ++serial;
    }
    // The host then finds this client too far behind, and sends a snapshot.
    while (ticks_.size() > most_ticks_held) {
        if (ticks_.begin()->first >= next_) lacks_ = next_;
        ticks_.erase(ticks_.begin());
    }
    find_gap();
}

void Client::find_gap() {
    while (game_ && ticks_.contains(lacks_)) ++lacks_;
}

bool Client::is_held() const {
    try {
        return waiting() > 0 && !is_at_snapshot_ && decode_record(ticks_.at(next_).record, before_).needs_snapshot;
    } catch (const Error&) {
        return false;
    }
}

std::optional<Snapshot> Client::take_snapshot() {
    // One from before the next tick is of use only while the ticks since are still here.
    const auto is_stale = [&](const Snapshot& old) {
        return old.game == game_ && old.serial < next_ && !ticks_.contains(old.serial);
    };
    std::erase_if(snapshots_, is_stale);
    if (snapshots_.empty()) return std::nullopt;
    const Snapshot& first = snapshots_.front();
    if (first.game == game_ && first.serial > next_ && first.serial - next_ < longest_catching_up && !is_held())
        return std::nullopt;
    Snapshot snapshot = std::move(snapshots_.front());
    snapshots_.pop_front();
    if (std::exchange(game_, snapshot.game) != snapshot.game) unplayed_.clear();
    next_ = lacks_ = snapshot.serial;
    ticks_.erase(ticks_.begin(), ticks_.lower_bound(next_));
    find_gap();
    is_at_snapshot_ = true;
    awaits_repair_ = false;
    return snapshot;
}

void Client::ask_for_repair() {
    if (game_ && !std::exchange(awaits_repair_, true)) post(Notice{Notice::Kind::needs_repair, *game_});
}

std::optional<TickRecord> Client::take_tick() {
    if (waiting() == 0 || is_held()) return std::nullopt;
    const Ticks::Entry& entry = ticks_.at(next_);
    TickRecord record;
    try {
        record = decode_record(entry.record, before_);
    } catch (const Error& error) {
        give_up("a tick from the host cannot be used: " + error.cause());
        lacks_ = next_;
        ticks_.clear();
        return std::nullopt;
    }
    before_ = record.inputs;
    is_at_snapshot_ = false;
    while (!unplayed_.empty() && last_input_ - unplayed_.size() < entry.applied) unplayed_.pop_front();
    ++next_;
    if (!awaits_repair_) ticks_.erase(ticks_.begin(), ticks_.lower_bound(next_));
    return record;
}

void Client::add_input(const SeatInputs& inputs) {
    if (unplayed_.size() == most_unplayed) unplayed_.pop_front();
    unplayed_.push_back(inputs);
    ++last_input_;
}

void Client::send() {
    if (status_ != Status::connected) return;
    // Every second tick, which halves the cost of the packets' headers.
    if (game_ && roster_.is_in_play && ++sends_ % 2 == 0) {
        const std::size_t unconfirmed = std::min<std::size_t>(last_input_ - received_by_host_, unplayed_.size());
        Inputs message{lacks_, last_input_ + 1 - static_cast<InputNumber>(unconfirmed)};
        SeatInputs before;
        std::size_t bytes = 0;
        for (auto inputs = unplayed_.end() - static_cast<std::ptrdiff_t>(unconfirmed);
             inputs != unplayed_.end() && bytes < input_packet_bytes && message.records.size() < most_inputs_a_message;
             before = *inputs++)
            bytes += message.records.emplace_back(encode_record({*inputs}, before)).size();
        link_->send(host_, encode_message(std::move(message)), Delivery::quick);
    }
    link_->flush();
}

}  // namespace scorchcore::net
