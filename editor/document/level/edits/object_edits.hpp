#pragma once

// Edits of whole objects. Each is part of the caller's step.

#include "editor/document/level/level_document.hpp"

namespace scorchcore {

/// Adds copies under fresh ids and groups, with their part of a mission, and selects them. Returns notices.
std::set<std::string> add_copies(LevelDocument& document, std::vector<LevelObject> objects, glm::dvec2 offset,
                                 Mission mission = {});
std::vector<LevelObject> selected_objects(const LevelDocument& document);
void change_info(LevelDocument& document, const Selection& keys, const std::function<void(ObjectInfo&)>& change);

/// Gives the selection a group with a name of its own.
void group_selection(LevelDocument& document);
/// The keys, and those of all else in their groups that is neither hidden nor locked.
Selection with_groups(const LevelDocument& document, Selection keys);
inline bool is_pickable(const LevelObject& object) {
    return !info_of(object).hidden && !info_of(object).locked;
}

}  // namespace scorchcore
