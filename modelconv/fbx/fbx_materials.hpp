#pragma once

#include "modelconv/fbx/fbx_document.hpp"
#include "modelconv/scene/source_scene.hpp"

namespace scorchcore {

/// One of the scene's materials, with the texture coordinates that it uses and what it does to them.
struct FbxMaterial {
    int index = -1;
    std::string_view uv_set;
    glm::mat3 uv_transform{1};
};

/// Adds each of the file's materials to the scene.
std::map<const FbxObject*, FbxMaterial> read_fbx_materials(const FbxDocument& document, SourceScene& scene);

}  // namespace scorchcore
