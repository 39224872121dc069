#include "game/meshing/tree_room.hpp"

#include <cmath>

#include "game/geometry/grid.hpp"
#include "game/meshing/area_mesh.hpp"
#include "game/world/building_solids.hpp"

namespace scorchcore {

std::vector<Plant> trees_with_room(const Area& forest, const Terrain& terrain, StreetCover& streets,
                                   const TreeObstacles& obstacles) {
    constexpr float crown_radius = 3;
    constexpr std::size_t most_looked_at = 64;
    const Extent extent = extent_of(forest.outline);
    const Box box{{extent.min, 0}, {extent.max, 0}};
    Grid grid(box, std::max({box.size().x, box.size().y, 16.0f}) / 16);
    std::vector<Prism> outlines;
    const auto add = [&](const Ring& outline, const std::vector<Ring>& holes) {
        if (!overlaps(extent_of(outline), extent)) return;
        Prism prism = prism_of(outline, holes, {});
        if (prism.walls.empty()) return;
        grid.insert(static_cast<Grid::Id>(outlines.size()), bounds_of(prism));
        outlines.push_back(std::move(prism));
    };
    for (const Building* building : obstacles.buildings) add(building->footprint, building->holes);
    const double size = std::abs(signed_area(forest.outline));
    for (const Area* area : obstacles.areas) {
        if (area->kind == AreaKind::water ||
            (area->kind != AreaKind::forest && std::abs(signed_area(area->outline)) < size))
            add(area->outline, area->holes);
    }
    streets.look_in(extent);
    return forest_trees(forest, terrain, [&](glm::vec2 point) {
        bool taken = false;
        grid.query_some(Box{{point - crown_radius, 0}, {point + crown_radius, 0}}, 0, most_looked_at,
                        [&](Grid::Id id) { taken = taken || column_span(outlines[id], point, crown_radius); });
        return taken || streets.covers(point, crown_radius);
    });
}

}  // namespace scorchcore
