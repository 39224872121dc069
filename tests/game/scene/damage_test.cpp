#include <gtest/gtest.h>

#include "game/engine/window.hpp"
#include "game/meshing/bridge_mesh.hpp"
#include "game/meshing/crater_pool.hpp"
#include "game/meshing/plan.hpp"
#include "game/meshing/ruin_mesh.hpp"
#include "game/meshing/scorch_mesh.hpp"
#include "game/render/renderer.hpp"
#include "game/scene/level_scene.hpp"
#include "game/world/building_solids.hpp"

namespace scorchcore::test {
namespace {

constexpr RuinLayers numbered_ruin_layers{8, 9, 10};

Building block_of(glm::dvec2 low, glm::dvec2 high, double height) {
    return {.footprint = {low, {high.x, low.y}, high, {low.x, high.y}}, .height = height};
}

float area_in(const MeshData& mesh, const std::function<bool(const Shard&)>& counts = {}) {
    float area = 0;
    for (const Shard& shard : shards_of(mesh)) area += !counts || counts(shard) ? area_of(shard) : 0;
    return area;
}

float area_of_layer(const MeshData& mesh, std::uint8_t layer) {
    return area_in(mesh, [&](const Shard& shard) { return shard.front().glow.a == layer; });
}

/// A level that can be blasted. By default it has a block of 60 by 14 m.
class Damage : public testing::Test {
protected:
    Damage() { level.buildings = {block_of({-30, 0}, {30, 14}, 34)}; }

    void start() {
        const AssetPaths paths = AssetPaths::for_level();
        const RigSource rigs = rigs_from(paths);
        world = make_world(level, rigs);
        destruction = start_destruction(make_breakables(std::make_shared<World>(*world), level, rigs, paths), *world);
    }
    void blast(glm::vec3 center, float radius, float damage) {
        set_off(destruction, *world, {center, radius, damage}, Shielding::none);
        finish_hits(destruction, *world);
    }
    Ruin ruin() const {
        return make_ruin(level.buildings[0], destruction.breakables->buildings[0], destruction.buildings.at(0), style,
                         numbered_ruin_layers, terrain);
    }
    MeshData standing_mesh() const {
        const Ruin split = ruin();
        MeshData mesh;
        for (std::size_t section = 0; section < split.states.size(); ++section)
            append(mesh, section_mesh(split, section, terrain));
        return mesh;
    }

    Level level;
    Terrain terrain;
    const StyleLayers style{{}, 1, 2, 3, 8, 4, 5, 6, 7};
    std::optional<World> world;
    Destruction destruction;
};

TEST_F(Damage, SectionsShareOutTheWholeMesh) {
    // The inner walls of an L may lie in the cuts.
    level.buildings[0].footprint = {{0, 0}, {48, 0}, {48, 16}, {16, 16}, {16, 48}, {0, 48}};
    for (const RoofShape shape : {RoofShape::flat, RoofShape::hipped}) {
        level.buildings[0].roof.shape = shape;
        start();
        blast({0, 0, 5}, 3, 0.01f);
        ASSERT_GT(ruin().states.size(), 2U);
        MeshData whole;
        add_building(whole, level.buildings[0], building_span(level.buildings[0], terrain), style, terrain,
                     Detail::near);
        EXPECT_NEAR(area_in(standing_mesh()), area_in(whole), 2);
    }
}

TEST_F(Damage, WindowsBreakNearTheHitOnly) {
    start();
    blast({-25, 0, 20}, 4, 150);
    Box broken;
    for (const Shard& shard : shards_of(standing_mesh())) {
        if (shard.front().glow.a == style.ruined_storeys) broken.add(middle_of(shard));
    }
    ASSERT_FALSE(broken.empty());
    EXPECT_LT(broken.max.x, 0);
    EXPECT_GT(broken.min.z, 10);
    EXPECT_LT(broken.max.z, 30);
}

TEST_F(Damage, AStumpIsRaggedAndItsNeighbourShowsItsRooms) {
    start();
    blast({-28, 0, 20}, 3, 5000);
    const Ruin split = ruin();
    const Collapse& collapse = destruction.collapses.at(0);
    const float top = section_mesh(split, collapse.part, terrain).bounds().max.z;
    EXPECT_GT(top, collapse.heights.low + 0.5f);
    EXPECT_LT(top, collapse.heights.low + 1.1f * split.storey_height());
    const float laid_open = 14 * (34 - collapse.heights.low);
    EXPECT_NEAR(area_of_layer(standing_mesh(), numbered_ruin_layers.rooms), laid_open, laid_open * 0.3f);
}

TEST_F(Damage, AFallStartsAsTheBuildingStoodAndLeavesNothing) {
    level.buildings = {block_of({0, 0}, {16, 16}, 300)};
    start();
    blast({0, 8, 1}, 3, 1e6f);
    const Fall fall = section_fall(ruin(), destruction.collapses.at(0), Grain::fine);
    const MeshData first = fall_mesh(fall, 0);
    EXPECT_LT(first.indices.size() / 3, 6000U);
    EXPECT_NEAR(first.bounds().max.z, 300, 2);
    EXPECT_NEAR(first.bounds().size().x, 16, 1);
    EXPECT_LT(fall_mesh(fall, 2).bounds().max.z, 200);
    EXPECT_TRUE(fall_mesh(fall, fall_seconds).indices.empty());
    EXPECT_LT(fall_mesh(section_fall(ruin(), destruction.collapses[0], Grain::coarse), 0).indices.size(),
              first.indices.size() / 2);
    EXPECT_LT(standing_mesh().bounds().max.z, 4);
    EXPECT_LT(litter_mesh(ruin(), 0, terrain, terrain).indices.size() / 3, 1200U);
}

TEST_F(Damage, AScorchMarkGoesWithItsWall) {
    start();
    const Scorch mark{{-25, 0, 25}, 3};
    EXPECT_NEAR(area_in(scorch_mesh(*world, mark)), 36, 0.5f);
    EXPECT_LE(scorch_mesh(*world, {{-29, 0, 33}, 3}).bounds().max.z, 34);
    blast({-28, 0, 1}, 3, 1e6f);
    EXPECT_TRUE(scorch_mesh(*world, mark).indices.empty());
}

TEST_F(Damage, TheSceneShowsItAndForgetsIt) {
    level.sky.time = 12;
    level.buildings.push_back(block_of({-30, 30}, {-10, 40}, 5));
    level.props = {{.model = "models/props/bus.smf", .position = {-25, -6, 0}}};
    Window window{{.size = {100, 100}, .hidden = true}};
    Renderer renderer;
    SceneAssets assets;
    LevelScene scene{assets};
    scene.load(level, terrain);
    const Camera camera{.position = {0, 0, 100}, .yaw = 90, .pitch = -90, .ortho_height = 100};
    const auto picture = [&] {
        DrawList list = scene.draw_list(camera, 0);
        list.shadow_focus = glm::vec3(0);
        renderer.draw(list, camera, window.framebuffer());
        return window.framebuffer().read_pixels();
    };
    const auto red_at = [](const Image& image, int x, int y) { return int{image.at(50 + x, 50 - y)[0]}; };
    const Image whole = picture();
    const std::uint64_t revision = scene.draw_list(camera, 0).scenery.revision;
    start();
    blast({-28, -2, 1}, 5, 1e6f);

    scene.follow_damage(level, destruction, 1);
    EXPECT_FALSE(scene.draw_list(camera, 0).items.empty());
    EXPECT_EQ(scene.draw_list(camera, 0).scenery.revision, revision) << "only patches of shadow are drawn again";

    scene.show_damage(level, &destruction);
    EXPECT_TRUE(scene.draw_list(camera, 0).items.empty());
    const Image broken = picture();
    EXPECT_GT(red_at(broken, -25, 26), red_at(whole, -25, 26) * 1.3) << "its shadow is gone";
    EXPECT_EQ(red_at(broken, 25, 26), red_at(whole, 25, 26));
    EXPECT_EQ(red_at(broken, -20, 38), red_at(whole, -20, 38));

    scene.show_damage(level, nullptr);
    EXPECT_EQ(picture().pixels, whole.pixels);
}

TEST_F(Damage, ABridgeIsTheSumOfItsBays) {
    const Street bridge{.path = {{-60, 0}, {60, 0}}, .bridge = true, .rises = {9, 9}};
    StreetCover cover({});
    const BridgeShape shape = bridge_shape(bridge, terrain, cover);
    MeshData whole;
    add_bridge(whole, bridge, shape, {});
    MeshData rest;
    add_bridge(rest, bridge, shape, {}, [](std::uint32_t bay) { return bay != 2; });
    MeshData fallen;
    add_bridge(fallen, bridge, shape, {}, [](std::uint32_t bay) { return bay == 2; });
    EXPECT_EQ(rest.indices.size() + fallen.indices.size(), whole.indices.size());
    const Fall fall = bay_fall(bridge, shape, {.is_bridge = true, .part = 2}, {}, terrain);
    EXPECT_NEAR(fall_mesh(fall, 0).bounds().size().x, fallen.bounds().size().x, 0.1f);
    EXPECT_LT(fall_mesh(fall, 2.7f).bounds().max.z, 5);
}

TEST(Plan, CoversAPrismButNotItsHole) {
    const Prism prism = prism_of({{0, 0}, {10, 2}, {10, 12}, {0, 10}}, {{{3, 4}, {6, 4}, {3, 8}}}, {0, 1});
    double area = 0;
    for (const Trapezoid& piece : plan_of(prism)) area += signed_area(Ring(piece.begin(), piece.end()));
    EXPECT_NEAR(area, 94, 1e-3);
}

Terrain with_crater(float slope, float radius) {
    Terrain ground({.bounds = {{-32, -32, 0}, {32, 32, 50}}, .terrain = TerrainSettings{}}, Heightmap(65, 65));
    for (int row = 0; row < ground.rows(); ++row) {
        for (int column = 0; column < ground.columns(); ++column) {
            const glm::vec2 at = ground.position(column, row);
            ground.set_sample(column, row, slope * at.x - std::max(radius * radius - glm::dot(at, at), 0.0f) / 20);
        }
    }
    return ground;
}

TEST(Craters, CutPavingAlongARoundEdge) {
    const Terrain undug = with_crater(0, 0);
    const Terrain dug = with_crater(0, 10);
    MeshData road;
    road.add_quad({{-30, -30, 0}}, {{30, -30, 0}}, {{30, 30, 0}}, {{-30, 30, 0}});
    break_paving(road, {&undug, &dug}, {{-12, -12}, {12, 12}});
    for (const std::uint32_t index : road.indices) {
        const Vertex& vertex = road.vertices[index];
        const float out = glm::length(glm::vec2(vertex.position));
        EXPECT_GT(out, 9.4f);
        if (vertex.position.z < 0) {
            EXPECT_LT(out, 10.1f);
        }
    }
    EXPECT_NEAR(area_in(road, [](const Shard& shard) { return shard.front().normal.z > 0; }), 3600 - 295, 12);
}

TEST(Craters, HoldWaterUnlessItWouldRunOut) {
    MeshData pool;
    add_crater_pool(pool, with_crater(0.6f, 10), {0, 0}, 10);
    EXPECT_TRUE(pool.indices.empty());
    add_crater_pool(pool, with_crater(0, 10), {0, 0}, 10);
    EXPECT_NEAR(pool.bounds().max.z, pool_depth - 5, 0.01f);
    EXPECT_LT(pool.bounds().max.x, 10);
}

}  // namespace
}  // namespace scorchcore::test
