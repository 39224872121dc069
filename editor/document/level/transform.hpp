#pragma once

#include "editor/document/level/level_document.hpp"

namespace scorchcore {

/// A gizmo's drag, or its typed values: scale and turn about a pivot, then move.
struct Transform {
    glm::dvec3 move{0};
    double turn = 0;      ///< degrees anticlockwise, about the vertical
    glm::dvec3 scale{1};  ///< a negative factor mirrors
    glm::dvec2 tilt{0};   ///< degrees about the world's X and Y; only props can be tilted

    bool operator==(const Transform&) const = default;
};

/// To the millimetre, which is how edits store lengths.
template <typename T>
T to_millimetres(T metres) {
    return glm::round(metres * 1000.0) / 1000.0 + 0.0;
}

/// Props scale evenly, and streets stay on the ground.
LevelObject transformed(LevelObject object, const Transform& transform, glm::dvec2 pivot);

/// The ground that the objects cover together.
Extent extent_of(const LevelDocument& document, const Selection& keys);
/// About the middle of that extent. Locked objects stay, and what stands on a roof goes with it.
void transform_objects(LevelDocument& document, const Selection& keys, const Transform& transform);
void transform_selection(LevelDocument& document, const Transform& transform);

}  // namespace scorchcore
