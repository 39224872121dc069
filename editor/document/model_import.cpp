#include "editor/document/model_import.hpp"

#include <algorithm>

#include "editor/document/own_files.hpp"
#include "formats/asset_paths.hpp"
#include "formats/error.hpp"
#include "formats/file.hpp"
#include "game/rig/rig.hpp"

namespace scorchcore {

namespace fs = std::filesystem;

bool is_convertible_model(const fs::path& file) {
    constexpr const char* suffixes[] = {".gltf", ".glb", ".fbx", ".obj", ".dae", ".3ds", ".stl", ".ply"};
    return std::ranges::any_of(suffixes, [&](const char* suffix) { return has_suffix(file, suffix); });
}

ModelImport::ModelImport(fs::path source, fs::path level_folder, fs::path below)
    : source_(std::move(source)), level_folder_(std::move(level_folder)), below_(std::move(below)) {
    if (is_model_file(source_)) source_ = model_paths(source_).smf;
    if (has_suffix(source_, ".smf")) return;
    staging_ = fs::temp_directory_path() / ("scorchcore-import-" + fresh_object_id());
    const fs::path converter = os::executable_path().replace_filename("modelconv") += os::executable_path().extension();
    const fs::path output = staging_ / source_.filename().replace_extension(".smf");
    // An absolute path cannot be taken for a flag.
    converter_ = std::make_unique<os::Process>(
        std::vector{converter.string(), fs::absolute(source_).string(), std::string("-o"), output.string()});
}

ModelImport::~ModelImport() {
    converter_.reset();
    std::error_code ignored;
    if (!staging_.empty()) fs::remove_all(staging_, ignored);
}

std::optional<ModelImport::Result> ModelImport::poll() {
    const auto converted = converter_ ? converter_->poll() : os::ProcessResult();
    return converted ? std::optional(finish(*converted)) : std::nullopt;
}

ModelImport::Result ModelImport::wait() {
    return finish(converter_ ? converter_->wait() : os::ProcessResult());
}

ModelImport::Result ModelImport::finish(const os::ProcessResult& converted) {
    std::string messages = converted.err.substr(0, converted.err.find_last_not_of('\n') + 1);
    if (converted.exit_code != 0)
        return {"", messages.empty() ? source_.string() + ": the converter stopped" : messages};
    try {
        const fs::path smf =
            converter_ ? staging_ / source_.filename().replace_extension(".smf") : fs::absolute(source_);
        if (!converter_) load_rig(smf);
        for (const fs::path& root : {level_folder_, shipped_assets()}) {
            const fs::path relative = fs::relative(smf, root);
            if (!converter_ && !relative.empty() && *relative.begin() != "..")
                return {relative.generic_string(), messages};
        }
        const std::string folder = (below_.empty() ? "models" : "models" / below_).generic_string();
        return {FileCarrier(smf.parent_path(), level_folder_).carry_model(smf.filename().string(), folder), messages};
    } catch (const std::runtime_error& error) {
        return {"", error.what()};
    }
}

}  // namespace scorchcore
