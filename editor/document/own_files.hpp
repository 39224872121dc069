#pragma once

// Objects name models and styles by paths below their level's folder. When they move to another folder, by Save As,
// a paste or a prefab, those files go along. Nothing that is there already is ever overwritten.

#include <filesystem>
#include <map>

#include "game/world/level_object.hpp"

namespace scorchcore {

class FileCarrier {
public:
    FileCarrier(const std::filesystem::path& from, const std::filesystem::path& to);

    /// Copies what the object needs, and renames its model or style where that name is taken by another. Throws Error.
    void carry(LevelObject& object);
    /// The level's own sky, palette and rules, with the models of its own enemies.
    void carry(LevelSettings& settings);
    /// Copies a model with its model file and textures, and returns its path from the new folder.
    std::string carry_model(const std::string& name, const std::string& new_folder);
    /// Files that could not be copied, because the new folder has others of the same name.
    const std::vector<std::string>& clashes() const { return clashes_; }

private:
    /// True if the new folder now has the same bytes under that name.
    bool copy(const std::filesystem::path& source, const std::string& name);
    void copy_or_note(const std::string& name);
    std::string carry_look(const std::string& folder, const std::string& name);
    std::string carry_model(const std::string& name);

    std::filesystem::path from_;
    std::filesystem::path to_;
    std::map<std::string, std::string> new_names_;
    std::vector<std::string> clashes_;
};

}  // namespace scorchcore
