#pragma once

#include <filesystem>
#include <vector>

#include "platform/progress.hpp"

namespace scorchcore {

struct PackRequest {
    std::vector<std::filesystem::path> levels;  ///< in the order of play
    /// A zip if it ends so. Else a folder, which must be new, empty or an earlier pack.
    std::filesystem::path output;
    std::string name;  ///< empty takes the output's
    std::string description;
};

struct PackSummary {
    std::size_t levels = 0;
    std::size_t files = 0;
    std::uintmax_t bytes = 0;  ///< unpacked
    std::vector<std::string> warnings;
};

/// Throws Error for what would not install or play elsewhere, and then leaves the output as it was.
PackSummary write_pack(const PackRequest& request, Progress& progress);

/// "2 levels in 14 files, 1.3 MiB unpacked".
std::string summary_text(const PackSummary& summary);

}  // namespace scorchcore
