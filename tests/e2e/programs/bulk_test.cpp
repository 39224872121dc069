#include "game/content/validation/bulk.hpp"

#include <gtest/gtest.h>

#include "tests/support/files.hpp"

namespace scorchcore::test {
namespace {

TEST(Bulk, BridgesAndAreasHaveLimitsThatATownIsWithin) {
    Level level;
    level.streets.assign(400, {.path = {{0, 0}, {1000, 0}}, .bridge = true});
    level.areas.assign(40, {.outline = {{-900, -900}, {900, -900}, {0, 900}}});
    EXPECT_EQ(excess_bulk(level), std::nullopt);
    const auto excess_after = [&](const auto& change) {
        Level changed = level;
        change(changed);
        return excess_bulk(changed).value_or("");
    };
    EXPECT_CONTAINS(excess_after([](Level& it) { it.streets[0].path[1].x = 21'000; }), "limit of 20 km");
    EXPECT_CONTAINS(excess_after([](Level& it) { it.streets.resize(600, Street(it.streets[0])); }), "limit of 500 km");
    EXPECT_CONTAINS(excess_after([](Level& it) { it.areas.resize(60, Area(it.areas[0])); }), "60 deep");
    EXPECT_CONTAINS(excess_after([](Level& it) { it.areas[0].outline[0].x = -1e6; }), "500 sides");
}

}  // namespace
}  // namespace scorchcore::test
