// Opening the editor from the title menu.

#include <system_error>

#include <SDL.h>
#include <fmt/core.h>

#include "game/client/app/shell.hpp"
#include "platform/os.hpp"

namespace scorchcore::client {

void Shell::open_editor() {
    if (editor_) return tell("The editor is open already, in its own window.");
    try {
        editor_.emplace(os::sibling_program("scorchcore-editor"));
    } catch (const std::system_error& error) {
        return warn(fmt::format("The editor cannot be opened: {}.", error.what()));
    }
    tell("The editor is opening, in its own window.");
    // A game that fills the screen would hide it.
    if (game_.settings().fullscreen) SDL_MinimizeWindow(game_.display().window.handle());
}

void Shell::watch_editor() {
    const std::optional<int> exit_code = editor_ ? editor_->poll() : std::nullopt;
    if (exit_code) editor_.reset();
    if (exit_code.value_or(0) != 0) warn("The editor has failed. Run scorchcore-editor in a terminal to see why.");

    const bool has_focus = (SDL_GetWindowFlags(game_.display().window.handle()) & SDL_WINDOW_INPUT_FOCUS) != 0;
    const bool rests = editor_ && !has_focus && is_outside_play();
    if (std::exchange(is_resting_, rests) != rests && is_outside_play()) game_.audio().play_music(rests ? "" : "menu");
}

}  // namespace scorchcore::client
