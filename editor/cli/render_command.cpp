#include "editor/cli/subcommands.hpp"
#include "editor/ui/widgets/framing.hpp"
#include "formats/file.hpp"
#include "game/engine/window.hpp"
#include "game/render/renderer.hpp"
#include "game/scene/level_scene.hpp"
#include "platform/input_guard.hpp"
#include "platform/terminal.hpp"

namespace scorchcore::cli {
namespace {

void draw_model(Rig rig, const RenderOptions& options, SceneAssets& assets, Framebuffer target) {
    const ModelView model = assets.make_model(std::move(rig));
    DrawList list = studio(model.bounds());
    model.add_to(list.items, glm::mat4(1));
    // From the south-east, since vehicles face east and converted models south.
    const Camera orbit = options.view == "player" ? Camera{.yaw = 180, .field_of_view = 35}
                                                  : Camera{.yaw = 125, .pitch = -22, .field_of_view = 35};
    Renderer(Quality::high).draw(list, outside_view(model.bounds(), options, orbit), target);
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
