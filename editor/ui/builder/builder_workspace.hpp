#pragma once

#include <memory>

#include "editor/ui/widgets/workspace.hpp"

namespace scorchcore {

std::unique_ptr<Workspace> new_builder_workspace(Shell& shell);
/// The model in `source`, a model file or an SMF, as if it were the one at `file`. Throws Error.
std::unique_ptr<Workspace> open_builder_workspace(Shell& shell, const std::filesystem::path& file,
                                                  const std::filesystem::path& source);

}  // namespace scorchcore
