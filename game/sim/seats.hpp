#pragma once

#include <array>
#include <cstddef>

#include <glm/vec3.hpp>

namespace scorchcore {

/// The most players that any mode has.
inline constexpr std::size_t most_seats = 8;
/// Teams count from 1, and 0 is no team.
inline constexpr int most_teams = 4;
inline constexpr std::size_t longest_name = 24;  ///< Bytes.

/// What a seat is called, and how it looks, until somebody chooses otherwise.
struct SeatStyle {
    const char* name;
    glm::vec3 color;
};

inline constexpr std::array<SeatStyle, most_seats> seat_styles{{{"Red", {1, 0.3f, 0.25f}},
                                                                {"Blue", {0.3f, 0.62f, 1}},
                                                                {"Gold", {1, 0.82f, 0.2f}},
                                                                {"Violet", {0.75f, 0.45f, 1}},
                                                                {"Teal", {0.2f, 0.92f, 0.82f}},
                                                                {"Orange", {1, 0.55f, 0.15f}},
                                                                {"Pink", {1, 0.5f, 0.75f}},
                                                                {"White", {0.95f, 0.95f, 0.95f}}}};

}  // namespace scorchcore
