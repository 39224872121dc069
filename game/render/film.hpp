#pragma once

#include "game/render/painter.hpp"

namespace scorchcore {

/// Where a frame's picture is made, and the passes that work on all of it. Each needs blending and the depth test off.
class Film {
public:
    /// Gives the framebuffer to draw the scene into: `target` itself, if no pass needs another.
    Framebuffer prepare(Framebuffer target, glm::ivec2 size, const QualitySettings& quality);
    /// Once all that is opaque is drawn: keeps it for the shaders that read it, and adds occlusion and reflections.
    void add_surroundings(Painter& painter);
    /// Fills `target` with the finished picture.
    void develop(Framebuffer target, Painter& painter);

private:
    void add_bloom(Painter& painter);

    bool is_direct_ = false;
    RenderTarget scene_;
    RenderTarget resolved_;  ///< The scene with one sample a pixel.
    RenderTarget surroundings_;
    std::vector<RenderTarget> bloom_;
};

}  // namespace scorchcore
