#pragma once

#include <filesystem>

namespace scorchcore {

/// Opens the editor's window on a file, or on the start screen if that is empty, and returns when it is closed.
/// Throws Error if there is no display or the file cannot be opened.
void run_editor(const std::filesystem::path& file);

}  // namespace scorchcore
