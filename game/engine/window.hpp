#pragma once

#include <string>

#include "game/engine/gpu.hpp"

struct SDL_Window;

namespace scorchcore {

struct WindowOptions {
    std::string title = "Scorchcore";
    glm::ivec2 size{1280, 720};  ///< shrunk to fit the desktop, unless hidden
    bool fullscreen = false;
    bool vsync = true;
    /// Draws off the screen, with or without a display.
    bool hidden = false;
};

/// An SDL window with a current OpenGL 3.3 core context. There is one at a time.
class Window {
public:
    /// Throws Error, with what to do, where there is no display or no usable OpenGL.
    explicit Window(const WindowOptions& options);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    SDL_Window* handle() const { return window_; }
    bool is_hidden() const { return hidden_; }
    /// In the units of mouse positions; the framebuffer has more pixels on some high-DPI screens.
    glm::ivec2 size() const;
    Framebuffer framebuffer() const;
    void present();

    void set_title(const std::string& title);
    void set_size(glm::ivec2 size);
    void set_fullscreen(bool fullscreen);
    void set_vsync(bool vsync);

private:
    void open(const WindowOptions& options);
    void close();

    SDL_Window* window_ = nullptr;
    void* context_ = nullptr;
    bool hidden_;
    RenderTarget hidden_target_;
};

}  // namespace scorchcore
