#pragma once

#include <filesystem>
#include <set>
#include <string>
#include <vector>

#include "editor/document/level/level_document.hpp"
#include "formats/asset_paths.hpp"

namespace scorchcore {

/// Objects on the clipboard or in a prefab. As text they are a level, so any level can serve as a prefab.
struct Fragment {
    std::vector<LevelObject> objects;
    /// Where their models and styles are.
    std::filesystem::path folder;
    /// As a level's `rules` key: it defines their enemy kinds, where the folder's rules do not.
    Json rules;
    /// The objectives and triggers that concern only them.
    Mission mission;

    glm::dvec2 center() const;
};

/// The selection, with the kinds of its spawns that are not shipped.
Fragment copy_selection(const LevelDocument& document, const AssetPaths& paths);

/// Copies the fragment's models and styles into another folder, and returns notices. Throws Error.
std::set<std::string> move_to_folder(Fragment& fragment, const std::filesystem::path& folder);

/// Adds the objects to a level whose files are at `paths`, with their models, styles and enemy kinds, as part of the
/// open step. Returns notices. Throws Error.
std::set<std::string> paste_fragment(LevelDocument& document, const AssetPaths& paths, Fragment fragment,
                                     glm::dvec2 offset);

/// Leaves the folder out if it is empty.
std::string fragment_text(const Fragment& fragment);
/// The folder is that of `file`, unless the text names one. Throws Error.
Fragment parse_fragment(std::string_view text, const std::filesystem::path& file);

}  // namespace scorchcore
