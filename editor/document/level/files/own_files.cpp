#include "editor/document/level/files/own_files.hpp"

#include <algorithm>
#include <functional>
#include <span>

#include <fmt/core.h>

#include "formats/asset_paths.hpp"
#include "formats/file.hpp"
#include "formats/hash.hpp"
#include "formats/limits.hpp"
#include "formats/model.hpp"
#include "formats/pack.hpp"
#include "game/content/sounds.hpp"
#include "game/sim/spelling.hpp"

namespace scorchcore {
namespace {

namespace fs = std::filesystem;

constexpr int most_names_tried = 1000;

std::string bytes_of(const fs::path& file) {
    return read_file(file, limits::model_bytes);
}

fs::path real_folder(const fs::path& folder) {
    return fs::weakly_canonical(fs::absolute(folder.empty() ? "." : folder));
}

void for_each_text(Json& value, const std::function<void(std::string&)>& visit) {
    if (auto* text = value.get_if<std::string>()) visit(*text);
    if (auto* items = value.get_if<Json::Array>()) {
        for (Json& item : *items) for_each_text(item, visit);
    }
    if (auto* members = value.get_if<Json::Object>()) {
        for (auto& member : *members) for_each_text(member.second, visit);
    }
}

/// A name that is safe as one step of a path.
std::string plain_stem(const std::string& name) {
    const std::string file = plain_path(name).filename().string();
    const std::size_t start = std::min(file.find_first_not_of('.'), file.size());
    const std::string stem = file.substr(start, file.find('.', start) - start);
    return stem.empty() ? "copy" : stem;
}

}  // namespace

FileCarrier::FileCarrier(const fs::path& from, const fs::path& to, bool may_replace_shipped)
    : from_(real_folder(from)), copier_(real_folder(to), may_replace_shipped) {}

bool FileCarrier::check(const FileUse& use) {
    if (is_checked_asset(use.file, use.role)) return true;
    notices_.insert(fmt::format("\"{}\" was not copied: it is no {} that can be read", use.name,
                                use.role == FileRole::texture ? "image"
                                : use.role == FileRole::sound ? "sound"
                                                              : "asset"));
    return false;
}

std::string FileCarrier::place_model(const std::string& name, const fs::path& wanted, const std::string& within) {
    FileList list = file_list();
    list.add_model(name);
    const FileUse model = list.uses().front();
    if (!check(model)) return name;

    // By their paths from the model's folder, where a texture is looked for first. The model itself comes last, so that
    // it never lacks the others.
    std::vector<std::pair<fs::path, std::string>> files;
    std::ptrdiff_t climb = 0;
    // A wreck is one of them, and has files beside it in its turn.
    std::map<fs::path, fs::path> homes{{model.file, {}}};
    for (const FileUse& use : std::span(list.uses()).subspan(1)) {
        if (!use.is_own || !homes.contains(use.named_in) || climbs_out(use.name, most_names_tried) || !check(use))
            continue;
        const fs::path path = (homes.at(use.named_in) / plain_path(use.name)).lexically_normal();
        if (use.role == FileRole::model) homes.try_emplace(use.file, path.parent_path());
        if (has_hidden_step(path) || has_suffix(path, ".level.json")) {
            notices_.insert(fmt::format("\"{}\" was not copied: assets have no such names", use.name));
            continue;
        }
        files.emplace_back(path, bytes_of(use.file));
        climb = std::max(climb, std::count(path.begin(), path.end(), ".."));
    }
    files.emplace_back(model.file.filename(), bytes_of(model.file));

    const auto fits = [&](const fs::path& folder) {
        return std::ranges::all_of(files, [&](const auto& file) {
            const std::string place = (folder / file.first).lexically_normal().generic_string();
            return place.starts_with(within) && copier_.fits(place, file.second);
        });
    };
    fs::path folder = wanted;
    for (int number = 2; !fits(folder); ++number) {
        if (number == most_names_tried) throw Error(model.file, "there is no place for it under that name: rename it");
        folder = wanted / fmt::format("{}-{}", plain_stem(name), number);
        // Deep enough that the textures above it are still in that folder.
        for (std::ptrdiff_t step = 0; step < climb; ++step) folder /= "model";
    }
    for (const auto& [path, bytes] : files) copier_.put((folder / path).generic_string(), bytes);
    return (folder / model.file.filename()).generic_string();
}

std::string FileCarrier::import_model(const std::string& name, const std::string& new_folder) {
    return place_model(name, new_folder, "models/");
}

std::string FileCarrier::carry_model(const std::string& name) {
    if (const auto known = new_names_.find(name); known != new_names_.end()) return known->second;
    const auto source = find_file(from_, name);
    if (!source || fs::path(name).is_absolute()) return name;
    const fs::path below = source->lexically_normal().lexically_relative(from_);
    // A library that several levels share stays where it is.
    if (*below.begin() == ".." || has_hidden_step(below))
        return new_names_[name] = source->lexically_normal().lexically_relative(copier_.folder()).generic_string();
    const bool in_models = below.has_parent_path() && lower_case(below.begin()->string()) == "models";
    return new_names_[name] = place_model(name, (in_models ? below : "models" / below).parent_path(), "");
}

std::string FileCarrier::carry_texture(const FileUse& texture) {
    if (!check(texture)) return texture.name;
    const std::string bytes = bytes_of(texture.file);
    if (copier_.put(texture.name, bytes)) return texture.name;
    std::string name =
        fmt::format("textures/{}.{}{}", plain_stem(texture.name), hash_text(content_hash(bytes)).substr(0, 8),
                    lower_case(texture.file.extension().string()));
    copier_.put(name, bytes);
    return name;
}

std::string FileCarrier::carry_look(const std::string& folder, const std::string& name) {
    const std::string file = look_file(folder, name);
    const auto [known, added] = new_names_.try_emplace(file, name);
    if (!added) return known->second;

    // Under another name it is laid over no shipped file, so it must be whole.
    const AssetPaths paths{{from_, shipped_assets()}};
    Json whole;
    try {
        if (paths.find(file)) look_textures(paths, folder, name);
        for (const fs::path& layer : paths.layers(file)) whole.merge(with_color_spelling(read_json(layer), layer));
    } catch (const Error& error) {
        notices_.insert(fmt::format("\"{}\" was not copied: {}", file, error.cause()));
        return name;
    }
    const Json stored = whole;
    if (folder == "styles" && edited_styles_.contains(name)) whole = with_style(whole, edited_styles_.at(name));
    FileList list = file_list();
    list.add_named_in(whole, {}, "");
    for (const FileUse& use : list.uses()) {
        if (use.role != FileRole::texture || !use.is_own) continue;
        const std::string new_name = carry_texture(use);
        for_each_text(whole, [&](std::string& text) { text = text == use.name ? new_name : text; });
    }

    const auto own = find_file(from_, file);
    if (whole == stored && !own) return name;
    const std::string text = json_text(whole);
    if (!climbs_out(name) && copier_.put(file, whole == stored ? bytes_of(*own) : text)) return name;
    for (int number = 2; number < most_names_tried; ++number) {
        known->second = fmt::format("{}-{}", plain_stem(name), number);
        if (copier_.put(look_file(folder, known->second), text)) break;
    }
    return known->second;
}

void FileCarrier::carry(LevelObject& object) {
    if (is_one_folder()) return;
    const auto parts = parts_of(object);
    if (parts.model) *parts.model = carry_model(*parts.model);
    if (parts.style) *parts.style = carry_look("styles", *parts.style);
}

void FileCarrier::carry(LevelSettings& settings) {
    if (is_one_folder()) return;
    settings.sky.preset = carry_look("skies", settings.sky.preset);
    if (settings.terrain) settings.terrain->palette = carry_look("palettes", settings.terrain->palette);
    carry_models_named_in(settings.rules);
    carry_music(settings.mission);
}

void FileCarrier::carry_music(Mission& mission) {
    if (is_one_folder()) return;
    for (Trigger& trigger : mission.triggers) {
        for (Deed& deed : trigger.deeds) {
            const std::string name = music_file(deed.text);
            const auto source =
                deed.kind == DeedKind::music && !climbs_out(name) ? find_file(from_, name) : std::nullopt;
            if (!source) continue;
            const auto [known, is_new] = new_names_.try_emplace(name, deed.text);
            if (is_new && check({.role = FileRole::sound, .name = name, .file = *source})) {
                const std::string bytes = bytes_of(*source);
                if (!copier_.put(name, bytes)) {
                    known->second =
                        fmt::format("audio/{}.{}{}", plain_stem(name), hash_text(content_hash(bytes)).substr(0, 8),
                                    lower_case(source->extension().string()));
                    copier_.put(known->second, bytes);
                }
            }
            deed.text = known->second;
        }
    }
}

void FileCarrier::carry_models_named_in(Json& rules) {
    if (is_one_folder()) return;
    for_each_text(rules, [&](std::string& text) {
        if (has_suffix(text, ".smf") || is_model_file(text)) text = carry_model(text);
    });
}

std::vector<FileUse> FileCarrier::shared_files() const {
    FileList list = file_list();
    if (!is_one_folder()) list.add_folder();
    std::vector<FileUse> shared;
    for (const FileUse& use : list.uses()) {
        const bool goes_with_model =
            use.role == FileRole::model_part || use.place == "texture" || use.place == "breakage.wreck";
        const bool goes_with_rules =
            use.role == FileRole::rules || (use.role == FileRole::model && !find_file(shipped_assets(), use.name));
        if (use.is_own && !goes_with_model && !goes_with_rules && !copier_.has(use.name, bytes_of(use.file)))
            shared.push_back(use);
    }
    return shared;
}

void FileCarrier::carry_shared_files() {
    for (const FileUse& use : shared_files()) {
        if (!copier_.may_replace_shipped()) {
            notices_.insert(
                fmt::format("\"{}\" was not copied: it would change the other levels in the new folder", use.name));
        } else if (!check(use)) {
            continue;
        } else if (!copier_.fits(use.name, bytes_of(use.file))) {
            notices_.insert(fmt::format("\"{}\" was not copied: it cannot have that name in the new folder", use.name));
        } else if (use.role == FileRole::model) {
            carry_model(use.name);
        } else {
            copier_.put(use.name, bytes_of(use.file));
        }
    }
}

}  // namespace scorchcore
