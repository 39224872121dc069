#pragma once

#include <memory>

#include "editor/ui/widgets/workspace.hpp"
#include "formats/level.hpp"

namespace scorchcore {

std::unique_ptr<Workspace> new_level_workspace(Shell& shell, Level level);
/// The level in `source`, as if it were the one at `file`. Throws Error.
std::unique_ptr<Workspace> open_level_workspace(Shell& shell, const std::filesystem::path& file,
                                                const std::filesystem::path& source);

}  // namespace scorchcore
