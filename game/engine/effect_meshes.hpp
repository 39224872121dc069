#pragma once

// The geometry of what is made anew for each frame.

#include "game/engine/draw_list.hpp"

namespace scorchcore {

/// Quads that face the camera, far to near, with their colors premultiplied, lit and fogged.
MeshData particle_mesh(const std::vector<Particle>& particles, const Camera& camera, const Frustum& frustum,
                       const Sky& sky);
/// Only the parts that show, since every translucent pixel costs. A vertex's normal is its offset from the touch.
MeshData barrier_mesh(const Barrier& barrier);
MeshData line_mesh(const std::vector<Line>& lines);
MeshData water_mesh(const Water& water, const Camera& camera);
/// The sun or the moon, in directions from the eye.
MeshData disc_mesh(const Sky& sky);
/// A dome of directions from the eye, so that the sky's gradient is worked out for vertices instead of pixels.
MeshData sky_mesh();

}  // namespace scorchcore
