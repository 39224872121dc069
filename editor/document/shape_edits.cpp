#include "editor/document/shape_edits.hpp"

#include <algorithm>

#include <glm/geometric.hpp>

#include "editor/document/object_edits.hpp"
#include "editor/document/transform.hpp"

namespace scorchcore {
namespace {

double area_of(const Polygon& polygon) {
    double area = std::abs(signed_area(polygon.outline));
    for (const Ring& hole : polygon.holes) area -= std::abs(signed_area(hole));
    return area;
}

Ring stored(Ring ring) {
    for (glm::dvec2& corner : ring) corner = to_millimetres(corner);
    return ring;
}

}  // namespace

std::vector<std::vector<glm::dvec2>*> lines_of(LevelObject& object) {
    if (auto* street = std::get_if<Street>(&object)) return {&street->path};
    auto* building = std::get_if<Building>(&object);
    if (!building) return {};
    std::vector<Ring*> rings{&building->footprint};
    for (Ring& hole : building->holes) rings.push_back(&hole);
    return rings;
}

glm::dvec2 wall_normal(const Building& building, Corner wall) {
    const Ring& ring = wall.line == 0 ? building.footprint : building.holes[wall.line - 1];
    const glm::dvec2 along = ring[(wall.index + 1) % ring.size()] - ring[wall.index];
    const bool solid_on_left = (signed_area(ring) > 0) == (wall.line == 0);
    return along == glm::dvec2(0) ? glm::dvec2(1, 0)
                                  : glm::normalize(glm::dvec2(along.y, -along.x)) * (solid_on_left ? 1.0 : -1.0);
}

void push_wall(Building& building, Corner wall, double metres) {
    const glm::dvec2 normal = wall_normal(building, wall);
    Ring& ring = wall.line == 0 ? building.footprint : building.holes[wall.line - 1];
    const Ring before = ring;
    const auto slide = [&](std::size_t corner, std::size_t neighbour) {
        const glm::dvec2 side = before[corner % ring.size()] - before[neighbour % ring.size()];
        const double gain = glm::dot(side, normal);
        // Along a neighbour that is nearly in line with the wall, the corner would shoot away.
        const glm::dvec2 step = std::abs(gain) > 0.25 * glm::length(side) ? side / gain : normal;
        ring[corner % ring.size()] = to_millimetres(before[corner % ring.size()] + step * metres);
    };
    slide(wall.index, wall.index + ring.size() - 1);
    slide(wall.index + 1, wall.index + 2);
}

bool remove_corner(LevelObject& object, Corner corner) {
    std::vector<glm::dvec2>& line = *lines_of(object)[corner.line];
    auto* building = std::get_if<Building>(&object);
    if (line.size() > (building ? 3 : 2)) {
        line.erase(line.begin() + static_cast<std::ptrdiff_t>(corner.index));
        return true;
    }
    if (corner.line > 0) building->holes.erase(building->holes.begin() + static_cast<std::ptrdiff_t>(corner.line - 1));
    return corner.line > 0;
}

void set_outlines(LevelDocument& document, ObjectKey key, const std::vector<Polygon>& outlines) {
    if (outlines.empty()) return document.remove({key});
    Building building = *document.find<Building>(key);
    for (const Polygon& outline : outlines) {
        building.footprint = stored(outline.outline);
        building.holes.clear();
        for (const Ring& hole : outline.holes) building.holes.push_back(stored(hole));
        if (&outline == outlines.data()) {
            document.replace(key, building);
        } else {
            building.info.id.clear();
            document.add(building);
        }
    }
}

void cut_buildings(LevelDocument& document, const Ring& cutter) {
    const Extent reach = extent_of(cutter);
    Selection keys = document.keys_where([&](const LevelObject& object) {
        return std::holds_alternative<Building>(object) && is_pickable(object) && overlaps(extent_of(object), reach);
    });
    const auto selected = [&](ObjectKey key) { return document.is_selected(key); };
    if (std::ranges::any_of(keys, selected)) std::erase_if(keys, std::not_fn(selected));
    for (const ObjectKey key : keys) {
        const Building& building = *document.find<Building>(key);
        const Polygon whole{building.footprint, building.holes};
        const std::vector<Polygon> pieces = subtract(whole, cutter);
        if (pieces.size() != 1 || std::abs(area_of(pieces.front()) - area_of(whole)) > 1e-6)
            set_outlines(document, key, pieces);
    }
}

}  // namespace scorchcore
