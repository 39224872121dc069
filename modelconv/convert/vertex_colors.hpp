#pragma once

#include "modelconv/mesh/textured_model.hpp"
#include "modelconv/scene/source_scene.hpp"

namespace scorchcore {

/// SMF has no vertex colors. A few flat ones become materials, so the mesh comes back as several; others become a
/// small texture, added to `result`. The meshes that come back have no colors, and may use new materials.
std::vector<SourceMesh> bake_vertex_colors(SourceMesh mesh, SourceScene& scene, TexturedModel& result);

}  // namespace scorchcore
