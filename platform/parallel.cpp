#include "platform/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <thread>
#include <vector>

namespace scorchcore {

void run_in_parallel(std::size_t count, const std::function<void(std::size_t)>& job, unsigned threads) {
    std::vector<std::exception_ptr> failures(count);
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
        for (std::size_t index = next++; index < count; index = next++) {
            try {
                job(index);
            } catch (...) {
                failures[index] = std::current_exception();
                next = count;
            }
        }
    };
#ifdef __EMSCRIPTEN__
    // Threads would need headers that a plain file host does not send.
    static_cast<void>(threads);
    work();
#else
    {
        const std::size_t wanted =
            std::min<std::size_t>(count, threads ? threads : std::thread::hardware_concurrency());
        std::vector<std::jthread> helpers;
        while (helpers.size() + 1 < wanted) helpers.emplace_back(work);
        work();
    }
#endif
    for (const std::exception_ptr& failure : failures) {
        if (failure) std::rethrow_exception(failure);
    }
}

}  // namespace scorchcore
