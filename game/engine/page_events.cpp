// What a web page tells the game, as the events that a desktop would send. packaging/web/game.js calls these.

#include <SDL.h>

namespace scorchcore {

extern "C" void scorchcore_drop(const char* path) {
    SDL_Event event{.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path)}};
    SDL_PushEvent(&event);
}

/// Esc frees the mouse, and the browser keeps that key to itself.
extern "C" void scorchcore_pointer_freed() {
    SDL_Event event{.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}};
    if (SDL_GetRelativeMouseMode()) SDL_PushEvent(&event);
}

/// A hidden page may be closed without another word.
extern "C" void scorchcore_hidden() {
    SDL_Event event{.type = SDL_APP_WILLENTERBACKGROUND};
    SDL_PushEvent(&event);
}

}  // namespace scorchcore
