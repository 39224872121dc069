#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

namespace scorchcore::client {

enum class Medal : std::uint8_t { none, bronze, silver, gold };
inline constexpr std::array<const char*, 4> medal_names{"none", "bronze", "silver", "gold"};

/// Something beyond winning that counts towards a medal.
struct Feat {
    std::string text;
    bool is_done = false;
};

/// How a run went, as far as medals care.
struct RunFacts {
    double seconds = 0;
    bool has_done_optionals = false;
    bool has_sound_cores = false;
};

/// Those that a mission has. A `par` of 0 sets no time.
std::vector<Feat> feats_of(double par, bool has_optionals, const RunFacts& run = {});
/// For a win: gold for all its feats, silver for all but one of several, and else bronze.
Medal medal_for(const std::vector<Feat>& feats);
/// That rule in words, for a mission with so many feats.
std::string medal_rule(std::size_t feats);

}  // namespace scorchcore::client
