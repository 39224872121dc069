#include <array>

#include <gtest/gtest.h>

#include "game/world/body.hpp"
#include "game/world/nav_floors.hpp"
#include "game/world/nav_ground.hpp"
#include "game/world/navigation.hpp"
#include "tests/game/world/decks.hpp"
#include "tests/game/world/random_world.hpp"

namespace scorchcore::test {
namespace {

constexpr Walker small_mech{1.4f, 3.3f, 1};
constexpr Walker large_mech{4.5f, 10, 2.5f};

/// Every position of a body that follows the route; none if there is no route.
std::vector<glm::vec3> walk(const World& world, const Navigation& navigation, glm::vec3 from, glm::vec3 to) {
    const Walker& size = navigation.walker();
    Route route = navigation.route(from, to);
    std::vector<glm::vec3> track;
    Cylinder body{from, size.radius, size.height};
    body.foot = free_place_near(world, body);
    while (track.size() < 6000 && !route.corners.empty()) {
        const glm::vec2 offset(route.corners.back() - body.foot);
        body.foot = move_body(world, body, {unit_or(offset, {0, 0}) * 0.15f, -0.3f}, size.step_height).foot;
        track.push_back(body.foot);
        if (glm::length(offset) < 0.8f) route.corners.pop_back();
    }
    return track;
}

bool arrives(const std::vector<glm::vec3>& track, glm::vec3 goal) {
    return !track.empty() && glm::distance(track.back(), goal) < 1;
}

NavGrid grid_with_floors(const World& world, const Walker& size) {
    NavGrid grid(world.bounds(), size);
    add_floors(grid, world, open_walkable_ground(grid, world));
    return grid;
}

TEST(Floors, ABridgeJoinsTheBanksAndItsRouteKeepsToTheMiddle) {
    for (const Walker& size : {small_mech, large_mech}) {
        for (int trial = 0; trial < 48; ++trial) {
            const DeckShape deck{std::array{0.0f, 17.0f, 31.0f, 45.0f}[trial % 4],
                                 std::array{8.0f, 12.0f, 20.0f}[trial / 4 % 3], trial / 12 % 2 == 0};
            SCOPED_TRACE(testing::Message() << "radius " << size.radius << ", trial " << trial);
            const World world = bridge_world(deck, trial >= 24);
            const auto track = walk(world, Navigation(world, size), {-70, 60, 0}, {70, 90, 0});
            ASSERT_TRUE(arrives(track, {70, 90, 0}));
            for (const glm::vec3 foot : track) {
                if (std::abs(foot.x) > 12) continue;
                ASSERT_GE(foot.z, -0.01f);
                ASSERT_LT(deck.offset_of(foot), std::max(deck.width / 2 - size.radius + 0.5f, 2.5f));
            }
        }
    }
}

TEST(Floors, RampsLeadOnToAnOverpassAndTheStreetGoesUnderIt) {
    for (const Walker& size : {small_mech, large_mech, Walker{2, 4, 0.4f}}) {
        for (int trial = 0; trial < 16; ++trial) {
            const DeckShape deck{std::array{0.0f, 28.0f, 45.0f, 200.0f}[trial % 4], 12, trial / 4 % 2 == 0};
            SCOPED_TRACE(testing::Message() << "radius " << size.radius << ", trial " << trial);
            const World world = overpass_world(deck, 13, trial < 8 ? 0.5f : 0.12f);
            const Navigation navigation(world, size);
            const glm::vec3 below = deck.at(60, 0);
            const glm::vec3 above = deck.at(60, 13);
            EXPECT_EQ(navigation.footings_at(below).size(), 2U);
            EXPECT_TRUE(navigation.is_clear(deck.at(60, 0, -30), deck.at(60, 0, 30)));
            EXPECT_TRUE(navigation.is_clear(deck.at(20, 13), above));
            EXPECT_FALSE(navigation.is_clear(deck.at(20, 0), above));
            EXPECT_FALSE(navigation.is_clear(above, deck.at(60, 0, 30)));
            EXPECT_TRUE(arrives(walk(world, navigation, below, above), above));
            EXPECT_TRUE(arrives(walk(world, navigation, above, below), below));
            EXPECT_GT(navigation.route(above, below).length, 2 * 60);
        }
    }
}

TEST(Floors, StepsLeadOnToASlabOnlyIfEachIsLowEnoughAndHasRoomAbove) {
    const auto can_climb = [](float rise, float ceiling) {
        const World world =
            flat_world({block({0, -10}, {60, 10}, {0, rise}), block({10, -10}, {60, 10}, {0, 2 * rise}),
                        block({20, -10}, {60, 10}, {0, 3 * rise}), block({12, -20}, {14, 20}, {ceiling, ceiling + 1})});
        const glm::vec3 top(40, 0, 3 * rise);
        const Navigation navigation(world, small_mech);
        const auto track = walk(world, navigation, {-30, 40, 0}, top);
        EXPECT_EQ(arrives(track, top), !track.empty());
        return !track.empty();
    };
    EXPECT_TRUE(can_climb(0.95f, 20));
    EXPECT_FALSE(can_climb(1.05f, 20));
    EXPECT_FALSE(can_climb(0.95f, 5));
}

TEST(Floors, AKerbUnderALowBridgeClosesTheWay) {
    const World world = flat_world({block({0, -100}, {5, 100}, {0, 0.7f}), block({0, -100}, {5, 100}, {10.6f, 12})});
    EXPECT_TRUE(Navigation(world, large_mech).route({-20, 0, 0}, {20, 0, 0}).corners.empty());
}

TEST(Floors, OneAtTheEdgeOfADeckStartsFromTheDeckAndOneOnARoofFromNowhere) {
    const DeckShape deck{.has_railings = false};
    const World world = overpass_world(deck, 5, 0.2f);
    EXPECT_NEAR(Navigation(world, small_mech).footing_of(deck.at(50, 5, 7)).value().z, 5, 0.01);
    const World tower = flat_world({block({0, 0}, {30, 30}, {0, 8})});
    EXPECT_FALSE(Navigation(tower, small_mech).footing_of({1, 1, 8}));
}

TEST(Floors, RoofsThatNothingLeadsToAreLeftOut) {
    const World world = flat_world({block({0, 0}, {90, 90}, {0, 3}), block({-90, -90}, {-9, -9}, {6, 7})});
    EXPECT_EQ(grid_with_floors(world, small_mech).floor_count(), 0U);
}

TEST(Floors, AVastSlabGetsALimitedNumber) {
    const World world({{-400, -400, 0}, {400, 400, 50}}, Terrain(), {{block({-390, -390}, {390, 390}, {0, 0.8f})}});
    EXPECT_LT(grid_with_floors(world, small_mech).floor_count(), 251'000U);
}

}  // namespace
}  // namespace scorchcore::test
