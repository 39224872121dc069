#pragma once

// The file that holds the whole state of play, in any mode. docs/console.md describes it.

#include <cstdint>
#include <filesystem>
#include <optional>

#include "formats/level.hpp"

namespace scorchcore {

/// Tells whether a saved game fits a level. What has no bearing on play, such as names and the sky, is left out.
struct LevelStamp {
    std::uint64_t ground = 0;              ///< A hash of the bounds and the terrain.
    std::optional<std::uint64_t> objects;  ///< A hash of the water, the buildings, the props and the spawns.
};

LevelStamp stamp_of(const Level& level);

struct SavedGame {
    std::string mode;
    std::uint64_t seed = 1;
    std::optional<LevelStamp> level;  ///< None where the mode generates its own ground.
    Json setup;                       ///< What was chosen before play began, in the mode's own terms.
    Json play;                        ///< The mode's rules and state.
    std::filesystem::path file;       ///< Where it was read from, for messages.
};

/// Throws Error, and leaves any older file as it was.
void write_saved_game(const std::filesystem::path& file, const SavedGame& saved);
/// The game in a document that was read from `file`. Throws Error for one that is damaged, or of a newer version.
SavedGame parse_saved_game(const Json& document, const std::filesystem::path& file);

}  // namespace scorchcore
