#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "formats/level.hpp"

namespace scorchcore::test {

struct SoakResult {
    std::vector<std::string> faults;  ///< At most one for each game.
    int won = 0;                      ///< Mech games that the bot won.
    int unfinished = 0;
    std::size_t fallen = 0;  ///< Solids that the games removed.
};

/// Plays a level with destruction from these seeds, the odd ones as a mech and the even ones as artillery, while random
/// blasts go off. No body may be inside a solid at any tick, and nothing may float once the dust has settled. A copy
/// that is loaded in the middle of a collapse must play on as the game does.
SoakResult soak(Level level, const std::filesystem::path& file, std::uint64_t first_seed, int games);

}  // namespace scorchcore::test
