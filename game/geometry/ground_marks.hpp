#pragma once

#include <vector>

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

namespace scorchcore {

/// What shades and lights the ground beside it. Heights are metres above that ground.
struct GroundMarks {
    struct Wall {
        glm::vec2 from;
        glm::vec2 to;
        float bottom = 0;
        float top = 0;
    };
    /// Something small and roughly round, such as a car or a tree.
    struct Lump {
        glm::vec2 center;
        glm::vec2 half_length;  ///< From its center to one end.
        float half_width = 1;
        float height = 1;
    };
    /// The light of a lamp or a shop window.
    struct Pool {
        glm::vec3 source;  ///< In the world.
        float radius = 10;
        float strength = 1;
        bool is_lamp = false;  ///< A lamp also has a halo, and gleams in wet streets.
    };

    std::vector<Wall> walls;
    std::vector<Lump> lumps;
    std::vector<Pool> pools;
};

}  // namespace scorchcore
