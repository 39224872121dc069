#pragma once

#include "game/geometry/mesh_data.hpp"
#include "game/geometry/shapes.hpp"
#include "game/sim/random.hpp"

namespace scorchcore {

/// A tree that is only drawn.
struct Plant {
    glm::vec3 foot;
    float height;
    glm::vec3 color;
    float turn;  ///< Degrees.
    bool is_pine;
};

Plant random_plant(glm::vec3 foot, Span heights, bool is_pine, Random& random);
/// For Shading::city with a white `layer`, or for an untextured Shading::model with a tint of 2, which is quicker.
/// One that is `near` has a rounder crown. If it is `bare`, only a pine is
/// green.
void add_plant(MeshData& mesh, const Plant& plant, std::uint8_t layer, bool near, bool bare = false);

}  // namespace scorchcore
