#pragma once

#include "editor/ui/shell/workspace.hpp"
#include "formats/level.hpp"

namespace scorchcore {

/// Whether its name is that of a map or of an elevation file.
bool is_place_file(const std::filesystem::path& file);

/// Lets the user choose a map and its elevation, crop them, and import them. `file`, if not empty, is chosen already.
void open_import_dialog(Shell& shell, const std::filesystem::path& file, std::function<void(Level)> then);

}  // namespace scorchcore
