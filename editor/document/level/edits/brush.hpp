#pragma once

#include "editor/document/level/level_document.hpp"

namespace scorchcore {

enum class BrushKind : std::uint8_t { raise, lower, smooth, flatten, ramp };

struct Brush {
    BrushKind kind = BrushKind::raise;
    float radius = 25;      ///< metres
    float strength = 0.5f;  ///< 0 to 1
};

/// Gives a level without heights a flat heightmap with room above and below, so that it can be sculpted.
void ensure_heightmap(LevelDocument& document);

/// Holds the brush at `at` for `seconds`. Flatten levels to the height of `start`, where the stroke began; ramp lays
/// an even slope from there to `at`, at once.
void apply_brush(LevelDocument& document, const Brush& brush, glm::vec3 start, glm::vec3 at, float seconds);

}  // namespace scorchcore
