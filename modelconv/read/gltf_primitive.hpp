#pragma once

#include "modelconv/read/gltf_materials.hpp"

namespace scorchcore {

/// How many triangles a primitive states, without reading any.
double stated_triangles(GltfFile& file, const JsonReader& primitive);

/// One primitive, morphed by `morph_weights`. It has no faces if it holds points or lines.
SourceMesh read_gltf_primitive(GltfFile& file, const JsonReader& primitive, const std::vector<float>& morph_weights,
                               const std::vector<GltfUvMapping>& mappings, SourceScene& scene);

}  // namespace scorchcore
