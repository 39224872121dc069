#pragma once

#include "game/geometry/polygon.hpp"

namespace scorchcore {

inline glm::dvec2 middle_of(const Extent& area) {
    return (area.min + area.max) / 2.0;
}
inline bool holds(const Extent& area, glm::dvec2 point) {
    return point.x >= area.min.x && point.x <= area.max.x && point.y >= area.min.y && point.y <= area.max.y;
}
/// `shares` are of the width and the height of `whole`.
inline Extent part_of(const Extent& whole, const Extent& shares) {
    return {whole.min + (whole.max - whole.min) * shares.min, whole.min + (whole.max - whole.min) * shares.max};
}

}  // namespace scorchcore
