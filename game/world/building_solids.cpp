#include "game/world/building_solids.hpp"

#include <algorithm>

#include "game/geometry/roof.hpp"

namespace scorchcore {

Prism prism_of(const Ring& outline, const std::vector<Ring>& holes, Span heights) {
    Prism prism{{}, heights};
    const auto add = [&](const Ring& ring) { add_ring(prism, std::vector<glm::vec2>(ring.begin(), ring.end())); };
    add(outline);
    if (!prism.walls.empty()) std::ranges::for_each(holes, add);
    index_walls(prism);
    return prism;
}

std::optional<Polyhedron> roof_solid(const Building& building, const BuildingSpan& span) {
    std::vector<Face> faces = roof_faces(building, span.eaves, span.top);
    if (faces.empty()) return std::nullopt;
    return Polyhedron(std::move(faces), true);
}

float roof_top_at(const Building& building, const BuildingSpan& span, glm::vec2 point, float radius) {
    const std::optional<Polyhedron> roof = roof_solid(building, span);
    const std::optional<Span> heights = roof ? column_span(*roof, point, std::max(radius, 1e-3f)) : std::nullopt;
    return heights ? heights->high : span.eaves;
}

}  // namespace scorchcore
