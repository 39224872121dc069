#include "game/render/surfaces.hpp"

#include <SDL_video.h>
#include <glad/gl.h>

namespace scorchcore {
namespace {

/// Metres from which the ground's texels are no larger than pixels, so that filtering them is not worth its cost.
constexpr float unfiltered_ground_range = 15;

void add_seen(ItemBatcher::Items& seen, const std::vector<DrawItem>& items, const View& view, bool translucent) {
    for (const DrawItem& item : items) {
        if (item.material->translucent == translucent && view.frustum.may_see(item.bounds)) seen.push_back(&item);
    }
}

}  // namespace

Surfaces::Surfaces(Painter& painter, const GroundMap& ground) : painter_(painter), ground_(ground) {
    for (GpuName& sampler : samplers_) sampler = {glGenSamplers, glDeleteSamplers};
    const auto& [smooth, soft, pixelated] = samplers_;
    const int anisotropy = painter.quality.anisotropy;
    glSamplerParameteri(smooth, GL_TEXTURE_MIN_FILTER,
                        anisotropy > 0 ? GL_LINEAR_MIPMAP_LINEAR : GL_LINEAR_MIPMAP_NEAREST);
    // It would take software OpenGL seconds for each frame.
    if (anisotropy > 0 && !is_software_rendering() && SDL_GL_ExtensionSupported("GL_EXT_texture_filter_anisotropic")) {
        constexpr GLenum texture_max_anisotropy = 0x84FE;
        glSamplerParameterf(smooth, texture_max_anisotropy, static_cast<float>(anisotropy));
    }
    glSamplerParameteri(soft, GL_TEXTURE_MIN_FILTER, anisotropy > 0 ? GL_LINEAR_MIPMAP_LINEAR : GL_LINEAR);
    glSamplerParameteri(pixelated, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glSamplerParameteri(pixelated, GL_TEXTURE_MIN_FILTER, GL_NEAREST_MIPMAP_NEAREST);
}

void Surfaces::set_filter(Filter filter) const {
    for (const int unit : {first_unit, second_unit})
        glBindSampler(unit, samplers_.at(static_cast<std::size_t>(filter)));
}

ShaderFeatures Surfaces::features_for(const DrawItem& item, const DrawList& list, float distance) const {
    const Material& material = *item.material;
    ShaderFeatures features = 0;
    const auto add = [&](ShaderFeatures one, bool is_wanted) { features |= is_wanted ? one : 0; };
    add(feature::textured, material.texture != nullptr);
    add(feature::cut_out, material.cut_out);
    add(feature::glow_map, material.glow != nullptr);
    add(feature::translucent, material.translucent);
    add(feature::cover, list.sky.weather.cover > 0);
    add(feature::wet, list.sky.weather.wet > 0);
    if (material.shading != Shading::terrain) return features;
    const float sea = list.water ? list.water->sea.value_or(-1e9f) : -1e9f;
    add(feature::shore, item.bounds.min.z < sea + 0.5f && item.bounds.max.z > sea - 0.5f);
    if (painter_.quality.float_target) return features | feature::ground_map;
    // Each of these saves a fetch for every pixel. The land beyond the level is what casts no shadow.
    const bool is_deep = item.bounds.max.z < sea - clear_depth;
    add(feature::smooth, is_deep || distance > grain_range);
    add(feature::unshadowed,
        painter_.quality.cascades > 0 && (is_deep || (!item.casts_shadow && distance > grain_range)));
    const bool needs_marks = distance < grain_range || list.sky.darkness > 0 || painter_.quality.cascades == 0;
    add(feature::ground_map, needs_marks && item.casts_shadow && !is_deep && ground_.has_marks_in(item.bounds));
    return features;
}

void Surfaces::draw(const DrawList& list, glm::vec3 eye, std::span<const DrawItem* const> items, Placing placing) {
    std::tuple<const Material*, ShaderFeatures, Filter> in_use;
    const auto use = [&](const DrawItem& item) {
        const Material& material = *item.material;
        const float distance = item.bounds.distance_to(eye);
        const bool is_far_ground =
            material.shading >= Shading::paving && !painter_.quality.float_target && distance > unfiltered_ground_range;
        const Filter filter = material.pixelated || is_far_ground ? Filter::pixelated : Filter::smooth;
        const ShaderFeatures features = features_for(item, list, distance);
        const std::tuple wanted(&material, features, filter);
        if (std::exchange(in_use, wanted) == wanted) return;
        const Shader& shader = painter_.shaders.use(static_cast<Program>(material.shading), features);
        shader.set("parameters", material.parameters);
        if (material.shading == Shading::model)
            shader.set("traits", glm::vec4(material.two_sided, placing == Placing::scenery,
                                           placing == Placing::foreground ? 0.25f : 1, 0));
        if (material.texture) material.texture->bind(first_unit);
        if (material.glow) material.glow->bind(second_unit);
        set_filter(filter);
        (material.two_sided ? glDisable : glEnable)(GL_CULL_FACE);
    };
    painter_.batcher.draw(items, use, painter_.stats);
    set_filter(Filter::smooth);
}

ItemBatcher::Items opaque_items(const std::vector<DrawItem>& items, const View& view) {
    ItemBatcher::Items seen;
    add_seen(seen, items, view, false);
    ItemBatcher::sort_opaque(seen, view.camera.position);
    return seen;
}

ItemBatcher::Items translucent_items(std::initializer_list<const std::vector<DrawItem>*> lists, const View& view) {
    ItemBatcher::Items seen;
    for (const std::vector<DrawItem>* items : lists) add_seen(seen, *items, view, true);
    ItemBatcher::sort_far_to_near(seen, view.camera.position);
    return seen;
}

}  // namespace scorchcore
