#pragma once

#include "editor/document/level/files/level_file.hpp"
#include "editor/ui/widgets/workspace.hpp"

namespace scorchcore {

/// Asks where to, and writes the level as it is now, saved or not.
void open_export_dialog(Shell& shell, const LevelDocument& document, const LevelFile& file);

enum class Sharing : std::uint8_t { pack, site };

/// Lets the user list and order saved levels, starting from these, and pack them or publish them.
void open_sharing_dialog(Shell& shell, Sharing sharing, std::vector<std::filesystem::path> levels);

/// What a job has made, with its warnings in a list that scrolls.
void show_outcome(Dialogs& dialogs, std::string title, std::string summary, std::vector<std::string> warnings);

}  // namespace scorchcore
