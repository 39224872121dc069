#pragma once

// Objects name models and styles by paths below their level's folder. When they move to another folder, by Save As,
// a paste or a prefab, those files go along, under other names where theirs are taken.

#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "editor/document/level/files/asset_copier.hpp"
#include "game/content/level_object.hpp"
#include "game/content/looks.hpp"

namespace scorchcore {

/// Everything that copies may throw Error.
class FileCarrier {
public:
    /// With `may_replace_shipped`, files keep even the names of shipped ones, which changes every level in `to`.
    FileCarrier(const std::filesystem::path& from, const std::filesystem::path& to, bool may_replace_shipped = false);

    /// These styles go along as they are given, and not as their files are.
    void use_edited_styles(NamedStyles styles) { edited_styles_ = std::move(styles); }

    /// Copies what the object needs, and renames its model or style if need be.
    void carry(LevelObject& object);
    /// The same for a level's sky and palette, and the models that its own rules name.
    void carry(LevelSettings& settings);
    void carry_models_named_in(Json& rules);
    void carry_music(Mission& mission);
    /// Copies a model with its model file and textures, all below `new_folder`, and returns its path from `to`.
    std::string import_model(const std::string& name, const std::string& new_folder);

    /// Sounds and replaced shipped files, which all levels of a folder share by name, and which `to` lacks.
    std::vector<FileUse> shared_files() const;
    /// Copies them if shipped files may be replaced.
    void carry_shared_files();

    /// What could not go along, and why.
    const std::set<std::string>& notices() const { return notices_; }

private:
    FileList file_list() const { return FileList({{from_, shipped_assets()}}); }
    bool is_one_folder() const { return from_ == copier_.folder(); }
    bool check(const FileUse& use);
    /// All of its files end below `within`, which may be empty.
    std::string place_model(const std::string& name, const std::filesystem::path& wanted, const std::string& within);
    std::string carry_model(const std::string& name);
    std::string carry_texture(const FileUse& texture);
    std::string carry_look(const std::string& folder, const std::string& name);

    std::filesystem::path from_;
    AssetCopier copier_;
    NamedStyles edited_styles_;
    std::map<std::string, std::string> new_names_;
    std::set<std::string> notices_;
};

}  // namespace scorchcore
