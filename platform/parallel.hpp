#pragma once

#include <cstddef>
#include <functional>

namespace scorchcore {

/// Calls `job` with 0 to `count` - 1 on at most `threads` threads (0 for one a
/// core), and returns when all are done. If jobs throw, the exception of the
/// first in order is rethrown, so that the outcome does not depend on timing.
void run_in_parallel(std::size_t count, const std::function<void(std::size_t)>& job, unsigned threads = 0);

}  // namespace scorchcore
