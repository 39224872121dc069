#pragma once

#include "formats/asset_paths.hpp"
#include "formats/level.hpp"
#include "game/content/looks.hpp"
#include "platform/progress.hpp"

namespace scorchcore {

struct ExportOptions {
    /// Parapets, roof clutter and rubble, which stand a little beyond the buildings' own shapes.
    bool trim = false;
    /// Edits of styles that are not saved yet.
    NamedStyles styles;
};

/// Writes the whole level as one GLB, Y-up: ground, water, streets, buildings, props that share their meshes, and an
/// empty node for each spawn. Returns warnings. Throws Error, and then leaves the old file whole.
std::vector<std::string> export_level(const Level& level, const AssetPaths& paths, const std::filesystem::path& file,
                                      const ExportOptions& options, Progress& progress);

}  // namespace scorchcore
