#pragma once

#include "game/client/menus/widgets.hpp"

namespace scorchcore::client {

/// Binds `control` to an action in place of `replaced`, and takes it from any other action that is live at the same
/// time. Either may be absent. Returns a sentence that tells which actions have lost it; else nothing.
std::string rebind(Game& game, const ActionSet& set, std::size_t action, std::optional<Control> replaced,
                   std::optional<Control> control);

class SettingsMenu {
public:
    /// Within a frame of the UI. Returns true when it is to close.
    bool draw(Game& game);
    /// While it waits for a control to bind, it takes every press, and returns true.
    bool capture(Game& game, const SDL_Event& event);

private:
    struct Slot {
        const ActionSet* set = nullptr;
        std::size_t action = 0;
        int column = 0;
        std::optional<Control> present;
    };

    void draw_bindings(Game& game, const Widgets& widgets);
    void draw_slot(const Widgets& widgets, const Slot& slot);

    std::size_t page_ = 0;
    std::optional<Slot> listening_;
    std::string notice_;  ///< About the last control that was pressed for a binding.
};

}  // namespace scorchcore::client
