#pragma once

#include <functional>

#include <glm/common.hpp>

#include "editor/import/place_import.hpp"
#include "editor/import/tags.hpp"

namespace scorchcore {

/// A `bare_relation` is a multipolygon as they were mapped until 2017, with its tags on its outer way.
enum class FeatureKind : std::uint8_t { building, part, street, coast, water, green, fixture, bare_relation };

struct MapFeature {
    FeatureKind kind = FeatureKind::building;
    std::string id;  ///< as the source has it: "way/123"
    Tags tags;
    std::vector<Polygon> polygons;
    /// A street or a coast; one point for a fixture, such as a tree.
    std::vector<Ring> lines;

    Extent extent() const;
    void for_each_ring(const std::function<void(Ring&)>& visit);
};

/// How the buildings of a layer are told from its other polygons.
enum class LayerContent : std::uint8_t {
    tagged,     ///< as in OpenStreetMap: those that say so
    mixed,      ///< those that say so, or say nothing else
    footprints  ///< all of them
};

/// Makes a closed way of OpenStreetMap an area, unless it is a street or a coast.
void close_into_area(MapFeature& way);
/// Keeps a way that is a multipolygon's outer ring from filling its courtyards: it goes if the multipolygon is of its
/// own kind, and takes the courtyards of a bare one.
void settle_outer_ways(std::vector<MapFeature>& features);

/// What the feature is to a level, from its tags and shapes; nothing if it is of no use.
std::optional<FeatureKind> classify(const MapFeature& feature, LayerContent content);

/// Levels are written to the centimetre.
template <typename T>
T to_centimetres(T metres) {
    return glm::round(metres * 100.0) / 100.0 + 0.0;
}

/// Names an object after its feature, and notes where it came from.
ObjectInfo info_from(const MapFeature& feature);

/// Counts a building as left out, and names it.
void skip_building(const MapFeature& building, std::string_view reason, ImportSummary& summary);

}  // namespace scorchcore
