#pragma once

#include "modelconv/scene/source_scene.hpp"

struct aiScene;

namespace scorchcore {

/// Which texture coordinates a material uses, and what it does to them.
struct AssimpUvMapping {
    unsigned channel = 0;
    glm::mat3 transform{1};
};

/// Fills the scene's materials and images, and returns a mapping for each material.
std::vector<AssimpUvMapping> read_assimp_materials(const aiScene& source, const std::filesystem::path& file,
                                                   SourceScene& scene);

}  // namespace scorchcore
