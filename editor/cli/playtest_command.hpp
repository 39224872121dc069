#pragma once

#include "editor/playtest/playtest.hpp"

namespace scorchcore::cli {

/// `report` may be empty. Throws Error for a level that cannot be played.
void playtest_level(const std::filesystem::path& file, const PlaytestOptions& options, bool as_json,
                    const std::filesystem::path& report);

}  // namespace scorchcore::cli
