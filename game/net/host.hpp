#pragma once

// The host's side of a game: who gets in, what they are sent, and the one order of everybody's inputs. It runs no rules
// itself. Times are seconds on any steady clock.

#include <deque>
#include <map>

#include "game/net/input_queue.hpp"
#include "game/net/link.hpp"

namespace scorchcore::net {

class Host {
public:
    struct Options {
        std::string name;  ///< Of the host's own player; empty for a server, which has none.
        std::string password;
        std::uint16_t port = usual_port;  ///< To tell those who look for games.
    };

    /// The inputs of one tick that come from other machines.
    struct RemoteInputs {
        SeatInputs inputs;
        SeatSet attended;  ///< The seats whose people are there, and sending.
    };

    Host(std::unique_ptr<Link> link, Options options);
    Host(const Host&) = delete;
    Host& operator=(const Host&) = delete;
    /// Sends everybody the ticks that they lack, and tells them that the host has left.
    ~Host();

    /// Call these two before and after each tick, and once a frame between games.
    void receive(double now);
    void send();

    const Roster& roster() const { return roster_; }
    const Offer& offer() const { return offer_; }
    /// What has been said since the last call, the game's own news included.
    std::vector<Chat> take_chat() { return std::exchange(chat_, {}); }
    Traffic traffic() const { return link_->traffic(); }

    // host_lobby.cpp

    /// Chooses the next game, and ends the one in play. With no table, everybody keeps their seat.
    void make_offer(Offer offer, std::string pack, std::optional<Table> table);
    void request(const Request& request) { roster_.grant(host_person, request); }
    void say(const std::string& text);
    /// Frees their seats. They cannot come back under that name.
    void remove(PersonId id);
    /// Adds open seats, for a loaded game that has more.
    void add_seats(const Table& table);

    // host_play.cpp

    /// `number` tells this game from others, of any host.
    void begin(std::uint32_t number);
    /// Whether all who have the level are ready for the first tick.
    bool has_everybody_loaded() const;
    bool wants_snapshot() const;
    /// The state before the next tick, compressed, for those who want it. After a jump it goes to everybody.
    void share(std::string snapshot, bool is_jump);
    RemoteInputs take_inputs();
    void publish(TickRecord record);
    Serial next_serial() const { return first_kept_ + static_cast<Serial>(kept_.size()); }

private:
    /// Ticks that are kept for clients that are behind. One that is further behind gets a snapshot.
    static constexpr std::size_t kept_ticks = 90 * ticks_per_second;

    /// Allows something `rate` times a second, and up to `burst` times at once.
    struct Allowance {
        double rate = 0;
        double burst = 0;
        double used = 0;
        double used_at = 0;

        bool take(double now);
    };

    /// A pack or a snapshot on its way.
    struct Transfer {
        Piece next;
        std::shared_ptr<const std::string> bytes;
    };

    struct Guest {
        double opened_at = 0;
        std::optional<Hello> hello;
        PersonId person = no_person;  ///< None until it has been let in.
        Allowance messages{300, 3000};
        Allowance chat{1, 6};
        Allowance repairs{1, 1};
        std::uint32_t level_sent = 0;  ///< The number of the offer whose pack it has asked for.
        std::optional<Transfer> transfer;

        bool has_snapshot = false;  ///< Of this game, or it is on its way. It is sent ticks from then on.
        bool has_loaded = false;
        bool wants_repair = false;
        Serial lacks = 0;
        double heard_at = 0;
        InputQueue inputs;
        std::vector<InputNumber> applied;  ///< For each kept tick, by its serial modulo their count.
        Serial resent_at = 0;
    };

    /// How somebody is known again.
    struct Origin {
        std::string asked_name;
        std::string host;

        bool operator==(const Origin&) const = default;
    };

    // host.cpp
    void handle(Peer peer, Guest& guest, const Message& message);
    void post(Peer peer, Message message) { link_->send(peer, encode_message(std::move(message)), Delivery::reliable); }
    void send_pieces(Peer peer, Guest& guest, std::size_t most_backlog);
    void send_roster();
    void send_away(Peer peer, const std::string& reason);
    void lose(Peer peer, const std::string& news);

    // host_lobby.cpp
    std::string refusal(Peer peer, const Hello& hello);
    void admit(Peer peer, Guest& guest);
    /// The person who has come back, or `no_person` for a new one. Nothing while that cannot be told yet.
    std::optional<PersonId> recognise(Peer peer, const Guest& guest) const;
    std::optional<Peer> peer_of(PersonId id) const;
    void tell_everybody(const Chat& chat);
    void heed(Guest& guest, const Notice& notice);

    // host_play.cpp
    bool lacks_snapshot(const Guest& guest) const;
    /// From `first` on, for as far as `most_bytes` go.
    Ticks ticks_for(const Guest& guest, Serial first, std::size_t most_bytes) const;
    void send_ticks(Peer peer, Guest& guest);

    std::unique_ptr<Link> link_;
    Options options_;
    double now_ = 0;
    std::map<Peer, Guest> guests_;
    std::map<PersonId, Origin> origins_;
    std::vector<Origin> removed_;
    Allowance wrong_passwords_{0.5, 10};
    PersonId last_person_ = host_person;
    Roster roster_;
    Roster roster_sent_;
    double roster_sent_at_ = -1e9;
    double timed_at_ = -1e9;  ///< When the round trips were last noted.
    std::vector<Chat> chat_;
    Offer offer_;
    std::shared_ptr<const std::string> pack_;

    std::uint32_t game_ = 0;
    std::deque<std::string> kept_;
    Serial first_kept_ = 0;
    Serial sent_up_to_ = 0;
    SeatInputs before_;
    bool has_shared_ = false;  ///< Since the last tick.
    bool has_jumped_ = false;
};

}  // namespace scorchcore::net
