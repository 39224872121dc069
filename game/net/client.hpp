#pragma once

// A client's side of a game. It gathers what the host sends into a level, snapshots and ticks in order, and sends the
// player's inputs until they are confirmed. It runs no rules itself.

#include <deque>
#include <map>

#include "game/net/link.hpp"
#include "game/net/messages.hpp"

namespace scorchcore::net {

struct Snapshot {
    std::uint32_t game = 0;
    Serial serial = 0;  ///< Of the tick that follows it.
    std::string bytes;  ///< Compressed.
};

class Client {
public:
    enum class Status : std::uint8_t {
        connecting,
        connected,
        unanswered,
        lost,       ///< The connection has broken, so another may work.
        dismissed,  ///< By the host, or because its messages made no sense. See reason().
    };

    Client(std::unique_ptr<Link> link, Hello hello) : link_(std::move(link)), hello_(std::move(hello)) {}
    Client(const Client&) = delete;
    Client& operator=(const Client&) = delete;
    ~Client() { link_->close(host_); }

    void receive();
    /// Call it once a tick.
    void send();
    /// Sends only what has been posted.
    void flush() { link_->flush(); }

    Status status() const { return status_; }
    const std::string& reason() const { return reason_; }
    /// Ends the connection, as for a level or a state that cannot be used.
    void give_up(std::string reason);
    const Roster& roster() const { return roster_; }
    /// `no_person` until the host has let this client in.
    PersonId self() const { return self_; }
    /// Its number is 0 until there is one.
    const Offer& offer() const { return offer_; }
    std::vector<Chat> take_chat() { return std::exchange(chat_, {}); }
    PeerFigures figures() const { return link_->figures(host_); }
    Traffic traffic() const { return link_->traffic(); }

    /// A notice, a request or a line of chat.
    void post(Message message) { link_->send(host_, encode_message(std::move(message)), Delivery::reliable); }
    /// From 0 to 1, of the pack that has been asked for.
    double level_share() const;
    /// The offer's pack, once, when it has all arrived.
    std::optional<std::string> take_level() { return std::exchange(level_, std::nullopt); }

    /// The snapshot to load before the next tick, if there is one. Ticks go on from it.
    std::optional<Snapshot> take_snapshot();
    /// Whether that snapshot is of another game than the last.
    bool has_new_game() const { return !snapshots_.empty() && snapshots_.back().game != game_; }
    /// Until a snapshot comes, ticks are kept so that they can be played again from it.
    void ask_for_repair();
    bool awaits_repair() const { return awaits_repair_; }

    Serial next_serial() const { return next_; }
    /// Ticks that can be played without a gap.
    std::size_t waiting() const { return lacks_ - next_; }
    /// Whether a tick or a snapshot is ready to be taken.
    bool can_go_on() const { return is_held() ? !snapshots_.empty() : waiting() > 0; }
    /// None if it has not arrived, or needs a snapshot that has not.
    std::optional<TickRecord> take_tick();

    void add_input(const SeatInputs& inputs);
    /// Those that have not been played as of the last tick that was taken, the oldest first.
    const std::deque<SeatInputs>& unplayed() const { return unplayed_; }

private:
    void handle(Message message);
    void add_piece(const Piece& piece);
    void add_ticks(Ticks&& ticks);
    /// Whether the next tick has arrived, and cannot be played until a snapshot has.
    bool is_held() const;
    void find_gap();

    std::unique_ptr<Link> link_;
    Hello hello_;
    Peer host_ = 0;
    Status status_ = Status::connecting;
    std::string reason_;
    PersonId self_ = no_person;
    Roster roster_;
    Offer offer_;
    std::vector<Chat> chat_;

    Piece arriving_;  ///< The pieces so far, as one.
    std::optional<std::string> level_;
    std::deque<Snapshot> snapshots_;

    std::optional<std::uint32_t> game_;
    std::map<Serial, Ticks::Entry> ticks_;
    Serial next_ = 0;
    Serial lacks_ = 0;
    bool is_at_snapshot_ = false;
    bool awaits_repair_ = false;
    SeatInputs before_;

    std::deque<SeatInputs> unplayed_;
    InputNumber last_input_ = 0;
    InputNumber received_by_host_ = 0;
    int sends_ = 0;
};

}  // namespace scorchcore::net
