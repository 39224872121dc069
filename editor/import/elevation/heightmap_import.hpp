#pragma once

// Any elevation file as the samples of a level that there is already.

#include <filesystem>
#include <string>
#include <vector>

#include "formats/heightmap.hpp"
#include "platform/progress.hpp"

namespace scorchcore {

struct ImportedHeightmap {
    Heightmap heights;
    std::vector<std::string> warnings;
};

/// A picture keeps its black and white. True heights are stretched from the one to the other. Throws Error.
ImportedHeightmap import_heightmap(const std::filesystem::path& file, Progress& progress);

}  // namespace scorchcore
