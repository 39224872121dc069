#pragma once

#include "game/engine/item_batcher.hpp"
#include "game/engine/shader.hpp"

namespace scorchcore {

/// Cascades side by side in one depth texture. They are centered on a point, not fitted to the view, so turning
/// costs nothing: scenery is redrawn only when that point leaves a margin, or the scenery or the light changes.
class ShadowMap {
public:
    static constexpr int max_cascades = 3;

    ShadowMap(int cascades, int side);

    /// Leaves the texture bound to its unit, and another framebuffer bound.
    void update(const DrawList& list, glm::vec3 focus, ItemBatcher& batcher, DrawStats& stats);

    /// From the world to the light's frame, in metres, with +Z towards the light.
    const glm::mat4& light_view() const { return light_view_; }
    /// A cascade's center in that frame, and one over its half width.
    glm::vec4 cascade(int index) const { return {cascades_[index].center, 1 / cascades_[index].radius}; }
    /// One over the depth that the cascades span to either side, and a texel as a share of a cascade.
    glm::vec2 scales() const { return {1 / depth_reach_, 1 / static_cast<float>(side_)}; }

private:
    struct Cascade {
        glm::vec3 center{0};
        float radius = 0;
        glm::ivec4 disturbed{0};  ///< texels that hold moving shadows: x0, y0, x1, y1
    };
    struct Layer {
        GpuName texture;
        GpuName framebuffer;
    };

    Layer make_layer() const;
    glm::mat4 matrix_of(const Cascade& cascade) const;
    void draw_casters(const ItemBatcher::Items& items, int index, const Layer& layer, ItemBatcher& batcher,
                      DrawStats& stats);
    /// The texels of a cascade that a box in the world covers: x0, y0, x1, y1.
    glm::ivec4 texels_under(const Box& box, const Cascade& cascade) const;
    void redraw_scenery(const Scenery& scenery, int index, glm::ivec4 texels, ItemBatcher& batcher, DrawStats& stats);
    void restore(int index, glm::ivec4 texels);
    void draw_moving(const std::vector<DrawItem>& items, int index, ItemBatcher& batcher, DrawStats& stats);

    int side_;
    std::vector<Cascade> cascades_;
    Layer scenery_;
    Layer combined_;
    Shader solid_shader_;
    Shader cut_out_shader_;
    glm::mat4 light_view_{1};
    float depth_reach_ = 1;
    std::uint64_t revision_ = 0;
    std::size_t patches_seen_ = 0;
};

}  // namespace scorchcore
