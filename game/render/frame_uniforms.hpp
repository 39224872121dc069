#pragma once

#include "game/render/ground_map.hpp"
#include "game/render/shadow_map.hpp"

namespace scorchcore {

/// One way of looking at a draw list.
struct View {
    Camera camera;
    glm::ivec2 size;
    glm::mat4 view_projection;
    Frustum frustum{view_projection};
    /// The share of a flash that reaches what is drawn. A cockpit is sheltered.
    float exposure_to_flashes = 1;
};

/// The color of lamps and lit shops, as linear light.
inline constexpr glm::vec3 lamp_color{1, 0.62f, 0.27f};

/// The block `Frame` of shaders/frame.glsl.
class FrameUniforms {
public:
    explicit FrameUniforms(const QualitySettings& quality);

    /// OpenGL wants a buffer behind the block at every draw, whether the shader reads it or not.
    void bind() const;
    /// `shadows` is null at a quality without them.
    void upload(const DrawList& list, const View& view, const ShadowMap* shadows, const GroundMap& ground);

private:
    const QualitySettings& quality_;
    GpuName buffer_;
};

}  // namespace scorchcore
