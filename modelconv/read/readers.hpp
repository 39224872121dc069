#pragma once

#include "modelconv/scene/source_scene.hpp"

// Each throws Error with the file, the place and the cause.
namespace scorchcore {

SourceScene read_gltf(const std::filesystem::path& file);
SourceScene read_obj(const std::filesystem::path& file);
SourceScene read_ply(const std::filesystem::path& file);
SourceScene read_stl(const std::filesystem::path& file);
/// Collada, 3DS and the rest. Assimp aborts on some files, so run it in a process that may die.
/// With `ignore_axes`, the scene is left as the file's numbers have it.
SourceScene read_with_assimp(const std::filesystem::path& file, bool ignore_axes);

/// Picks the reader by the file's extension. `up`, if given, overrides the file's own axes.
SourceScene read_scene(const std::filesystem::path& file, std::optional<UpAxis> up);
/// An SMF or a model file, which read_scene does not take.
bool is_own_model(const std::filesystem::path& file);
/// Whether a search of a folder should take this file.
bool is_source_model(const std::filesystem::path& file);

}  // namespace scorchcore
