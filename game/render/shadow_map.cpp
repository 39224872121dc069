#include "game/render/shadow_map.hpp"

#include <algorithm>

#include <glad/gl.h>
#include <glm/gtc/matrix_transform.hpp>

namespace scorchcore {
namespace {

/// How far the focus may stray, as a share of a cascade's half width, before that is redrawn.
constexpr float margin = 0.25f;

bool casts(const DrawItem& item, const Frustum& frustum) {
    return item.casts_shadow && frustum.may_see(item.bounds);
}

/// Joins it to one that is near, since each copy has a cost of its own.
void add_rectangle(std::vector<glm::ivec4>& rectangles, glm::ivec4 added) {
    constexpr int near = 100;
    if (added.z <= added.x || added.w <= added.y) return;
    for (glm::ivec4& other : rectangles) {
        if (std::max({added.x - other.z, other.x - added.z, added.y - other.w, other.y - added.w}) > near) continue;
        other = {std::min(other.x, added.x), std::min(other.y, added.y), std::max(other.z, added.z),
                 std::max(other.w, added.w)};
        return;
    }
    rectangles.push_back(added);
}

}  // namespace

ShadowMap::ShadowMap(int cascades, int side) : side_(std::min(side, largest_side() / cascades)), cascades_(cascades) {
    for (RenderTarget* layer : {&scenery_, &combined_})
        layer->resize({side_ * cascades, side_},
                      {.color = TargetFormat::Color::none, .depth = TargetFormat::Depth::shadow});
}

glm::mat4 ShadowMap::to_first_cascade() const {
    return glm::scale(glm::translate(glm::mat4(1), {0, 0, 0.5f}), {1, 1, 0.5f}) * matrix_of(cascades_.front());
}

glm::vec4 ShadowMap::cascade_shifts() const {
    const auto shift = [&](const Cascade& other) {
        return glm::vec2(cascades_.front().center - other.center) / other.radius;
    };
    return {shift(cascades_[1]), shift(cascades_.back())};
}

glm::mat4 ShadowMap::matrix_of(const Cascade& cascade) const {
    const glm::vec3 scale(1 / cascade.radius, 1 / cascade.radius, -1 / depth_reach_);
    return glm::translate(glm::scale(glm::mat4(1), scale), -cascade.center) * light_view_;
}

void ShadowMap::update(const DrawList& list, const std::vector<DrawItem>& moving, glm::vec3 focus, Painter& painter) {
    const glm::vec3 light = list.sky.light_direction;
    const glm::mat4 view = glm::lookAt(glm::vec3(0), -light, light.z > 0.99f ? glm::vec3(0, 1, 0) : glm::vec3(0, 0, 1));
    const glm::vec3 wanted = view * glm::vec4(focus, 1);
    const bool all_stale = view != light_view_ || list.scenery.revision != revision_ ||
                           list.shadow_reach != cascades_.front().radius ||
                           std::abs(wanted.z - cascades_.front().center.z) > depth_reach_ * margin;
    const float depth = all_stale ? wanted.z : cascades_.front().center.z;
    light_view_ = view;
    revision_ = list.scenery.revision;
    depth_reach_ = list.shadow_reach * cascade_growth * 4;

    // Far sides cast the shadows, so a lit face never shadows itself.
    glCullFace(GL_FRONT);

    const auto count = static_cast<int>(cascades_.size());
    for (int index = 0; index < count; ++index) {
        Cascade& cascade = cascades_[index];
        const float radius =
            list.shadow_reach * std::pow(cascade_growth, static_cast<float>(index) / static_cast<float>(count - 1));
        const glm::vec3 strayed = glm::abs(wanted - cascade.center);
        if (all_stale || std::max(strayed.x, strayed.y) > radius * margin) {
            const float texel = 2 * radius / static_cast<float>(side_);
            cascade = {{glm::round(glm::vec2(wanted) / texel) * texel, depth}, radius};
            redraw_scenery(list.scenery, index, {0, 0, side_, side_}, painter);
        } else {
            for (std::size_t patch = patches_seen_; patch < list.scenery.patches.size(); ++patch) {
                redraw_scenery(list.scenery, index, texels_under(list.scenery.patches[patch], cascade), painter);
            }
        }
        draw_moving(moving, index, painter);
    }
    patches_seen_ = list.scenery.patches.size();

    glCullFace(GL_BACK);
    combined_.bind_depth(shadow_map_unit);
}

glm::ivec4 ShadowMap::texels_under(const Box& box, const Cascade& cascade) const {
    const Box covered = box.transformed(matrix_of(cascade));
    const auto side = static_cast<float>(side_);
    const glm::vec4 corners = (glm::vec4(glm::vec2(covered.min), glm::vec2(covered.max)) + 1.0f) / 2.0f * side;
    return glm::clamp(corners + glm::vec4(-1, -1, 2, 2), 0.0f, side);
}

void ShadowMap::redraw_scenery(const Scenery& scenery, int index, glm::ivec4 texels, Painter& painter) {
    const glm::ivec2 size(texels.z - texels.x, texels.w - texels.y);
    if (size.x <= 0 || size.y <= 0) return;
    // The part of the cascade that those texels show.
    const glm::vec2 middle = glm::vec2(texels.x + texels.z, texels.y + texels.w) / static_cast<float>(side_) - 1.0f;
    const glm::mat4 zoom = glm::scale(glm::mat4(1), glm::vec3(static_cast<float>(side_) / glm::vec2(size), 1));
    const Frustum frustum(glm::translate(zoom, glm::vec3(-middle, 0)) * matrix_of(cascades_[index]));
    std::vector<DrawItem> items;
    const bool last = index + 1 == std::ssize(cascades_);
    if (scenery.collect)
        scenery.collect(frustum, last ? Scenery::Purpose::far_shadow : Scenery::Purpose::near_shadow, items);
    ItemBatcher::Items casters;
    for (const DrawItem& item : items) {
        if (casts(item, frustum)) casters.push_back(&item);
    }
    ItemBatcher::sort_opaque(casters, glm::vec3(0));

    glBindFramebuffer(GL_FRAMEBUFFER, scenery_.framebuffer().id);
    glEnable(GL_SCISSOR_TEST);
    glScissor(index * side_ + texels.x, texels.y, size.x, size.y);
    glClear(GL_DEPTH_BUFFER_BIT);
    draw_casters(casters, index, scenery_, painter);
    glDisable(GL_SCISSOR_TEST);
    restore(index, texels);
}

void ShadowMap::restore(int index, glm::ivec4 texels) {
    const glm::ivec4 area = texels + glm::ivec4(index * side_, 0, index * side_, 0);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, scenery_.framebuffer().id);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, combined_.framebuffer().id);
    glBlitFramebuffer(area.x, area.y, area.z, area.w, area.x, area.y, area.z, area.w, GL_DEPTH_BUFFER_BIT, GL_NEAREST);
}

void ShadowMap::draw_moving(const std::vector<DrawItem>& items, int index, Painter& painter) {
    Cascade& cascade = cascades_[index];
    for (const glm::ivec4 texels : std::exchange(cascade.disturbed, {})) restore(index, texels);
    // In the last cascade the shadow of a machine would be a few texels wide, but a falling building's must not vanish.
    const bool only_city = index + 1 == std::ssize(cascades_);

    const Frustum frustum(matrix_of(cascade));
    ItemBatcher::Items casters;
    for (const DrawItem& item : items) {
        if ((only_city && item.material->shading != Shading::city) || !casts(item, frustum)) continue;
        casters.push_back(&item);
        add_rectangle(cascade.disturbed, texels_under(item.bounds, cascade));
    }
    if (casters.empty()) return;

    ItemBatcher::sort_opaque(casters, glm::vec3(0));
    draw_casters(casters, index, combined_, painter);
}

void ShadowMap::draw_casters(const ItemBatcher::Items& items, int index, const RenderTarget& layer, Painter& painter) {
    glBindFramebuffer(GL_FRAMEBUFFER, layer.framebuffer().id);
    glViewport(index * side_, 0, side_, side_);
    glPolygonOffset(2, 8);
    const glm::mat4 to_cascade = matrix_of(cascades_[index]);
    const Material* in_use = nullptr;
    const auto use = [&](const DrawItem& item) {
        const Material& material = *item.material;
        if (std::exchange(in_use, &material) == &material) return;
        const bool cut_out = material.cut_out && material.texture;
        painter.shaders.use(Program::shadow, cut_out ? feature::cut_out : ShaderFeatures{0})
            .set("to_cascade", to_cascade);
        if (cut_out) material.texture->bind(first_unit);
        // A sheet has no far side, so it needs a bias instead.
        (material.two_sided ? glDisable : glEnable)(GL_CULL_FACE);
        (material.two_sided ? glEnable : glDisable)(GL_POLYGON_OFFSET_FILL);
    };
    painter.batcher.draw(items, use, painter.stats);
    glDisable(GL_POLYGON_OFFSET_FILL);
}

}  // namespace scorchcore
