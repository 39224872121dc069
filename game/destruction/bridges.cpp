#include <algorithm>

#include "game/destruction/site.hpp"

namespace scorchcore {
namespace {

/// The load that a span or a pier takes.
constexpr float bay_strength = 500;

bool is_pier(std::uint32_t bay) {
    return bay % 2 == 1;
}

float distance_to_block(const Polyhedron& block, glm::vec3 point) {
    const Span heights{block.bounds().min.z, block.bounds().max.z};
    const glm::vec2 nearest =
        column_span(block, point, 0) ? glm::vec2(point) : closest_point_between(block, point, heights);
    return glm::distance(point, {nearest, std::clamp(point.z, heights.low, heights.high)});
}

/// Calls `visit(id, block)` for the blocks that a bay has in the whole level.
template <typename Visit>
void each_block(const Breakables& breakables, std::uint32_t street, std::uint32_t bay, Visit visit) {
    const SolidRun run = breakables.bridges.at(street);
    for (Grid::Id id = run.first; id < run.end(); ++id) {
        const Solid& solid = breakables.whole->solids()[id];
        if (solid.part == bay) visit(id, std::get<Polyhedron>(solid.shape));
    }
}

void drop_bay(Site& site, std::uint32_t street, std::uint32_t bay, const Blast& blast) {
    const Box box = remove_bay(site, street, bay);
    if (box.empty()) return;
    site.destruction.bays[{street, bay}] = 1;
    site.destruction.collapses.push_back({true, street, bay, Span{box.min.z, box.max.z},
                                          unit_or(glm::vec2(blast.center - box.center()), {1, 0}),
                                          site.destruction.tick, blast.culprit});
    site.work += 2 * work_of_a_collapse;
    drop_props(site, box, blast.culprit);
}

}  // namespace

Box remove_bay(Site& site, std::uint32_t street, std::uint32_t bay) {
    Box box;
    each_block(site.breakables, street, bay, [&](Grid::Id id, const Polyhedron& block) {
        if (site.world.solids()[id].surface != Surface::bridge) return;
        box.add(block.bounds());
        site.destruction.removed.push_back(site.world.solids()[id]);
        site.world.remove_solid(id);
    });
    if (!box.empty()) site.aftermath.changed.push_back(box);
    return box;
}

void hit_bay(Site& site, const PendingHit& hit) {
    const Blast& blast = hit.blast;
    float distance = blast.radius;
    site.world.grid().query(grown({blast.center, blast.center}, blast.radius), [&](Grid::Id id) {
        const Solid& solid = site.world.solids()[id];
        if (solid.surface == Surface::bridge && solid.source == hit.object && solid.part == hit.part)
            distance = std::min(distance, distance_to_block(std::get<Polyhedron>(solid.shape), blast.center));
    });
    site.work += 4;
    const float load = load_at(blast, distance);
    if (load <= 0) return;
    float& wear = site.destruction.bays[{hit.object, hit.part}];
    wear = std::min(wear + load / bay_strength, 1.0f);
    if (wear < 1) return;
    drop_bay(site, hit.object, hit.part, blast);
    if (!is_pier(hit.part)) return;
    for (const std::uint32_t span : {hit.part - 1, hit.part + 1}) drop_bay(site, hit.object, span, blast);
}

Prism plan_of_bay(const Breakables& breakables, std::uint32_t street, std::uint32_t bay) {
    std::vector<glm::vec2> corners;
    each_block(breakables, street, bay, [&](Grid::Id, const Polyhedron& block) {
        for (const Face& face : block.faces()) corners.insert(corners.end(), face.begin(), face.end());
    });
    Prism plan;
    add_ring(plan, convex_hull(std::move(corners)));
    return plan;
}

float load_to_break_bay(const Destruction& destruction, const Solid& solid) {
    const auto worn = destruction.bays.find({solid.source, solid.part});
    return bay_strength * (1 - (worn == destruction.bays.end() ? 0 : worn->second));
}

}  // namespace scorchcore
