#pragma once

#include "editor/import/map_feature.hpp"

namespace scorchcore {

/// Metres of carriageway, path or track bed; nothing for what is none, or is drawn as part of another, as a pavement
/// is.
std::optional<double> street_width(const Tags& tags);
/// As a line it is a low footbridge, and as an area paved land.
bool is_pier(const Tags& tags);
/// In a tunnel or a cellar.
bool is_under_ground(const Tags& tags);

/// The stretches of the features' streets, paths and railways that lie within `bounds`. Their ids are left to give.
/// They keep every point of the map's, by which raise_bridges() finds their junctions.
std::vector<Street> make_streets(const std::vector<MapFeature>& features, const Extent& bounds);
/// Drops the points at which a street on the ground hardly bends.
void straighten_streets(std::vector<Street>& streets);

}  // namespace scorchcore
