#pragma once

// What to draw in one frame. Colors are display values, from 0 to 1.

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "game/content/weather.hpp"
#include "game/engine/camera.hpp"
#include "game/engine/mesh.hpp"
#include "game/geometry/ground_marks.hpp"

namespace scorchcore {

class BentMesh;

/// Names a shader, and the order of drawing: what hides most comes first.
enum class Shading : std::uint8_t {
    /// Vertex: normal.w is glossiness, color.a the strength of highlights, glow.rgb the emissive color.
    model,
    /// An array texture of facades and surfaces, which `parameters` tell apart as shaders/city.glsl describes. Vertex:
    /// glow.a is the layer, glow.b the half metres above the ground, color.a whether its windows can be lit, and
    /// normal.w how many coats of paint lie under it.
    city,
    /// The same vertices and texture for what lies on the ground. `parameters`: {asphalt's layer, grass's layer}.
    paving,
    /// An array texture, blended by height and slope. `parameters`: {low, layers per metre, top layer, steep layer},
    /// then each layer's mean color.
    terrain,
};

struct Material {
    Shading shading = Shading::model;
    const Texture* texture = nullptr;  ///< may be null on a model
    bool translucent = false;
    bool cut_out = false;  ///< holes where the texture's alpha is low
    bool two_sided = false;
    std::vector<glm::vec4> parameters;
    const Texture* glow = nullptr;  ///< light that a model gives off
    bool pixelated = false;         ///< its textures show square texels
};

/// Items with the same mesh range and material are drawn in one call.
struct DrawItem {
    const Mesh* mesh = nullptr;
    const Material* material = nullptr;
    std::uint32_t first_index = 0;
    std::uint32_t index_count = 0;
    Box bounds;  ///< in the world
    Instance instance;
    bool casts_shadow = true;
    std::shared_ptr<BentMesh> bent;  ///< drawn in place of `mesh`
    /// Fewer of the mesh's triangles, which will do where what is `detail_size` metres across is too small to see.
    struct Coarse {
        std::uint32_t first_index = 0;
        std::uint32_t index_count = 0;
        float detail_size = 0;  ///< 0 if there is no such range
    } coarse;
};

/// The cells of textures/particles.png, four to a row.
enum class Sprite : std::uint8_t { glow, smoke, spark, ring, fire, debris, flare, dust };

struct Particle {
    glm::vec3 position{0};
    float radius = 1;
    glm::vec4 color{1};
    Sprite sprite = Sprite::glow;
    float additive = 1;    ///< 1 adds light, as fire does; 0 covers, as smoke does, and takes the scene's light
    float rotation = 0;    ///< radians
    glm::vec3 stretch{0};  ///< draws it out by this much to either side, as a streak
};

/// A flash or a fire. As many as the quality allows are used, those that matter most to the view first.
struct PointLight {
    glm::vec3 position{0};
    float radius = 20;
    glm::vec3 color{1};
};

struct Line {
    glm::vec3 from{0};
    glm::vec3 to{0};
    glm::vec4 color{1};
};

struct Sky {
    glm::vec3 light_direction{-0.5f, -0.5f, 0.707f};  ///< towards the sun or the moon
    glm::vec3 light_color{0.6f};
    glm::vec3 sky_light{0.55f};
    glm::vec3 ground_light{0.35f};
    glm::vec3 zenith{0.11f, 0.12f, 0.15f};
    glm::vec3 horizon{0.2f, 0.22f, 0.26f};
    glm::vec3 haze{0};  ///< added to the horizon and the fog on the light's side
    glm::vec3 cloud_color{1};
    float cloud_cover = 0;
    float visibility = 1e6f;  ///< metres at which fog hides everything
    float darkness = 0;       ///< 0 by day, 1 at night
    Weather weather;
    const Texture* clouds = nullptr;
    const Texture* dome = nullptr;  ///< stars or high haze, added over the gradient
    const Texture* disc = nullptr;  ///< the sun or the moon
};

struct Water {
    std::optional<float> sea;           ///< The height of water that has no edge.
    std::vector<const Mesh*> surfaces;  ///< Lakes and rivers.
    glm::vec4 color{0.1f, 0.35f, 0.45f, 0.7f};
    const Texture* ripples = nullptr;
};

/// A box of energy that shows wherever something touches it or comes near.
struct Barrier {
    struct Touch {
        glm::vec3 position{0};
        float radius = 40;
        float strength = 1;
    };
    Box box;
    glm::vec3 color{0.2f, 1, 0.45f};
    std::vector<Touch> touches;
    /// Points on the ground round the box. If there are any, a low fence of light joins them.
    std::vector<glm::vec3> edge;
};

/// What stands still. The renderer asks for the part that a view or a shadow needs, and keeps its shadows until
/// `revision` changes.
struct Scenery {
    enum class Purpose : std::uint8_t { view, near_shadow, far_shadow };
    std::function<void(const Frustum&, Purpose, std::vector<DrawItem>&)> collect;
    std::uint64_t revision = 0;
    /// Small parts that have changed within this revision, oldest first. Only their shadows are drawn again.
    std::vector<Box> patches;
    /// Adds what stands within a box.
    std::function<void(const Box&, GroundMarks&)> mark_ground;
};

struct DrawList {
    Sky sky;
    Scenery scenery;
    std::vector<DrawItem> items;       ///< what moves
    std::vector<DrawItem> foreground;  ///< in front of everything and never clipped by walls, as a cockpit is
    std::vector<Particle> particles;
    const Texture* sprites = nullptr;
    MeshData decals;  ///< Marks that lie on other surfaces. A vertex's color.a is their strength.
    const Texture* decal_texture = nullptr;
    std::vector<PointLight> lights;
    std::vector<Line> lines;  ///< hidden by what is in front of them
    std::optional<Water> water;
    std::optional<Barrier> barrier;
    /// Shadows are sharpest around this point (by default the camera), out to `shadow_reach` metres.
    std::optional<glm::vec3> shadow_focus;
    float shadow_reach = 80;
    float seconds = 0;  ///< drifts clouds and water
};

}  // namespace scorchcore
