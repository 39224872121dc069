#include <algorithm>
#include <set>

#include <glm/geometric.hpp>
#include <gtest/gtest.h>

#include "editor/outlines/outlines.hpp"
#include "game/content/looks.hpp"
#include "game/geometry/polygon.hpp"
#include "game/sim/random.hpp"
#include "game/world/terrain.hpp"
#include "game/world/terrain_generators.hpp"
#include "tests/support/files.hpp"
#include "tests/support/property.hpp"

namespace scorchcore::test {
namespace {

Terrain mountains(std::uint64_t seed) {
    LevelSettings settings;
    settings.terrain = {.high = 80};
    return {settings, generate_heights({.kind = TerrainKind::mountains, .seed = seed, .side = 33})};
}

double area_of(const std::vector<glm::dvec2>& triangles) {
    double area = 0;
    for (std::size_t i = 0; i < triangles.size(); i += 3)
        area += signed_area({triangles[i], triangles[i + 1], triangles[i + 2]});
    return area;
}

TEST(Terrain, TheFirstRowIsNorthAndCornersLieOnTheBounds) {
    Level level;
    level.terrain = {.low = 10, .high = 20};
    level.heights = Heightmap(2, 2);
    level.heights.at(1, 0) = 65535;
    const Terrain terrain(level);
    EXPECT_EQ(terrain.height_at({200, 200}), 20);
    EXPECT_EQ(terrain.height_at({200, -200}), 10);
    EXPECT_EQ(terrain.height_at({0, 0}), 15);
}

TEST(Terrain, IntersectAgreesWithSmallSteps) {
    const Terrain terrain = mountains(1);
    Random random;
    int hits = 0;
    for (int ray = 0; ray < 300; ++ray) {
        const auto point = [&] {
            return glm::vec3{random.between(-260, 260), random.between(-260, 260), random.between(0, 120)};
        };
        const glm::vec3 from = point();
        const glm::vec3 to = point();
        const auto clearance = [&](float t) {
            return glm::mix(from, to, t).z - terrain.height_at(glm::mix(from, to, t));
        };
        const auto hit = terrain.intersect(from, to);
        for (int step = 0; step < static_cast<int>(hit.value_or(1) * 2000); ++step)
            ASSERT_GT(clearance(static_cast<float>(step) / 2000), -0.01f);
        if (hit > 0.0f) {
            EXPECT_NEAR(clearance(*hit), 0, 0.01);
            ++hits;
        }
    }
    EXPECT_GT(hits, 30);
}

TEST(Terrain, TheRangeUnderAnOutlineIsThatOfItsPoints) {
    const Terrain terrain = mountains(2);
    const Ring outline = {{-70, -31}, {55, -60}, {12, 83}};
    std::vector<float> heights;
    for (int y = -600; y < 830; y += 2) {
        for (int x = -700; x < 550; x += 2) {
            if (contains(outline, glm::dvec2(x, y) / 10.0))
                heights.push_back(terrain.height_at(glm::vec2(x, y) / 10.0f));
        }
    }
    const auto [lowest, highest] = terrain.range_under(outline);
    EXPECT_NEAR(lowest, std::ranges::min(heights), 0.3);
    EXPECT_NEAR(highest, std::ranges::max(heights), 0.3);
}

TEST(TerrainGenerators, SeedsDifferRepeatAndFillTheRange) {
    std::set<std::vector<std::uint16_t>> seen;
    for (const TerrainKind kind : {TerrainKind::hills, TerrainKind::islands, TerrainKind::mountains}) {
        for (std::uint64_t seed = 0; seed < 40; ++seed) {
            const TerrainRecipe recipe{.kind = kind, .seed = seed, .side = 65};
            const Heightmap heights = generate_heights(recipe);
            EXPECT_TRUE(heights == generate_heights(recipe));
            EXPECT_TRUE(seen.insert(heights.samples).second);
            EXPECT_EQ(std::ranges::min(heights.samples), 0);
            EXPECT_EQ(std::ranges::max(heights.samples), 65535);
            for (int i = 0; kind == TerrainKind::islands && i < 65; ++i) {
                ASSERT_EQ(heights.at(i, 0) + heights.at(i, 64) + heights.at(0, i) + heights.at(64, i), 0);
            }
        }
    }
}

TEST(Polygon, TrianglesCoverItWhicheverWayItWinds) {
    Ring outline = {{0, 0}, {10, 0}, {10, 10}, {0, 10}};
    const std::vector<Ring> holes = {{{2, 2}, {4, 2}, {4, 4}, {2, 4}}};
    for (int turn = 0; turn < 2; ++turn, std::ranges::reverse(outline)) {
        EXPECT_DOUBLE_EQ(area_of(triangulate(outline, {})), 100);
        EXPECT_DOUBLE_EQ(area_of(triangulate(outline, holes)), 96);
    }
}

TEST(Polygon, TrianglesCoverWhatIsInsideOnceAndNothingElse) {
    check_property(300, [](const Choices& choose) {
        // On a coarse grid, so that corners coincide and edges overlap and cross.
        const int side = choose.flag() ? 6 : 1000;
        const auto ring_of = [&](int corners) {
            Ring ring(corners);
            for (glm::dvec2& corner : ring) {
                corner.x = choose.integer(0, side);
                corner.y = choose.integer(0, side);
            }
            return ring;
        };
        // A star-shaped outline winds round each point at most once, so "inside" has one meaning.
        Ring outline = ring_of(choose.integer(3, 14));
        const glm::dvec2 middle = glm::dvec2(side) / 2.0 + glm::dvec2(0.13, 0.29);
        outline.insert(outline.end(), {{-1, -1}, {side + 1, -1}, {side / 2, side + 1}});
        std::ranges::sort(outline, {},
                          [&](glm::dvec2 corner) { return std::atan2(corner.y - middle.y, corner.x - middle.x); });
        std::vector<Ring> holes(choose.integer(0, 3));
        for (Ring& hole : holes) hole = ring_of(3);

        const std::vector<glm::dvec2> corners = triangulate(outline, holes);
        Random random{1};
        for (int sample = 0; sample < 100; ++sample) {
            const glm::dvec2 point = glm::dvec2(random.point({0, 0}, {1, 1})) * double(side);
            int covers = 0;
            for (std::size_t i = 0; i < corners.size(); i += 3)
                covers += contains(Ring(&corners[i], &corners[i] + 3), point) ? 1 : 0;
            if (covers != (contains(outline, holes, point) ? 1 : 0)) return false;
        }
        return true;
    });
}

TEST(Polygon, FaultsAreNamedAndRepaired) {
    const Ring bow_tie = {{0, 0}, {10, 10}, {10, 0}, {0, 10}};
    EXPECT_EQ(polygon_fault(bow_tie, {}), "crosses itself near 5.0, 5.0");
    EXPECT_EQ(repaired(bow_tie, {}).size(), 2);
    EXPECT_DOUBLE_EQ(area_of(triangulate(bow_tie, {})), 50);
    EXPECT_TRUE(polygon_fault({{0, 10}, {6, -8}, {-10, 3}, {10, 3}, {-6, -8}}, {}))
        << "a star turns one way at every corner";
    EXPECT_TRUE(triangulate({{0, 0}, {1, 1}, {2, 2}}, {}).empty());
}

TEST(Looks, ALevelOverridesSingleKeysAndTheFrozenSamplesOpen) {
    const TempFolder folder;
    folder.write("styles/brick.json", R"({"storey": 5})");
    const FacadeStyle style = load_style(AssetPaths::for_level(folder / "a.level.json"), "brick");
    EXPECT_EQ(style.storey, 5);
    EXPECT_EQ(style.wall, "textures/walls/brick.png");

    const AssetPaths frozen = AssetPaths::for_level(source_folder() / "tests/samples/level-1/sample.level.json");
    EXPECT_EQ(load_style(frozen, "own").window_size, glm::vec2(1.3f, 1.9f));
    EXPECT_EQ(load_palette(frozen, "desert").layers.size(), 4);
    EXPECT_EQ(load_sky(frozen, "smog").water.a, 0.85f);
}

TEST(Looks, EveryShippedOneHasItsTextures) {
    const AssetPaths shipped = AssetPaths::for_level();
    EXPECT_GE(look_names(shipped, "styles").size(), 6);
    for (const char* folder : {"styles", "skies", "palettes"}) {
        for (const std::string& name : look_names(shipped, folder)) {
            for (const std::string& texture : look_textures(shipped, folder, name))
                EXPECT_TRUE(shipped.find(texture)) << texture;
        }
    }
}

}  // namespace
}  // namespace scorchcore::test
