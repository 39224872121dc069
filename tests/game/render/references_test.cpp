// Pictures that guard the look of each quality. After changing it on purpose, renew them with `./run references`, and
// look at them.

#include <fmt/core.h>

#include "game/scene/outskirts.hpp"
#include "game/world/terrain_generators.hpp"
#include "tests/game/render/picture.hpp"

namespace scorchcore::test {
namespace {

class Reference : public Picture {
protected:
    void build_street() {
        level.bounds = {{-80, -80, 0}, {80, 80, 100}};
        level.streets = {{.path = {{-80, 0}, {80, 0}}}};
        level.buildings = {
            {.info = {"a"}, .footprint = rectangle({-5, 11}, {22, 30}), .height = 17, .style = "brick"},
            {.info = {"b"}, .footprint = rectangle({28, 11}, {50, 30}), .height = 40, .style = "glass"},
            {.info = {"c"},
             .footprint = rectangle({14, -30}, {40, -12}),
             .height = 12,
             .style = "townhouse",
             .roof = {RoofShape::gabled, 4}},
        };
        level.props = {{.model = "models/props/lamp.smf", .position = {2, 7, 0}, .rotation = {0, 0, -90}},
                       {.model = "models/props/car.smf", .position = {-2, -3, 0}},
                       {.model = "models/props/tree.smf", .position = {3, -9, 0}}};
    }

    void draw_street(const std::function<void(DrawList&)>& change = {}) {
        const Terrain flat(level);
        const Outskirts outskirts(level, flat, assets);
        draw({.position = {-14, -1, 3.5}, .yaw = 6, .pitch = 4}, [&](DrawList& list) {
            outskirts.collect(Frustum(camera.view_projection(16.0F / 9)), camera.position, 500, assets, list.items);
            if (change) change(list);
        });
    }

    static void add_explosion(DrawList& list, glm::vec3 at) {
        list.lights.push_back({at + glm::vec3(0, 0, 2), 30, {1.3F, 0.7F, 0.2F}});
        list.particles.push_back({at + glm::vec3(2, 1, 4), 3, {0.2F, 0.2F, 0.2F, 0.8F}, Sprite::smoke, 0});
        for (const float aside : {-1.0F, 0.0F, 1.2F})
            list.particles.push_back(
                {at + glm::vec3(aside, aside, 1), 2.5F, {1, 0.6F, 0.2F, 1}, Sprite::fire, 0.55F, aside});
    }

    void expect_as_before(const std::string& scene_name) const {
        const std::string name = fmt::format("{}-{}.png", scene_name, settings_of(GetParam()).name);
        const std::filesystem::path file = source_folder() / "tests/game/render/references" / name;
        if (std::getenv("SCORCHCORE_RENEW_REFERENCES")) write_png(file, image);
        const Image reference = read_image(file);
        ASSERT_EQ(reference.pixels.size(), image.pixels.size());
        double total = 0;
        double far_off = 0;
        for (std::size_t at = 0; at < image.pixels.size(); ++at) {
            const int difference = std::abs(image.pixels[at] - reference.pixels[at]);
            total += difference;
            far_off += difference > 24 ? 1 : 0;
        }
        // A GPU filters and antialiases in its own way.
        const double slack = is_software_rendering() ? 1 : 4;
        const double channels = 3.0 * image.width * image.height;
        EXPECT_LT(total / channels, slack) << name;
        EXPECT_LT(far_off / channels, 0.005 * slack) << name;
    }
};

TEST_P(Reference, AStreetByDayByNightAndInSnow) {
    build_street();
    level.sky.time = 15;
    draw_street([](DrawList& list) { add_explosion(list, {16, -4, 0}); });
    expect_as_before("day");
    level.sky = {.preset = "rain", .time = 22, .clouds = 0.8};
    draw_street();
    expect_as_before("night");
    level.sky = {.preset = "winter", .time = 11};
    draw_street();
    expect_as_before("winter");
}

TEST_P(Reference, AnIslandsShore) {
    level.bounds = {{-200, -200, 0}, {200, 200, 150}};
    level.terrain = TerrainSettings{.high = 40, .water = 8, .palette = "islands"};
    level.heights = Heightmap(101, 101);
    for (int y = 0; y < 101; ++y) {
        for (int x = 0; x < 101; ++x)
            level.heights.at(x, y) =
                static_cast<std::uint16_t>(50'000 / (1 + ((x - 60) * (x - 60) + (y - 52) * (y - 52)) / 60.0));
    }
    level.buildings = {{.info = {"a"}, .footprint = rectangle({20, -50}, {32, -38}), .height = 30, .style = "stone"}};
    level.sky.time = 14;
    draw({.position = {-60, -20, 17}, .yaw = 5, .pitch = -5});
    expect_as_before("shore");
}

INSTANTIATE_TEST_SUITE_P(Each, Reference, testing::Values(Quality::low, Quality::medium, Quality::high, Quality::ultra),
                         name_of_quality);

}  // namespace
}  // namespace scorchcore::test
