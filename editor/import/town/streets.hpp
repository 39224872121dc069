#pragma once

#include "editor/import/features/map_feature.hpp"

namespace scorchcore {

/// The stretches of the features' streets, paths and railways that lie within `bounds`. Their ids are left to give.
/// They keep every point of the map's, by which raise_bridges() finds their junctions.
std::vector<Street> make_streets(const std::vector<MapFeature>& features, const Extent& bounds);
/// Drops the points at which a street on the ground hardly bends.
void straighten_streets(std::vector<Street>& streets);

}  // namespace scorchcore
