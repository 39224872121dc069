#include "game/render/frame_uniforms.hpp"

#include <algorithm>

#include <glad/gl.h>
#include <glm/gtc/matrix_transform.hpp>

namespace scorchcore {
namespace {

constexpr int most_lights = 48;
static_assert(std::ranges::max(quality_table, {}, &QualitySettings::lights).lights <= most_lights);

/// Makes up for what rolling off takes from sunlit surfaces.
constexpr float sun_gain = 1.25f;

struct Block {
    glm::mat4 view_projection;
    glm::mat4 to_shadow;
    glm::mat4 eye_to_clip;
    glm::mat4 clip_to_eye;
    glm::vec4 eye_and_seconds;
    glm::vec4 light_direction_and_darkness;
    glm::vec4 sun_light_and_fog;
    glm::vec4 sky_light_and_ortho;
    glm::vec4 ground_light_and_water;
    glm::vec4 lamp_light_and_wetness;
    glm::vec4 zenith_and_light_count;
    glm::vec4 horizon_and_shadow_texel;
    glm::vec4 haze_and_cloud_cover;
    glm::vec4 cloud_color;
    glm::vec4 cover;
    glm::vec4 ground_window;
    glm::vec4 cascade_shifts;
    glm::vec4 view_size;
    std::array<glm::vec4, std::size_t{2} * most_lights> lights;
};

glm::vec3 linear(glm::vec3 display) {
    return display * glm::max(display, 0.0f);
}

struct RankedLight {
    float importance;
    glm::vec4 place;
    glm::vec4 color;
};

/// The flashes that matter most to the view, and then the nearest lamps.
std::vector<RankedLight> choose_lights(const DrawList& list, const View& view, const GroundMap& ground,
                                       const QualitySettings& quality) {
    std::vector<RankedLight> lights;
    const auto add = [&](glm::vec3 position, float radius, glm::vec4 color, float weight) {
        if (!view.frustum.may_see({position - radius, position + radius})) return;
        lights.push_back({weight * radius / (radius + glm::distance(position, view.camera.position)),
                          {position, 1 / (radius * radius + 1e-3f)},
                          color});
    };
    for (const PointLight& light : list.lights) {
        // However bright the flash, what it lights keeps its own color.
        const glm::vec3 color = linear(light.color);
        const float strength = glm::length(color);
        add(light.position, light.radius, {color * (view.exposure_to_flashes * 2.2f / (1 + strength * 0.55f)), 1},
            glm::length(light.color));
    }
    // Their diffuse light is in the ground map already.
    for (const glm::vec3 lamp : quality.float_target ? std::span(ground.lamps()) : std::span<const glm::vec3>())
        add(lamp, 70, {lamp_color * (0.9f * list.sky.darkness), 0}, 0.02f);
    const auto kept = std::min<std::ptrdiff_t>(std::ssize(lights), quality.lights);
    std::ranges::partial_sort(lights, lights.begin() + kept, std::greater(), &RankedLight::importance);
    lights.resize(kept);
    return lights;
}

}  // namespace

FrameUniforms::FrameUniforms(const QualitySettings& quality)
    : quality_(quality), buffer_(glGenBuffers, glDeleteBuffers) {
    bind();
    glBufferData(GL_UNIFORM_BUFFER, sizeof(Block), nullptr, GL_STREAM_DRAW);
}

void FrameUniforms::bind() const {
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, buffer_);
}

void FrameUniforms::upload(const DrawList& list, const View& view, const ShadowMap* shadows, const GroundMap& ground) {
    const Sky& sky = list.sky;
    const std::vector<RankedLight> lights = choose_lights(list, view, ground, quality_);
    // In doubles, since far from the origin the eye's place would drown the rest.
    const glm::dmat4 eye_to_clip = glm::translate(glm::dmat4(view.view_projection), glm::dvec3(view.camera.position));
    Block block{
        .view_projection = view.view_projection,
        .to_shadow = shadows ? shadows->to_first_cascade() : glm::mat4(1),
        .eye_to_clip = eye_to_clip,
        .clip_to_eye = glm::inverse(eye_to_clip),
        .eye_and_seconds = {view.camera.position, list.seconds},
        .light_direction_and_darkness = {sky.light_direction, sky.darkness},
        // A preset gives what the sun adds to the sky's light on the display.
        .sun_light_and_fog = {glm::max(linear(sky.sky_light + sky.light_color) - linear(sky.sky_light), 0.0f) *
                                  sun_gain,
                              1 / sky.visibility},
        .sky_light_and_ortho = {glm::max(linear(sky.sky_light), 0.0f), view.camera.ortho_height > 0 ? 1 : 0},
        .ground_light_and_water = {glm::max(linear(sky.ground_light), 0.0f),
                                   list.water ? list.water->sea.value_or(-1e6f) : -1e6f},
        .lamp_light_and_wetness = {lamp_color * (3.4f * std::min(sky.darkness * 1.5f, 1.0f)), sky.weather.wet},
        .zenith_and_light_count = {sky.zenith, lights.size()},
        .horizon_and_shadow_texel = {sky.horizon, shadows ? 1 / static_cast<float>(quality_.shadow_side) : 0},
        .haze_and_cloud_cover = {sky.haze, sky.cloud_cover},
        .cloud_color = {sky.cloud_color, 0},
        .cover = {sky.weather.cover_color, sky.weather.cover},
        .ground_window = {ground.window(), 0},
        .cascade_shifts = shadows ? shadows->cascade_shifts() : glm::vec4(0),
        .view_size = {view.size, 1.0f / glm::vec2(view.size)},
    };
    for (std::size_t index = 0; index < lights.size(); ++index) {
        block.lights.at(2 * index) = lights[index].place;
        block.lights.at(2 * index + 1) = lights[index].color;
    }
    bind();
    glBufferData(GL_UNIFORM_BUFFER, sizeof block, &block, GL_STREAM_DRAW);
}

}  // namespace scorchcore
