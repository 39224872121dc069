#pragma once

#include "game/client/mech/fight_setup.hpp"
#include "game/mech/arena.hpp"

namespace scorchcore::client {

/// A fight's arena and state, and what changes them between ticks: snapshots, the console and other rules.
/// Whatever throws Error leaves them as they were.
class Fight {
public:
    /// It starts afresh, unless the session has a saved game. That must then be given to restore().
    Fight(const SessionConfig& config, std::string difficulty);

    const FightSetup& setup() const { return setup_; }
    /// As a siege or versus has changed it.
    const Level& level() const { return changed_level_ ? *changed_level_ : config_.level; }
    /// With the rules as the mission has set them.
    const mech::Arena& current_arena() const { return mech::arena_of(arena, state); }

    Json snapshot() const;
    void restore(const JsonReader& snapshot);

    void set_rules(const Json& rules);
    void set_difficulty(const std::string& difficulty) { change_rules(arena.rules.complete, difficulty); }
    void reload_models();
    /// False for a command that is no order of this mode's.
    bool run(const Command& command, std::size_t seat, std::vector<mech::Event>& events);

    std::vector<std::string> weapon_names(const mech::Player& player) const;
    /// Throws Error if the player does not hold it.
    mech::WeaponId held_weapon(const std::string& name, const mech::Player& player) const;

    mech::Arena arena;
    mech::State state;
    bool is_assisted = false;  ///< The bot, a changed rule, a teleport or a load has helped, so a win sets no record.

private:
    void load_arena(mech::Rules rules);
    void start_at(const std::string& objective);
    void change_rules(const Json& rules, const std::string& difficulty);
    void supply(mech::WeaponId weapon);
    bool is_held(mech::WeaponId weapon, const mech::Player& player) const;
    /// One that is locked is supplied.
    void select_weapon(const std::string& name, std::size_t seat);

    const SessionConfig& config_;
    AssetPaths paths_;
    std::string difficulty_;
    FightSetup setup_;
    std::optional<Level> changed_level_;
    RigSource rigs_;
};

}  // namespace scorchcore::client
