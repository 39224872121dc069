#pragma once

#include <functional>

#include <glm/common.hpp>

#include "editor/import/features/import_request.hpp"
#include "editor/import/features/tags.hpp"

namespace scorchcore {

/// `bare_ground` is paving or sand, a `waterway` is the center line of a river, and a `tunnel` is only counted.
/// A `bare_relation` is a multipolygon as they were mapped until 2017, with its tags on its outer way.
enum class FeatureKind : std::uint8_t {
    building,
    part,
    street,
    coast,
    water,
    green,
    fixture,
    bare_relation,
    bare_ground,
    waterway,
    tunnel
};

struct MapFeature {
    FeatureKind kind = FeatureKind::building;
    std::string id;  ///< as the source has it: "way/123"
    Tags tags;
    std::vector<Polygon> polygons;
    /// A street, a waterway or a coast; one point for a fixture, such as a tree.
    std::vector<Ring> lines;

    /// Water, a lawn, a square or the like.
    bool is_area() const {
        return kind == FeatureKind::water || kind == FeatureKind::green || kind == FeatureKind::bare_ground;
    }
    Extent extent() const;
    void for_each_ring(const std::function<void(Ring&)>& visit);
};

/// How the buildings of a layer are told from its other polygons.
enum class LayerContent : std::uint8_t {
    tagged,     ///< as in OpenStreetMap: those that say so
    mixed,      ///< those that say so, or say nothing else
    footprints  ///< all of them
};

/// Makes a closed way of OpenStreetMap an area, unless it is a street, a railway, a waterway or a coast.
void close_into_area(MapFeature& way);
/// Keeps a way that is a multipolygon's outer ring from filling its courtyards: it goes if the multipolygon is of its
/// own kind, and takes the courtyards of a bare one.
void settle_outer_ways(std::vector<MapFeature>& features);

/// What the feature is to a level, from its tags and shapes; nothing if it is of no use.
std::optional<FeatureKind> classify(const MapFeature& feature, LayerContent content);

/// What covers an area with these tags, if they say.
std::optional<AreaKind> area_kind(const Tags& tags);

/// Levels are written to the centimetre.
template <typename T>
T to_centimetres(T metres) {
    return glm::round(metres * 100.0) / 100.0 + 0.0;
}

/// Names an object after its feature, and notes where it came from.
ObjectInfo info_from(const MapFeature& feature);
/// The id of the feature that info_from() was given.
const std::string& source_of(const ObjectInfo& info);

/// "way/12 (Long Lake)", for a warning.
std::string label_of(const MapFeature& feature);
/// Metres across. An area that is larger is named when it is lost.
inline constexpr double large_area = 50;
/// Counts an area that lies outside the level, and notes it if it is large water. Other features are passed over.
/// `scale` is the metres in a unit of its coordinates.
void crop_area_away(const MapFeature& feature, glm::dvec2 scale, ImportSummary& summary);

/// Counts a building as left out, and names it.
void skip_building(const MapFeature& building, std::string_view reason, ImportSummary& summary);

}  // namespace scorchcore
