#pragma once

namespace scorchcore::os {

/// Lets the process keep some freed memory. Software OpenGL frees and takes megabytes every frame, and would otherwise
/// spend a tenth of its time having them mapped again.
void keep_freed_memory();

}  // namespace scorchcore::os
