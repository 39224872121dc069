#pragma once

#include "game/client/session/mode.hpp"
#include "game/mech/rules.hpp"

namespace scorchcore::client {

/// The mech mode's `SessionConfig::setup`.
struct FightSetup {
    bool is_siege = false;   ///< "rules": "siege"
    bool is_versus = false;  ///< "rules": "versus"
    std::string objective;   ///< The id of the one to start at.
    bool lists_triggers = false;
    std::vector<std::string> weapons;  ///< Won earlier in a campaign.
};

/// Throws Error.
FightSetup read_fight_setup(const SessionConfig& config);
/// The rules with those of the weapons that they know among the secondaries.
mech::Rules with_weapons(mech::Rules rules, const std::vector<std::string>& weapons);
/// Whether it is a secondary by the shipped rules or a level's folder's, which a level may have left out.
bool is_locked_weapon(const AssetPaths& paths, const std::string& name);

}  // namespace scorchcore::client
