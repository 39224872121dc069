#pragma once

// What a host and its clients tell each other.

#include <variant>

#include "game/net/roster.hpp"

namespace scorchcore::net {

inline constexpr std::size_t longest_password = 64;  ///< Bytes, as are the rest.
inline constexpr std::size_t longest_chat = 240;
inline constexpr std::size_t longest_offer_text = 2000;
inline constexpr std::size_t piece_bytes = 16 << 10;
inline constexpr std::size_t largest_shared_pack = std::size_t{256} << 20;
inline constexpr std::size_t longest_client_message = 4 << 10;
inline constexpr std::size_t longest_host_message = 2 * piece_bytes;
inline constexpr std::size_t longest_announcement = 400;
inline constexpr std::size_t most_inputs_a_message = 64;
inline constexpr std::size_t most_ticks_a_message = 400;

/// The release, and a mark of its rules and its messages. Only equal versions play together.
std::string game_version();

/// Counts a client's inputs, from 1.
using InputNumber = std::uint32_t;

/// A client's first message. Every release starts it with the version, and reads no further if that is another.
struct Hello {
    std::string version;
    std::string name;
    std::string password;
    bool only_watches = false;
};

/// The host's last message, which is the same in every release.
struct Farewell {
    std::string reason;
};

/// The game that the host has chosen.
struct Offer {
    std::uint32_t number = 0;  ///< From 1, for each choice.
    std::string mode;
    std::string title;
    std::string rules;  ///< In a few words, such as "Siege, on normal".
    std::string briefing;
    std::uint64_t pack_hash = 0;
    std::size_t pack_size = 0;  ///< 0 where the mode makes its own ground.
};

struct RosterCopy {
    PersonId reader = no_person;
    Roster roster;
};

/// Part of a level's pack, or of a compressed snapshot.
struct Piece {
    bool is_snapshot = false;
    std::uint32_t number = 0;  ///< Of the offer, or of the game.
    Serial serial = 0;         ///< Of the tick that follows the snapshot.
    std::size_t total = 0;
    std::size_t offset = 0;
    std::string bytes;
};

/// How far a client has come, or what it lacks.
struct Notice {
    enum class Kind : std::uint8_t {
        wants_level,  ///< `number` is the offer's.
        has_level,
        has_loaded,  ///< `number` is the game's.
        needs_repair,
    };

    Kind kind = Kind::wants_level;
    std::uint32_t number = 0;
};

struct Chat {
    std::string speaker;  ///< Empty for the game's own news. The host ignores what a client puts here.
    std::string text;
};

/// All of a client's inputs that the host has yet to confirm.
struct Inputs {
    Serial lacks = 0;  ///< The first tick that the client does not have.
    InputNumber first = 0;
    std::vector<std::string> records;  ///< The first is encoded against no input.
};

struct Ticks {
    struct Entry {
        InputNumber applied = 0;  ///< The reader's newest input that has been played, after this tick.
        std::string record;
    };

    InputNumber received = 0;
    Serial first = 0;
    std::vector<Entry> entries;
};

/// What a host tells those who look for games.
struct Announcement {
    std::string version;
    std::uint16_t port = 0;
    std::string host;
    std::string title;
    std::string rules;
    std::size_t people = 0;
    bool has_password = false;
    bool is_in_play = false;
};

/// A message starts with its index here, so the first two must stay where they are.
using Message =
    std::variant<Hello, Farewell, Offer, RosterCopy, Piece, Notice, Request, Chat, Inputs, Ticks, Announcement>;

std::string encode_message(Message message);
/// Every size and number in the result is within its limit, and every name and line is plain text. Throws Error.
Message decode_message(std::string_view bytes);

}  // namespace scorchcore::net
