#pragma once

#include "game/geometry/polygon.hpp"

namespace scorchcore {

/// A picture with a rectangle on it that the mouse draws anew, moves, or pulls by its sides.
class CropView {
public:
    /// Takes `room` of the window. `crop` is in shares of the picture from its lower left corner, and `aspect` is the
    /// picture's width over its height.
    void draw(unsigned texture, float aspect, glm::vec2 room, Extent& crop);

private:
    /// The sides that follow the mouse: all four to move it, and none while it is drawn anew.
    glm::bvec2 holds_min_{false};
    glm::bvec2 holds_max_{false};
    glm::dvec2 grabbed_{0};
    Extent before_{};
};

}  // namespace scorchcore
