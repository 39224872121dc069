#pragma once

#include "modelconv/read/gltf_file.hpp"

namespace scorchcore {

/// Which texture coordinates a material uses, and what it does to them.
struct GltfUvMapping {
    int set = 0;
    glm::mat3 transform{1};

    bool operator==(const GltfUvMapping&) const = default;
};

/// Fills the scene's materials and images, and returns a mapping for each material.
std::vector<GltfUvMapping> read_gltf_materials(GltfFile& file, SourceScene& scene);

}  // namespace scorchcore
