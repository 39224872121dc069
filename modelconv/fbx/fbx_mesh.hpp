#pragma once

#include "modelconv/fbx/fbx_materials.hpp"

namespace scorchcore {

/// A geometry as one mesh for each of `materials` that it uses, moved by `transform`. Its weights count through
/// `clusters`, which may be none.
std::vector<SourceMesh> read_fbx_mesh(const FbxDocument& document, const FbxObject& geometry,
                                      const std::vector<FbxMaterial>& materials, const glm::dmat4& transform,
                                      const std::vector<const FbxObject*>& clusters, Warnings& warnings);

}  // namespace scorchcore
