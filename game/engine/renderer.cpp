#include "game/engine/renderer.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <glad/gl.h>

#include "game/engine/effect_meshes.hpp"
#include "game/engine/shadow_map.hpp"

namespace scorchcore {
namespace {

struct QualitySettings {
    float scale;
    int samples;
    int cascades;
    int shadow_side;
    int lights;
    GLint minification;
};

constexpr QualitySettings quality_settings[] = {
    {0.75f, 1, 0, 0, 1, GL_LINEAR_MIPMAP_NEAREST},
    {1, 1, 2, 1536, 1, GL_LINEAR_MIPMAP_NEAREST},
    {1, 4, 3, 2048, 4, GL_LINEAR_MIPMAP_LINEAR},
};

const QualitySettings& settings_of(Quality quality) {
    return quality_settings[static_cast<int>(quality)];
}

/// The block `Frame` of shaders/frame.glsl.
struct FrameUniforms {
    glm::mat4 view_projection;
    glm::mat4 light_view;
    glm::vec4 eye_and_seconds;
    glm::vec4 light_direction_and_darkness;
    glm::vec4 light_color_and_fog;
    glm::vec4 sky_light_and_ortho;
    glm::vec4 ground_light_and_water;
    glm::vec4 zenith;
    glm::vec4 horizon;
    glm::vec4 haze;
    glm::vec4 clouds;
    glm::vec4 shadow_scales;
    glm::vec4 cascades[ShadowMap::max_cascades];
    glm::vec4 flash_places[4];
    glm::vec4 flash_colors[4];
};

/// The foreground has this share of the depth buffer to itself.
constexpr double foreground_depth = 0.02;

bool has_depth(Framebuffer target) {
    GLint kind = GL_NONE;
    glBindFramebuffer(GL_FRAMEBUFFER, target.id);
    glGetFramebufferAttachmentParameteriv(GL_FRAMEBUFFER, target.id == 0 ? GL_DEPTH : GL_DEPTH_ATTACHMENT,
                                          GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE, &kind);
    return kind != GL_NONE;
}

void resolve_samples(Framebuffer from, Framebuffer to) {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from.id);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to.id);
    glBlitFramebuffer(0, 0, from.size.x, from.size.y, 0, 0, to.size.x, to.size.y, GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

/// With one sample, its bytes are in a window's order, which software OpenGL copies fastest. Other targets must not be:
/// Mesa 22 leaves tiles of such a picture undrawn when the UI shows it.
void resize_for_copying(RenderTarget& target, glm::ivec2 size, int samples) {
    const bool is_new = target.framebuffer().size != size;
    target.resize(size, samples);
    if (!is_new || samples > 1) return;
    glBindTexture(GL_TEXTURE_2D, target.texture_id());
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, size.x, size.y, 0, GL_BGRA, GL_UNSIGNED_BYTE, nullptr);
}

MeshData screen_mesh() {
    MeshData mesh;
    mesh.add_quad({{-1, -1, 0}, {0, 0}}, {{1, -1, 0}, {1, 0}}, {{1, 1, 0}, {1, 1}}, {{-1, 1, 0}, {0, 1}});
    return mesh;
}

struct SortedItems {
    ItemBatcher::Items opaque;
    ItemBatcher::Items translucent;

    SortedItems(std::initializer_list<const std::vector<DrawItem>*> lists, const Frustum& frustum, glm::vec3 eye) {
        for (const std::vector<DrawItem>* list : lists) {
            for (const DrawItem& item : *list) {
                if (frustum.may_see(item.bounds)) (item.material->translucent ? translucent : opaque).push_back(&item);
            }
        }
        ItemBatcher::sort_opaque(opaque, eye);
        ItemBatcher::sort_far_to_near(translucent, eye);
    }
};

void set_translucent(bool translucent) {
    (translucent ? glEnable : glDisable)(GL_BLEND);
    glDepthMask(!translucent);
}

}  // namespace

Renderer::Renderer(Quality quality)
    : quality_(quality),
      frame_buffer_(glGenBuffers, glDeleteBuffers),
      sampler_(glGenSamplers, glDeleteSamplers),
      pixelated_sampler_(glGenSamplers, glDeleteSamplers),
      sky_(sky_mesh()) {
    glSamplerParameteri(pixelated_sampler_, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glSamplerParameteri(pixelated_sampler_, GL_TEXTURE_MIN_FILTER, GL_NEAREST_MIPMAP_NEAREST);
}

Renderer::~Renderer() = default;

void Renderer::set_quality(Quality quality) {
    if (quality == quality_) return;
    quality_ = quality;
    shaders_.clear();
    shadows_.reset();
    intermediate_ = {};
}

DrawStats Renderer::draw(const DrawList& list, const Camera& camera, Framebuffer target) {
    const QualitySettings& settings = settings_of(quality_);
    stats_ = {};
    // Making a target binds its texture, so that comes before any other is bound.
    const bool direct = settings.scale == 1 && settings.samples == 1 && has_depth(target);
    if (!direct)
        resize_for_copying(intermediate_, glm::max(glm::ivec2(glm::vec2(target.size) * settings.scale), 1),
                           settings.samples);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glSamplerParameteri(sampler_, GL_TEXTURE_MIN_FILTER, settings.minification);
    for (const int unit : {first_texture_unit, second_texture_unit}) glBindSampler(unit, sampler_);

    if (settings.cascades > 0) {
        // The shadows' shaders declare the frame's block too, and OpenGL wants a buffer behind it at every draw.
        glBindBufferBase(GL_UNIFORM_BUFFER, 0, frame_buffer_);
        if (!shadows_) {
            glBufferData(GL_UNIFORM_BUFFER, sizeof(FrameUniforms), nullptr, GL_STREAM_DRAW);
            shadows_ = std::make_unique<ShadowMap>(settings.cascades, settings.shadow_side);
        }
        shadows_->update(list, list.shadow_focus.value_or(camera.position), batcher_, stats_);
    }
    draw_scene(list, camera, direct ? target : intermediate_.framebuffer());
    if (settings.samples > 1) {
        resolved_.resize(intermediate_.framebuffer().size);
        resolve_samples(intermediate_.framebuffer(), resolved_.framebuffer());
    }

    target.bind();
    for (const int unit : {first_texture_unit, second_texture_unit}) glBindSampler(unit, 0);
    glActiveTexture(GL_TEXTURE0);
    if (!direct) {
        glDisable(GL_DEPTH_TEST);
        glDisable(GL_CULL_FACE);
        glBindTexture(GL_TEXTURE_2D, (settings.samples > 1 ? resolved_ : intermediate_).texture_id());
        const GLint filter = settings.scale == 1 ? GL_NEAREST : GL_LINEAR;
        for (const GLenum when : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
            glTexParameteri(GL_TEXTURE_2D, when, filter);
        draw_effect("copy", screen_mesh(), nullptr);
    }
    glBindVertexArray(0);
    return stats_;
}

void Renderer::draw_scene(const DrawList& list, const Camera& camera, Framebuffer target) {
    const float aspect = static_cast<float>(target.size.x) / static_cast<float>(target.size.y);
    target.clear(list.sky.horizon.r, list.sky.horizon.g, list.sky.horizon.b);

    Camera close = camera;
    close.near = 0.03f;
    close.far = 30;
    const glm::mat4 close_matrix = close.view_projection(aspect);
    const SortedItems foreground({&list.foreground}, Frustum(close_matrix), camera.position);
    const auto draw_foreground = [&](const ItemBatcher::Items& items) {
        if (items.empty()) return;
        upload_frame(list, camera, close_matrix);
        glDepthRange(0, foreground_depth);
        draw_items(items);
    };
    draw_foreground(foreground.opaque);

    // Nothing shows beyond the fog.
    Camera fogged = camera;
    fogged.far = std::max(std::min(camera.far, list.sky.visibility), camera.near * 2);
    const glm::mat4 matrix = fogged.view_projection(aspect);
    const Frustum frustum(matrix);
    std::vector<DrawItem> scenery;
    if (list.scenery.collect) list.scenery.collect(frustum, Scenery::Purpose::view, scenery);
    const SortedItems world({&scenery, &list.items}, frustum, camera.position);
    upload_frame(list, camera, matrix);
    glDepthRange(foreground_depth, 1);
    draw_items(world.opaque);

    glDisable(GL_CULL_FACE);
    if (camera.ortho_height == 0) draw_sky(list.sky);
    set_translucent(true);
    if (list.sky.disc && camera.ortho_height == 0) draw_effect("disc", disc_mesh(list.sky), list.sky.disc);
    if (list.decal_texture) draw_effect("decal", list.decals, list.decal_texture);
    if (list.water) draw_water(*list.water, fogged, frustum);
    if (list.barrier) draw_effect("barrier", barrier_mesh(*list.barrier), nullptr);
    draw_items(world.translucent);
    glDisable(GL_CULL_FACE);
    if (list.sprites) draw_effect("particle", particle_mesh(list.particles, camera, frustum, list.sky), list.sprites);
    if (!list.lines.empty()) {
        use_shader("line");
        effect_.upload(line_mesh(list.lines));
        effect_.draw_lines();
        ++stats_.draw_calls;
    }
    draw_foreground(foreground.translucent);
    set_translucent(false);
    glDepthRange(0, 1);
}

void Renderer::upload_frame(const DrawList& list, const Camera& camera, const glm::mat4& view_projection) {
    const Sky& sky = list.sky;
    FrameUniforms frame{view_projection,
                        glm::mat4(1),
                        {camera.position, list.seconds},
                        {sky.light_direction, sky.darkness},
                        {sky.light_color, 1 / sky.visibility},
                        {sky.sky_light, camera.ortho_height > 0 ? 1 : 0},
                        {sky.ground_light, list.water ? list.water->sea.value_or(-1e6f) : -1e6f},
                        {sky.zenith, 0},
                        {sky.horizon, 0},
                        {sky.haze, 0},
                        {sky.cloud_color, sky.cloud_cover}};
    if (shadows_) {
        frame.light_view = shadows_->light_view();
        frame.shadow_scales = {shadows_->scales(), 0, 0};
        for (int i = 0; i < settings_of(quality_).cascades; ++i) frame.cascades[i] = shadows_->cascade(i);
    }
    std::vector<PointLight> lights = list.lights;
    const auto importance = [&](const PointLight& light) {
        return glm::length(light.color) * light.radius /
               (light.radius + glm::distance(light.position, camera.position));
    };
    std::sort(lights.begin(), lights.end(),
              [&](const auto& a, const auto& b) { return importance(a) > importance(b); });
    for (std::size_t i = 0; i < std::min(lights.size(), std::size(frame.flash_places)); ++i) {
        frame.flash_places[i] = {lights[i].position, 1 / (lights[i].radius * lights[i].radius + 1e-3f)};
        frame.flash_colors[i] = {lights[i].color, 0};
    }
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, frame_buffer_);
    glBufferData(GL_UNIFORM_BUFFER, sizeof frame, &frame, GL_STREAM_DRAW);
}

void Renderer::draw_items(const ItemBatcher::Items& items) {
    bool is_pixelated = false;
    const auto filter = [&](bool pixelated) {
        if (std::exchange(is_pixelated, pixelated) == pixelated) return;
        for (const int unit : {first_texture_unit, second_texture_unit})
            glBindSampler(unit, pixelated ? pixelated_sampler_ : sampler_);
    };
    const auto use = [&](const Material& material) {
        constexpr const char* names[] = {"model", "city", "terrain"};
        std::string defines;
        if (material.texture) defines += "#define TEXTURED\n";
        if (material.cut_out) defines += "#define CUT_OUT\n";
        if (material.glow) defines += "#define GLOW_MAP\n";
        if (material.translucent) defines += "#define TRANSLUCENT\n";
        use_shader(names[static_cast<int>(material.shading)], defines).set("parameters", material.parameters);
        if (material.texture) material.texture->bind(first_texture_unit);
        if (material.glow) material.glow->bind(second_texture_unit);
        filter(material.pixelated);
        (material.two_sided ? glDisable : glEnable)(GL_CULL_FACE);
    };
    batcher_.draw(items, use, stats_);
    filter(false);
}

void Renderer::draw_water(const Water& water, const Camera& camera, const Frustum& frustum) {
    use_shader("water").set("parameters", std::vector{water.color});
    if (water.ripples) water.ripples->bind(first_texture_unit);
    if (water.sea) draw_effect("water", water_mesh(water, camera), nullptr);
    for (const Mesh* surface : water.surfaces) {
        if (!frustum.may_see(surface->bounds())) continue;
        surface->draw_triangles();
        ++stats_.draw_calls;
        stats_.triangles += surface->index_count() / 3;
    }
}

void Renderer::draw_sky(const Sky& sky) {
    std::string defines;
    if (sky.clouds && sky.cloud_cover > 0) {
        defines += "#define CLOUDS\n";
        sky.clouds->bind(first_texture_unit);
    }
    if (sky.dome && (quality_ == Quality::high || sky.darkness > 0.5f)) {
        defines += "#define DOME\n";
        sky.dome->bind(second_texture_unit);
    }
    use_shader("sky", defines);
    sky_.draw_triangles();
    ++stats_.draw_calls;
    stats_.triangles += sky_.index_count() / 3;
}

void Renderer::draw_effect(const char* shader_name, const MeshData& mesh, const Texture* texture) {
    if (mesh.indices.empty()) return;
    use_shader(shader_name);
    if (texture) texture->bind(first_texture_unit);
    effect_.upload(mesh);
    effect_.draw_triangles();
    ++stats_.draw_calls;
    stats_.triangles += mesh.indices.size() / 3;
}

const Shader& Renderer::use_shader(const std::string& name, const std::string& defines) {
    std::unique_ptr<Shader>& shader = shaders_[name + defines];
    if (!shader) {
        const QualitySettings& settings = settings_of(quality_);
        shader = std::make_unique<Shader>(
            name, fmt::format("#define QUALITY {}\n#define CASCADES {}\n#define FLASHES {}\n{}",
                              static_cast<int>(quality_), settings.cascades, settings.lights, defines));
    }
    shader->use();
    return *shader;
}

}  // namespace scorchcore
