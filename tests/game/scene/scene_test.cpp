#include <array>
#include <utility>

#include <gtest/gtest.h>

#include "game/engine/window.hpp"
#include "game/meshing/street_mesh.hpp"
#include "game/render/renderer.hpp"
#include "game/scene/level_scene.hpp"
#include "game/scene/skyline.hpp"
#include "game/sim/random.hpp"
#include "game/world/level_world.hpp"
#include "game/world/terrain_generators.hpp"
#include "tests/support/files.hpp"

namespace scorchcore::test {
namespace {

/// A level seen from straight above, one pixel to the metre, with the origin in the middle.
class Scene : public testing::Test {
protected:
    DrawStats draw(const Camera& camera = {.position = {0, 0, 100}, .yaw = 90, .pitch = -90, .ortho_height = 100}) {
        DrawList list = scene.draw_list(camera, 0);
        list.shadow_focus = glm::vec3(0);
        return renderer.draw(list, camera, window.framebuffer());
    }
    int red_at(int x, int y) const { return window.framebuffer().read_pixels().at(50 + x, 50 - y)[0]; }

    const TempFolder folder;
    Window window{{.size = {100, 100}, .hidden = true}};
    Renderer renderer;
    SceneAssets assets{AssetPaths::for_level(folder / "a.level.json")};
    LevelScene scene{assets};
    Level level;
    Terrain terrain;
};

TEST_F(Scene, ShadowsFallAwayFromTheSunAndFollowAnEdit) {
    level.sky.time = 12;
    level.buildings = {{.footprint = {{-10, -10}, {10, -10}, {10, 0}, {-10, 0}}, .height = 40}};
    scene.load(level, terrain);
    draw();
    EXPECT_LT(red_at(0, 15), red_at(0, -25) * 0.7);
    scene.set_object(0, nullptr);
    draw();
    EXPECT_GT(red_at(0, 15), red_at(0, -25) * 0.9);
}

TEST_F(Scene, StreetsCoverEachOthersKerbsAtAJunction) {
    level.streets = {{.path = {{-40, 0}, {40, 0}}}, {.path = {{0, -40}, {0, 40}}}};
    scene.load(level, terrain);
    draw();
    EXPECT_NEAR(red_at(3, 6), red_at(3, 3), 12);
    EXPECT_GT(red_at(30, 8), red_at(30, 3) + 50);
}

TEST_F(Scene, TerrainBlendsItsLayersByHeight) {
    Image color(1, 1);
    for (const int red : {0, 200}) {
        color.pixels = {static_cast<std::uint8_t>(red), 90, 90, 255};
        write_png(folder / (std::to_string(red) + ".png"), color);
    }
    folder.write("palettes/two.json", R"({"layers": ["0.png", "200.png"]})");
    level.terrain = {.high = 1, .palette = "two"};
    std::vector<int> reds;
    for (const int share : {0, 16384, 65535}) {
        level.heights = Heightmap(2, 2, static_cast<std::uint16_t>(share));
        terrain = Terrain(level);
        scene.load(level, terrain);
        draw();
        reds.push_back(red_at(0, 0));
    }
    EXPECT_NEAR(reds[1] - reds[0], (reds[2] - reds[0]) / 4.0, 3);
    EXPECT_GT(reds[2], reds[0] + 100);
}

TEST_F(Scene, ACraterBreaksTheStreetAndRedrawsOnlyTheShadowsThatItTouches) {
    level.streets = {{.path = {{-40, 0}, {40, 0}}}};
    for (int index = 0; index < 8; ++index)
        level.props.push_back({.model = "models/props/bus.smf", .position = {-70 + 20 * index, 65, 0}});
    scene.load(level, terrain);
    Terrain dug(LevelSettings{.terrain = TerrainSettings()}, Heightmap(201, 201));
    scene.begin_digging(dug);
    const std::size_t with_all_shadows = draw().triangles;
    const std::size_t with_none = draw().triangles;
    const Image whole = window.framebuffer().read_pixels();

    for (int sample = 0; sample < 25; ++sample) dug.set_sample(98 + sample % 5, 98 + sample / 5, -3);
    scene.dig({{-6, -6}, {6, 6}});
    const std::size_t with_the_craters = draw().triangles;
    EXPECT_LT(with_the_craters - draw().triangles, (with_all_shadows - with_none) / 4);
    const Image cratered = window.framebuffer().read_pixels();
    EXPECT_GT(cratered.at(51, 48)[0], cratered.at(51, 48)[2] * 1.2) << "brown earth shows";
    for (int x = 0; x < 35; ++x) EXPECT_NEAR(cratered.at(x, 47)[0], whole.at(x, 47)[0], 4);
}

TEST_F(Scene, NoSkyShowsBetweenChunksOfDifferentDetail) {
    level.terrain = TerrainSettings{.high = 90, .palette = "flat"};
    level.heights = generate_heights({.kind = TerrainKind::mountains});
    terrain = Terrain(level);
    scene.load(level, terrain);
    scene.set_detail_range(0.42f);
    window.set_size({400, 300});
    for (int yaw = 0; yaw < 360; yaw += 45) {
        const Camera camera{.position = {20, 30, 110}, .yaw = static_cast<float>(yaw), .pitch = -42};
        DrawList list = scene.draw_list(camera, 0);
        list.sky = {.zenith = {1, 0, 1}, .horizon = {1, 0, 1}};
        renderer.draw(list, camera, window.framebuffer());
        const Image picture = window.framebuffer().read_pixels();
        int gaps = 0;
        for (std::size_t at = 0; at < picture.pixels.size(); at += 4)
            gaps += picture.pixels[at] > 200 && picture.pixels[at + 1] < 20;
        EXPECT_EQ(gaps, 0) << yaw;
    }
}

TEST_F(Scene, PropsAreInstancedAndWhatIsOutOfViewIsCulled) {
    renderer.set_quality(Quality::low);
    level.props = {{.model = "models/props/car.smf"}};
    scene.load(level, terrain);
    const DrawStats one = draw();
    level.props.resize(200, level.props.front());
    scene.load(level, terrain);
    const DrawStats many = draw();
    EXPECT_EQ(many.draw_calls, one.draw_calls);
    EXPECT_GT(many.triangles, one.triangles * 5);
    EXPECT_LT(draw({.position = {30, 0, 2}}).triangles, many.triangles / 5);
}

TEST(Skyline, WhatItHidesCannotBeSeenAndItHidesMostOfAStreetsCity) {
    Random random;
    Level level;
    for (int i = 0; i < 144; ++i) {
        const glm::dvec2 at = glm::dvec2(i % 12, i / 12) * 30.0 - 175.0;
        level.buildings.push_back({.footprint = {at, at + glm::dvec2(20, 0), at + 20.0, at + glm::dvec2(0, 20)},
                                   .base = i % 9 == 0 ? 8.0 : 0,
                                   .height = random.between(10, 60)});
    }
    const World world = make_world(level, rigs_from({}));
    int hidden = 0;
    for (const float height : {3.0f, 35.0f}) {
        const glm::vec3 eye(0, 1, height);
        const Skyline skyline(world, eye);
        for (int i = 0; i < 2000; ++i) {
            const glm::vec3 point{random.between(-190, 190), random.between(-190, 190), random.between(2, 40)};
            if (!skyline.hides({point - 1.5f, point + 1.5f})) continue;
            ++hidden;
            ASSERT_FALSE(world.in_sight(eye, point));
        }
    }
    EXPECT_GT(hidden, 2000);
}

TEST_F(Scene, AFileLoadsOnceAndAgainWhenItChanges) {
    EXPECT_EQ(assets.find_model("models/own.smf"), nullptr);
    EXPECT_EQ(assets.take_warnings().size(), 1);
    EXPECT_FALSE(assets.refresh());
    for (const float side : {2.0f, 12.0f}) {
        write_smf(folder / "models/own.smf", box_rig(glm::vec3(side), glm::vec3(1)).mesh);
        EXPECT_TRUE(assets.refresh());
        EXPECT_EQ(assets.model("models/own.smf").bounds().max.z, side);
        EXPECT_EQ(assets.find_model("models/own.smf"), assets.find_model("Models\\..\\models\\OWN.smf"));
    }
    write_png(folder / "own.png", Image(1, 1));
    EXPECT_EQ(assets.texture("own.png"), assets.texture("./own.png"));
    write_png(folder / "own.png", Image(64, 64));
    EXPECT_TRUE(assets.refresh());
}

TEST(Streets, HoweverLongTheyAreTheirMeshIsBounded) {
    const Terrain terrain(LevelSettings{.terrain = TerrainSettings()}, generate_heights({.kind = TerrainKind::hills}));
    Street street;
    for (int point = 0; point < 300; ++point) street.path.emplace_back(point % 2 == 0 ? -9e6 : 9e6, point);
    const std::array streets{&std::as_const(street)};
    StreetNetwork network(streets, streets, terrain);
    MeshData mesh;
    add_street(mesh, street, network, {}, Detail::near);
    EXPECT_GT(mesh.vertices.size(), 1000);
    EXPECT_LT(mesh.vertices.size(), 1'000'000);
}

TEST(Skyline, ASlabBetweenTwoHillsidesHidesNothingUnderIt) {
    Level level;
    level.terrain = TerrainSettings{.high = 200};
    level.heights = Heightmap(3, 2, 65535);
    level.heights.at(1, 0) = level.heights.at(1, 1) = 0;
    level.buildings = {{.footprint = {{-40, -5}, {40, -5}, {40, 5}, {-40, 5}}, .base = 30, .height = 33}};
    const World world = make_world(level, {});
    EXPECT_FALSE(Skyline(world, {0, -30, 5}).hides({{-1, 100, 3}, {1, 102, 5}}));
}

}  // namespace
}  // namespace scorchcore::test
