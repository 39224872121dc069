#pragma once

#include "editor/ui/widgets/workspace.hpp"
#include "platform/progress.hpp"

namespace scorchcore {

/// Runs on a thread of its own, so it must use only copies, and neither ImGui nor OpenGL. It returns what the
/// editor's thread is to do with the result.
using Job = std::function<std::function<void()>(Progress&)>;

/// Runs the job behind a dialog with a progress bar and Cancel. What it throws becomes a dialog.
void run_job(Shell& shell, std::string title, Job job);

}  // namespace scorchcore
