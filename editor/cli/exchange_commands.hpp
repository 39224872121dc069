#pragma once

// The subcommands that bring a level in from outside, or send it out. Each throws Error for bad input.

#include "editor/import/place_import.hpp"

namespace scorchcore::cli {

void import_level(ImportRequest request, const std::filesystem::path& output, bool as_json);

}  // namespace scorchcore::cli
