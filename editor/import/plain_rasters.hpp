#pragma once

// The elevation formats that GDAL has no driver for.

#include "editor/import/gdal_access.hpp"

namespace scorchcore {

/// A square RAW file or a PGM written as text, in memory; null for any other file. Throws Error.
gis::Dataset open_plain_raster(const std::filesystem::path& file, std::vector<std::string>& warnings);

}  // namespace scorchcore
