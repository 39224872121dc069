#include "game/content/file_list.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "formats/file.hpp"
#include "formats/image.hpp"
#include "formats/model.hpp"
#include "formats/pack.hpp"
#include "game/content/looks.hpp"
#include "game/content/sounds.hpp"

namespace scorchcore {
namespace {

namespace fs = std::filesystem;

struct PlacedText {
    std::string place;
    std::string text;
};

/// Every text that could be a path, whatever its key, so that no new key is missed.
void collect_paths(const Json& value, const std::string& place, std::vector<PlacedText>& out) {
    if (const auto* text = value.get_if<std::string>(); text && (is_asset_name(*text) || climbs_out(*text)))
        out.push_back({place, *text});
    if (const auto* items = value.get_if<Json::Array>()) {
        for (std::size_t i = 0; i < items->size(); ++i)
            collect_paths((*items)[i], fmt::format("{}[{}]", place, i), out);
    }
    if (const auto* members = value.get_if<Json::Object>()) {
        for (const auto& [key, member] : *members) {
            if (key != "name" && key != "description" && key != "comment")
                collect_paths(member, place.empty() ? key : fmt::format("{}.{}", place, key), out);
        }
    }
}

}  // namespace

bool is_asset_name(const fs::path& name) {
    constexpr std::array suffixes{".smf", ".json", ".png", ".jpg", ".jpeg", ".tga", ".bmp",
                                  ".gif", ".pgm",  ".ppm", ".pnm", ".wav",  ".mp3", ".weights"};
    return std::ranges::any_of(suffixes, [&](const char* suffix) { return has_suffix(name, suffix); });
}

bool is_image(const fs::path& file) {
    try {
        return image_pixel_count(file) > 0;
    } catch (const Error&) {
        return false;
    }
}

std::optional<fs::path> FileList::find_own(const fs::path& base, const std::string& name) const {
    return paths_.roots.size() > 1 ? find_file(paths_.roots.front() / base, name) : std::nullopt;
}

void FileList::add(FileUse use) {
    if (use.name.empty() || !listed_.emplace(use.role, use.base, use.name).second) return;
    const auto own = find_own(use.base, use.name);
    use.is_own = own.has_value();
    if (own || use.base.empty()) use.file = own ? *own : paths_.find(use.name).value_or("");
    const std::size_t index = uses_.size();
    uses_.push_back(use);
    try {
        if (use.role == FileRole::model && use.is_own) follow_model(use);
        if (use.role == FileRole::look || use.role == FileRole::rules || use.role == FileRole::sound_list)
            follow_data(use);
    } catch (const Error& error) {
        uses_[index].fault = error;
    }
}

void FileList::add_if_own(FileRole role, const std::string& name) {
    if (find_own({}, name)) add({role, name});
}

void FileList::follow_model(const FileUse& model) {
    fs::path home = model.file.parent_path().lexically_relative(paths_.roots.front());
    if (home == ".") home.clear();
    const ModelPaths files = model_paths(model.file);
    for (const fs::path& part : {files.smf, files.model, files.source, files.weights, files.source_weights}) {
        const std::string name = part.filename().string();
        if (part != model.file && find_own(home, name)) add({FileRole::model_part, name, home, model.file});
    }
    const ModelFiles read = read_model_files(model.file);
    if (const std::string& wreck = read.model.breakage.wreck; !wreck.empty()) {
        const bool elsewhere = !find_own(home, wreck) && !climbs_out(wreck);
        add({FileRole::model, wreck, elsewhere ? fs::path() : home, model.file, "breakage.wreck"});
    }
    for (const std::string& texture : model_textures(read.smf, read.model)) {
        // A texture is looked for beside its model, and then as any other file.
        const bool elsewhere = !find_own(home, texture) && !climbs_out(texture) && paths_.find(texture);
        add({FileRole::texture, texture, elsewhere ? fs::path() : home, model.file, "texture"});
    }
}

void FileList::follow_data(const FileUse& data) {
    // The shipped copy counts too, since it may name a file that this folder replaces.
    for (const fs::path& layer : paths_.layers(data.name)) {
        const Json document = read_json(layer);
        if (const auto* sounds = document.get_if<Json::Object>(); sounds && data.role == FileRole::sound_list) {
            for (const auto& sound : *sounds) {
                for (const std::string& take : sound_takes(paths_, sound.first))
                    add({FileRole::sound, take, {}, layer, sound.first});
            }
        }
        add_named_in(document, layer, "");
    }
}

void FileList::add_named_in(const Json& document, const fs::path& file, const std::string& top) {
    std::vector<PlacedText> named;
    collect_paths(document, top, named);
    for (const auto& [place, text] : named) {
        add({has_suffix(text, ".smf") || is_model_file(text) ? FileRole::model : FileRole::texture,
             text,
             {},
             file,
             place});
    }
}

void FileList::add_model(const std::string& name, const fs::path& named_in, const std::string& place) {
    add({FileRole::model, name, {}, named_in, place});
}

void FileList::add_look(const std::string& folder, const std::string& name, const fs::path& named_in,
                        const std::string& place) {
    add({FileRole::look, look_file(folder, name), {}, named_in, place});
}

void FileList::add_level(const Level& level, const fs::path& file) {
    add_look("skies", level.sky.preset, file, "sky.preset");
    if (level.terrain) {
        add({FileRole::heightmap, level.terrain->heightmap, {}, file, "terrain.heightmap"});
        add_look("palettes", level.terrain->palette, file, "terrain.palette");
    }
    for_each_named_asset(level, [&](const NamedAsset& asset) {
        if (asset.is_model) {
            add_model(asset.name, file, asset.place);
        } else {
            add_look("styles", asset.name, file, asset.place);
        }
    });
    add_named_in(level.rules, file, "rules");
    for (const Trigger& trigger : level.mission.triggers) {
        for (const Deed& deed : trigger.deeds) {
            if (deed.kind == DeedKind::music) add({FileRole::sound, music_file(deed.text), {}, file, "triggers"});
        }
    }
    add_folder();
}

void FileList::add_folder() {
    for (const std::string& name : paths_.list("rules", ".json")) add({FileRole::rules, name});
    add({FileRole::sound_list, sound_list_file});
    // Every other sky starts from this one.
    add_look("skies", "clear");

    const AssetPaths shipped = AssetPaths::for_level();
    for (const std::string& name : shipped.list("audio", ".mp3")) add_if_own(FileRole::sound, name);
    for (const std::string& name : shipped.list("textures/streets", ".png")) add_if_own(FileRole::texture, name);
    for (const char* name : {"textures/particles.png", "textures/terrain/grass.png"})
        add_if_own(FileRole::texture, name);
    for (const std::string& name : shipped.list("models", ".smf")) {
        if (!name.starts_with("models/props/")) add_if_own(FileRole::model, name);
    }
}

void FileList::add_unused() {
    const AssetPaths own{{paths_.roots.front()}};
    for (const char* folder : {"styles", "skies", "palettes"}) {
        for (const std::string& name : look_names(own, folder)) add_look(folder, name);
    }
    for (const std::string& name : own.list(".", ".smf")) add_model(fs::path(name).lexically_normal().generic_string());
}

}  // namespace scorchcore
