#pragma once

#include <cstdint>

#include <glm/vec2.hpp>

namespace scorchcore {

/// SplitMix64. Unlike the standard distributions, it gives the same numbers with every compiler.
/// Draw at most one number in an expression: compilers differ in which operand or argument they work out first.
struct Random {
    std::uint64_t state = 0;

    std::uint64_t next() {
        std::uint64_t bits = state += 0x9e3779b97f4a7c15;
        bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
        bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
        return bits ^ (bits >> 31);
    }
    /// From 0 up to, but not including, 1.
    float unit() { return static_cast<float>(next() >> 40) * 0x1p-24f; }
    float between(float low, float high) { return low + (high - low) * unit(); }
    /// Within a rectangle; x is drawn first.
    glm::vec2 point(glm::vec2 low, glm::vec2 high) {
        const float x = between(low.x, high.x);
        return {x, between(low.y, high.y)};
    }
    /// From 0 to count - 1.
    int below(int count) { return static_cast<int>(((next() >> 32) * static_cast<std::uint64_t>(count)) >> 32); }
    bool chance(float probability) { return unit() < probability; }

    bool operator==(const Random&) const = default;
};

}  // namespace scorchcore
