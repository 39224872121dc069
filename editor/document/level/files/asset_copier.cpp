#include "editor/document/level/files/asset_copier.hpp"

#include <algorithm>
#include <array>

#include "formats/asset_paths.hpp"
#include "formats/file.hpp"
#include "formats/limits.hpp"
#include "formats/model.hpp"
#include "formats/pack.hpp"
#include "formats/skin.hpp"
#include "game/content/sounds.hpp"

namespace scorchcore {
namespace {

namespace fs = std::filesystem;

bool is_asset_place(const fs::path& name) {
    constexpr std::array folders{"models", "textures", "styles", "skies", "palettes", "audio"};
    return !climbs_out(name.generic_string()) && name.has_parent_path() && !has_hidden_step(name) &&
           is_asset_name(name) && !has_suffix(name, ".level.json") &&
           lower_case(name.filename().string()) != pack_manifest_name &&
           std::ranges::count(folders, lower_case(name.begin()->string())) > 0;
}

bool holds_bytes(const std::optional<fs::path>& file, const std::string& bytes) {
    return file && fs::file_size(*file) == bytes.size() && read_file(*file, limits::model_bytes) == bytes;
}

}  // namespace

fs::path plain_path(std::string name) {
    std::ranges::replace(name, '\\', '/');
    return fs::path(name).lexically_normal();
}

bool has_hidden_step(const fs::path& path) {
    return std::any_of(path.begin(), path.end(), [](const fs::path& step) {
        return step != "." && step != ".." && step.string().starts_with('.');
    });
}

bool is_checked_asset(const fs::path& file, FileRole role) try {
    if (!is_asset_name(file)) return false;
    const bool is_json = has_suffix(file, ".json");
    const bool is_smf = has_suffix(file, ".smf");
    const bool is_weights = role == FileRole::model_part && has_suffix(file, ".weights");
    const bool is_sound = has_suffix(file, ".wav") || has_suffix(file, ".mp3");
    switch (role) {
        case FileRole::heightmap:
        case FileRole::texture:
            return !is_json && !is_smf && !is_sound && is_image(file);
        case FileRole::model:
        case FileRole::model_part:
            if (is_smf) read_smf(file);
            if (is_model_file(file)) read_model(file);
            if (is_weights) parse_weights(read_file(file, limits::model_bytes), file);
            return is_smf || is_model_file(file) || is_weights;
        case FileRole::sound:
            check_sound_file(file);
            return is_sound;
        case FileRole::look:
        case FileRole::rules:
        case FileRole::sound_list:
            break;
    }
    return is_json && read_json(file).get_if<Json::Object>() != nullptr;
} catch (const Error&) {
    return false;
}

bool AssetCopier::has(const std::string& name, const std::string& bytes) const {
    return holds_bytes(find_file(folder_, plain_path(name).generic_string()), bytes);
}

bool AssetCopier::fits(const std::string& name, const std::string& bytes) const {
    const std::string plain = plain_path(name).generic_string();
    if (!is_asset_place(plain)) return false;
    if (const auto there = find_file(folder_, plain)) return holds_bytes(there, bytes);
    if (std::error_code missing; fs::exists(fs::symlink_status(folder_ / plain, missing))) return false;
    const auto shipped = may_replace_shipped_ ? std::nullopt : find_file(shipped_assets(), plain);
    return !shipped || holds_bytes(shipped, bytes);
}

bool AssetCopier::put(const std::string& name, const std::string& bytes) const {
    if (!fits(name, bytes)) return false;
    if (!has(name, bytes)) write_file(folder_ / plain_path(name), bytes);
    return true;
}

}  // namespace scorchcore
