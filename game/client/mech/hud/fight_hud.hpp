#pragma once

#include "game/client/mech/view/view.hpp"

// What is drawn over a fight.
namespace scorchcore::client {

// fight_hud.cpp
/// In seconds, with the cores that the player runs now.
float cooldown_of(const FightView& view, mech::WeaponId weapon);
void draw_fight_hud(const FightView& view, Hud& hud, const Frame& frame, const std::string& hint);

// boss_hud.cpp
void draw_boss_bars(const FightView& view, Hud& hud, const Frame& frame);
void draw_part_marks(const FightView& view, Hud& hud, const mech::Enemy& enemy);

// company_hud.cpp
/// Name tags, the list of players, and what a fallen one is waiting for.
void draw_company_hud(const FightView& view, Hud& hud, const Frame& frame);

// sights.cpp
void draw_sights(const FightView& view, Hud& hud, const Frame& frame);

}  // namespace scorchcore::client
