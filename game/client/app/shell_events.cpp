#include <algorithm>

#include <SDL.h>

#include "game/client/app/shell.hpp"
#include "game/engine/imgui_releases.hpp"

namespace scorchcore::client {

void Shell::grab_mouse(bool grab) {
    if (std::exchange(mouse_grabbed_, grab) == grab) return;
    SDL_SetRelativeMouseMode(grab ? SDL_TRUE : SDL_FALSE);
    // Movements from before belong to the pointer, not to the view.
    if (grab) SDL_FlushEvent(SDL_MOUSEMOTION);
}

int Shell::watch_for_typing_keys(void* shell, SDL_Event* event) {
    if (event->type != SDL_KEYDOWN) return 0;
    Shell& self = *static_cast<Shell*>(shell);
    const auto is_bound_to = [&](ShellAction action) {
        const Bindings& bindings = self.game_.settings().bindings.at(shell_actions().name);
        return std::ranges::count(bindings[static_cast<std::size_t>(action)],
                                  Control{Control::Device::key, event->key.keysym.scancode}) > 0;
    };
    // Starting text input also drops a dead key's accent, and the console's key is one on many layouts.
    if (is_bound_to(ShellAction::console) || (is_bound_to(ShellAction::chat) && self.network() && self.has_control()))
        SDL_StartTextInput();
    return 0;
}

void Shell::update_text_input() {
    const bool active = SDL_EventState(SDL_TEXTINPUT, SDL_QUERY) == SDL_ENABLE;
    if (!has_control() && !active) SDL_StartTextInput();
    if (has_control() && active && !SDL_HasEvent(SDL_KEYDOWN)) SDL_StopTextInput();
}

void Shell::go_back() {
    if (console_.is_open()) return console_.set_open(false);
    if (chat_.is_open()) return chat_.set_open(false);
    switch (screen_) {
        // Leaving a lobby would end the game for everybody, so that takes a click.
        case Screen::lobby:
        case Screen::title:
            return;
        case Screen::maps:
        case Screen::setup:
            return act_on(MenuChoice::lobby);
        case Screen::replay:
            return show(Screen::replays);
        case Screen::town:
            if (town_screen_->cancel()) return;
            [[fallthrough]];
        case Screen::epilogue:
        case Screen::host:
        case Screen::join:
        case Screen::parting:
        case Screen::replays:
            return show(Screen::title);
        case Screen::settings:
            return show(before_settings_);
        case Screen::photo:
            return show(before_photo_);
        case Screen::briefing:
        case Screen::leaving:
        case Screen::pause:
            return show(Screen::play);
        case Screen::play:
        case Screen::end:
            break;
    }
    if (network()) {
        show(Screen::pause);
    } else if (in_editor_) {
        game_.quit_requested = true;
    } else {
        show(screen_ == Screen::play ? Screen::pause : new_game_screen());
    }
}

bool Shell::handle_shell_control(const SDL_Event& event) {
    const Bindings& bindings = game_.settings().bindings.at(shell_actions().name);
    for (const ControlChange change : control_changes(event)) {
        const auto is_bound_to = [&](ShellAction action) {
            const std::vector<Control>& controls = bindings[static_cast<std::size_t>(action)];
            return std::find(controls.begin(), controls.end(), change.control) != controls.end();
        };
        if (change.value < 1) continue;
        // The console's key also types the tilde that starts a path, and is a letter on some keyboards.
        const bool is_typing = screen_ != Screen::setup && !console_.is_open() && ImGui::GetIO().WantTextInput;
        if (is_bound_to(ShellAction::console) && !is_typing) {
            console_.set_open(!console_.is_open());
            skip_text_ = true;
            if (game_.session()) game_.session()->input().release_controls();
            game_.display().ui.release_all();
            settle_ui();
            return true;
        }
        if (is_bound_to(ShellAction::chat) && network() && has_control()) {
            chat_.set_open(true);
            skip_text_ = true;
            game_.session()->input().release_controls();
            game_.display().ui.release_all();
            settle_ui();
            return true;
        }
        const bool can_photograph =
            screen_ == Screen::play || screen_ == Screen::pause || screen_ == Screen::end || screen_ == Screen::replay;
        if (is_bound_to(ShellAction::photo) && !console_.is_open() && (photo_ || can_photograph)) {
            show(photo_ ? before_photo_ : Screen::photo);
            return true;
        }
        // Esc always works, so that no choice of bindings can trap the mouse.
        const bool is_back =
            change.control == Control{Control::Device::key, SDL_SCANCODE_ESCAPE} ||
            (!has_control() && change.control == Control{Control::Device::pad_button, SDL_CONTROLLER_BUTTON_B});
        if (is_back && !console_.is_open()) {
            if (gui::close_menu() || (screen_ == Screen::play && game_.session()->mode().close_menu())) return true;
            // In a box of text it only ends the typing.
            if (screen_ != Screen::play && screen_ != Screen::settings && ImGui::GetIO().WantTextInput) return false;
        }
        if (is_back || (is_bound_to(ShellAction::pause) && !console_.is_open() && !chat_.is_open() &&
                        (screen_ == Screen::play || screen_ == Screen::pause))) {
            go_back();
            return true;
        }
    }
    return false;
}

void Shell::handle_window_event(const SDL_Event& event) {
    if (event.type == SDL_QUIT) {
        closed_ = game_.quit_requested = true;
    } else if (event.type == SDL_APP_WILLENTERBACKGROUND) {
        save_on_leaving();
        game_.settings_store().save();
    } else if (event.type == SDL_DROPFILE) {
        const std::filesystem::path file = event.drop.file;
        SDL_free(event.drop.file);
        take_dropped(file);
    } else if (event.type == SDL_CONTROLLERDEVICEADDED) {
        gamepads_.push_back(
            std::shared_ptr<SDL_GameController>(SDL_GameControllerOpen(event.cdevice.which), SDL_GameControllerClose));
    } else if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
        // A script plays on, but the mouse is free either way: SDL lets go of it with the focus.
        if (screen_ == Screen::play && !game_.wait_ends && !network()) show(Screen::pause);
        if (network() && game_.session()) game_.session()->input().release_controls();
    } else if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_RESIZED) {
        const glm::ivec2 size = glm::clamp(game_.display().window.size(), 64, 8192);
        if (!in_editor_ && !game_.settings().fullscreen && size != game_.settings().size)
            game_.settings_store().set("size", size);
    }
}

void Shell::pump_events() {
    Ui& ui = game_.display().ui;
    // It stops at a choice in a menu, since what follows is meant for the next screen.
    for (SDL_Event event; choice_ == MenuChoice::none && !chosen_map_ && !deferred_ && !game_.quit_requested &&
                          SDL_PollEvent(&event) != 0;) {
        handle_window_event(event);
        if (event.type == SDL_KEYDOWN && event.key.repeat == 0) skip_text_ = false;
        if (event.type == SDL_TEXTINPUT && skip_text_) continue;
        if (screen_ == Screen::settings && settings_menu_.capture(game_, event)) continue;
        if (handle_shell_control(event)) continue;
        if (photo_ && !console_.is_open()) {
            if (event.type != SDL_MOUSEMOTION || mouse_grabbed_) photo_->handle(event);
        } else if (screen_ == Screen::replay && !console_.is_open() && replay_screen_->handle(event)) {
            continue;
        } else if (has_control()) {  // SDL does not know when, since the last frame, it happened. The earliest keeps
                                     // the delay short.
            const bool counts =
                event.type != SDL_MOUSEMOTION || mouse_grabbed_ || !game_.session()->mode().captures_mouse();
            if (counts) game_.session()->feed(event);
        } else if (ui.handle(event)) {
            // A second frame lets a line of text that was just entered take the focus back.
            for (int frame = 0; frame < (console_.is_open() || network() ? 2 : 1); ++frame) {
                build_ui();
                ui.skip_frame();
            }
        }
    }
}

}  // namespace scorchcore::client
