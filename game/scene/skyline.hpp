#pragma once

#include "game/engine/draw_list.hpp"
#include "game/world/world.hpp"

namespace scorchcore {

/// How high the nearby buildings stand in each direction from an eye. In a street they hide nearly all of a city,
/// and on software OpenGL a hidden triangle costs as much as one that is seen.
class Skyline {
public:
    Skyline(const World& world, glm::vec3 eye);

    /// True only if buildings cover all of the box, give or take a gap of a few pixels.
    bool hides(const Box& box) const;

private:
    static constexpr int directions = 1024;
    /// Each band holds the walls that are nearer than its reach, in metres.
    static constexpr std::array<float, 8> reaches = {15, 25, 40, 60, 85, 120, 170, 240};

    void add_wall(glm::vec2 from, glm::vec2 to, float rise);

    glm::vec3 eye_;
    /// Rise over distance.
    std::vector<std::array<float, reaches.size()>> slopes_;
};

/// Leaves out of the view what the skyline hides. Scenery keeps its shadows.
void cull_hidden(DrawList& list, const World& world, glm::vec3 eye);

}  // namespace scorchcore
