#pragma once

#include <filesystem>
#include <string>

namespace scorchcore {

/// The path that somebody means who types or pastes `text` while `folder` shows. File managers and terminals wrap a
/// path in quotes or make an address of it, and ~ is the home folder.
std::filesystem::path typed_path(const std::filesystem::path& folder, std::string text);

}  // namespace scorchcore
