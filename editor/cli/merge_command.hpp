#pragma once

#include <filesystem>

namespace scorchcore::cli {

// Each returns false, having named the conflicts and written nothing, if there are any. They throw Error for bad input.

bool merge_files(const std::filesystem::path& base, const std::filesystem::path& ours,
                 const std::filesystem::path& theirs, const std::filesystem::path& output, bool as_json);
/// For a level that git has stopped on.
bool merge_in_place(const std::filesystem::path& level, bool as_json);

}  // namespace scorchcore::cli
