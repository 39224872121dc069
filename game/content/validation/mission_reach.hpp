#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "game/mission/cast.hpp"

namespace scorchcore {

/// What could ever happen in a mission, if the players did whatever they can. Its names must all fit.
class MissionReach {
public:
    MissionReach(const Level& level, const Cast& cast);

    bool can_hold(const Condition& condition) const;
    /// The part of a condition that cannot hold which keeps it so.
    const Condition& obstacle_in(const Condition& condition) const;
    /// Why that part cannot hold.
    std::string cause_of(const Condition& obstacle) const;
    /// The triggers that wait on each other and on this one, starting with it; none if it is in no such circle.
    std::vector<std::size_t> circle_of(std::size_t trigger) const;

    std::vector<bool> can_fire;   ///< For each trigger.
    std::vector<bool> can_show;   ///< For each objective.
    std::vector<bool> can_do;     ///< For each objective.
    std::vector<bool> can_spawn;  ///< For each spawn.
    bool can_win_by_trigger = false;
    /// The first trigger, whether or not it can fire, that shows an objective or spawns a spawn.
    std::map<std::size_t, std::size_t> shown_by;
    std::map<std::size_t, std::size_t> spawned_by;

private:
    void fire(std::size_t trigger);
    bool can_break(const Named& named) const;
    /// The trigger that an obstacle waits for.
    std::optional<std::size_t> awaited_by(const Condition& obstacle, int depth) const;

    const Level& level_;
    const Cast& cast_;
    std::map<std::string, std::size_t> objectives_;
    std::map<std::string, std::size_t> triggers_;
    std::map<std::string, double> highest_counts_;
    std::map<std::string, std::size_t> added_by_;
    std::vector<std::size_t> spawnable_;  ///< For each of the cast, how many of its spawns can be there.
    std::vector<std::vector<std::uint32_t>> names_of_spawn_;
    std::set<std::string> spawned_names_;
};

}  // namespace scorchcore
