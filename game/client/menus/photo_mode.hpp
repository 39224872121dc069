#pragma once

#include "game/client/session/game.hpp"

namespace scorchcore::client {

/// Flies the game's free camera while play stands still, and saves pictures. The game has that camera for as long as
/// this lives.
class PhotoMode {
public:
    explicit PhotoMode(Game& game);
    PhotoMode(const PhotoMode&) = delete;
    PhotoMode& operator=(const PhotoMode&) = delete;
    ~PhotoMode() { game_.free_camera.reset(); }

    void handle(const SDL_Event& event);
    void advance(double seconds);
    /// Call it once the view is drawn, and before any UI. Throws Error if a picture cannot be saved.
    void save_if_asked();
    /// Within a frame of the UI: the keys, unless they have been hidden.
    void draw_help() const;

private:
    float held(std::initializer_list<const char*> controls) const;

    Game& game_;
    Camera camera_;
    std::map<std::string, float> held_;  ///< By the name of a control.
    bool shows_help_ = true;
    bool wants_picture_ = false;
    std::string saved_;
    double saved_seconds_ = 0;  ///< For which that is still shown.
};

}  // namespace scorchcore::client
