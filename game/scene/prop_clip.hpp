#pragma once

#include <cstdint>
#include <string>

namespace scorchcore {

/// A moment of a clip that a prop plays.
struct PropClip {
    std::uint32_t prop = 0;  ///< Its index among the level's.
    std::string clip;
    float seconds = 0;
};

}  // namespace scorchcore
