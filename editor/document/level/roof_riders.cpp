#include "editor/document/level/roof_riders.hpp"

#include <algorithm>
#include <set>

#include "editor/document/level/transform.hpp"
#include "game/world/building_solids.hpp"

namespace scorchcore {
namespace {

/// Metres by which something may hover over a roof, or sink into it, and still stand on it.
constexpr double riding_tolerance = 0.5;

double underside_of(const LevelObject& object, const Terrain& terrain) {
    const auto parts = parts_of(object);
    if (parts.position) return terrain.height_at(*parts.position) + parts.position->z;
    return terrain.range_under(*parts.outline).first + *parts.base;
}

double top_of(const Building& building, const Terrain& terrain) {
    return terrain.range_under(building.footprint).first + building.height;
}

/// The height of the roof under the middle of an object.
double roof_under(const LevelObject& object, const Building& building, const Terrain& terrain) {
    if (building.roof.shape == RoofShape::flat) return top_of(building, terrain);
    const Extent own = extent_of(object);
    return roof_top_at(building, building_span(building, terrain), (own.min + own.max) / 2.0);
}

}  // namespace

RoofRiders::RoofRiders(const LevelDocument& document, const Selection& changing) {
    // Lowest first, so that a tier is moved before what stands on it.
    std::set<std::pair<double, ObjectKey>> supports;
    const auto add_support = [&](ObjectKey key) {
        const auto* building = document.find<Building>(key);
        if (building && !building->info.locked && document.has_raised_in(extent_of(building->footprint)))
            supports.emplace(top_of(*building, document.terrain()), key);
    };
    std::ranges::for_each(changing, add_support);
    std::set<ObjectKey> riding;
    while (!supports.empty()) {
        const ObjectKey support = supports.extract(supports.begin()).value().second;
        const Building& building = *document.find<Building>(support);
        const Extent roof = extent_of(building.footprint);
        for (const ObjectKey key : document.raised_in(roof)) {
            const LevelObject& object = document.object(key);
            const Extent own = extent_of(object);
            const double gap =
                underside_of(object, document.terrain()) - roof_under(object, building, document.terrain());
            // A walkway between two towers belongs to neither.
            const bool within =
                glm::all(glm::greaterThan(own.min, roof.min - 2.0)) && glm::all(glm::lessThan(own.max, roof.max + 2.0));
            if (key == support || info_of(object).locked || !within || std::abs(gap) > riding_tolerance ||
                !contains(building.footprint, building.holes, (own.min + own.max) / 2.0) || !riding.insert(key).second)
                continue;
            const bool is_changing = std::ranges::binary_search(changing, key);
            riders_.push_back({key, support, gap, is_changing});
            if (!is_changing) add_support(key);
        }
    }
}

Selection RoofRiders::keys() const {
    Selection keys;
    for (const Rider& rider : riders_) keys.push_back(rider.key);
    std::ranges::sort(keys);
    return keys;
}

void RoofRiders::follow(LevelDocument& document, const std::function<void(LevelObject&)>& move) const {
    for (const Rider& rider : riders_) {
        const auto* support = document.find<Building>(rider.support);
        if (!support || !document.objects()[rider.key] || (rider.is_changing && !move)) continue;
        LevelObject object = document.object(rider.key);
        if (move && !rider.is_changing) move(object);
        const double rise = to_millimetres(roof_under(object, *support, document.terrain()) + rider.gap -
                                           underside_of(object, document.terrain()));
        const auto parts = parts_of(object);
        for (double* height : {parts.position ? &parts.position->z : nullptr, parts.base, parts.height}) {
            if (height && rise != 0) *height = to_millimetres(*height + rise);
        }
        document.replace(rider.key, std::move(object));
    }
}

}  // namespace scorchcore
