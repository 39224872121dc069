#pragma once

#include "game/geometry/mesh_data.hpp"

struct ImDrawList;

namespace scorchcore::client {

/// Takes out of a list the untextured triangles that could as well be drawn before all the rest, and gives them in clip
/// space. Dear ImGui fetches a texel for every pixel, which on software OpenGL triples the cost of a panel.
MeshData take_flat_shapes(ImDrawList& list);

}  // namespace scorchcore::client
