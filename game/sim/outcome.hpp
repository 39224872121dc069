#pragma once

#include <array>
#include <cstdint>

namespace scorchcore {

enum class Outcome : std::uint8_t { playing, won, lost, draw };

inline const char* outcome_name(Outcome outcome) {
    constexpr std::array names{"playing", "won", "lost", "draw"};
    return names.at(static_cast<std::size_t>(outcome));
}

}  // namespace scorchcore
