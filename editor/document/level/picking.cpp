#include "editor/document/level/picking.hpp"

#include <algorithm>
#include <cmath>

#include "formats/limits.hpp"
#include "game/geometry/prism.hpp"
#include "game/world/bridge.hpp"
#include "game/world/building_solids.hpp"

namespace scorchcore {
namespace {

std::optional<Contact> nearer(std::optional<Contact> a, std::optional<Contact> b) {
    return a && (!b || a->t <= b->t) ? a : b;
}

std::optional<Contact> cast_at_building(const Segment& ray, const Building& building, const Terrain& terrain) {
    const Extent area = extent_of(building.footprint);
    const Box at_most{{area.min, terrain.lowest() + std::min(building.base, 0.0)},
                      {area.max, terrain.highest() + building.height}};
    if (!clip(ray, at_most)) return std::nullopt;
    const BuildingSpan span = building_span(building, terrain);
    const std::optional<Polyhedron> roof = roof_solid(building, span);
    return nearer(roof ? cast(ray, *roof) : std::nullopt,
                  cast(ray, prism_of(building.footprint, building.holes, {span.bottom, span.eaves})));
}

std::optional<Contact> cast_at_deck(const Segment& ray, const Street& bridge, const Terrain& terrain) {
    const Extent line = extent_of(bridge.path);
    if (!clip(ray, Box{{line.min - bridge.width, -limits::coordinate}, {line.max + bridge.width, limits::coordinate}}))
        return std::nullopt;
    StreetCover no_streets({});
    std::optional<Contact> first;
    for (const BridgeBlock& block : bridge_shape(bridge, terrain, no_streets).blocks) {
        if (block.part == BridgeBlock::Part::deck) first = nearer(first, cast(ray, Polyhedron(block.faces(), false)));
    }
    return first;
}

bool band_covers(const std::vector<glm::dvec2>& path, double width, glm::dvec2 point) {
    for (std::size_t i = 1; i < path.size(); ++i) {
        if (glm::distance(point, nearest_on_segment(path[i - 1], path[i], point)) <= width / 2) return true;
    }
    return false;
}

}  // namespace

std::optional<Pick> pick(const LevelDocument& document, const Segment& ray, const BodyOf& body_of,
                         const std::function<bool(const LevelObject&)>& accept) {
    const std::optional<float> ground = document.terrain().intersect(ray.from, ray.to);
    // From below the ground, everything would be hidden.
    float nearest = ground && *ground > 0 ? *ground : 2;
    std::optional<Pick> found;
    if (nearest <= 1) found = Pick{ray.at(nearest), document.terrain().normal_at(ray.at(nearest))};
    bool on_ground = found.has_value();
    // A street is picked before an area or a zone, and a small one of those before a large one.
    double smallest_cover = HUGE_VAL;

    for (ObjectKey key = 0; key < document.objects().size(); ++key) {
        const LevelObject* object = document.objects()[key].get();
        if (!object || info_of(*object).hidden || !accept(*object)) continue;
        const auto* street = std::get_if<Street>(object);
        if (street && !street->bridge) {
            if (!on_ground || !band_covers(street->path, street->width, found->point)) continue;
            found->key = key;
            smallest_cover = 0;
            continue;
        }
        if (const auto flat = parts_of(*object); flat.outline && !flat.height) {
            if (!on_ground || !contains(*flat.outline, *flat.holes, found->point) ||
                std::abs(signed_area(*flat.outline)) >= smallest_cover)
                continue;
            found->key = key;
            smallest_cover = std::abs(signed_area(*flat.outline));
            continue;
        }
        const auto* building = std::get_if<Building>(object);
        const auto contact = building ? cast_at_building(ray, *building, document.terrain())
                             : street ? cast_at_deck(ray, *street, document.terrain())
                                      : cast(ray, body_of(*object));

        if (!contact || contact->t <= 0 || contact->t >= nearest) continue;
        nearest = contact->t;
        found = Pick{ray.at(nearest), contact->normal, key};
        on_ground = false;
    }
    return found;
}

}  // namespace scorchcore
