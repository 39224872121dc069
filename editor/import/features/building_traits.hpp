#pragma once

// What a building's tags say of its height and looks, and a plausible guess where they say nothing.

#include "editor/import/features/map_feature.hpp"
#include "game/sim/random.hpp"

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

/// A car park, a station or a cellar with nothing above the ground.
bool is_buried(const Tags& tags);
/// Its base is above the ground.
bool is_raised(const Tags& tags);
/// Not afloat, on stilts, raised or buried, so that there is no water where it is.
bool stands_on_land(const Tags& tags);
/// Metres under a skybridge whose tags give no base; nothing for any other building.
std::optional<double> skybridge_clearance(const Tags& tags);
/// Whether `building`, or the `type` of OSM Buildings' GeoJSON, is one of these.
bool is_kind(const Tags& tags, std::initializer_list<std::string_view> kinds);
bool is_outhouse(const Tags& tags);
bool is_works(const Tags& tags);
bool is_temple(const Tags& tags);
bool is_house(const Tags& tags);
/// The name of a shipped style.
std::string choose_style(const Tags& tags, double height, double latitude, Random& random);

}  // namespace scorchcore
