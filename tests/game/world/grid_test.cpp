#include <map>
#include <set>

#include <gtest/gtest.h>

#include "tests/game/world/random_world.hpp"

namespace scorchcore::test {
namespace {

const Box around_yard{yard.min - 30.0f, yard.max + 30.0f};

Box random_area(Random& random) {
    const glm::vec3 corner = point_in(random, around_yard);
    return {corner, corner + point_in(random, {glm::vec3(0), glm::vec3(40)})};
}

TEST(Grid, FindsWhatBruteForceFindsThroughInsertsMovesAndRemovals) {
    Random random{1};
    Grid grid(yard, 13);
    std::map<Grid::Id, Box> boxes;
    for (int round = 0; round < 3000; ++round) {
        const auto id = static_cast<Grid::Id>(random.below(120));
        if (!boxes.contains(id)) {
            grid.insert(id, boxes[id] = random_area(random));
        } else if (random.chance(0.7f)) {
            grid.move(id, boxes[id] = random_area(random));
        } else {
            grid.remove(id);
            boxes.erase(id);
        }

        const Box area = random_area(random);
        const Segment segment{point_in(random, around_yard), point_in(random, around_yard)};
        const auto inside = clip(segment, yard);
        std::multiset<Grid::Id> in_area;
        std::multiset<Grid::Id> on_segment;
        grid.query(area, [&](Grid::Id found) { in_area.insert(found); });
        grid.query(segment, [&](Grid::Id found) {
            on_segment.insert(found);
            return 1.0f;
        });
        std::multiset<Grid::Id> expected;
        for (const auto& [other, box] : boxes) {
            if (overlaps(box, area) && overlaps(box, yard) && overlaps(area, yard)) expected.insert(other);
            const bool touched = inside && clip({segment.at(inside->low), segment.at(inside->high)}, box);
            ASSERT_LE(on_segment.count(other), 1U);
            ASSERT_TRUE(!touched || on_segment.contains(other)) << round;
            ASSERT_TRUE(!on_segment.contains(other) || clip(segment, {box.min - 0.1f, box.max + 0.1f}));
        }
        ASSERT_EQ(in_area, expected) << round;
    }
}

TEST(Grid, ASegmentStopsVisitingBeyondTheCallersLimit) {
    Grid grid(yard, 10);
    for (Grid::Id id = 0; id < 9; ++id) {
        const float x = static_cast<float>(id) * 20 - 85;
        grid.insert(id, {{x, -1, 0}, {x + 1, 1, 5}});
    }
    std::vector<Grid::Id> visited;
    grid.query(Segment{{-100, 0, 1}, {100, 0, 1}}, [&](Grid::Id id) {
        visited.push_back(id);
        return 0.2f;
    });
    EXPECT_EQ(visited, (std::vector<Grid::Id>{0, 1}));
}

}  // namespace
}  // namespace scorchcore::test
