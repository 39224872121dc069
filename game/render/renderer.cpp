#include "game/render/renderer.hpp"

#include <algorithm>

#include <glad/gl.h>
#include <glm/gtc/matrix_transform.hpp>

#include "game/render/effect_meshes.hpp"
#include "game/render/film.hpp"
#include "game/render/frame_uniforms.hpp"
#include "game/render/overlay_layer.hpp"
#include "game/render/precipitation.hpp"
#include "game/render/surfaces.hpp"

namespace scorchcore {
namespace {

View world_view(Camera camera, glm::ivec2 size, const Sky& sky) {
    // Nothing shows beyond the fog.
    camera.far = std::max(std::min(camera.far, sky.visibility), camera.near * 2);
    return {camera, size, camera.view_projection(static_cast<float>(size.x) / static_cast<float>(size.y))};
}

/// Its depths are squeezed into the very front of the depth buffer.
View foreground_view(Camera camera, glm::ivec2 size) {
    camera.near = 0.03f;
    camera.far = 30;
    const glm::mat4 whole = camera.view_projection(static_cast<float>(size.x) / static_cast<float>(size.y));
    const glm::mat4 squeeze =
        glm::scale(glm::translate(glm::mat4(1), {0, 0, foreground_depth - 1}), {1, 1, foreground_depth});
    return {camera, size, squeeze * whole, Frustum(whole), 0.22f};
}

/// Switches to the coarse triangles of each item whose detail would be too small to see.
void drop_small_detail(std::vector<DrawItem>& items, const View& view, const QualitySettings& quality) {
    for (DrawItem& item : items) {
        if (item.coarse.detail_size == 0) continue;
        const float covered =
            view.camera.height_covered_at(glm::clamp(view.camera.position, item.bounds.min, item.bounds.max));
        if (item.coarse.detail_size * static_cast<float>(view.size.y) >= covered * quality.smallest_detail) continue;
        item.first_index = item.coarse.first_index;
        item.index_count = item.coarse.index_count;
    }
}

/// They have many vertices and hide few pixels, so they are best drawn last, while other threads fill the rest.
ItemBatcher::Items take_far_models(ItemBatcher::Items& items, glm::vec3 eye) {
    constexpr float near = 12;
    const auto far = std::stable_partition(items.begin(), items.end(), [&](const DrawItem* item) {
        return item->material->shading != Shading::model || item->bounds.distance_to(eye) < near;
    });
    ItemBatcher::Items taken(far, items.end());
    items.erase(far, items.end());
    return taken;
}

void set_translucent(bool translucent) {
    (translucent ? glEnable : glDisable)(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glDepthMask(!translucent);
}

/// Software OpenGL fills pixels on other threads, but only once it is handed some. It does so here while this thread
/// goes on with the next vertices.
void start_rasterizing() {
    if (is_software_rendering()) glFlush();
}

}  // namespace

/// All that depends on the quality.
class Renderer::Passes {
public:
    explicit Passes(const QualitySettings& quality)
        : painter_(quality), uniforms_(quality), ground_(quality.ground_map_side), surfaces_(painter_, ground_) {
        if (quality.cascades > 0) shadows_.emplace(quality.cascades, quality.shadow_side);
    }

    DrawStats draw(const DrawList& list, const Camera& camera, Framebuffer target, float resolution) {
        const QualitySettings& quality = painter_.quality;
        const glm::ivec2 size = glm::max(glm::ivec2(glm::vec2(target.size) * (quality.view_scale * resolution)), 1);
        painter_.stats = {.view_size = size};
        const Framebuffer canvas = film_.prepare(target, size, quality);
        Frame frame{list, world_view(camera, size, list.sky), foreground_view(camera, size), list.items};
        drop_small_detail(frame.moving, frame.world, quality);

        draw_light_maps(frame);
        draw_opaque(frame, canvas);
        if (quality.float_target) {
            leave_scene();
            film_.add_surroundings(painter_);
            enter_scene();
        }
        draw_translucent(frame);
        leave_scene();
        film_.develop(target, painter_);

        target.bind();
        glActiveTexture(GL_TEXTURE0);
        glBindVertexArray(0);
        start_rasterizing();
        return painter_.stats;
    }

    void draw_overlay(const Overlay& overlay, Framebuffer target) {
        set_translucent(true);
        overlay_.draw(overlay, target, painter_);
        set_translucent(false);
        glBindVertexArray(0);
    }

private:
    struct Frame {
        const DrawList& list;
        View world;
        View foreground;
        std::vector<DrawItem> moving;
        std::vector<DrawItem> scenery;
    };

    void enter_scene() {
        glEnable(GL_DEPTH_TEST);
        glDepthFunc(GL_LEQUAL);
        surfaces_.set_filter(Filter::smooth);
    }

    static void leave_scene() {
        set_translucent(false);
        glDisable(GL_DEPTH_TEST);
        glDisable(GL_CULL_FACE);
        for (const int unit : {first_unit, second_unit}) glBindSampler(unit, 0);
    }

    void look_through(const DrawList& list, const View& view) {
        uniforms_.upload(list, view, shadows_ ? &*shadows_ : nullptr, ground_);
    }

    void draw_light_maps(const Frame& frame) {
        const DrawList& list = frame.list;
        const glm::vec3 focus = list.shadow_focus.value_or(frame.world.camera.position);
        uniforms_.bind();
        enter_scene();
        ground_.update(list, focus, painter_);
        if (shadows_) shadows_->update(list, frame.moving, focus, painter_);
    }

    /// What hides most comes first, and the sky last, so that few pixels are shaded twice.
    void draw_opaque(Frame& frame, Framebuffer canvas) {
        const DrawList& list = frame.list;
        const View& world = frame.world;
        const bool has_sky = world.camera.ortho_height == 0;
        canvas.bind();
        glClearColor(list.sky.horizon.r, list.sky.horizon.g, list.sky.horizon.b, painter_.quality.float_target ? 0 : 1);
        glClear(GL_DEPTH_BUFFER_BIT | (has_sky ? 0 : GL_COLOR_BUFFER_BIT));
        if (!list.foreground.empty()) {
            look_through(list, frame.foreground);
            surfaces_.draw(list, world.camera.position, opaque_items(list.foreground, frame.foreground),
                           Placing::foreground);
        }
        look_through(list, world);
        ItemBatcher::Items moving = opaque_items(frame.moving, world);
        const ItemBatcher::Items far_moving = take_far_models(moving, world.camera.position);
        surfaces_.draw(list, world.camera.position, moving, Placing::moving);
        start_rasterizing();

        if (list.scenery.collect) list.scenery.collect(world.frustum, Scenery::Purpose::view, frame.scenery);
        drop_small_detail(frame.scenery, world, painter_.quality);
        ItemBatcher::Items scenery = opaque_items(frame.scenery, world);
        const ItemBatcher::Items far_props = take_far_models(scenery, world.camera.position);
        draw_in_lots(frame, scenery);
        surfaces_.draw(list, world.camera.position, far_props, Placing::scenery);
        surfaces_.draw(list, world.camera.position, far_moving, Placing::moving);
        if (has_sky) draw_sky(list.sky);
        start_rasterizing();
    }

    /// So that the nearest buildings' pixels are under way while the rest are still vertices.
    void draw_in_lots(const Frame& frame, const ItemBatcher::Items& scenery) {
        constexpr std::size_t triangles_a_lot = 4000;
        std::size_t triangles = 0;
        for (auto first = scenery.begin(), item = first; item != scenery.end();) {
            const DrawItem& last = **item++;
            triangles += last.index_count / 3;
            const auto is_copy = [&](const DrawItem* next) {
                return next->mesh == last.mesh && next->first_index == last.first_index;
            };
            if (item != scenery.end() && (triangles < triangles_a_lot || is_copy(*item))) continue;
            surfaces_.draw(frame.list, frame.world.camera.position, {std::exchange(first, item), item},
                           Placing::scenery);
            start_rasterizing();
            triangles = 0;
        }
    }

    void draw_sky(const Sky& sky) {
        ShaderFeatures features = 0;
        if (sky.clouds && sky.cloud_cover > 0) {
            features |= feature::clouds;
            sky.clouds->bind(first_unit);
        }
        // By day it is only a faint haze, and under heavy clouds it is hidden.
        if (sky.dome && sky.cloud_cover < 0.7f && (painter_.quality.float_target || sky.darkness > 0.5f)) {
            features |= feature::dome;
            sky.dome->bind(second_unit);
        }
        glDisable(GL_CULL_FACE);
        painter_.shaders.use(Program::sky, features);
        surfaces_.set_filter(sky.darkness > 0.5f ? Filter::smooth : Filter::soft);
        painter_.draw(sky_);
        surfaces_.set_filter(Filter::smooth);
    }

    void draw_translucent(const Frame& frame) {
        const DrawList& list = frame.list;
        const View& world = frame.world;
        const bool has_sky = world.camera.ortho_height == 0;
        set_translucent(true);
        glDisable(GL_CULL_FACE);
        if (list.sky.disc && has_sky) painter_.draw(Program::disc, disc_mesh(list.sky), list.sky.disc);
        if (list.decal_texture) painter_.draw(Program::decal, list.decals, list.decal_texture);
        if (list.water) draw_water(*list.water, world);
        if (list.barrier) painter_.draw(Program::barrier, barrier_mesh(*list.barrier, world.camera.position));
        start_rasterizing();
        surfaces_.draw(list, world.camera.position, translucent_items({&frame.scenery, &frame.moving}, world),
                       Placing::moving);
        glDisable(GL_CULL_FACE);
        if (list.sprites) {
            surfaces_.set_filter(Filter::soft);
            painter_.draw(Program::particle, particle_mesh(list, ground_.lamps(), world.camera, world.frustum),
                          list.sprites);
        }
        if (has_sky) precipitation_.draw(list.sky.weather, painter_);
        painter_.draw_lines(line_mesh(list.lines));
        const ItemBatcher::Items foreground = translucent_items({&list.foreground}, frame.foreground);
        if (foreground.empty()) return;
        look_through(list, frame.foreground);
        surfaces_.draw(list, world.camera.position, foreground, Placing::foreground);
    }

    void draw_water(const Water& water, const View& view) {
        painter_.shaders.use(Program::water).set("parameters", water.color);
        if (water.ripples) water.ripples->bind(first_unit);
        if (water.sea) painter_.draw(Program::water, sea_mesh(*water.sea, view.camera));
        for (const Mesh* surface : water.surfaces) {
            if (view.frustum.may_see(surface->bounds())) painter_.draw(*surface);
        }
    }

    Painter painter_;
    FrameUniforms uniforms_;
    GroundMap ground_;
    std::optional<ShadowMap> shadows_;
    Surfaces surfaces_;
    Precipitation precipitation_;
    Film film_;
    OverlayLayer overlay_;
    Mesh sky_{sky_mesh()};
};

Renderer::Renderer(Quality quality) : quality_(quality) {}

Renderer::~Renderer() = default;

void Renderer::set_quality(Quality quality) {
    if (std::exchange(quality_, quality) != quality) passes_.reset();
}

DrawStats Renderer::draw(const DrawList& list, const Camera& camera, Framebuffer target, float resolution) {
    if (!passes_) passes_ = std::make_unique<Passes>(settings_of(quality_));
    return passes_->draw(list, camera, target, resolution);
}

void Renderer::draw_overlay(const Overlay& overlay, Framebuffer target) {
    if (passes_) passes_->draw_overlay(overlay, target);
}

}  // namespace scorchcore
