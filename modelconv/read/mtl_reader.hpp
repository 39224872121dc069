#pragma once

#include "modelconv/scene/source_scene.hpp"

namespace scorchcore {

struct MtlMaterial {
    SourceMaterial material;
    SourceMaps maps;
    glm::vec2 uv_scale{1};
    glm::vec2 uv_offset{0};
};

/// Reads the libraries that one `mtllib` line of `obj_file` names. A missing one is a warning of the scene.
void read_material_libraries(std::string_view names, const std::filesystem::path& obj_file,
                             std::vector<MtlMaterial>& materials, SourceScene& scene);

}  // namespace scorchcore
