#include "platform/portable_math.hpp"

#include <cmath>
#include <numbers>

#include <gtest/gtest.h>

#include "tests/support/property.hpp"

namespace scorchcore::test {
namespace {

constexpr double radians_a_degree = std::numbers::pi / 180;

TEST(PortableMath, AgreesWithTheCLibrary) {
    check_property(2000, [](const Choices& choose) {
        const double degrees = choose.number(-1000, 1000);
        const double x = choose.number(-50, 50);
        const double y = choose.number(-50, 50);
        const double cosine = choose.number(-1, 1);
        return std::abs(portable::sin(degrees) - std::sin(degrees * radians_a_degree)) < 1e-14 &&
               std::abs(portable::cos(degrees) - std::cos(degrees * radians_a_degree)) < 1e-14 &&
               std::abs(portable::atan2(y, x) - std::atan2(y, x) / radians_a_degree) < 1e-12 &&
               std::abs(portable::acos(cosine) - std::acos(cosine) / radians_a_degree) < 1e-11 &&
               std::abs(portable::exp(x) / std::exp(x) - 1) < 1e-14;
    });
}

TEST(PortableMath, RightAnglesAndEdgesAreExact) {
    EXPECT_EQ(portable::sin(180), 0);
    EXPECT_EQ(portable::cos(-90), 0);
    EXPECT_EQ(portable::sin(90 + 360 * 1e6), 1);
    EXPECT_EQ(portable::atan2(0, 0), 0);
    EXPECT_EQ(portable::atan2(-3, 0), -90);
    EXPECT_EQ(portable::atan2(0, -3), 180);
    EXPECT_EQ(portable::acos(1.0000001), 0);
    EXPECT_EQ(portable::exp(0), 1);
}

}  // namespace
}  // namespace scorchcore::test
