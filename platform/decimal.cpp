#include "platform/decimal.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstring>

#include <fmt/format.h>

namespace scorchcore {

// The digits come from fmt's Dragonbox, which takes half the time of std::to_chars. A test holds the two equal.
char* write_decimal(char* out, float value) {
    const float size = std::abs(value);
    if (size == 0) {
        *out = '0';
        return out + 1;
    }
    if (size < 1e-20F || size > 1e7F)
        return std::to_chars(out, out + longest_decimal, value, std::chars_format::fixed).ptr;

    const auto [significand, exponent] = fmt::detail::dragonbox::to_decimal(size);
    // The digits end at the middle of a field of zeros, so copies of a fixed length bring any zeros that are needed.
    constexpr int middle = 32;
    char field[2 * middle];
    std::memset(field, '0', sizeof field);
    const fmt::format_int digits(significand);
    const auto count = static_cast<int>(digits.size());
    for (int at = 0; at < count; ++at) field[middle - count + at] = digits.data()[at];
    const char* point = field + middle + exponent;
    const int whole = std::max(count + exponent, 1);
    *out = '-';
    out += value < 0 ? 1 : 0;
    std::memcpy(out, point - whole, 8);
    out += whole;
    if (exponent >= 0) return out;
    *out++ = '.';
    std::memcpy(out, point, middle);
    return out - exponent;
}

}  // namespace scorchcore
