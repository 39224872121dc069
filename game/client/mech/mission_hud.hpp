#pragma once

#include "game/client/mech/view.hpp"
#include "game/mech/tasks.hpp"

// What the player is told of a mission. All of it needs an arena that has a script.
namespace scorchcore::client {

/// Where an objective leads.
struct Waypoint {
    mech::Task task;
    bool is_optional = false;
};

/// For the first few objectives that are active. None without a script.
std::vector<Waypoint> waypoints_of(const mech::Arena& arena, const mech::State& state, glm::vec3 from);
glm::vec3 color_of(const Waypoint& waypoint);

/// The objectives and their markers, a boss's bar, and the radio.
void draw_mission_hud(const FightView& view, Hud& hud);
/// The briefing, and all that the radio has said.
void draw_radio_log(const FightView& view, Hud& hud);
/// For the mission's designer: which triggers have fired, and what the others wait for.
void draw_trigger_list(const FightView& view, Hud& hud);
/// Pickups, and a beacon on each zone that is to be reached.
void draw_mission(const FightView& view, SceneAssets& assets, const Frame& frame, const Camera& camera, DrawList& list);

}  // namespace scorchcore::client
