#include <algorithm>

#include <fmt/core.h>

#include "editor/cli/subcommands.hpp"
#include "editor/ui/widgets/framing.hpp"
#include "formats/file.hpp"
#include "game/content/spawn_role.hpp"
#include "game/engine/window.hpp"
#include "game/render/renderer.hpp"
#include "game/scene/level_scene.hpp"
#include "platform/input_guard.hpp"
#include "platform/terminal.hpp"

namespace scorchcore::cli {
namespace {

constexpr float eye_height = 2.8f;

Camera outside_view(const Box& box, const RenderOptions& options, Camera orbit) {
    if (options.view == "top") orbit = {.yaw = 90, .pitch = -90, .ortho_height = 1};
    orbit.yaw = options.yaw.value_or(orbit.yaw);
    orbit.pitch = options.pitch.value_or(orbit.pitch);
    return framed(orbit, box, static_cast<float>(options.size.x) / static_cast<float>(options.size.y), options.zoom);
}

void draw_model(Rig rig, const RenderOptions& options, SceneAssets& assets, Framebuffer target) {
    const ModelView model = assets.make_model(std::move(rig));
    DrawList list = studio(model.bounds());
    model.add_to(list.items, glm::mat4(1));
    // From the south-east, since vehicles face east and converted models south.
    const Camera orbit = options.view == "player" ? Camera{.yaw = 180, .field_of_view = 35}
                                                  : Camera{.yaw = 125, .pitch = -22, .field_of_view = 35};
    Renderer(Quality::high).draw(list, outside_view(model.bounds(), options, orbit), target);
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

}  // namespace

void render_file(const std::filesystem::path& file, const std::filesystem::path& output, const RenderOptions& options) {
    const InputGuard guard;
    const bool is_model = has_suffix(file, ".smf") || is_model_file(file);
    Rig rig = is_model ? load_rig(file) : Rig();
    Level level = is_model ? Level() : read_level(file);
    level.sky.time = options.time.value_or(level.sky.time);

    const Window window({.size = options.size, .hidden = true});
    SceneAssets assets(AssetPaths::for_level(file));
    if (is_model) {
        draw_model(std::move(rig), options, assets, window.framebuffer());
    } else {
        draw_level(level, options, assets, window.framebuffer());
    }
    for (const std::string& warning : assets.take_warnings()) print_warning(warning);
    write_png(output, window.framebuffer().read_pixels());
}

}  // namespace scorchcore::cli
