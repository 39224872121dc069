#pragma once

// Edits of whole objects. Each is part of the caller's step.

#include <filesystem>

#include "editor/document/level_document.hpp"

namespace scorchcore {

/// Adds copies under fresh ids and groups, and selects them.
void add_copies(LevelDocument& document, std::vector<LevelObject> objects, glm::dvec2 offset);
std::vector<LevelObject> selected_objects(const LevelDocument& document);
void change_info(LevelDocument& document, const Selection& keys, const std::function<void(ObjectInfo&)>& change);

/// Gives the selection a group with a name of its own.
void group_selection(LevelDocument& document);
/// The keys, and those of all else in their groups that is neither hidden nor locked.
Selection with_groups(const LevelDocument& document, Selection keys);
inline bool is_pickable(const LevelObject& object) {
    return !info_of(object).hidden && !info_of(object).locked;
}

/// Objects on the clipboard or in a prefab. As text they are a level, so any level can serve as a prefab.
struct Fragment {
    std::vector<LevelObject> objects;
    /// Where their models and styles are.
    std::filesystem::path folder;

    glm::dvec2 centre() const;
};

/// Leaves the folder out if it is empty.
std::string fragment_text(const Fragment& fragment);
/// The folder is that of `file`, unless the text names one. Throws Error.
Fragment parse_fragment(std::string_view text, const std::filesystem::path& file);

/// "Tower" if it is named so, and else "Building, brick", "car" and the like.
std::string display_name(const LevelObject& object);

}  // namespace scorchcore
