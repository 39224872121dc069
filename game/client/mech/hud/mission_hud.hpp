#pragma once

#include "game/client/mech/view/view.hpp"

// What the player is told of a mission. All of it needs an arena that has a script.
namespace scorchcore::client {

/// The objectives and their markers, a boss's bar, and the radio.
void draw_mission_hud(const FightView& view, Hud& hud);
/// The briefing, and all that the radio has said.
void draw_radio_log(const FightView& view, Hud& hud);
/// For the mission's designer: which triggers have fired, and what the others wait for.
void draw_trigger_list(const FightView& view, Hud& hud);

}  // namespace scorchcore::client
