#pragma once

// Measures the mech mode's tuning by letting the bot play.

#include <functional>

#include "game/mech/arena.hpp"

namespace scorchcore::test {

/// `level` is a file, or else the name of a shipped level. Throws Error.
mech::Arena load_mech_arena(const std::string& level, const std::string& difficulty = "normal");

struct MissionRun {
    Outcome outcome = Outcome::playing;  ///< Still `playing` if it ran out of time.
    float seconds = 0;
    std::string cause;  ///< Why it was not won.
    float health = 0;   ///< The share of all the cores' health that was left.
    std::vector<float> kill_distances;
    /// The longest time in which nothing was fired or hurt near the player, and when that began.
    float longest_idle = 0;
    float idle_from = 0;
};

/// Without `cores`, the bot switches them. `watch` is called after every tick.
MissionRun play_mission(const mech::Arena& arena, const std::shared_ptr<const Navigation>& navigation,
                        std::uint64_t seed, std::optional<int> cores = std::nullopt,
                        const std::function<void(const mech::State&)>& watch = {});

/// Enemies on open ground, which hold their fire.
struct Drill {
    std::string title;
    std::string kind;
    int count = 1;
    float distance = 40;
    float spacing = 0;  ///< Metres between them.
    bool moves = false;
};

std::vector<Drill> weapon_drills();
/// The seconds that a mech which stands still takes to win a drill, on average over some seeds; at most 60. It holds
/// the secondary's button, turning the wheel through `weapons` on every tick, and the primary's too if `fires_primary`.
float time_to_clear(const Drill& drill, const std::vector<std::string>& weapons, bool fires_primary = false,
                    int seeds = 8);

}  // namespace scorchcore::test
