#pragma once

#include <imgui.h>

#include "game/engine/window.hpp"

union SDL_Event;

namespace scorchcore {

struct Fonts {
    ImFont* body = nullptr;     ///< 15 px, with Fork Awesome's icons
    ImFont* bold = nullptr;     ///< 15 px
    ImFont* heading = nullptr;  ///< 26 px, with icons
    ImFont* title = nullptr;    ///< 64 px, Latin only
    ImFont* mono = nullptr;     ///< 15 px
};

/// Dear ImGui on a Window, in our theme.
class Ui {
public:
    explicit Ui(Window& window);
    Ui(const Ui&) = delete;
    Ui& operator=(const Ui&) = delete;
    ~Ui();

    /// Returns true if a frame should be built before the next event is given: ImGui sees only the state at
    /// each frame, so a quick click or key press would otherwise be lost at a low frame rate.
    bool handle(const SDL_Event& event);
    /// Lets go of every key and button, as when something else has had the events for a while.
    void release_all();

    void begin_frame();
    /// Draws over whatever the window holds.
    void end_frame();
    /// Ends a frame that need not be seen.
    void skip_frame();

    /// Multiplies fonts and spacing, from the next frame on.
    void set_scale(float scale) { wanted_scale_ = scale; }
    float scale() const { return scale_; }
    /// What suits the window's screen: 1 up to 1920 by 1200, and 2 at 4K.
    float screen_scale() const;
    /// They change with the scale: do not keep them between frames.
    const Fonts& fonts() const { return fonts_; }

private:
    void load_fonts(float density);

    Window& window_;
    Fonts fonts_;
    float scale_ = 0;
    float wanted_scale_ = 1;
    float density_ = 0;
    ImVec2 mouse_{-FLT_MAX, -FLT_MAX};
    bool buttons_[3] = {};
    unsigned modifiers_ = 0;
};

}  // namespace scorchcore
