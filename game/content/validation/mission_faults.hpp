#pragma once

// What can be told to be wrong with a mission without playing it.

#include <functional>
#include <string>
#include <vector>

#include "formats/level.hpp"
#include "game/mech/rules.hpp"

namespace scorchcore {

struct MissionFault {
    enum class Gravity : std::uint8_t {
        odd,         ///< Some of the mission does nothing.
        unwinnable,  ///< It plays, but cannot be won.
        unplayable,  ///< The game refuses it.
    };

    Gravity gravity = Gravity::odd;
    std::string place;  ///< Such as "triggers[2]"; empty for a fault of the spawn `id`.
    std::string id;     ///< Of the objective, the trigger or the spawn.
    std::string message;
    std::string fix_label;  ///< Empty if there is no obvious fix.
    std::function<void(Level&)> fix;
};

/// The level needs to hold only the objects that are named, or that have keys of a mission.
std::vector<MissionFault> mission_faults(const Level& level, const mech::Rules& rules, const AssetPaths& paths);

/// Whether a spawn has any key of a mission.
bool has_mission_keys(const Spawn& spawn);

}  // namespace scorchcore
