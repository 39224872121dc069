#include "editor/document/own_files.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "formats/asset_paths.hpp"
#include "formats/error.hpp"
#include "formats/file.hpp"
#include "formats/limits.hpp"
#include "formats/model.hpp"
#include "game/mech/rules.hpp"
#include "game/world/looks.hpp"

namespace scorchcore {
namespace {

namespace fs = std::filesystem;

std::string bytes_of(const fs::path& file) {
    return read_file(file, limits::model_bytes);
}

bool leaves_folder(const fs::path& name) {
    const fs::path normal = name.lexically_normal();
    return normal.is_absolute() || (!normal.empty() && *normal.begin() == "..");
}

/// What cannot be read names no other files; the problem list says what is wrong with it.
template <typename List>
std::vector<std::string> names_in(List list) {
    try {
        return list();
    } catch (const Error&) {
        return {};
    }
}

/// A model's files, by their paths from its own folder.
std::vector<std::string> files_of_model(const fs::path& smf) {
    std::vector<std::string> names = names_in([&] { return smf_textures(read_smf(smf)); });
    const ModelPaths paths = model_paths(smf);
    for (const fs::path& file : {paths.model, paths.source, paths.smf}) names.push_back(file.filename().string());
    std::erase_if(names, [&](const std::string& name) { return !find_file(smf.parent_path(), name); });
    return names;
}

}  // namespace

FileCarrier::FileCarrier(const fs::path& from, const fs::path& to)
    : from_(fs::weakly_canonical(fs::absolute(from.empty() ? "." : from))),
      to_(fs::weakly_canonical(fs::absolute(to.empty() ? "." : to))) {}

bool FileCarrier::copy(const fs::path& source, const std::string& name) {
    if (const auto there = find_file(to_, name)) return bytes_of(*there) == bytes_of(source);
    if (leaves_folder(name)) return false;
    write_file(to_ / fs::path(name).lexically_normal(), bytes_of(source));
    return true;
}

void FileCarrier::copy_or_note(const std::string& name) {
    const auto source = find_file(from_, name);
    if (source && !copy(*source, name)) clashes_.push_back(name);
}

std::string FileCarrier::carry_model(const std::string& name, const std::string& new_folder) {
    const auto source = find_file(from_, name);
    if (!source) return name;
    const fs::path home = source->parent_path();
    const std::vector<std::string> files = files_of_model(*source);
    const auto fits = [&](const fs::path& folder) {
        return std::ranges::all_of(files, [&](const std::string& file) {
            const auto there = find_file(to_, (folder / file).lexically_normal().generic_string());
            return there ? bytes_of(*there) == bytes_of(*find_file(home, file)) : !leaves_folder(folder / file);
        });
    };
    fs::path folder = new_folder;
    for (int number = 2; !fits(folder); ++number) {
        // Its textures lie so far above it that it can only stay where it is.
        if (number == 100) return source->lexically_relative(to_).generic_string();
        folder = fs::path(new_folder) / fmt::format("{}-{}", source->stem().string(), number);
    }
    for (const std::string& file : files)
        copy(*find_file(home, file), (folder / file).lexically_normal().generic_string());
    return (folder / source->filename()).generic_string();
}

std::string FileCarrier::carry_model(const std::string& name) {
    if (const auto known = new_names_.find(name); known != new_names_.end()) return known->second;
    const auto source = find_file(from_, name);
    if (!source || fs::path(name).is_absolute()) return name;
    // A library that several levels share stays where it is.
    const fs::path below = source->lexically_normal().lexically_relative(from_);
    if (leaves_folder(below))
        return new_names_[name] = source->lexically_normal().lexically_relative(to_).generic_string();
    return new_names_[name] = carry_model(name, below.parent_path().generic_string());
}

std::string FileCarrier::carry_look(const std::string& folder, const std::string& name) {
    const auto file_of = [&](const std::string& look) { return folder + "/" + look + ".json"; };
    const auto [known, added] = new_names_.try_emplace(file_of(name), name);
    if (!added) return known->second;
    for (const std::string& texture : names_in([&] {
             return look_textures({{from_, shipped_assets()}}, folder, name);
         })) {
        copy_or_note(texture);
    }
    const auto source = find_file(from_, file_of(name));
    if (!source || leaves_folder(file_of(name))) return name;
    for (int number = 2; !copy(*source, file_of(known->second)); ++number)
        known->second = fmt::format("{}-{}", name, number);
    return known->second;
}

void FileCarrier::carry(LevelObject& object) {
    if (from_ == to_) return;
    if (auto* prop = std::get_if<Prop>(&object)) prop->model = carry_model(prop->model);
    if (auto* building = std::get_if<Building>(&object)) building->style = carry_look("styles", building->style);
}

void FileCarrier::carry(LevelSettings& settings) {
    if (from_ == to_) return;
    settings.sky.preset = carry_look("skies", settings.sky.preset);
    if (settings.terrain) settings.terrain->palette = carry_look("palettes", settings.terrain->palette);
    for (const std::string& rules : AssetPaths{{from_}}.list("rules", ".json")) copy_or_note(rules);
    const std::vector<std::string> models = names_in([&] {
        const mech::Rules rules = mech::load_rules({{from_, shipped_assets()}});
        std::vector<std::string> names;
        names.reserve(rules.enemies.size() + rules.weapons.size());
        for (const mech::EnemyKind& enemy : rules.enemies) names.push_back(enemy.model);
        for (const mech::Weapon& weapon : rules.weapons) names.push_back(weapon.model);
        return names;
    });
    for (const std::string& model : models) {
        if (carry_model(model) != model) clashes_.push_back(model);
    }
}

}  // namespace scorchcore
