#include "game/render/painter.hpp"

namespace scorchcore {

Painter::Painter(const QualitySettings& settings) : quality(settings), shaders(settings) {
    MeshData quad;
    quad.add_quad({{-1, -1, 0}, {0, 0}}, {{1, -1, 0}, {1, 0}}, {{1, 1, 0}, {1, 1}}, {{-1, 1, 0}, {0, 1}});
    screen_.upload(quad);
}

void Painter::draw(const Mesh& mesh, std::uint32_t index_count) {
    mesh.draw_triangles(index_count);
    ++stats.draw_calls;
    stats.triangles += index_count / 3;
}

void Painter::draw(Program program, const MeshData& mesh, const Texture* texture) {
    if (mesh.indices.empty()) return;
    shaders.use(program);
    if (texture) texture->bind(first_unit);
    passing_.upload(mesh);
    draw(passing_);
}

void Painter::draw_lines(const MeshData& mesh) {
    if (mesh.indices.empty()) return;
    shaders.use(Program::line);
    passing_.upload(mesh);
    passing_.draw_lines();
    ++stats.draw_calls;
}

void Painter::cover(Framebuffer target, const RenderTarget& source, Program program, ShaderFeatures features) {
    target.bind();
    source.bind_color(first_unit);
    shaders.use(program, features);
    draw(screen_);
}

}  // namespace scorchcore
