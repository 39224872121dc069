// The editor on 50,000 buildings. An edit is timed with its checks and with every mesh that it makes stale built
// again, from a camera that sees the whole level; rasterising is left out.

#include <chrono>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "editor/document/checker.hpp"
#include "editor/document/transform.hpp"
#include "game/engine/window.hpp"
#include "game/scene/level_scene.hpp"
#include "game/world/random.hpp"
#include "tests/support/files.hpp"

namespace scorchcore {
namespace {

/// The same density at any size, centred on the first building, with a turret for every fifty.
Level city_of(int buildings) {
    const int side = static_cast<int>(std::ceil(std::sqrt(buildings)));
    Level level;
    level.bounds = {glm::dvec3(-side * 16.0 - 50, -side * 16.0 - 50, 0),
                    glm::dvec3(side * 16.0 + 50, side * 16.0 + 50, 150)};
    Random random;
    for (int i = 0; i < buildings; ++i) {
        const glm::dvec2 at =
            glm::dvec2((i % side + side / 2) % side - side / 2, (i / side + side / 2) % side - side / 2) * 32.0 + 4.25;
        const Ring box = {at, at + glm::dvec2(20, 0), at + 20.0, at + glm::dvec2(0, 20)};
        level.buildings.push_back(
            {{object_id(random.next())}, box, {}, 0, 10 + random.below(600) / 10.0, i % 2 ? "brick" : "glass"});
        if (i % 50 == 0) level.spawns.push_back({{object_id(random.next())}, "turret", {at - 4.0, 0}});
    }
    return level;
}

template <typename Work>
double median_ms(int runs, Work work) {
    std::vector<double> times;
    for (int run = 0; run < runs; ++run) {
        const auto start = std::chrono::steady_clock::now();
        work();
        times.push_back(std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
    }
    std::ranges::sort(times);
    return times[times.size() / 2];
}

struct OpenLevel {
    OpenLevel(const Level& level, SceneAssets& assets)
        : document(level), checker(document, assets.paths()), scene(assets) {
        scene.set_settings(level);
        scene.set_terrain(document.terrain());
        show(20'000);
    }

    /// From above the first building, `reach` metres each way.
    void show(float reach) {
        const LevelChanges changes = document.take_changes();
        checker.update(changes);
        for (const ObjectKey key : changes.objects) scene.set_object(key, document.objects()[key]);
        const Camera camera{.position = {0, 0, 500}, .yaw = 90, .pitch = -90, .ortho_height = reach * 2};
        std::vector<DrawItem> items;
        scene.draw_list(camera, 0).scenery.collect(Frustum(camera.view_projection(1)), Scenery::Purpose::view, items);
    }

    void move_selection(float reach) {
        step = -step;
        document.edit("move", [&] { transform_selection(document, {.move = {step, 0, 0}}); });
        show(reach);
    }

    LevelDocument document;
    Checker checker;
    LevelScene scene;
    double step = 1;
};

double move_one_ms(OpenLevel& open) {
    open.document.select({0});
    return median_ms(501, [&] { open.move_selection(150); });
}

void run() {
    const test::TempFolder folder;
    Level level = city_of(50'000);
    const std::filesystem::path file = folder / "big.level.json";
    write_level(file, level);
    const double peer = median_ms(7, [&] { const auto tree = nlohmann::json::parse(test::file_bytes(file)); });
    const double ours = median_ms(7, [&] { read_level(file); });
    fmt::print("read the level: {:.0f} ms; nlohmann/json into a tree: {:.0f} ms; ratio {:.2f}\n", ours, peer,
               ours / peer);

    const Window window({.hidden = true});
    SceneAssets assets;
    OpenLevel small(city_of(500), assets);
    OpenLevel large(level, assets);
    const double among_few = move_one_ms(small);
    const double among_many = move_one_ms(large);
    fmt::print("move one building: {:.3f} ms among 500, {:.3f} ms among 50,000; ratio {:.2f}\n", among_few, among_many,
               among_many / among_few);

    LevelDocument& document = large.document;
    fmt::print("select all: {:.1f} ms\n",
               median_ms(3, [&] { document.select(document.keys_where([](const LevelObject&) { return true; })); }));
    fmt::print("move all: {:.0f} ms\n", median_ms(3, [&] { large.move_selection(20'000); }));
    fmt::print("undo that: {:.0f} ms\n", median_ms(3, [&] {
                   document.history().undo();
                   large.show(20'000);
               }));
    fmt::print("peak memory: {} MiB\n", os::peak_memory_bytes() >> 20);
}

}  // namespace
}  // namespace scorchcore

int main() try {
    scorchcore::run();
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
