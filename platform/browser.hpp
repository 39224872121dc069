#pragma once

// What differs when the game runs in a web page. packaging/web holds the page's side.

#include <chrono>
#include <functional>

namespace scorchcore::os {

#ifdef __EMSCRIPTEN__
inline constexpr bool in_browser = true;
#else
inline constexpr bool in_browser = false;
#endif

/// Calls `frame` until it gives false. A page cannot be kept waiting, so there this returns at once and the browser
/// makes the calls: `frame` must own all that it uses.
void run_frames(std::function<bool()> frame);

/// Sleeps until then, and gives true. A page cannot sleep, and only says whether that time has as good as come.
bool wait_until(std::chrono::time_point<std::chrono::steady_clock, std::chrono::duration<double>> time);

/// False while a page is still downloading the shipped sounds. Until then their files are empty.
bool sounds_have_arrived();

/// Does nothing outside a browser.
void set_page_fullscreen(bool fullscreen);

}  // namespace scorchcore::os
