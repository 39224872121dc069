#pragma once

#include <cmath>

namespace scorchcore {

/// The rules of every mode advance at this fixed rate.
inline constexpr int ticks_per_second = 60;
inline constexpr float tick_seconds = 1.0f / ticks_per_second;

/// Play ends before the count of ticks overflows: after about a year.
inline constexpr int last_tick = 2'000'000'000;

inline int to_ticks(float seconds) {
    return static_cast<int>(std::lround(seconds * ticks_per_second));
}

inline float to_seconds(int ticks) {
    return static_cast<float>(ticks) * tick_seconds;
}

}  // namespace scorchcore
