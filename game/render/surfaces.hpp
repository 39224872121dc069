#pragma once

#include "game/render/frame_uniforms.hpp"

namespace scorchcore {

/// Snow lies only on scenery, and lamps light the foreground only faintly.
enum class Placing : std::uint8_t { scenery, moving, foreground };

/// Draws items, each with the shader and the textures that its material and the weather ask for.
class Surfaces {
public:
    /// Both must outlive it.
    Surfaces(Painter& painter, const GroundMap& ground);

    /// Sets the quality's filtering for the first two texture units.
    void bind_samplers(bool pixelated = false) const;
    void draw(const DrawList& list, std::span<const DrawItem* const> items, Placing placing);

private:
    ShaderFeatures features_for(const DrawItem& item, const DrawList& list) const;

    Painter& painter_;
    const GroundMap& ground_;
    GpuName sampler_;
    GpuName pixelated_sampler_;
};

/// Those in view, in the order to draw them in.
ItemBatcher::Items opaque_items(const std::vector<DrawItem>& items, const View& view);
ItemBatcher::Items translucent_items(std::initializer_list<const std::vector<DrawItem>*> lists, const View& view);

}  // namespace scorchcore
