#pragma once

#include <bitset>

#include "game/render/painter.hpp"

namespace scorchcore {

/// The ground light map: contact shade and pools of lamplight round the focus, seen from above. At a quality without
/// a shadow map it holds the sun's shadows too. It is drawn again only when the focus strays or the scenery changes.
class GroundMap {
public:
    explicit GroundMap(int side);

    /// Leaves the texture bound to its unit, and another framebuffer bound.
    void update(const DrawList& list, glm::vec2 focus, Painter& painter);

    /// Its center, and one over its side in metres.
    glm::vec3 window() const { return {center_, 1 / (2 * reach_)}; }
    /// False if nothing in it would show on ground within that box, which can then be drawn without it.
    bool has_marks_in(const Box& box) const;
    /// Where the lamps in it are, if they are lit.
    const std::vector<glm::vec3>& lamps() const { return lamps_; }

private:
    static constexpr int tiles_a_side = 32;

    void redraw(const DrawList& list, Painter& painter);
    /// The first and the last tile under a box, from -1 to 1 across the map.
    static glm::ivec4 tiles_under(const Box& box);

    RenderTarget target_;
    glm::vec2 center_{0};
    float reach_ = 0;
    glm::vec4 light_{0};  ///< Its direction and the darkness, when the map was drawn.
    std::uint64_t revision_ = 0;
    std::size_t patches_seen_ = 0;
    std::bitset<std::size_t{tiles_a_side} * tiles_a_side> marked_;
    std::vector<glm::vec3> lamps_;
};

}  // namespace scorchcore
