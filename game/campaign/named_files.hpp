#pragma once

// The paths that one file of a level's names in another. Packing follows them, and installing checks them.

#include "formats/level.hpp"

namespace scorchcore {

struct NamedFile {
    std::string place;  ///< where it is named, as a JSON path
    std::string name;
};

/// Its heightmap, models, styles, sky and palette, each once, as paths from its folder.
std::vector<NamedFile> files_named_by(const Level& level);

/// Every text in a style, a sky, a palette or a file of rules that could be a path, so that no new key is missed. In a
/// list of sounds, their files.
std::vector<NamedFile> files_named_by(const Json& document, const std::filesystem::path& file);

}  // namespace scorchcore
