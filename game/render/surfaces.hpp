#pragma once

#include "game/render/frame_uniforms.hpp"

namespace scorchcore {

/// Snow lies only on scenery, and lamps light the foreground only faintly.
enum class Placing : std::uint8_t { scenery, moving, foreground };

enum class Filter : std::uint8_t {
    smooth,     ///< The best that the quality has.
    soft,       ///< For pictures with no sharp detail, which below `high` do without mipmaps.
    pixelated,  ///< Square texels, and the quickest.
};

/// Draws items, each with the shader and the textures that its material and the weather ask for.
class Surfaces {
public:
    /// Both must outlive it.
    Surfaces(Painter& painter, const GroundMap& ground);

    /// Sets the filtering of the first two texture units.
    void set_filter(Filter filter) const;
    void draw(const DrawList& list, glm::vec3 eye, std::span<const DrawItem* const> items, Placing placing);

private:
    ShaderFeatures features_for(const DrawItem& item, const DrawList& list, float distance) const;

    Painter& painter_;
    const GroundMap& ground_;
    std::array<GpuName, 3> samplers_;  ///< For each Filter.
};

/// Those in view, in the order to draw them in.
ItemBatcher::Items opaque_items(const std::vector<DrawItem>& items, const View& view);
ItemBatcher::Items translucent_items(std::initializer_list<const std::vector<DrawItem>*> lists, const View& view);

}  // namespace scorchcore
