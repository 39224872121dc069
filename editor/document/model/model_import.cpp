#include "editor/document/model/model_import.hpp"

#include <algorithm>

#include <zip.h>

#include "editor/document/level/files/own_files.hpp"
#include "formats/asset_paths.hpp"
#include "formats/error.hpp"
#include "formats/file.hpp"
#include "game/rig/rig.hpp"

namespace scorchcore {

namespace fs = std::filesystem;

namespace {

constexpr std::array source_suffixes{".gltf", ".glb", ".fbx", ".obj", ".dae", ".3ds", ".stl", ".ply", ".zae"};

bool is_named_as_source(const fs::path& file) {
    return std::ranges::any_of(source_suffixes, [&](const char* suffix) { return has_suffix(file, suffix); });
}

/// Maps and packs come as zips too. Sketchfab puts the artist's own zip in source/.
bool zip_holds_model(const fs::path& file) {
    const std::unique_ptr<zip_t, void (*)(zip_t*)> zip(zip_open(file.string().c_str(), ZIP_RDONLY, nullptr),
                                                       zip_discard);
    for (zip_int64_t index = zip ? zip_get_num_entries(zip.get(), 0) : 0; index-- > 0;) {
        const char* name = zip_get_name(zip.get(), index, 0);
        if (name && (is_named_as_source(name) ||
                     (has_suffix(name, ".zip") && fs::path(name).parent_path().filename() == "source")))
            return true;
    }
    return false;
}

}  // namespace

std::vector<std::string> model_suffixes() {
    std::vector<std::string> suffixes(source_suffixes.begin(), source_suffixes.end());
    suffixes.insert(suffixes.end(), {".zip", ".smf"});
    return suffixes;
}

bool is_convertible_model(const fs::path& file) {
    return is_named_as_source(file) || (has_suffix(file, ".zip") && zip_holds_model(file));
}

ModelImport::ModelImport(fs::path source, fs::path level_folder, fs::path below, const fs::path& clips)
    : source_(std::move(source)), level_folder_(std::move(level_folder)), below_(std::move(below)) {
    if (is_model_file(source_)) source_ = model_paths(source_).smf;
    if (has_suffix(source_, ".smf") && clips.empty()) return;
    staging_ = fs::temp_directory_path() / ("scorchcore-import-" + fresh_object_id());
    const fs::path converter = os::sibling_program("modelconv");
    const fs::path output = staging_ / source_.filename().replace_extension(".smf");
    // An absolute path cannot be taken for a flag.
    std::vector<std::string> arguments{converter.string(), fs::absolute(source_).string(), "-o", output.string()};
    if (!clips.empty()) arguments.insert(arguments.end(), {"--clips", fs::absolute(clips).string()});
    converter_ = std::make_unique<os::Process>(arguments);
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
        FileCarrier carrier(smf.parent_path(), level_folder_);
        std::string model = carrier.import_model(smf.filename().string(), folder);
        for (const std::string& notice : carrier.notices())
            messages += (messages.empty() ? "warning: " : "\nwarning: ") + notice;
        return {std::move(model), messages};
    } catch (const std::runtime_error& error) {
        return {"", error.what()};
    }
}

}  // namespace scorchcore
