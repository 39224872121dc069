// What keeps extreme levels quick must give the answers that the plain way does.

#include <set>

#include <gtest/gtest.h>

#include "formats/model_motion.hpp"
#include "game/world/level_world.hpp"
#include "game/world/prism_cells.hpp"
#include "game/world/walker_classes.hpp"
#include "tests/game/world/random_world.hpp"

namespace scorchcore::test {
namespace {

Prism ragged_wall(Random& random) {
    Prism prism{{}, {0, 20}};
    for (const float radius : {80.0f, 50.0f}) {
        std::vector<glm::vec2> ring(700);
        for (std::size_t corner = 0; corner < ring.size(); ++corner)
            ring[corner] =
                glm::round(heading_vector(static_cast<float>(corner) * 360 / 700) * (radius + random.between(0, 9)));
        add_ring(prism, ring);
    }
    return prism;
}

TEST(BoundedWork, AnIndexedPrismAnswersAsAPlainOneDoes) {
    Random random{3};
    const Prism plain = ragged_wall(random);
    Prism indexed = plain;
    index_walls(indexed);
    ASSERT_FALSE(indexed.tree.empty());
    for (int trial = 0; trial < 3000; ++trial) {
        const glm::vec3 from = point_in(random, yard);
        const Segment segment{from, point_in(random, yard)};
        ASSERT_EQ(covers(indexed, from), covers(plain, from));
        ASSERT_EQ(closest_wall_point(indexed, from), closest_wall_point(plain, from));
        ASSERT_EQ(column_span(indexed, from, 3).has_value(), column_span(plain, from, 3).has_value());
        ASSERT_EQ(cast(segment, indexed).value_or(Contact{2}).t, cast(segment, plain).value_or(Contact{2}).t);
    }
}

TEST(BoundedWork, ThePrismsCellsAreThoseThatItTouches) {
    Random random{4};
    for (int trial = 0; trial < 20; ++trial) {
        const Prism prism = trial == 0 ? ragged_wall(random) : random_prism(random, {0, 0});
        const CellRange cells{{-100, -100}, 2, {45, 5}, {90, 99}};
        const std::vector<std::uint8_t> touched = cells_touched(prism, cells, 1.5f);
        std::size_t index = 0;
        for (int y = cells.first.y; y <= cells.last.y; ++y) {
            for (int x = cells.first.x; x <= cells.last.x; ++x)
                ASSERT_EQ(touched.at(index++) != 0,
                          column_span(prism, glm::vec2(x, y) * 2.0f - 99.0f, 1.5f).has_value());
        }
    }
}

TEST(BoundedWork, ManySizesOfWalkerShareAFewGridsThatFitThemAll) {
    std::vector<Walker> walkers(200);
    for (std::size_t index = 0; index < walkers.size(); ++index)
        walkers[index].radius = 1 + static_cast<float>(index) / 20;
    const std::vector<Walker> classes = walker_classes(walkers, 4);
    std::set<float> radii;
    for (std::size_t index = 0; index < walkers.size(); ++index) {
        radii.insert(classes[index].radius);
        EXPECT_GE(classes[index].radius, walkers[index].radius);
        EXPECT_LT(classes[index].radius, walkers[index].radius * 2.2f);
    }
    EXPECT_LE(radii.size(), 4);
    walkers.resize(4);
    EXPECT_EQ(walker_classes(walkers, 4), walkers);
}

TEST(BoundedWork, AModelOfManyObjectsKeepsItsBoxesUntilTheLevelHasTooMany) {
    auto rig = std::make_shared<Rig>();
    for (int box = 0; box < 5000; ++box)
        rig->boxes.push_back({rig_none, frame_matrix({static_cast<float>(box) * 0.01f, 0, 1}, {}), glm::vec3(0.1f)});
    Level level;
    level.props.resize(2);
    EXPECT_EQ(make_world(level, [&](const std::string&) { return rig; }).solids().size(), 10'000);
    level.props.resize(500);
    const World world = make_world(level, [&](const std::string&) { return rig; });
    EXPECT_LE(world.solids().size(), 104'000);
    EXPECT_FALSE(world.in_sight({49.9f, -5, 1}, {49.9f, 5, 1}));
}

}  // namespace
}  // namespace scorchcore::test
