#include "game/render/film.hpp"

#include <glad/gl.h>

namespace scorchcore {
namespace {

constexpr TargetFormat float_picture{.color = TargetFormat::Color::half_float, .depth = TargetFormat::Depth::none};

bool has_depth(Framebuffer target) {
    GLint kind = GL_NONE;
    glBindFramebuffer(GL_FRAMEBUFFER, target.id);
    glGetFramebufferAttachmentParameteriv(GL_FRAMEBUFFER, target.id == 0 ? GL_DEPTH : GL_DEPTH_ATTACHMENT,
                                          GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE, &kind);
    return kind != GL_NONE;
}

void resolve(Framebuffer from, Framebuffer to, GLbitfield buffers) {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from.id);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to.id);
    glBlitFramebuffer(0, 0, from.size.x, from.size.y, 0, 0, to.size.x, to.size.y, buffers, GL_NEAREST);
}

void copy_to(Framebuffer target, const RenderTarget& scene, Painter& painter) {
    const glm::ivec2 size = scene.framebuffer().size;
    if (size == target.size) return painter.cover(target, scene, Program::copy);
    // Where the filter would reach past the picture's edge, llvmpipe scales a whole tile by a much slower way. So the
    // outermost pixels lie just inside the centers of the outermost texels.
    const glm::vec2 low = 0.52f / glm::vec2(size) - 0.5f / glm::vec2(target.size);
    const glm::vec2 high = 1.0f - low;
    MeshData quad;
    quad.add_quad({{-1, -1, 0}, low}, {{1, -1, 0}, {high.x, low.y}}, {{1, 1, 0}, high}, {{-1, 1, 0}, {low.x, high.y}});
    target.bind();
    scene.bind_color(first_unit);
    painter.draw(Program::copy, quad);
}

}  // namespace

Framebuffer Film::prepare(Framebuffer target, glm::ivec2 size, const QualitySettings& quality) {
    is_direct_ = !quality.float_target && size == target.size && has_depth(target);
    if (is_direct_) return target;
    if (!quality.float_target) {
        scene_.resize(size, {.color = TargetFormat::Color::for_copying});
        scene_.set_smooth(size != target.size);
        return scene_.framebuffer();
    }
    scene_.resize(size, {.color = TargetFormat::Color::half_float, .samples = quality.samples});
    resolved_.resize(size, {.color = TargetFormat::Color::half_float, .depth = TargetFormat::Depth::texture});
    surroundings_.resize(size, float_picture);
    bloom_.resize(quality.bloom_levels);
    for (RenderTarget& level : bloom_) level.resize(size = glm::max(size / 2, 1), float_picture);
    return scene_.framebuffer();
}

void Film::add_surroundings(Painter& painter) {
    resolve(scene_.framebuffer(), resolved_.framebuffer(), GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    resolved_.bind_color(scene_color_unit);
    resolved_.bind_depth(scene_depth_unit);
    painter.cover(surroundings_.framebuffer(), resolved_, Program::surroundings);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_SRC_ALPHA);
    painter.cover(scene_.framebuffer(), surroundings_, Program::smooth);
    glDisable(GL_BLEND);
}

void Film::add_bloom(Painter& painter) {
    painter.cover(bloom_.front().framebuffer(), resolved_, Program::bloom, feature::bright_only);
    for (std::size_t level = 1; level < bloom_.size(); ++level)
        painter.cover(bloom_[level].framebuffer(), bloom_[level - 1], Program::bloom);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE);
    for (std::size_t level = bloom_.size() - 1; level > 0; --level)
        painter.cover(bloom_[level - 1].framebuffer(), bloom_[level], Program::bloom);
    glDisable(GL_BLEND);
    bloom_.front().bind_color(second_unit);
}

void Film::develop(Framebuffer target, Painter& painter) {
    if (is_direct_) return;
    if (!painter.quality.float_target) return copy_to(target, scene_, painter);
    resolve(scene_.framebuffer(), resolved_.framebuffer(), GL_COLOR_BUFFER_BIT);
    if (!bloom_.empty()) add_bloom(painter);
    painter.cover(target, resolved_, Program::develop);
}

}  // namespace scorchcore
