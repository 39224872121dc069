#include "editor/document/picking.hpp"

#include "game/world/prism.hpp"

namespace scorchcore {
namespace {

std::optional<Contact> cast(const Segment& ray, const Building& building, const Terrain& terrain) {
    const Extent area = extent_of(building.footprint);
    const Aabb at_most{{area.min, terrain.lowest() + std::min(building.base, 0.0)},
                       {area.max, terrain.highest() + building.height}};
    if (!clip(ray, at_most)) return std::nullopt;
    const BuildingSpan span = building_span(building, terrain);
    Prism prism{.heights = {span.bottom, span.top}};
    const auto add = [&](const Ring& ring) { add_ring(prism, std::vector<glm::vec2>(ring.begin(), ring.end())); };
    add(building.footprint);
    for (const Ring& hole : building.holes) add(hole);
    return cast(ray, prism);
}

bool covers(const Street& street, glm::dvec2 point) {
    for (std::size_t i = 1; i < street.path.size(); ++i) {
        if (glm::distance(point, nearest_on_segment(street.path[i - 1], street.path[i], point)) <= street.width / 2)
            return true;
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

    for (ObjectKey key = 0; key < document.objects().size(); ++key) {
        const LevelObject* object = document.objects()[key].get();
        if (!object || info_of(*object).hidden || !accept(*object)) continue;
        if (const auto* street = std::get_if<Street>(object)) {
            if (on_ground && covers(*street, found->point)) found->key = key;
            continue;
        }
        const auto* building = std::get_if<Building>(object);
        const auto contact = building ? cast(ray, *building, document.terrain()) : cast(ray, body_of(*object));
        if (!contact || contact->t <= 0 || contact->t >= nearest) continue;
        nearest = contact->t;
        found = Pick{ray.at(nearest), contact->normal, key};
        on_ground = false;
    }
    return found;
}

}  // namespace scorchcore
