#pragma once

#include <cstdio>

namespace scorchcore::os {

/// Has the disk begin on what has been written so far, so that `flush_to_disk` later waits for less. It is only a hint,
/// and leaves any failure for that call to report.
void start_writeback(std::FILE* file);

}  // namespace scorchcore::os
