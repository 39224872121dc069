#pragma once

#include "game/render/painter.hpp"

namespace scorchcore {

/// What falls from the sky. The drops are one mesh that never changes, and their shader moves them.
class Precipitation {
public:
    void draw(const Weather& weather, Painter& painter);

private:
    Mesh drops_;
};

}  // namespace scorchcore
