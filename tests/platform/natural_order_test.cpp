#include "platform/natural_order.hpp"

#include <gtest/gtest.h>

namespace scorchcore {
namespace {

TEST(NaturalOrder, TakesRunsOfDigitsAsNumbers) {
    const std::vector<std::string> ordered{"",    "01-a", "1-a",   "2-b",          "9-c",           "10-d",
                                           "100", "act",  "act 2", "act 2 part 9", "act 2 part 10", "act 11"};
    EXPECT_EQ(in_natural_order({ordered.rbegin(), ordered.rend()}), ordered);
}

}  // namespace
}  // namespace scorchcore
