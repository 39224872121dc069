#pragma once

// The elevation formats that GDAL has no driver for.

#include "editor/import/features/import_request.hpp"
#include "editor/import/maps/gdal_access.hpp"

namespace scorchcore {

/// A RAW file or a PGM written as text, in memory; null for any other file. `name` is GDAL's for the request's
/// elevation. Throws Error.
gis::Dataset open_plain_raster(const std::string& name, const ImportRequest& request,
                               std::vector<std::string>& warnings);

/// The value of white that a PGM states, which GDAL does not pass on; nothing for any other file.
std::optional<double> pgm_maxval(const std::string& name, const std::filesystem::path& file);

}  // namespace scorchcore
