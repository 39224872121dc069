#include "platform/decimal.hpp"

#include <array>
#include <charconv>
#include <cmath>
#include <cstring>

#include <fast_float/fast_float.h>
#include <fmt/format.h>

namespace scorchcore {
namespace {

constexpr int most_decimals = 16;

constexpr auto powers_of_ten = [] {
    std::array<std::uint64_t, most_decimals + 1> powers{1};
    for (std::size_t at = 1; at < powers.size(); ++at) powers[at] = powers[at - 1] * 10;
    return powers;
}();

constexpr auto digit_pairs = [] {
    std::array<std::array<char, 2>, 100> pairs{};
    for (int at = 0; at < 100; ++at) pairs[at] = {static_cast<char>('0' + at / 10), static_cast<char>('0' + at % 10)};
    return pairs;
}();

/// With leading zeros.
void write_eight_digits(char* out, std::uint64_t number) {
    const auto high = static_cast<std::uint32_t>(number) / 10'000;
    const auto low = static_cast<std::uint32_t>(number) % 10'000;
    std::memcpy(out, &digit_pairs[high / 100], 2);
    std::memcpy(out + 2, &digit_pairs[high % 100], 2);
    std::memcpy(out + 4, &digit_pairs[low / 100], 2);
    std::memcpy(out + 6, &digit_pairs[low % 100], 2);
}

}  // namespace

// The digits come from fmt's Dragonbox, which takes half the time of std::to_chars. A test holds the two equal.
char* write_decimal(char* out, float value) {
    const float size = std::abs(value);
    if (size == 0) {
        *out = '0';
        return out + 1;
    }
    // Within this range a float needs at most `most_decimals`.
    if (size < 1e-7F || size > 1e7F)
        return std::to_chars(out, out + longest_decimal, value, std::chars_format::fixed).ptr;

    *out = '-';
    out += value < 0 ? 1 : 0;
    const auto whole = static_cast<std::uint32_t>(size);
    if (whole < 10) {
        *out++ = static_cast<char>('0' + whole);
    } else {
        out = std::to_chars(out, out + 8, whole).ptr;
    }
    const auto [significand, exponent] = fmt::detail::dragonbox::to_decimal(size);
    if (exponent >= 0) return out;
    // A fixed number of decimals is written and the rest cut off, which spares a branch for each digit.
    const int decimals = -exponent;
    const std::uint64_t fraction =
        (significand - whole * powers_of_ten[decimals]) * powers_of_ten[most_decimals - decimals];
    *out++ = '.';
    write_eight_digits(out, fraction / powers_of_ten[8]);
    if (decimals > 8) write_eight_digits(out + 8, fraction % powers_of_ten[8]);
    return out + decimals;
}

std::optional<double> read_decimal(std::string_view text) {
    double value = 0;
    const auto parsed = fast_float::from_chars(text.data(), text.data() + text.size(), value);
    return parsed.ec == std::errc() && parsed.ptr == text.data() + text.size() ? std::optional(value) : std::nullopt;
}

}  // namespace scorchcore
