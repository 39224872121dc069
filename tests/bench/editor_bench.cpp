// The editor on 50,000 objects and on ten times as many. An edit is timed with its checks and with every mesh that it
// makes stale built again, from a camera that sees the whole level; rasterising is left out.

#include <chrono>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "editor/document/checks/checker.hpp"
#include "editor/document/level/transform.hpp"
#include "game/engine/window.hpp"
#include "game/scene/level_scene.hpp"
#include "game/sim/random.hpp"
#include "tests/support/files.hpp"

namespace scorchcore {
namespace {

/// The same density at any size, centered on the first building, with a turret for every fifty.
Level city_of(int objects) {
    const int buildings = objects / 50 * 49;
    const int side = static_cast<int>(std::ceil(std::sqrt(buildings)));
    Level level;
    level.bounds = {glm::dvec3(-side * 14.0 - 50, -side * 14.0 - 50, 0),
                    glm::dvec3(side * 14.0 + 50, side * 14.0 + 50, 150)};
    Random random;
    for (int i = 0; i < buildings; ++i) {
        const glm::dvec2 at =
            glm::dvec2((i % side + side / 2) % side - side / 2, (i / side + side / 2) % side - side / 2) * 28.0 + 4.25;
        const Ring box = {at, at + glm::dvec2(20, 0), at + 20.0, at + glm::dvec2(0, 20)};
        level.buildings.push_back(
            {{object_id(random.next())}, box, {}, 0, 10 + random.below(600) / 10.0, i % 2 ? "brick" : "glass"});
        if (i % 49 == 0) level.spawns.push_back({{object_id(random.next())}, "turret", {at - 4.0, 0}});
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

/// Prints rows as tests/bench/rows.sh describes them.
void run(int objects, SceneAssets& assets) {
    const std::string size = fmt::format("{},000 objects", objects / 1000);
    const int runs = objects > 100'000 ? 1 : 5;
    const test::TempFolder folder;
    Level level = city_of(objects);
    const std::filesystem::path file = folder / "big.level.json";
    fmt::print("Save a level\t{}\t{}\tms\n", size, median_ms(runs, [&] { write_level(file, level); }));
    const double peer = median_ms(runs, [&] { const auto tree = nlohmann::json::parse(test::file_bytes(file)); });
    fmt::print("Read a level\t{}\t{}\tms\tnlohmann/json, into a tree\t{}\n", size,
               median_ms(runs, [&] { read_level(file); }), peer);

    OpenLevel small(city_of(500), assets);
    OpenLevel large(level, assets);
    fmt::print("Move one building\t{}\t{}\tms\tours among 500\t{}\n", size, move_one_ms(large), move_one_ms(small));
    LevelDocument& document = large.document;
    fmt::print("Select all\t{}\t{}\tms\n", size,
               median_ms(runs, [&] { document.select(document.keys_where([](const LevelObject&) { return true; })); }));
    fmt::print("Move all\t{}\t{}\tms\n", size, median_ms(runs, [&] { large.move_selection(20'000); }));
    fmt::print("Undo that\t{}\t{}\tms\n", size, median_ms(runs, [&] {
                   document.history().undo();
                   large.show(20'000);
               }));
    fmt::print("The editor's memory\t{}\t{}\tMiB\n", size, os::peak_memory_bytes() >> 20);
}

}  // namespace
}  // namespace scorchcore

int main() try {
    const scorchcore::Window window({.hidden = true});
    scorchcore::SceneAssets assets;
    for (const int objects : {50'000, 500'000}) scorchcore::run(objects, assets);
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
