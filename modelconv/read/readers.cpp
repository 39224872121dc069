#include "modelconv/read/readers.hpp"

#include <algorithm>

#include "formats/file.hpp"
#include "modelconv/fbx/fbx_reader.hpp"

namespace scorchcore {
namespace {

bool has_any_suffix(const std::filesystem::path& file, std::initializer_list<std::string_view> suffixes) {
    return std::any_of(suffixes.begin(), suffixes.end(),
                       [&](std::string_view suffix) { return has_suffix(file, suffix); });
}

SourceScene read_by_extension(const std::filesystem::path& file, bool ignore_axes) {
    if (has_any_suffix(file, {".gltf", ".glb"})) return read_gltf(file);
    if (has_suffix(file, ".fbx")) return read_fbx(file);
    if (has_suffix(file, ".obj")) return read_obj(file);
    if (has_suffix(file, ".ply")) return read_ply(file);
    if (has_suffix(file, ".stl")) return read_stl(file);
    return read_with_assimp(file, ignore_axes);
}

}  // namespace

SourceScene read_scene(const std::filesystem::path& file, std::optional<UpAxis> up) {
    SourceScene scene = read_by_extension(file, up.has_value());
    if (up) scene.axes = to_z_up(*up);
    return scene;
}

bool is_own_model(const std::filesystem::path& file) {
    return has_suffix(file, ".smf") || is_model_file(file);
}

bool is_source_model(const std::filesystem::path& file) {
    return has_any_suffix(file, {".gltf", ".glb", ".obj", ".ply", ".stl", ".fbx", ".dae", ".3ds"});
}

}  // namespace scorchcore
