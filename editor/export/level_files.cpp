#include "editor/export/level_files.hpp"

#include <fmt/core.h>

#include "formats/asset_paths.hpp"
#include "formats/error.hpp"
#include "formats/file.hpp"
#include "formats/model.hpp"
#include "formats/pack.hpp"
#include "game/campaign/named_files.hpp"

namespace scorchcore {
namespace {

namespace fs = std::filesystem;

constexpr int most_climb = 64;

bool is_shipped(const std::string& name) {
    return !climbs_out(name) && find_file(shipped_assets(), name);
}

/// A level from a stranger must not get other files of this machine into a pack by naming them.
bool is_asset(const fs::path& file) {
    for (const char* suffix :
         {".smf", ".json", ".png", ".jpg", ".jpeg", ".tga", ".bmp", ".gif", ".pgm", ".ppm", ".pnm", ".wav", ".mp3"}) {
        if (has_suffix(file, suffix)) return true;
    }
    return false;
}

}  // namespace

bool LevelFiles::add(const fs::path& below, const std::string& name, const fs::path& named_in) {
    if (climbs_out(name, most_climb)) {
        throw Error(named_in,
                    fmt::format("the path \"{}\" would mean nothing on another machine: make it relative", name));
    }
    while (climbs_out((below / name).generic_string(), climb_)) ++climb_;
    const auto found = find_file(folder_ / below, name);
    if (!found) return false;
    if (!is_asset(*found))
        throw Error(named_in,
                    fmt::format("\"{}\" is not named as a model, an image or a sound, so it is not packed", name));
    // Spelled as on the disk, which is what the next machine will compare with.
    const fs::path file = found->lexically_relative(folder_).lexically_normal();
    if (files_.insert(file).second && has_suffix(file, ".smf")) add_model(file);
    return true;
}

void LevelFiles::add_model(const fs::path& smf) {
    const fs::path below = smf.parent_path();
    const ModelPaths paths = model_paths(smf);
    add(below, paths.model.filename().string(), smf);
    add(below, paths.source.filename().string(), smf);
    for (const std::string& texture : smf_textures(read_model_files(folder_ / smf).smf)) {
        if (add(below, texture, folder_ / smf) || is_shipped(texture) ||
            (!climbs_out(texture) && add("", texture, smf)))
            continue;
        warnings_.push_back(fmt::format("{}: the texture \"{}\" is missing", (folder_ / smf).string(), texture));
    }
}

void LevelFiles::add_data(const fs::path& name) {
    // A shipped style or rule may name a file that this folder replaces.
    for (const fs::path& file : AssetPaths{{folder_, shipped_assets()}}.layers(name.generic_string())) {
        if (!followed_.insert(file).second) continue;
        for (const auto& [place, text] : files_named_by(read_json(file), file)) {
            if (!is_asset(text) && !climbs_out(text)) continue;
            if (add("", text, file) || is_shipped(text)) continue;
            if (has_suffix(text, ".smf")) throw Error(file, place, fmt::format("the model \"{}\" is missing", text));
            warnings_.emplace_back(Error(file, place, fmt::format("\"{}\" is missing", text)).what());
        }
    }
}

void LevelFiles::add_level(const fs::path& level) {
    files_.insert(level.filename());
    for (const auto& [place, name] : files_named_by(read_level(level))) {
        // A prop may name its model by the model file.
        const bool is_model = place.starts_with("props");
        const bool found = add("", name, level) || is_shipped(name);
        if (is_model && !found) throw Error(level, place, fmt::format("the model \"{}\" is missing", name));
        if (is_model && is_model_file(name)) add("", model_paths(name).smf.generic_string(), level);
        if (!found) warnings_.emplace_back(Error(level, place, fmt::format("\"{}\" is missing", name)).what());
        if (!is_model && has_suffix(name, ".json")) add_data(name);
    }
}

void LevelFiles::add_overrides() {
    const AssetPaths both{{folder_, shipped_assets()}};
    std::vector<std::string> data = both.list("rules", ".json");
    data.insert(data.end(), {"audio/sounds.json", "skies/clear.json"});
    for (const std::string& name : data) {
        add("", name, folder_);
        add_data(name);
    }
    // These are named by the game's code, not by any file.
    const AssetPaths shipped = AssetPaths::for_level();
    std::vector<std::string> names = {"textures/particles.png", "textures/terrain/grass.png"};
    for (const auto& [folder, suffix] :
         {std::pair("audio", ".mp3"), {"textures/streets", ".png"}, {"models", ".smf"}}) {
        for (const std::string& name : shipped.list(folder, suffix)) {
            if (!name.starts_with("models/props/")) names.push_back(name);
        }
    }
    for (const std::string& name : names) add("", name, folder_);
}

}  // namespace scorchcore
