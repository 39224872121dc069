#pragma once

// How messages travel. game/net/enet defines the functions here, and the tests have a link of their own.

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace scorchcore::net {

inline constexpr std::uint16_t usual_port = 27460;
/// Where hosts answer those who look for games.
inline constexpr std::uint16_t search_port = 27459;
/// Seconds of silence after which a connection counts as lost.
inline constexpr double longest_silence = 5;

struct Address {
    std::string host;  ///< A name or an IPv4 address. To listen on, an empty one means all of this machine's.
    std::uint16_t port = usual_port;

    std::string text() const;
    bool operator==(const Address&) const = default;
};

/// "PORT", "HOST" or "HOST:PORT". Throws Error.
Address parse_address(std::string_view text);

/// Names a connection. No number is used twice.
using Peer = int;

struct LinkEvent {
    enum class Type : std::uint8_t { opened, received, closed };

    Type type = Type::received;
    Peer peer = 0;
    std::string bytes;
};

enum class Delivery : std::uint8_t {
    reliable,  ///< Once, and in order.
    quick,     ///< At most once, in any order.
};

struct PeerFigures {
    std::string host;         ///< Its address, without the port.
    double round_trip = 0;    ///< Seconds.
    double silence = 0;       ///< Seconds since its machine last answered. A program that is busy still answers.
    std::size_t backlog = 0;  ///< Bytes of reliable messages that it has yet to confirm.
};

/// Bytes, with the headers of UDP and IP.
struct Traffic {
    std::uint64_t sent = 0;
    std::uint64_t received = 0;
};

/// Its destructor waits a moment for reliable messages that are still on their way.
class Link {
public:
    virtual ~Link() = default;

    /// What has happened since the last call.
    virtual std::vector<LinkEvent> poll() = 0;
    /// It does nothing for a peer that has gone.
    virtual void send(Peer peer, std::string_view bytes, Delivery delivery) = 0;
    /// Sends what is queued now.
    virtual void flush() = 0;
    /// After its reliable messages have arrived. No event follows.
    virtual void close(Peer peer) = 0;
    virtual PeerFigures figures(Peer peer) const = 0;
    virtual Traffic traffic() const = 0;
    /// What to answer those who look for games.
    virtual void announce(std::string bytes) = 0;
};

/// Both throw Error. If SCORCHCORE_LOOPBACK_ONLY is set in the environment, they reach no other machine.
std::unique_ptr<Link> listen_on(const Address& address);
/// Its first event is `opened`, or `closed` after `patience` seconds with no answer.
std::unique_ptr<Link> connect_to(const Address& address, double patience);

/// The address at which others on the local network reach this machine; empty if it has none. Nothing is sent.
std::string own_address();

/// Asks the local network for games, and only while it is told to.
class Search {
public:
    struct Answer {
        std::string host;
        std::string bytes;
    };

    virtual ~Search() = default;
    virtual void ask() = 0;
    virtual std::vector<Answer> answers() = 0;
};

/// Throws Error.
std::unique_ptr<Search> start_search();

}  // namespace scorchcore::net
