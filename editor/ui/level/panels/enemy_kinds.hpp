#pragma once

#include "editor/ui/level/level_editor.hpp"

namespace scorchcore {

/// Opens the dialog that makes and changes the level's enemy kinds, starting from the kind named `first`. Calls `saved`
/// with the name of a kind once it is in the level's own rules. Throws Error for damaged rules.
void edit_enemy_kinds(LevelEditor& editor, const std::string& first, std::function<void(const std::string&)> saved);

}  // namespace scorchcore
