#pragma once

// The geometry of what is made anew for each frame.

#include "game/engine/draw_list.hpp"

namespace scorchcore {

/// Quads that face the camera, far to near, with their colors premultiplied, lit and fogged: the list's particles, and
/// a halo for each of the nearer `lamps`. A vertex's glow.r is how additive it is, and glow.g how softly it meets a
/// surface.
MeshData particle_mesh(const DrawList& list, std::span<const glm::vec3> lamps, const Camera& camera,
                       const Frustum& frustum);
/// Only the parts that show, since every translucent pixel costs. A vertex's normal is its offset from the touch.
MeshData barrier_mesh(const Barrier& barrier, glm::vec3 eye);
MeshData line_mesh(const std::vector<Line>& lines);
/// Rings round the camera, so that the fog can be worked out for vertices.
MeshData sea_mesh(float height, const Camera& camera);
/// The sun or the moon, in directions from the eye.
MeshData disc_mesh(const Sky& sky);
/// A dome of directions from the eye, so that the sky's gradient is worked out for vertices instead of pixels.
MeshData sky_mesh();

}  // namespace scorchcore
