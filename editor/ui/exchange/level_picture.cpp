#include "editor/ui/exchange/level_picture.hpp"

#include <algorithm>

#include "editor/ui/widgets/framing.hpp"
#include "game/content/spawn_role.hpp"
#include "game/render/renderer.hpp"
#include "game/scene/level_scene.hpp"

namespace scorchcore {
namespace {

constexpr float eye_height = 2.8f;

}  // namespace

Camera outside_view(const Box& box, const RenderOptions& options, Camera orbit) {
    if (options.view == "top") orbit = {.yaw = 90, .pitch = -90, .ortho_height = 1};
    orbit.yaw = options.yaw.value_or(orbit.yaw);
    orbit.pitch = options.pitch.value_or(orbit.pitch);
    return framed(orbit, box, static_cast<float>(options.size.x) / static_cast<float>(options.size.y), options.zoom);
}

void draw_level(const Level& level, const RenderOptions& options, SceneAssets& assets, Framebuffer target) {
    const Terrain terrain(level);
    LevelScene scene(assets);
    scene.load(level, terrain);
    scene.set_detail_range(3);

    const Box box{{glm::vec2(level.bounds.min), terrain.lowest()},
                  {glm::vec2(level.bounds.max), terrain.highest() + 30}};
    RenderOptions closer = options;
    if (options.view == "orbit") closer.zoom *= 1.35f;
    Camera camera = outside_view(box, closer, {.yaw = 62, .pitch = -29, .field_of_view = 42});
    const auto player =
        std::ranges::find_if(level.spawns, [](const Spawn& spawn) { return role_of(spawn) == SpawnRole::player; });
    if (options.view == "player") {
        const Spawn spawn = player != level.spawns.end() ? *player : Spawn{.position = {glm::vec2(box.center()), 0}};
        camera = {.position = absolute_position(spawn.position, terrain) + glm::vec3(0, 0, eye_height),
                  .yaw = options.yaw.value_or(spawn.heading),
                  .pitch = options.pitch.value_or(4)};
    } else if (options.view == "top") {
        camera.position.z = static_cast<float>(level.bounds.max.z) + 1000;
        camera.far = camera.position.z - terrain.lowest() + 100;
    }

    DrawList list = scene.draw_list(camera, 0);
    if (options.view != "player") fit_to_distant_view(list, camera, box.center());
    const SpawnKinds kinds(assets.paths(), level.rules);
    SpawnView spawns(assets);
    for (const Spawn& spawn : level.spawns) {
        if (options.view != "player" || role_of(spawn) != SpawnRole::player)
            spawns.add_to(list.items, spawn, kinds.find(spawn.kind), terrain);
    }
    Renderer(Quality::high).draw(list, camera, target);
}

Image cover_picture(const std::filesystem::path& level_file) {
    const RenderOptions options{.zoom = 1.5f};
    SceneAssets assets(AssetPaths::for_level(level_file));
    RenderTarget picture;
    picture.resize(options.size);
    draw_level(read_level(level_file), options, assets, picture.framebuffer());
    return picture.framebuffer().read_pixels();
}

}  // namespace scorchcore
