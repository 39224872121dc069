#pragma once

#include <memory>

#include "game/engine/draw_list.hpp"
#include "game/engine/quality.hpp"

namespace scorchcore {

struct DrawStats {
    int draw_calls = 0;
    std::size_t triangles = 0;
    glm::ivec2 view_size{0};  ///< Pixels of the 3D view, which may be fewer than its target's.
};

struct Overlay;

class Renderer {
public:
    explicit Renderer(Quality quality = Quality::medium);
    ~Renderer();

    Quality quality() const { return quality_; }
    void set_quality(Quality quality);

    /// Fills `target`, and leaves it bound. `resolution` scales the 3D view's size further.
    DrawStats draw(const DrawList& list, const Camera& camera, Framebuffer target, float resolution = 1);
    /// After draw(): blends it over the picture in `target`.
    void draw_overlay(const Overlay& overlay, Framebuffer target);

private:
    class Passes;

    Quality quality_;
    std::unique_ptr<Passes> passes_;
};

}  // namespace scorchcore
