#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

namespace scorchcore {

/// The room that `write_decimal` needs.
inline constexpr std::size_t longest_decimal = 56;

/// Writes the shortest decimal that reads back as the finite `value`, without
/// an exponent, and returns its end.
char* write_decimal(char* out, float value);

/// The number that is the whole text, as std::from_chars reads it. Not every standard library has that for doubles.
std::optional<double> read_decimal(std::string_view text);

}  // namespace scorchcore
