#include "editor/import/town/land_under_buildings.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "editor/import/features/building_traits.hpp"
#include "editor/outlines/outlines.hpp"
#include "game/geometry/grid.hpp"

namespace scorchcore {
namespace {

/// Parts seldom meet their outline exactly, and the thinnest strip between them would dam a river.
Ring widened(const Ring& ring) {
    Ring loop = ring;
    loop.push_back(ring.front());
    const std::vector<Polygon> band = band_along(loop, 1);
    return band.empty() ? ring : band.front().outline;
}

Box box_round(const Extent& extent) {
    return {{extent.min, 0}, {extent.max, 0}};
}

}  // namespace

std::vector<Polygon> land_under_buildings(const std::vector<MapFeature>& features, const Extent& bounds,
                                          Progress& progress) {
    struct Part {
        Polygon polygon;
        bool is_raised;
        bool is_taken = false;
    };
    std::vector<Part> parts;
    Grid grid(box_round(bounds), 50);
    for (const MapFeature& feature : features) {
        if (feature.kind != FeatureKind::part || is_buried(feature.tags)) continue;
        progress.report(0);
        for (const Polygon& polygon : feature.polygons) {
            for (Polygon& valid : repaired(polygon.outline, polygon.holes)) {
                if (is_raised(feature.tags)) valid.outline = widened(valid.outline);
                grid.insert(static_cast<Grid::Id>(parts.size()), box_round(extent_of(valid.outline)));
                parts.push_back({std::move(valid), is_raised(feature.tags)});
            }
        }
    }
    std::vector<Polygon> land;
    for (const MapFeature& feature : features) {
        if (feature.kind != FeatureKind::building || !stands_on_land(feature.tags)) continue;
        progress.report(0);
        for (const Polygon& polygon : feature.polygons) {
            std::vector<Polygon> pieces = repaired(polygon.outline, polygon.holes);
            if (pieces.empty()) continue;
            std::vector<const Ring*> raised;
            std::vector<Part*> standing;
            grid.query(box_round(extent_of(polygon.outline)), [&](Grid::Id id) {
                Part& part = parts[id];
                part.is_raised ? raised.push_back(&part.polygon.outline) : standing.push_back(&part);
            });
            if (!raised.empty()) {
                pieces = subtract_all(pieces, raised);
                for (Part* part : standing) {
                    if (!std::exchange(part->is_taken, true)) pieces.push_back(part->polygon);
                }
            }
            std::ranges::move(pieces, std::back_inserter(land));
        }
    }
    return land;
}

}  // namespace scorchcore
