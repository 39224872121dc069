#pragma once

#include "editor/import/map_feature.hpp"

namespace scorchcore {

/// Metres of carriageway; nothing for what is no street above ground, such as a footpath or a tunnel.
std::optional<double> street_width(const Tags& tags);

/// The stretches of the features' streets that lie within `bounds`. Their ids are left to give.
std::vector<Street> make_streets(const std::vector<MapFeature>& features, const Extent& bounds);

}  // namespace scorchcore
