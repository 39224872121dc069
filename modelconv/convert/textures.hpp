#pragma once

#include "modelconv/mesh/textured_model.hpp"
#include "modelconv/scene/source_scene.hpp"

namespace scorchcore {

struct PreparedTexture {
    std::string path;  ///< empty if the image is unused, missing or unreadable
    bool has_alpha = false;
    bool has_hard_edges = false;  ///< its alpha is nearly everywhere all or nothing, as a leaf's or a fence's is
};

/// Finds and checks each used image, and adds it to `result` as PNG or JPEG. One that fails gives a warning.
std::vector<PreparedTexture> prepare_textures(const std::vector<SourceImage>& images, const std::vector<bool>& used,
                                              TexturedModel& result, Warnings& warnings);

/// Prepares the textures of the materials that the scene's nodes use, and names them in those materials.
void apply_textures(SourceScene& scene, TexturedModel& result);

/// Adds a texture as "textures/NAME.HASH.png" and returns that path. Since the name follows from the bytes, models
/// converted into one folder share equal textures and never overwrite different ones.
std::string add_texture(std::string_view name, std::string bytes, TexturedModel& result);

}  // namespace scorchcore
