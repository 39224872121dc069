#pragma once

#include "game/client/mech/view/view.hpp"
#include "game/mech/tasks.hpp"

namespace scorchcore::client {

/// Where an objective leads.
struct Waypoint {
    mech::Task task;
    bool is_optional = false;
};

/// For the first few objectives that are active. None without a script.
std::vector<Waypoint> waypoints_of(const mech::Arena& arena, const mech::State& state, glm::vec3 from);
glm::vec3 color_of(const Waypoint& waypoint);

/// Pickups, and a beacon on each zone that is to be reached. It needs an arena that has a script.
void draw_mission(const FightView& view, SceneAssets& assets, const Frame& frame, const Camera& camera, DrawList& list);

}  // namespace scorchcore::client
