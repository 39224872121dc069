#pragma once

#include <functional>

#include "game/mech/tick.hpp"

namespace scorchcore::mech {

/// A level 800 m across with the player at the origin, facing east.
Level open_level();
void add_block(Level& level, glm::dvec2 min, glm::dvec2 max, double height, double base = 0);
void add_enemy(Level& level, const std::string& kind, glm::dvec3 position, double heading = 0);
/// A walled court round the origin, 24 m across inside.
void add_courtyard(Level& level, double height);

/// Plain boxes of the shipped enemies' sizes, so that tests of the rules do not depend on the art. Bosses with parts
/// are as they ship.
RigSource box_rigs();

/// A fight under the shipped rules.
struct Fight {
    Arena arena;
    State state;
    Input input;
    std::vector<Event> events;

    explicit Fight(const Level& level, const std::function<void(Rules&)>& adjust = {}, std::uint64_t seed = 1);

    void run(int ticks);
    /// False if `done` does not hold within `ticks`.
    bool run_until(int ticks, const std::function<bool()>& done);
    void keep_cores(int count);
    void aim_at(Actor enemy);
    /// Selects the secondary and presses its button for a tick.
    void fire(const std::string& weapon);

    int count(EventType type) const;
    int flying(const std::string& weapon) const;
    float damage_to(Actor enemy) const;
};

/// Makes enemies stand still and see nothing.
void make_targets(Rules& rules);

}  // namespace scorchcore::mech
