#pragma once

#include <glm/vec3.hpp>

namespace scorchcore {

/// Part of a sky preset. It is only drawn, and changes nothing in play. Amounts run from 0 to 1.
struct Weather {
    float rain = 0;
    float snow = 0;
    float ash = 0;
    float embers = 0;
    float wet = 0;    ///< How dark and glossy the streets are.
    float cover = 0;  ///< How thickly snow or ash lies on what faces upwards.
    glm::vec3 cover_color{0.9f, 0.92f, 0.96f};
    bool bare_trees = false;
};

}  // namespace scorchcore
