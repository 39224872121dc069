#pragma once

#include "game/world/world.hpp"

// Discrete collision for things that move. A body is an upright cylinder, so it can turn on the
// spot. The terrain holds it up at its center, and solids under any part of it.
namespace scorchcore {

/// Metres. In deeper water a body skims at this depth instead of sinking.
inline constexpr float wading_depth = 1.2f;

struct Motion {
    glm::vec3 foot{0};
    bool on_floor = false;
    bool hit_ceiling = false;
    bool hit_barrier = false;
    glm::vec2 wall_normal{0};  ///< Zero where no wall was touched.
};

/// The lowest that a body's foot can be at a point, solids aside.
float ground_height(const World& world, glm::vec2 point);

/// The heights between which a body that is free could rise and fall: floor and ceiling.
Span headroom(const World& world, const Cylinder& body);

/// Whether the body overlaps no solid, and is above the ground and inside the barrier.
bool is_free(const World& world, const Cylinder& body);

/// Moves a free body by `delta`, sliding along what it meets and mounting ledges up to
/// `step_height`. It ends free, and passes through nothing, however large `delta` is.
Motion move_body(const World& world, Cylinder body, glm::vec3 delta, float step_height);

/// The foot of the nearest free place: beside what the body overlaps if that is close, else on top
/// of it. Where there is none, the body's own place within the barrier.
glm::vec3 free_place_near(const World& world, Cylinder body);

}  // namespace scorchcore
