#pragma once

// Bridges and ramps made of tilted boxes, for tests of whatever walks or drives on them.

#include <cmath>
#include <optional>
#include <vector>

#include "game/geometry/angles.hpp"
#include "game/world/world.hpp"

namespace scorchcore::test {

inline const Box deck_bounds{{-150, -150, -30}, {150, 150, 80}};

/// A box whose top runs from one point to the other.
inline Solid plank(glm::vec3 from, glm::vec3 to, float width, float thickness) {
    const glm::vec3 along = glm::normalize(to - from);
    const glm::vec3 across = glm::normalize(glm::cross(world_up, along));
    const glm::vec3 up = glm::cross(along, across);
    const glm::vec3 size(glm::distance(from, to), width, thickness);
    return {OrientedBox{(from + to - up * thickness) / 2.0f, size / 2.0f, {along, across, up}}, Surface::prop};
}

struct DeckShape {
    float yaw = 0;
    float width = 12;
    bool has_railings = true;

    /// `along` is measured from the origin.
    glm::vec3 at(float along, float height, float left = 0) const {
        return {heading_vector(yaw) * along + left_of(heading_vector(yaw)) * left, height};
    }
    /// Metres from the middle line.
    float offset_of(glm::vec2 point) const { return std::abs(glm::dot(point, left_of(heading_vector(yaw)))); }

    /// Pieces of deck through a profile of distances and heights.
    std::vector<Solid> solids(const std::vector<glm::vec2>& profile) const {
        std::vector<Solid> pieces;
        for (std::size_t index = 1; index < profile.size(); ++index) {
            const glm::vec2 from = profile[index - 1];
            const glm::vec2 to = profile[index];
            pieces.push_back(plank(at(from.x, from.y), at(to.x, to.y), width, 1));
            for (const float left : {0.15f - width / 2, width / 2 - 0.15f}) {
                if (has_railings)
                    pieces.push_back(plank(at(from.x, from.y + 1.1f, left), at(to.x, to.y + 1.1f, left), 0.3f, 1.1f));
            }
        }
        return pieces;
    }
};

/// Level ground at 0, cut from south to north by a trench that is 20 m deep and about 50 m wide.
inline Terrain trench(int bank_width) {
    Level level;
    level.bounds = {deck_bounds.min, deck_bounds.max};
    level.terrain = TerrainSettings{.low = -20, .high = 0};
    level.heights = Heightmap(301, 2, 65535);
    for (int x = -25; x <= 25; ++x) {
        const int depth = std::min(25 - std::abs(x), bank_width) * 65535 / bank_width;
        level.heights.at(150 + x, 0) = level.heights.at(150 + x, 1) = static_cast<std::uint16_t>(65535 - depth);
    }
    return Terrain(level);
}

/// A humped bridge over a river, or else a level one over a ravine. Its ends are flush with the ground.
inline World bridge_world(const DeckShape& deck, bool has_river) {
    const float end = 25 / heading_vector(deck.yaw).x + deck.width / 2 * std::abs(heading_vector(deck.yaw).y);
    if (!has_river) return {deck_bounds, trench(1), deck.solids({{-end, 0}, {end, 0}})};
    return {deck_bounds, trench(22), deck.solids({{-end, 0}, {-10, 2}, {10, 2}, {end, 0}}), Waters(-2.0f)};
}

/// A ramp from the west that leads on to a deck from 0 to 100 m along, which ends in the air.
inline World overpass_world(const DeckShape& deck, float height, float slope) {
    return {deck_bounds, Terrain(), deck.solids({{-height / slope, 0}, {0, height}, {100, height}})};
}

}  // namespace scorchcore::test
