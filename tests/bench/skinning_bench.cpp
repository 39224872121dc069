// Frames of fifty walking enemies of 5,000 triangles, skinned beside rigid. The two take turns, and each frame counts
// by the CPU time of all threads, the software renderer's too.

#include <algorithm>
#include <ctime>

#include <fmt/core.h>

#include "game/engine/window.hpp"
#include "game/render/renderer.hpp"
#include "game/scene/scene_assets.hpp"
#include "tests/support/figure.hpp"

namespace scorchcore {
namespace {

constexpr int crowd = 50;
constexpr int frames = 40;

/// The same triangles and clips, as one object that follows the first bone. Fifty of those are one draw call.
Rig figure_rig(bool skinned) {
    ModelFiles figure = test::bending_figure(64, 100, 25);
    if (!skinned) figure.smf.objects[0].skin = {};
    return make_rig(std::move(figure.smf), figure.model);
}

/// Milliseconds.
double time_frame(const ModelView& model, int frame, Renderer& renderer, const Window& window) {
    const std::clock_t start = std::clock();
    DrawList list;
    for (int index = 0; index < crowd; ++index) {
        const int row = index / 10;
        const glm::mat4 place = frame_matrix({20 + row * 6, index % 10 * 3 - 13 + row % 2, 0}, {});
        const float seconds = static_cast<float>(frame + index) / 200;
        model.add_to(list.items, pose_rig(model.rig(), sample_clip(model.rig(), 0, seconds), place));
    }
    renderer.draw(list, {.position = {0, 0, 8}, .pitch = -12}, window.framebuffer());
    finish_drawing();
    return 1000 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

double median_of(std::vector<double> times) {
    std::ranges::sort(times);
    return times[times.size() / 2];
}

}  // namespace
}  // namespace scorchcore

int main() try {
    using namespace scorchcore;
    const Window window({.size = {1280, 720}, .hidden = true});
    SceneAssets assets;
    const ModelView skinned = assets.make_model(figure_rig(true));
    const ModelView rigid = assets.make_model(figure_rig(false));
    for (const auto& [quality, name] : {std::pair(Quality::low, "low"), {Quality::medium, "medium"}}) {
        Renderer renderer(quality);
        std::vector<double> ours;
        std::vector<double> theirs;
        for (int frame = 0; frame < frames; ++frame) {
            ours.push_back(time_frame(skinned, frame, renderer, window));
            theirs.push_back(time_frame(rigid, frame, renderer, window));
        }
        fmt::print("A frame of skinned enemies on {}\t50 of 5,000 triangles\t{}\tCPU ms\trigid ones\t{}\n", name,
                   median_of(ours), median_of(theirs));
    }
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
