#include "game/meshing/facade.hpp"
#include "tests/game/render/picture.hpp"

namespace scorchcore::test {
namespace {

class Light : public Picture {};

TEST_P(Light, TheBrightestFlashLeavesGrassAndSandTheirGrain) {
    level.sky.time = 12;
    level.heights = Heightmap(101, 101);
    for (const char* palette : {"flat", "desert"}) {
        level.terrain = TerrainSettings{.palette = palette};
        draw(overhead);
        const glm::vec3 before = color_at({}, 4);
        draw(overhead, [](DrawList& list) { list.lights.push_back({{0, 0, 10}, 120, {30, 18, 6}}); });
        EXPECT_GT(color_at({}, 4).r, before.r + 10) << palette;
        int clipped = 0;
        for (std::size_t at = 0; at < image.pixels.size(); at += 4)
            clipped += image.pixels[at] == 255 && image.pixels[at + 1] == 255;
        EXPECT_EQ(clipped, 0) << palette;
    }
}

TEST_P(Light, ALampPoolsLightOnlyAtNight) {
    level.props = {{.model = "models/props/lamp.smf"}};
    level.sky.time = 23;
    draw(overhead);
    EXPECT_GT(color_at({3, 3, 0}).r, 2 * color_at({30, 3, 0}).r);
    level.sky.time = 12;
    draw(overhead);
    EXPECT_NEAR(color_at({3, -3, 0}, 4).r, color_at({35, -3, 0}, 4).r, 6);
}

TEST_P(Light, TheShopsThatPoolLightAreThoseThatAreLit) {
    level.sky.time = 23;
    level.buildings = {{.footprint = rectangle({-30, 0}, {30, 10}), .height = 12, .style = "brick"}};
    draw({.position = {0, -50, 2}, .yaw = 90, .ortho_height = 36});
    const FacadeStyle& style = assets.style("brick").style;
    GroundMarks marks;
    mark_building(marks, level.buildings[0], building_span(level.buildings[0], terrain), style);
    const int shops = static_cast<int>(std::round(60 / (style.storey * 1.6F)));
    int lit = 0;
    for (int shop = 0; shop < shops; ++shop) {
        const float x = -30 + 60 * (static_cast<float>(shop) + 0.5F) / static_cast<float>(shops);
        const bool pools = std::ranges::any_of(marks.pools, [&](const GroundMarks::Pool& pool) {
            return pool.source.y < 0 && std::abs(pool.source.x - x) < 0.1F;
        });
        EXPECT_EQ(color_at({x, 0, 2.3F}).r > 130, pools) << shop;
        lit += pools;
    }
    EXPECT_GT(lit, 0);
    EXPECT_LT(lit, shops);
}

TEST_P(Light, TheGroundIsShadedAtAWallsFootAndBehindIt) {
    level.sky.time = 12;
    level.buildings = {{.footprint = rectangle({-10, -5}, {10, 5}), .height = 20}};
    draw(overhead);
    const float open = color_at({0, -18, 0}).g;
    EXPECT_LT(color_at({0, -5.7F, 0}).g, 0.9F * open) << "on the sunny side too";
    EXPECT_LT(color_at({0, 13, 0}).g, 0.7F * open);
}

TEST_P(Light, SnowLiesOnRoofsAndStreetsButNotOnWalls) {
    level.sky = {.preset = "winter", .time = 12};
    level.buildings = {
        {.footprint = rectangle({-10, -5}, {10, 5}), .height = 8, .style = "wall", .color = {{0.6, 0.1, 0.1}}}};
    draw({.position = {0, -30, 25}, .yaw = 90, .pitch = -35}, [](DrawList& list) { list.sky.weather.snow = 0; });
    EXPECT_GT(color_at({0, 0, 8}).b, 190);
    EXPECT_GT(color_at({-16, -10, 0}).b, 190);
    EXPECT_LT(color_at({0, -5, 4}).b, 60);
}

TEST_P(Light, WinterBaresTheTreesAndRainDarkensTheStreet) {
    level.props = {{.model = "models/props/tree.smf"}};
    const auto greenness = [&](const char* preset) {
        level.sky = {.preset = preset, .time = 12};
        draw({.position = {0, -15, 5}, .yaw = 90});
        return color_at({0, 0, 5.3F}, 5).g - color_at({0, 0, 5.3F}, 5).b;
    };
    EXPECT_GT(greenness("clear"), 40);
    EXPECT_LT(greenness("winter"), 5);

    draw(overhead, [](DrawList& list) { list.sky.weather = {}; });
    const float dry = color_at({20, -10, 0}, 12).r;
    draw(overhead, [](DrawList& list) { list.sky.weather = {.wet = 1}; });
    EXPECT_LT(color_at({20, -10, 0}, 12).r, 0.92F * dry);
}

TEST_P(Light, TheBarrierShowsOnlyWhereItIsTouched) {
    const Camera facing_it{.position = {0, 0, 5}};
    draw(facing_it);
    const Image without = image;
    Barrier barrier{{{-50, -50, 0}, {50, 50, 90}}};
    draw(facing_it, [&](DrawList& list) { list.barrier = barrier; });
    EXPECT_EQ(image.pixels, without.pixels);
    const glm::vec3 plain = color_at({50, 0, 8}, 4);
    barrier.touches.push_back({{50, 0, 8}, 20});
    draw(facing_it, [&](DrawList& list) { list.barrier = barrier; });
    EXPECT_LT(color_at({50, 0, 8}, 4).r, plain.r - 10);
}

INSTANTIATE_TEST_SUITE_P(Each, Light, testing::Values(Quality::low, Quality::medium, Quality::high), name_of_quality);

class FloatTarget : public Picture {};

TEST_P(FloatTarget, WaterMirrorsWhatStandsBesideIt) {
    level.sky.time = 12;
    level.areas = {{.kind = AreaKind::water, .outline = rectangle({-40, -60}, {40, -1})}};
    const Camera across{.position = {0, -50, 4}, .yaw = 90};
    draw(across);
    const glm::vec3 alone = color_at({0, 0, -8}, 3);
    level.buildings = {
        {.footprint = rectangle({-10, 0}, {10, 5}), .height = 20, .style = "wall", .color = {{0.9, 0.1, 0.1}}}};
    draw(across);
    EXPECT_GT(color_at({0, 0, -8}, 3).r - color_at({0, 0, -8}, 3).b, alone.r - alone.b + 40);
}

TEST_P(FloatTarget, EachOfTwentyLightsShowsAndSmokeFadesIntoTheGround) {
    level.sky.time = 23;
    const auto place = [](int index) { return glm::vec3(index % 5 * 14 - 28, index / 5 % 4 * 10 - 15, 1); };
    draw(overhead, [&](DrawList& list) {
        for (int index = 0; index < 20; ++index) list.lights.push_back({place(index), 5, {1, 0, 0}});
    });
    for (int index = 0; index < 20; ++index) EXPECT_GT(color_at(place(index)).r, 120) << index;

    const auto smoke_at = [&](float height) {
        draw({.position = {0, 0, 30}, .pitch = -89}, [&](DrawList& list) {
            list.sky.sky_light = {1, 1, 1};
            list.particles.push_back({{0, 0, height}, 5, {0, 0, 0, 1}, Sprite::smoke, 0});
        });
        return color_at({}).r;
    };
    EXPECT_GT(smoke_at(0.3F), smoke_at(8) + 80);
}

INSTANTIATE_TEST_SUITE_P(Each, FloatTarget, testing::Values(Quality::high, Quality::ultra), name_of_quality);

}  // namespace
}  // namespace scorchcore::test
