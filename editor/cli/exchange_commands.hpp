#pragma once

// The subcommands that bring a level in from outside, or send it out. Each throws Error for bad input.

#include "editor/export/level_export.hpp"
#include "editor/export/pack_writer.hpp"
#include "editor/import/place_import.hpp"

namespace scorchcore::cli {

/// `tells_progress` prints lines of JSON on standard error, for the program that started this one.
void import_level(ImportRequest request, const std::filesystem::path& output, bool as_json, bool tells_progress);
void export_level_file(const std::filesystem::path& level, const std::filesystem::path& output,
                       const ExportOptions& options);
void pack_levels(const PackRequest& request);
void publish_levels(const PackRequest& request);

}  // namespace scorchcore::cli
