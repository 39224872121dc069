#pragma once

#include "editor/import/elevation/height_field.hpp"
#include "editor/import/features/map_feature.hpp"

namespace scorchcore {

/// How many samples a town of this size gets.
glm::ivec2 town_samples(const Extent& bounds);

/// Gives the level its terrain, from the `relief` under it, the map's coast and its own areas of water, and gives each
/// lake its level. Its buildings and streets stay dry. A town with no relief, sea or deep water gets no terrain.
void shape_town_ground(Level& level, const std::vector<MapFeature>& features, std::optional<HeightField> relief,
                       ImportSummary& summary, Progress& progress);

/// Whether much of the ground is at exactly 0, as elevation files have the sea.
bool has_sea(const HeightField& relief);

/// Stores `heights` as the level's terrain, with `ends` or else their own range as its low and high.
void set_terrain(Level& level, const HeightField& heights, std::optional<glm::dvec2> ends, const char* palette);

}  // namespace scorchcore
