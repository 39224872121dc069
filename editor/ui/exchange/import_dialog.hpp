#pragma once

#include "editor/ui/widgets/workspace.hpp"
#include "formats/level.hpp"

namespace scorchcore {

/// Whether it is a map, by its name or its first bytes, or is named as an elevation file.
bool is_place_file(const std::filesystem::path& file);

/// All that is worth offering as an elevation file.
std::vector<std::string> elevation_choices();

/// Lets the user choose a map and its elevation, crop them, and import them. `file`, if not empty, is chosen already.
void open_import_dialog(Shell& shell, const std::filesystem::path& file, std::function<void(Level)> then);

}  // namespace scorchcore
