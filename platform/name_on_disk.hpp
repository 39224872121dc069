#pragma once

#include <filesystem>

namespace scorchcore::os {

/// How `folder` itself spells the entry that `name` opens. Windows opens one in any letter case.
std::filesystem::path name_on_disk(const std::filesystem::path& folder, const std::filesystem::path& name);

}  // namespace scorchcore::os
