#pragma once

#include "modelconv/read/source_scene.hpp"

namespace scorchcore {

struct MtlMaterial {
    SourceMaterial material;
    SourceImage image;  ///< without a name where there is none
    glm::vec2 uv_scale{1};
    glm::vec2 uv_offset{0};
};

/// Reads the libraries that one `mtllib` line of `obj_file` names. A missing one is a warning.
void read_material_libraries(std::string_view names, const std::filesystem::path& obj_file,
                             std::vector<MtlMaterial>& materials, Warnings& warnings);

}  // namespace scorchcore
