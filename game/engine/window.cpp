#include "game/engine/window.hpp"

#include <SDL.h>
#include <glad/gl.h>
#include <glm/common.hpp>

#include "formats/asset_paths.hpp"
#include "formats/error.hpp"
#include "platform/browser.hpp"
#include "platform/console.hpp"
#include "platform/heap.hpp"
#include "platform/os.hpp"

namespace scorchcore {
namespace {

void start_video(bool hidden) {
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    // Or a desktop may stop compositing for as long as the window is open.
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    // On Windows, sizes are then in points, and a window is drawn at the screen's full resolution.
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");
    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
    // Without a window there is no event loop to turn Ctrl+C into a request to quit.
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, hidden ? "1" : "0");
    // That driver needs EGL. Windows and macOS lack it, but always have a desktop to hide a window on.
    const std::string system = SDL_GetPlatform();
    const bool offscreen = hidden && system != "Windows" && system != "Mac OS X" && !os::in_browser;
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, offscreen ? "offscreen" : "",
                            offscreen ? SDL_HINT_OVERRIDE : SDL_HINT_DEFAULT);
    const bool started = SDL_InitSubSystem(SDL_INIT_VIDEO) == 0;
    const std::string driver = started ? SDL_GetCurrentVideoDriver() : "";
    if (hidden && !started) throw Error(std::string("cannot draw off the screen: ") + SDL_GetError());
    // SDL falls back to these silently, and a person would wait for a window that never comes.
    if (!hidden && (!started || driver == "offscreen" || driver == "dummy")) {
        throw Error(
            "there is no display to open a window on (neither DISPLAY nor WAYLAND_DISPLAY leads to one); "
            "see --help for what works without");
    }
}

/// OpenGL 3.3, or in a browser WebGL2, which is OpenGL ES 3.0.
void ask_for_context() {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, os::in_browser ? 0 : 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK,
                        os::in_browser ? SDL_GL_CONTEXT_PROFILE_ES : SDL_GL_CONTEXT_PROFILE_CORE);
    // macOS gives no other kind.
    if (!os::in_browser) SDL_GL_SetAttribute(SDL_GL_CONTEXT_FLAGS, SDL_GL_CONTEXT_FORWARD_COMPATIBLE_FLAG);
}

bool load_opengl() {
#ifdef __EMSCRIPTEN__
    return true;
#else
    return gladLoadGL(reinterpret_cast<GLADloadfunc>(SDL_GL_GetProcAddress)) && GLAD_GL_VERSION_3_3;
#endif
}

/// Windows lets a window that is as high as the desktop have its title above the screen.
void keep_title_in_reach(SDL_Window* window) {
    SDL_Rect desktop;
    glm::ivec2 corner;
    int title = 0;
    SDL_GetWindowPosition(window, &corner.x, &corner.y);
    SDL_GetWindowBordersSize(window, &title, nullptr, nullptr, nullptr);
    if (os::on_windows && SDL_GetDisplayUsableBounds(0, &desktop) == 0 && corner.y - title < desktop.y)
        SDL_MaximizeWindow(window);
}

void set_icon(SDL_Window* window) {
    Image icon = read_image(shipped_assets() / "textures/icon.png");
    SDL_Surface* surface = SDL_CreateRGBSurfaceWithFormatFrom(icon.pixels.data(), icon.width, icon.height, 32,
                                                              icon.width * 4, SDL_PIXELFORMAT_RGBA32);
    SDL_SetWindowIcon(window, surface);
    SDL_FreeSurface(surface);
}

}  // namespace

Window::Window(const WindowOptions& options) : hidden_(options.hidden) {
    try {
        open(options);
    } catch (const Error&) {
        close();
        throw;
    }
}

Window::~Window() {
    close();
}

void Window::open(const WindowOptions& options) {
    os::keep_freed_memory();
    if (!hidden_) os::leave_own_console();
    start_video(hidden_);
    ask_for_context();
    // The renderer draws into targets of its own, and the window only takes pictures and the UI.
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);

    glm::ivec2 size = hidden_ ? glm::ivec2(16) : options.size;
    if (SDL_Rect desktop; !hidden_ && SDL_GetDisplayUsableBounds(0, &desktop) == 0) {
        size = glm::min(size, glm::ivec2(desktop.w, desktop.h));
    }
    const Uint32 flags = hidden_ ? SDL_WINDOW_HIDDEN : SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI;
    window_ = SDL_CreateWindow(options.title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x, size.y,
                               SDL_WINDOW_OPENGL | flags);
    if (window_) context_ = SDL_GL_CreateContext(window_);
    if (!context_ || !load_opengl()) {
        throw Error(std::string("OpenGL 3.3 is needed and is not available (") + SDL_GetError() +
                    "); update the graphics driver, or install Mesa's software one");
    }
    if (hidden_) {
        set_size(options.size);
    } else {
        keep_title_in_reach(window_);
        set_icon(window_);
        set_vsync(options.vsync);
        set_fullscreen(options.fullscreen);
    }
}

void Window::close() {
    hidden_target_ = {};
    if (context_) SDL_GL_DeleteContext(context_);
    if (window_) SDL_DestroyWindow(window_);
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
}

glm::ivec2 Window::size() const {
    glm::ivec2 size = hidden_target_.framebuffer().size;
    if (!hidden_) SDL_GetWindowSize(window_, &size.x, &size.y);
    return size;
}

Framebuffer Window::framebuffer() const {
    if (hidden_) return hidden_target_.framebuffer();
    glm::ivec2 pixels;
    SDL_GL_GetDrawableSize(window_, &pixels.x, &pixels.y);
    return {0, glm::max(pixels, 1)};
}

void Window::present() {
    if (!hidden_) SDL_GL_SwapWindow(window_);
}

void Window::set_title(const std::string& title) {
    // A page keeps the name that it was published under.
    if (!os::in_browser && title != SDL_GetWindowTitle(window_)) SDL_SetWindowTitle(window_, title.c_str());
}

void Window::set_size(glm::ivec2 size) {
    if (hidden_) {
        // As a window's own pixels are stored, so that drawing costs the same.
        hidden_target_.resize(size, {.color = TargetFormat::Color::for_copying, .depth = TargetFormat::Depth::none});
    } else if (!os::in_browser) {
        SDL_SetWindowSize(window_, size.x, size.y);
    }
}

void Window::set_fullscreen(bool fullscreen) {
    if (os::in_browser) return os::set_page_fullscreen(fullscreen);
    if (!hidden_) SDL_SetWindowFullscreen(window_, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

void Window::set_vsync(bool vsync) {
    if (!os::in_browser) SDL_GL_SetSwapInterval(vsync ? 1 : 0);
}

}  // namespace scorchcore
