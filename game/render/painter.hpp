#pragma once

#include "game/render/item_batcher.hpp"
#include "game/render/shader.hpp"

namespace scorchcore {

/// What every pass draws with.
class Painter {
public:
    explicit Painter(const QualitySettings& settings);

    /// With the shader in use.
    void draw(const Mesh& mesh) { draw(mesh, mesh.index_count()); }
    void draw(const Mesh& mesh, std::uint32_t index_count);
    /// For geometry that is made anew for each frame.
    void draw(Program program, const MeshData& mesh, const Texture* texture = nullptr);
    void draw_lines(const MeshData& mesh);
    /// Runs a program over every pixel of `target`, with the colors of `source` as its first texture.
    void cover(Framebuffer target, const RenderTarget& source, Program program, ShaderFeatures features = 0);

    const QualitySettings& quality;
    Shaders shaders;
    ItemBatcher batcher;
    DrawStats stats;

private:
    Mesh screen_;
    Mesh passing_;
};

}  // namespace scorchcore
