#include "platform/portable_math.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace scorchcore::portable {
namespace {

constexpr double radians_per_degree = std::numbers::pi / 180;

constexpr double inverse_factorial(int number) {
    double factorial = 1;
    for (int factor = 2; factor <= number; ++factor) factorial *= factor;
    return 1 / factorial;
}

/// The first eight coefficients of a power series.
using Series = std::array<double, 8>;

template <typename Coefficient>
constexpr Series series_of(Coefficient coefficient) {
    Series series{};
    for (int term = 0; term < static_cast<int>(series.size()); ++term) series[term] = coefficient(term);
    return series;
}

/// Estrin's scheme: its products do not wait for each other, so it takes half the time of Horner's.
inline double sum_of(const Series& c, double x) {
    const double x2 = x * x;
    return ((c[0] + c[1] * x) + (c[2] + c[3] * x) * x2) + ((c[4] + c[5] * x) + (c[6] + c[7] * x) * x2) * (x2 * x2);
}

constexpr Series inverse_odd_factorials = series_of([](int term) { return inverse_factorial(2 * term + 1); });
constexpr Series inverse_even_factorials = series_of([](int term) { return inverse_factorial(2 * term); });
constexpr Series inverse_odd_numbers = series_of([](int term) { return 1.0 / (2 * term + 1); });

/// The arc tangents of 0, 1/8, 2/8 and so on up to 1, in degrees.
constexpr std::array<double, 9> arc_tangents{0.0,
                                             7.125016348901798,
                                             14.036243467926479,
                                             20.556045219583467,
                                             26.56505117707799,
                                             32.005383208083494,
                                             36.86989764584402,
                                             41.18592516570965,
                                             45.0};

int nearest_integer(double value) {
    return static_cast<int>(value < 0 ? value - 0.5 : value + 0.5);
}

}  // namespace

SineCosine sin_cos(double degrees) {
    if (!(std::abs(degrees) < 1e9)) degrees = std::remainder(degrees, 360.0);
    if (std::isnan(degrees)) return {degrees, degrees};
    const int quarter_turns = nearest_integer(degrees * (1.0 / 90));
    const double rest = (degrees - 90.0 * quarter_turns) * radians_per_degree;
    const double sine = rest * sum_of(inverse_odd_factorials, -rest * rest);
    const double cosine = sum_of(inverse_even_factorials, -rest * rest);
    // Subtracting from 0 avoids a negative zero, which would be printed with its sign.
    switch (quarter_turns & 3) {
        case 0:
            return {sine, cosine};
        case 1:
            return {cosine, 0 - sine};
        case 2:
            return {0 - sine, -cosine};
        default:
            return {-cosine, sine};
    }
}

double atan2(double y, double x) {
    const double across = std::abs(x);
    const double up = std::abs(y);
    if (across == 0 && up == 0) return 0;
    const double slope = up > across ? across / up : up / across;
    if (std::isnan(slope)) return slope;
    // The series converges quickly on what is left after the nearest angle of the table.
    const int eighths = nearest_integer(slope * 8);
    const double known = eighths / 8.0;
    const double rest = (slope - known) / (1 + slope * known);
    double angle = arc_tangents[eighths] + rest * sum_of(inverse_odd_numbers, -rest * rest) * (1 / radians_per_degree);
    if (up > across) angle = 90 - angle;
    if (x < 0) angle = 180 - angle;
    return y < 0 ? -angle : angle;
}

double acos(double cosine) {
    const double x = std::clamp(cosine, -1.0, 1.0);
    return atan2(std::sqrt((1 - x) * (1 + x)), x);
}

double exp(double power) {
    if (std::isnan(power)) return power;
    power = std::clamp(power, -700.0, 700.0);
    const int doublings = nearest_integer(power * std::numbers::log2e);
    const double rest = power - doublings * std::numbers::ln2;
    return std::ldexp(sum_of(inverse_even_factorials, rest * rest) + rest * sum_of(inverse_odd_factorials, rest * rest),
                      doublings);
}

}  // namespace scorchcore::portable
