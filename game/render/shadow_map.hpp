#pragma once

#include "game/render/painter.hpp"

namespace scorchcore {

/// Cascades side by side in one depth texture. They are centered on a point, not fitted to the view, so turning
/// costs nothing: scenery is redrawn only when that point leaves a margin, or the scenery or the light changes.
class ShadowMap {
public:
    ShadowMap(int cascades, int side);

    /// Leaves the texture bound to its unit, and another framebuffer bound.
    void update(const DrawList& list, const std::vector<DrawItem>& moving, glm::vec3 focus, Painter& painter);

    /// From the world to x and y from -1 to 1 across the first cascade, and a depth from 0 to 1 that all share.
    glm::mat4 to_first_cascade() const;
    /// Where the first cascade's center lies in the second and in the last.
    glm::vec4 cascade_shifts() const;

private:
    struct Cascade {
        glm::vec3 center{0};
        float radius = 0;
        std::vector<glm::ivec4> disturbed;  ///< Rectangles of texels that hold moving shadows: x0, y0, x1, y1.
    };

    glm::mat4 matrix_of(const Cascade& cascade) const;
    void draw_casters(const ItemBatcher::Items& items, int index, const RenderTarget& layer, Painter& painter);
    /// The texels of a cascade that a box in the world covers: x0, y0, x1, y1.
    glm::ivec4 texels_under(const Box& box, const Cascade& cascade) const;
    void redraw_scenery(const Scenery& scenery, int index, glm::ivec4 texels, Painter& painter);
    void restore(int index, glm::ivec4 texels);
    void draw_moving(const std::vector<DrawItem>& items, int index, Painter& painter);

    int side_;
    std::vector<Cascade> cascades_;
    RenderTarget scenery_;
    RenderTarget combined_;

    glm::mat4 light_view_{1};  ///< From the world to the light's frame, in metres, with +Z towards the light.
    float depth_reach_ = 1;
    std::uint64_t revision_ = 0;
    std::size_t patches_seen_ = 0;
};

}  // namespace scorchcore
