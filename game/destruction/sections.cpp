#include "game/destruction/sections.hpp"

#include <algorithm>
#include <cmath>
#include <span>

#include "game/geometry/angles.hpp"
#include "game/geometry/clipping.hpp"

namespace scorchcore {
namespace {

// Metres.
constexpr float usual_section = 16;
constexpr float longest_uncut = 22;
constexpr float far_outside = 1e8f;
/// A storey that shows less than this above the ground counts as buried.
constexpr float least_showing = 1.5f;
constexpr float most_sections = 200;

using Walls = std::vector<Prism::Wall>;

/// Twice the area on the left of closed rings of walls.
double doubled_area(std::span<const Prism::Wall> walls) {
    double area = 0;
    for (const Prism::Wall& wall : walls) {
        const glm::dvec2 from = wall.from - walls.front().from;
        const glm::dvec2 to = wall.to - walls.front().from;
        area += from.x * to.y - from.y * to.x;
    }
    return area;
}

/// The outline anticlockwise and the holes clockwise.
Walls with_inside_on_left(Walls walls) {
    for (auto first = walls.begin(); first != walls.end();) {
        auto last = std::find_if(first, walls.end(), [&](const Prism::Wall& wall) { return wall.to == first->from; });
        if (last != walls.end()) ++last;
        if ((doubled_area({first, last}) > 0) != (first == walls.begin())) {
            for (Prism::Wall& wall : std::span(first, last)) std::swap(wall.from, wall.to);
        }
        first = last;
    }
    return walls;
}

/// One side of a line across one of a section's axes.
struct Side {
    const Section& frame;
    int axis;
    float line;
    bool is_high;

    /// Metres by which a point lies on this side.
    float depth_of(glm::vec2 point) const { return (frame.place_of(point)[axis] - line) * (is_high ? 1.0f : -1.0f); }
    /// A point on the line belongs to the low side.
    bool holds(glm::vec2 point) const { return (frame.place_of(point)[axis] > line) == is_high; }
    /// The way along the line that has this side on its left.
    glm::vec2 along() const { return left_of(axis == 0 ? frame.axis : left_of(frame.axis)) * (is_high ? -1.0f : 1.0f); }
};

Walls walls_on(const Side& side, const Walls& walls, std::vector<glm::vec2>& crossings) {
    Walls kept;
    for (Prism::Wall wall : walls) {
        if (side.holds(wall.from) != side.holds(wall.to)) {
            const float from = side.depth_of(wall.from);
            const glm::vec2 crossing = wall.from + (wall.to - wall.from) * (from / (from - side.depth_of(wall.to)));
            (side.holds(wall.from) ? wall.to : wall.from) = crossing;
            crossings.push_back(crossing);
        } else if (!side.holds(wall.from)) {
            continue;
        }
        if (wall.from != wall.to) kept.push_back(wall);
    }
    return kept;
}

std::vector<Face> faces_on(const Side& side, const std::vector<Face>& faces) {
    std::vector<Face> kept;
    const auto depth_of = [&](glm::vec3 corner) { return side.depth_of(corner); };
    for (const Face& face : faces) {
        const auto inside = std::ranges::count_if(face, [&](glm::vec3 corner) { return depth_of(corner) > 0; });
        if (inside == 3) kept.push_back(face);
        if (inside == 3 || inside == 0) continue;
        const auto part = clipped(std::vector<glm::vec3>(face.begin(), face.end()), depth_of);
        for (std::size_t corner = 2; corner < part.size(); ++corner)
            kept.push_back({part[0], part[corner - 1], part[corner]});
    }
    return kept;
}

/// Upright faces from where the line cuts a roof down to its eaves.
void close_roof(const Side& side, const std::vector<Face>& roof, float eaves, std::vector<Face>& closing) {
    std::vector<Segment> edges;
    bool overhangs = false;
    for (const Face& face : roof) {
        std::vector<glm::vec3> ends;
        for (std::size_t corner = 0; corner < 3; ++corner) {
            const glm::vec3 from = face[corner];
            const glm::vec3 to = face[(corner + 1) % 3];
            if (side.holds(from) == side.holds(to)) continue;
            ends.push_back(from + (to - from) * (side.depth_of(from) / (side.depth_of(from) - side.depth_of(to))));
        }
        if (ends.empty() || std::abs(glm::dot(glm::vec2(ends[1] - ends[0]), side.along())) < 1e-3f) continue;
        if (glm::dot(glm::vec2(ends[1] - ends[0]), side.along()) < 0) std::swap(ends[0], ends[1]);
        const bool faces_down = glm::cross(face[1] - face[0], face[2] - face[0]).z < 0;
        overhangs |= faces_down;
        edges.push_back(faces_down ? Segment{ends[1], ends[0]} : Segment{ends[0], ends[1]});
    }
    glm::vec3 peak(0, 0, eaves);
    for (const Segment& edge : edges) peak = edge.from.z > peak.z ? edge.from : peak;
    // Straight down from the bulge of an onion would be outside it, so that is closed towards its middle.
    const auto foot_of = [&](glm::vec3 end) {
        return overhangs ? glm::vec3(glm::vec2(peak), end.z) : glm::vec3(glm::vec2(end), eaves);
    };
    for (const Segment& edge : edges) {
        if (foot_of(edge.to) != edge.to) closing.push_back({foot_of(edge.from), foot_of(edge.to), edge.to});
        if (foot_of(edge.from) != edge.from) closing.push_back({foot_of(edge.from), edge.to, edge.from});
    }
}

/// While a building is being cut, a section's `walls` are only those of the building itself.
Section part_on(const Side& side, const Section& whole) {
    Section part{.axis = whole.axis, .low = whole.low, .high = whole.high};
    (side.is_high ? part.low : part.high)[side.axis] = side.line;
    std::vector<glm::vec2> crossings;
    part.walls = {walls_on(side, whole.walls.walls, crossings), whole.walls.heights};
    part.cuts = walls_on(side, whole.cuts, crossings);
    const glm::vec2 along = side.along();
    std::ranges::stable_sort(crossings, {}, [&](glm::vec2 point) { return glm::dot(point, along); });
    for (std::size_t end = 1; end < crossings.size(); end += 2) {
        if (crossings[end - 1] != crossings[end]) part.cuts.push_back({crossings[end - 1], crossings[end]});
    }
    part.roof = faces_on(side, whole.roof);
    part.roof_cuts = faces_on(side, whole.roof_cuts);
    close_roof(side, whole.roof, whole.walls.heights.high, part.roof_cuts);
    return part;
}

std::vector<glm::vec2> corner_places(const Section& section) {
    std::vector<glm::vec2> places;
    for (const Walls* walls : {&section.walls.walls, &section.cuts}) {
        for (const Prism::Wall& wall : *walls) places.push_back(section.place_of(wall.from));
    }
    return places;
}

Box extent_of_places(const std::vector<glm::vec2>& places) {
    Box extent;
    for (const glm::vec2 place : places) extent.add(glm::vec3(place, 0));
    return extent;
}

/// A line near `wanted` that keeps away from corners, since a cut beside a wall would leave a sliver.
float line_near(float wanted, const std::vector<glm::vec2>& places, int axis) {
    constexpr float clear_enough = 1.5f;
    float best = wanted;
    float best_gap = -1;
    for (const float shift : {0.0f, 1.0f, -1.0f, 2.0f, -2.0f, 3.0f, -3.0f}) {
        float gap = clear_enough;
        for (const glm::vec2 place : places) gap = std::min(gap, std::abs(place[axis] - (wanted + shift)));
        if (gap <= best_gap) continue;
        best = wanted + shift;
        best_gap = gap;
    }
    return best;
}

/// `coarseness` is a factor on the size of sections.
void divide(Section section, float coarseness, std::vector<Section>& sections) {
    const std::vector<glm::vec2> places = corner_places(section);
    if (places.size() < 3) return;
    const Box extent = extent_of_places(places);
    const int axis = extent.size().x >= extent.size().y ? 0 : 1;
    const float length = extent.size()[axis];
    if (length <= longest_uncut * coarseness) return sections.push_back(std::move(section));
    const float count = std::max(std::round(length / (usual_section * coarseness)), 2.0f);
    const float line = line_near(extent.min[axis] + length * std::floor(count / 2) / count, places, axis);
    for (const bool is_high : {false, true})
        divide(part_on({section, axis, line, is_high}, section), coarseness, sections);
}

void finish(Section& section, const BreakableBuilding& building, const Terrain& terrain) {
    Walls& walls = section.walls.walls;
    walls.insert(walls.end(), section.cuts.begin(), section.cuts.end());
    index_walls(section.walls);
    section.area = static_cast<float>(std::abs(doubled_area(walls)) / 2);
    section.bounds = bounds_of(section.walls);
    for (const Face& face : section.roof) {
        for (const glm::vec3 corner : face) section.bounds.max.z = std::max(section.bounds.max.z, corner.z);
    }
    Span ground{terrain.highest(), terrain.lowest()};
    for (const Prism::Wall& wall : walls) {
        const float height = terrain.height_at(wall.from);
        ground = {std::min(ground.low, height), std::max(ground.high, height)};
    }
    section.bounds.min.z = std::min(std::max(section.bounds.min.z, ground.low), section.bounds.max.z);
    while (section.foot_storey + 1 < building.storeys &&
           building.floor_of(section.foot_storey + 1) < ground.high + least_showing)
        ++section.foot_storey;
}

}  // namespace

double footprint_area(const Prism& walls) {
    return std::abs(doubled_area(with_inside_on_left(walls.walls))) / 2;
}

std::vector<Section> sections_of(const BreakableBuilding& building, const World& whole) {
    const auto& prism = std::get<Prism>(whole.solids()[building.solids.first].shape);
    const Prism::Wall& longest = *std::ranges::max_element(
        prism.walls, {}, [](const Prism::Wall& wall) { return glm::distance(wall.from, wall.to); });
    Section all{.axis = unit_or(longest.to - longest.from, {1, 0}),
                .low = glm::vec2(-far_outside),
                .high = glm::vec2(far_outside),
                .walls = {with_inside_on_left(prism.walls), prism.heights}};
    if (building.solids.count > 1)
        all.roof = std::get<Polyhedron>(whole.solids()[building.solids.first + 1].shape).faces();
    const glm::vec2 counts = glm::vec2(extent_of_places(corner_places(all)).size()) / usual_section;
    const float coarseness =
        std::max({1.0f, std::sqrt(counts.x * counts.y / most_sections), std::max(counts.x, counts.y) / most_sections});
    std::vector<Section> sections;
    divide(std::move(all), coarseness, sections);
    for (Section& section : sections) finish(section, building, whole.terrain());
    return sections;
}

}  // namespace scorchcore
