#pragma once

// What the editor draws of a level beyond what the game does.

#include "editor/ui/level/level_editor.hpp"

namespace scorchcore {

/// The picture: the level, its spawns, a tool's ghost, the grid and the bounds.
DrawList editor_scene(LevelEditor& editor, const Camera& camera);

/// Over the picture: the selection, and each spawn's heading and cone of awareness.
void draw_overlays(LevelEditor& editor, bool mark_spawns);
void draw_outline(LevelEditor& editor, const LevelObject& object, ImU32 color, float thickness = 1.5f);
void fill_roof(LevelEditor& editor, const Building& building, ImU32 color);
void draw_spawn_marks(LevelEditor& editor, const Spawn& spawn, bool in_full);
/// The spawn whose arrow the mouse is on, of those that `accept` allows.
std::optional<ObjectKey> spawn_by_arrow(const LevelEditor& editor,
                                        const std::function<bool(const LevelObject&)>& accept);
/// A line that follows the ground.
void draw_on_ground(LevelEditor& editor, const std::vector<glm::dvec2>& points, bool closed, ImU32 color,
                    float thickness = 1.5f);
void draw_circle(LevelEditor& editor, glm::dvec2 center, double radius, ImU32 color);

std::vector<glm::vec3> at_height(const Ring& ring, float z);
Ring box_ring(glm::dvec2 a, glm::dvec2 b);

}  // namespace scorchcore
