#pragma once

#include "modelconv/mesh/textured_model.hpp"

// Each is a safe write, with `file` itself replaced last. Textures go to their paths below its folder.
namespace scorchcore {

/// The SMF and its model file.
void write_own_files(const std::filesystem::path& file, const TexturedModel& model);
/// One .glb, or a .gltf with a .bin. Y-up, with parts, sockets and collision boxes as nodes, and clips.
void write_gltf(const std::filesystem::path& file, const TexturedModel& model);
/// An .obj with an .mtl, Y-up. It holds no parts or clips.
void write_obj(const std::filesystem::path& file, const TexturedModel& model);

/// Leaves alone a file that has the right bytes already.
void write_textures(const std::filesystem::path& folder, const TexturedModel& model);

/// A point or direction of ours in the Y-up axes of glTF and OBJ.
inline glm::vec3 to_y_up(glm::vec3 vector) {
    return {vector.x, vector.z, 0 - vector.y};
}

}  // namespace scorchcore
