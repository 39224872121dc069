#pragma once

#include "formats/model.hpp"

namespace scorchcore {

/// A new shape of this kind, a metre across, with an outline or a profile where it needs one.
ModelShape default_shape(ShapeKind kind);

/// Any shape but a mesh, about its own center and along its own axes, without its flips. It is closed, with its faces
/// outwards, whichever way its points run. Texture coordinates are metres along the surface.
SmfObject primitive_mesh(const ModelShape& shape);
/// About as many triangles as that gives, without making them.
std::size_t primitive_triangles(const ModelShape& shape);

}  // namespace scorchcore
