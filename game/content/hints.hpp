#pragma once

#include "formats/level.hpp"

namespace scorchcore {

/// What the player must do to dismiss a hint. `read` asks for nothing.
enum class HintGoal : std::uint8_t { read, move, fire, kill, fly, cores, select, lock, secondary, dash };

/// A short lesson that a level shows in the mech mode.
struct Hint {
    std::string text;
    HintGoal until = HintGoal::read;
    float seconds = 0;  ///< How long it shows if its goal is not met.
};

/// The level's "hints". Throws Error, naming `file`, for ones that make no sense.
std::vector<Hint> read_hints(const LevelSettings& level, const std::filesystem::path& file);

}  // namespace scorchcore
