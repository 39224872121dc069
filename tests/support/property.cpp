#include "tests/support/property.hpp"

#include <bit>
#include <cmath>
#include <sstream>

#include <gtest/gtest.h>
#include <rapidcheck.h>

namespace scorchcore::test {
namespace {

template <typename Float, typename Bits>
Float any_finite() {
    const auto value = std::bit_cast<Float>(*rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<Bits>()));
    return std::isfinite(value) ? value : Float{0};
}

}  // namespace

int Choices::integer(int low, int high) const {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(low, high + 1));
}

bool Choices::flag() const {
    return integer(0, 1) == 1;
}

double Choices::number(double low, double high) const {
    return low + (high - low) * integer(0, 1'000'000) / 1e6;
}

double Choices::any_double() const {
    return any_finite<double, std::uint64_t>();
}

float Choices::any_float() const {
    return any_finite<float, std::uint32_t>();
}

std::string Choices::text() const {
    constexpr const char* pieces[] = {"a", "Z", "7", " ", "\"", "\\", "/", "%s", "{}", "é", "街", "😀"};
    std::string result;
    for (int left = integer(0, 6); left > 0; --left) result += pieces[integer(0, std::ssize(pieces) - 1)];
    return result;
}

void check_property(int cases, const std::function<bool(const Choices&)>& property) {
    rc::detail::TestParams settings;
    settings.seed = 1;
    settings.maxSuccess = cases;
    const auto result =
        rc::detail::checkTestable([&] { RC_ASSERT(property(Choices())); }, rc::detail::TestMetadata(), settings);
    if (result.is<rc::detail::SuccessResult>()) return;
    std::ostringstream report;
    rc::detail::printResultMessage(result, report);
    ADD_FAILURE() << report.str();
}

}  // namespace scorchcore::test
