#pragma once

#include <string_view>

namespace scorchcore {

/// How a model file names the axes.
inline constexpr std::string_view axis_letters = "xyz";

}  // namespace scorchcore
