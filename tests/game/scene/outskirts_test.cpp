#include <gtest/gtest.h>

#include "game/content/looks.hpp"
#include "game/meshing/outskirts_mesh.hpp"
#include "game/meshing/plant_mesh.hpp"
#include "tests/support/files.hpp"

namespace scorchcore::test {
namespace {

constexpr std::uint8_t facade_layer = 9;

/// Built up in its western half only.
Level half_built(double half_side) {
    Level level;
    level.bounds = {{-half_side, -half_side, 0}, {half_side, half_side, 100}};
    const double step = half_side / 5;
    for (int lot = 0; lot < 50; ++lot) {
        const glm::dvec2 low = glm::dvec2(lot % 5 - 5, lot / 5 % 10 - 5) * step;
        level.buildings.push_back(
            {.footprint = {low, low + glm::dvec2(step * 0.7, 0), low + step * 0.7, low + glm::dvec2(0, step * 0.7)},
             .height = 20});
    }
    return level;
}

std::vector<Vertex> outskirts_of(const Level& level) {
    const StyleLayers style{.storeys = facade_layer};
    const OutskirtsLook look{[&](const std::string&) -> const StyleLayers& { return style; },
                             [](float) { return 1.0F; }};
    std::vector<Vertex> vertices;
    for (const OutskirtsTile& tile : outskirts_meshes(level, Terrain(level), look)) {
        for (const MeshData* mesh : {&tile.built, &tile.plants})
            vertices.insert(vertices.end(), mesh->vertices.begin(), mesh->vertices.end());
    }
    return vertices;
}

TEST(Outskirts, TheTownGoesOnWhereItIsBuiltToItsEdgeAndNothingStandsInTheLevel) {
    int west = 0;
    int east = 0;
    for (const Vertex& vertex : outskirts_of(half_built(200))) {
        ASSERT_TRUE(vertex.position.z <= 0 || std::max(std::abs(vertex.position.x), std::abs(vertex.position.y)) > 200);
        if (vertex.glow.a == facade_layer) ++(vertex.position.x < 50 ? west : east);
    }
    EXPECT_GT(west, 1000);
    EXPECT_EQ(east, 0);
}

TEST(Outskirts, ALevelOfAnySizeHasFewTriangles) {
    for (const double half_side : {20.0, 700.0, 1e6})
        EXPECT_LT(outskirts_of(half_built(half_side)).size(), 150'000) << half_side;
}

TEST(Plants, FromAfarATreeStillHasATrunk) {
    for (const bool is_pine : {false, true}) {
        MeshData mesh;
        add_plant(mesh, {{}, 10, {0.1F, 0.6F, 0.1F}, 0, is_pine}, 0, false);
        for (const Vertex& vertex : mesh.vertices)
            EXPECT_TRUE(vertex.position.z >= 1.5F || vertex.color.r > vertex.color.g);
        EXPECT_LE(mesh.bounds().min.z, 0);
    }
}

TEST(Weather, ALevelsOwnSkyChangesSingleKeysAndWrongOnesAreNamed) {
    const TempFolder folder;
    const AssetPaths paths = AssetPaths::for_level(folder / "a.level.json");
    folder.write("skies/winter.json", R"({"weather": {"snow": 0, "cover_colour": [1, 0, 0], "hail": 1}})");
    std::vector<Error> unknown;
    const Weather weather = load_sky(paths, "winter", &unknown).weather;
    EXPECT_EQ(weather.snow, 0);
    EXPECT_EQ(weather.cover, 1);
    EXPECT_EQ(weather.cover_color, glm::vec3(1, 0, 0));
    ASSERT_EQ(unknown.size(), 1);
    EXPECT_CONTAINS(unknown[0].what(), "hail");
    folder.write("skies/winter.json", R"({"weather": {"rain": 50}})");
    EXPECT_CONTAINS(error_of([&] { load_sky(paths, "winter"); }), "rain");
}

}  // namespace
}  // namespace scorchcore::test
