#pragma once

// A game as it was played: its level, and stretches of ticks that each begin with the whole state. docs/replays.md
// describes the file.

#include <filesystem>

#include <glm/vec3.hpp>

#include "game/net/tick_record.hpp"
#include "game/sim/ticks.hpp"

namespace scorchcore::net {

inline constexpr std::uintmax_t largest_replay = std::uintmax_t{1} << 30;  ///< Bytes.
/// The most ticks between two states.
inline constexpr int stretch_ticks = 4 * ticks_per_second;

/// The kill that a win is remembered by.
struct LastKill {
    Serial serial = 0;  ///< Of the tick in which it happened.
    glm::vec3 position{0};
};

/// What a list of replays shows. It is the file's first line.
struct ReplayHeading {
    std::string mode;
    std::string title;
    std::string result;    ///< Such as "Victory"; empty for a game that was left unfinished.
    std::size_t seat = 0;  ///< Of the player who recorded it.
    Serial ticks = 0;
    std::optional<LastKill> last_kill;  ///< Only in a win.
};

struct Stretch {
    int rules_tick = 0;      ///< Of its state.
    std::uint64_t hash = 0;  ///< Of its state.
    bool is_jump = false;    ///< Its state does not follow from the stretch before, as after a `load`.
    bool is_whole = false;   ///< Its state is compressed by itself, and not against that of the stretch before.
    std::string state;       ///< Compressed.
    int ticks = 0;
    std::string records;  ///< Compressed.
    Serial first = 0;     ///< The ticks of all the stretches before it.
};

struct Replay {
    ReplayHeading heading;
    std::string pack;                ///< The level, zipped; empty where the mode makes its own ground.
    std::vector<Stretch> stretches;  ///< At least one. The last holds the final state.

    /// The text of a stretch's snapshot. Throws Error.
    std::string state_of(std::size_t stretch) const;
    /// Throws Error.
    std::vector<TickRecord> records_of(std::size_t stretch) const;
};

std::string replay_bytes(const Replay& replay);
/// `file` is for errors. Throws Error for one that is damaged, or of a newer version.
Replay parse_replay(std::string_view bytes, const std::filesystem::path& file);
Replay read_replay(const std::filesystem::path& file);
/// Reads only the first line. Throws Error.
ReplayHeading read_replay_heading(const std::filesystem::path& file);

}  // namespace scorchcore::net
