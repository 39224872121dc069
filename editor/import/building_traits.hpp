#pragma once

// What a building's tags say of its height and looks, and a plausible guess where they say nothing.

#include "editor/import/map_feature.hpp"
#include "game/world/random.hpp"

namespace scorchcore {

/// Metres above the ground.
struct StatedHeights {
    std::optional<double> base;
    std::optional<double> top;
};

/// Counts and names the heights that cannot be understood. `unit` is the metres of a bare number.
StatedHeights stated_heights(const MapFeature& feature, double unit, ImportSummary& summary);

/// `usual` is the median of the heights that the town states, if it states enough.
double guess_height(const Tags& tags, double area, std::optional<double> usual, Random& random);

/// A canopy is only its roof.
bool is_canopy(const Tags& tags);

/// The name of a shipped style.
std::string choose_style(const Tags& tags, double height, double latitude, Random& random);

}  // namespace scorchcore
