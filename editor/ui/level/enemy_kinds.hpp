#pragma once

#include "editor/ui/shell/workspace.hpp"

namespace scorchcore {

/// Opens the dialog that makes and changes the enemy kinds of the level at `level_file`, starting from the kind named
/// `first`. Calls `saved` with the name of a kind once it is stored beside the level. Throws Error for damaged rules.
void edit_enemy_kinds(Shell& shell, const std::filesystem::path& level_file, const std::string& first,
                      std::function<void(const std::string&)> saved);

}  // namespace scorchcore
