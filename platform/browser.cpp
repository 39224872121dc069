#include "platform/browser.hpp"

#include <string>
#include <thread>

#include "platform/terminal.hpp"

// In browser.js.
extern "C" bool page_has_sounds();
extern "C" void page_set_fullscreen(bool fullscreen);

namespace scorchcore::os {
namespace {

std::function<bool()> page_frame;

}  // namespace

void run_frames(std::function<bool()> frame) {
    if constexpr (in_browser) {
        page_frame = std::move(frame);
    } else {
        while (frame()) {
        }
    }
}

bool wait_until(std::chrono::time_point<std::chrono::steady_clock, std::chrono::duration<double>> time) {
    // A browser's calls come a little early or late, and a cap at their own rate must not drop every other one.
    constexpr std::chrono::milliseconds jitter(4);
    if constexpr (in_browser) return std::chrono::steady_clock::now() + jitter >= time;
    std::this_thread::sleep_until(time);
    return true;
}

bool sounds_have_arrived() {
    if constexpr (in_browser) return page_has_sounds();
    return true;
}

void set_page_fullscreen([[maybe_unused]] bool fullscreen) {
    if constexpr (in_browser) page_set_fullscreen(fullscreen);
}

/// The page calls this for each frame. Gives 1 while the game goes on, then 0, or -1 if it has failed.
extern "C" int scorchcore_frame() try {
    if (page_frame && page_frame()) return 1;
    page_frame = nullptr;
    return 0;
} catch (const std::exception& error) {
    print_message(std::string("scorchcore: ") + error.what());
    page_frame = nullptr;
    return -1;
}

}  // namespace scorchcore::os
