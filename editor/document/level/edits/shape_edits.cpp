#include "editor/document/level/edits/shape_edits.hpp"

#include <algorithm>

#include <glm/geometric.hpp>

#include "editor/document/level/edits/object_edits.hpp"
#include "editor/document/level/transform.hpp"
#include "editor/outlines/outlines.hpp"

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
    const auto parts = parts_of(object);
    if (parts.path) return {parts.path};
    if (!parts.outline) return {};
    std::vector<Ring*> rings{parts.outline};
    if (parts.holes) {
        for (Ring& hole : *parts.holes) rings.push_back(&hole);
    }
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

void insert_corner(LevelObject& object, Corner after, glm::dvec2 point) {
    std::vector<glm::dvec2>& line = *lines_of(object)[after.line];
    const auto next = static_cast<std::ptrdiff_t>(after.index + 1);
    line.insert(line.begin() + next, point);
    if (auto* street = std::get_if<Street>(&object); street && !street->rises.empty()) {
        std::vector<double>& rises = street->rises;
        rises.insert(rises.begin() + next, to_millimetres((rises[after.index] + rises[after.index + 1]) / 2));
    }
}

bool remove_corner(LevelObject& object, Corner corner) {
    std::vector<glm::dvec2>& line = *lines_of(object)[corner.line];
    const auto parts = parts_of(object);
    const auto index = static_cast<std::ptrdiff_t>(corner.index);
    if (line.size() > (parts.outline ? 3 : 2)) {
        line.erase(line.begin() + index);
        if (auto* street = std::get_if<Street>(&object); street && !street->rises.empty())
            street->rises.erase(street->rises.begin() + index);
        return true;
    }
    if (corner.line > 0) parts.holes->erase(parts.holes->begin() + static_cast<std::ptrdiff_t>(corner.line - 1));
    return corner.line > 0;
}

void set_outlines(LevelDocument& document, ObjectKey key, const std::vector<Polygon>& outlines) {
    if (outlines.empty()) return document.remove({key});
    LevelObject object = document.object(key);
    const auto parts = parts_of(object);
    for (const Polygon& outline : outlines) {
        *parts.outline = stored(outline.outline);
        parts.holes->clear();
        for (const Ring& hole : outline.holes) parts.holes->push_back(stored(hole));
        if (&outline == outlines.data()) {
            document.replace(key, object);
        } else {
            info_of(object).id.clear();
            document.add(object);
        }
    }
}

void cut_buildings(LevelDocument& document, const Ring& cutter) {
    const Extent reach = extent_of(cutter);
    Selection keys = document.keys_where([&](const LevelObject& object) {
        return parts_of(object).outline && is_pickable(object) && overlaps(extent_of(object), reach);
    });
    const auto selected = [&](ObjectKey key) { return document.is_selected(key); };
    std::erase_if(keys, [&](ObjectKey key) { return document.find<Zone>(key) && !selected(key); });
    const auto is_area = [&](ObjectKey key) { return document.find<Building>(key) == nullptr; };
    if (std::ranges::any_of(keys, selected)) {
        std::erase_if(keys, std::not_fn(selected));
    } else if (!std::ranges::all_of(keys, is_area)) {
        std::erase_if(keys, is_area);
    }
    for (const ObjectKey key : keys) {
        const auto parts = parts_of(document.object(key));
        const Polygon whole{*parts.outline, *parts.holes};
        const std::vector<Polygon> pieces = subtract(whole, cutter);
        if (pieces.size() != 1 || std::abs(area_of(pieces.front()) - area_of(whole)) > 1e-6)
            set_outlines(document, key, pieces);
    }
}

}  // namespace scorchcore
