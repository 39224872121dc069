#pragma once

#include "game/client/artillery/hud/hud_buttons.hpp"
#include "game/client/artillery/view/camera.hpp"
#include "game/client/artillery/view/view.hpp"

// What is drawn over a match. Lengths are in the HUD's units.
namespace scorchcore::client {

/// The gap between the HUD's panels and the edge of the screen.
inline constexpr float hud_margin = 18;
inline constexpr float radar_radius = 86;

/// What each part of the HUD is drawn from and with.
struct MatchHud {
    const MatchView& view;
    const Frame& frame;
    Hud& hud;
    HudButtons& buttons;
    Vantage vantage = Vantage::tank;
    bool hurries = false;  ///< The computers' turns are being hurried along.

    /// In the acting player's color. Labels keep clear of it, and clicks on it do not reach the ground.
    void panel(HudArea area) const;
    /// A box that lights up under the pointer. `name` is its landmark.
    void button(const std::string& name, HudArea area, HudAction action, bool is_on = false) const;
    std::string key_of(TankAction action) const;
};

// match_hud.cpp
void draw_match_hud(const MatchHud& match);

// tank_panel.cpp
/// The weapon, the aim and the meters, with the items and the buttons that drive and fire.
void draw_tank_panel(const MatchHud& match);

// target_panel.cpp
/// The target's range, the ground and the last arc from the side, and the last miss.
void draw_target_panel(const MatchHud& match);

// name_tags.cpp
/// Call it after the panels, which the labels keep clear of.
void draw_name_tags(const MatchHud& match);

// sweeping_radar.cpp
void draw_sweeping_radar(const MatchView& view, Hud& hud, const Frame& frame);
/// From 0 to 1: how clearly an opponent at that bearing shows, both being degrees clockwise from the radar's top.
float blip_opacity(float bearing, float sweeper);

// scoreboard.cpp
/// "Red wins", "Team 2 wins" or "A draw".
std::string winners_text(const MatchView& view);
/// The banner at the end of a match. It says VICTORY or DEFEAT only if that is true for every person.
std::string verdict_text(const MatchView& view);
/// The players, best first.
Standings standings_of(const MatchView& view);
/// Gives what was chosen in it.
std::optional<artillery::Input> draw_scoreboard(const MatchView& view, Game& game);

}  // namespace scorchcore::client
