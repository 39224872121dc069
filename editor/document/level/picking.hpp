#pragma once

#include "editor/document/level/level_document.hpp"
#include "game/geometry/shapes.hpp"

namespace scorchcore {

struct Pick {
    glm::vec3 point{0};
    glm::vec3 normal{0, 0, 1};
    std::optional<ObjectKey> key;  ///< none for bare ground
};

/// The box round a prop's or a spawn's model, in the world.
using BodyOf = std::function<OrientedBox(const LevelObject&)>;

/// The first thing on the ray: the ground, a street on it, or an object that is not hidden and that `accept` allows.
std::optional<Pick> pick(const LevelDocument& document, const Segment& ray, const BodyOf& body_of,
                         const std::function<bool(const LevelObject&)>& accept);

}  // namespace scorchcore
