#pragma once

#include <cstddef>

namespace scorchcore {

/// The room that `write_decimal` needs.
inline constexpr std::size_t longest_decimal = 56;

/// Writes the shortest decimal that reads back as the finite `value`, without
/// an exponent, and returns its end.
char* write_decimal(char* out, float value);

}  // namespace scorchcore
