#pragma once

#include "editor/ui/level/level_editor.hpp"

// Zones, orders and triggers, over the picture.
namespace scorchcore {

inline constexpr ImU32 zone_color = IM_COL32(200, 140, 255, 255);

/// The middle of all that has that id or squad.
std::optional<glm::vec3> place_named(LevelEditor& editor, const std::string& name);
/// A squad or a zone by its name, and anything else as the list of objects shows it.
std::string title_of_name(const LevelEditor& editor, const std::string& name);

/// Every zone, and the orders of every spawn.
void draw_mission_marks(LevelEditor& editor);
void draw_orders(LevelEditor& editor, glm::dvec2 from, const Orders& orders, ImU32 color);
/// Lines from what a trigger watches, through its name, to what it touches.
void draw_trigger_lines(LevelEditor& editor, std::size_t trigger, bool stands_out);
void draw_objective_lines(LevelEditor& editor, const Objective& objective);

}  // namespace scorchcore
