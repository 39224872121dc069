#include <algorithm>
#include <cmath>
#include <limits>
#include <tuple>

#include "game/destruction/site.hpp"

namespace scorchcore {
namespace {

/// Metres. A blast wider than this does more than its damage to what it strikes.
constexpr float narrow_blast = 5;
/// Ticks after a collapse begins at which what stood on it follows.
constexpr int support_delay = 6;

/// The kind of object that a solid is part of, if it is one that can break.
std::optional<Surface> breakable_kind(const Breakables& breakables, const Solid& solid) {
    switch (solid.surface) {
        case Surface::building:
        case Surface::roof:
            return breakables.buildings[solid.source].strength > 0 ? std::optional(Surface::building) : std::nullopt;
        case Surface::prop:
        case Surface::wreck:
            return breakables.props[solid.source].strength > 0 ? std::optional(Surface::prop) : std::nullopt;
        case Surface::bridge:
            return Surface::bridge;
        default:
            return std::nullopt;
    }
}

/// No more than the distance to a solid, and exact for all but roofs and bridges.
float least_distance(const Solid& solid, glm::vec3 point) {
    if (const auto* box = std::get_if<OrientedBox>(&solid.shape))
        return glm::distance(closest_point(*box, point), point);
    const auto* prism = std::get_if<Prism>(&solid.shape);
    if (!prism) return bounds_of(solid).distance_to(point);
    const glm::vec2 nearest = covers(*prism, point) ? glm::vec2(point) : closest_wall_point(*prism, point);
    return glm::distance(point, {nearest, std::clamp(point.z, prism->heights.low, prism->heights.high)});
}

bool is_behind_wall(const World& world, const OrientedBox& box, glm::vec3 center) {
    const auto is_walled_off = [&](glm::vec3 point) {
        const Segment line{center, point};
        bool is_blocked = false;
        world.grid().query(line, [&](Grid::Id id) {
            const Solid& solid = world.solids()[id];
            const bool is_wall = solid.surface == Surface::building || solid.surface == Surface::roof;
            const auto contact = is_wall ? cast(line, solid) : std::nullopt;
            // A wall shields nothing from a blast inside it, nor a prop that leans on its near side.
            is_blocked |= contact && contact->t > 0 && contact->t < 0.99f;
            return is_blocked ? 0.0f : 1.0f;
        });
        return is_blocked;
    };
    return is_walled_off(closest_point(box, center)) && is_walled_off(box.center);
}

void work_off_hits(Site& site, int most_work) {
    std::deque<PendingHit>& pending = site.destruction.pending;
    for (; !pending.empty() && site.work < most_work; pending.pop_front()) {
        PendingHit& hit = pending.front();
        if (hit.surface == Surface::building && !hit_building(site, hit, most_work)) return;
        if (hit.surface == Surface::bridge) hit_bay(site, hit);
        if (hit.surface == Surface::prop) hit_prop(site, hit);
    }
}

/// The space that what falls took up. It has no walls for a part that the level lacks.
Prism volume_of(const Site& site, const Collapse& collapse) {
    Prism volume;
    if (collapse.is_bridge) {
        volume = plan_of_bay(site.breakables, collapse.object, collapse.part);
    } else if (const DamagedBuilding* building = site.destruction.find_building(collapse.object)) {
        volume = building->shapes->at(collapse.part).walls;
    }
    volume.heights = collapse.heights;
    return volume;
}

void advance_collapse(Site& site, const Collapse& collapse) {
    /// Metres of masonry that a bridge's deck counts as.
    constexpr float deck_load = 6;
    const int age = site.destruction.tick - collapse.began_at;
    if (age != support_delay && age != Collapse::impact_delay) return;
    Prism volume = volume_of(site, collapse);
    if (volume.walls.empty()) return;
    if (age == support_delay) return drop_unsupported(site, bounds_of(volume), collapse.lean, collapse.culprit);
    const float height = collapse.is_bridge ? deck_load : collapse.heights.high - collapse.heights.low;
    volume.heights.low = site.world.bounds().min.z;
    site.aftermath.crushes.push_back({std::move(volume), std::clamp(height / 4, 2.0f, 6.0f), height, collapse.culprit});
}

}  // namespace

Box Crush::reach() const {
    return grown(bounds_of(volume), margin);
}

float Crush::load_on(const Cylinder& body) const {
    // What is still level with its top stands on a neighbour, or has flown clear.
    if (body.foot.z > volume.heights.high - 1) return 0;
    const glm::vec2 place(body.foot);
    const float gap = covers(volume, place) ? 0 : glm::distance(closest_wall_point(volume, place), place) - body.radius;
    return height * std::clamp(1 - gap / margin, 0.0f, 1.0f);
}

float load_of(const Blast& blast) {
    const float width = std::max(blast.radius / narrow_blast, 1.0f);
    return blast.damage * width * std::sqrt(width);
}

Destruction start_destruction(std::shared_ptr<const Breakables> breakables, World& world) {
    Destruction destruction;
    restore(destruction, std::move(breakables), world);
    return destruction;
}

void set_off(Destruction& destruction, const World& world, const Blast& blast, Shielding shielding) {
    if (blast.damage <= 0 || blast.radius <= 0 || destruction.pending.size() >= most_pending_hits) return;
    std::map<std::tuple<Surface, std::uint32_t, std::uint32_t>, float> distances;
    world.grid().query(grown({blast.center, blast.center}, blast.radius), [&](Grid::Id id) {
        const Solid& solid = world.solids()[id];
        const auto kind = breakable_kind(*destruction.breakables, solid);
        const float distance = kind ? least_distance(solid, blast.center) : blast.radius;
        if (!kind || distance >= blast.radius) return;
        if (kind == Surface::prop && shielding == Shielding::by_walls &&
            is_behind_wall(world, std::get<OrientedBox>(solid.shape), blast.center))
            return;
        float& least = distances.try_emplace({*kind, solid.source, kind == Surface::bridge ? solid.part : 0}, distance)
                           .first->second;
        least = std::min(least, distance);
    });
    std::vector<std::pair<float, PendingHit>> hits;
    hits.reserve(distances.size());
    for (const auto& [key, distance] : distances)
        hits.emplace_back(distance, PendingHit{std::get<0>(key), std::get<1>(key), std::get<2>(key), blast});
    std::ranges::stable_sort(hits, {}, &std::pair<float, PendingHit>::first);
    hits.resize(std::min(hits.size(), most_pending_hits - destruction.pending.size()));
    for (const auto& hit : hits) destruction.pending.push_back(hit.second);
}

void demolish(Destruction& destruction, Surface kind, std::uint32_t index) {
    const Breakables& all = *destruction.breakables;
    const SolidRun run = kind == Surface::building     ? all.buildings[index].solids
                         : kind == Surface::prop       ? all.props[index].solids
                         : all.bridges.contains(index) ? all.bridges.at(index)
                                                       : SolidRun();
    if (standing_share(destruction, kind, index) == 0) return;
    std::map<std::uint32_t, Box> parts;
    for (Grid::Id id = run.first; id < run.end(); ++id) {
        const Solid& solid = all.whole->solids()[id];
        if (breakable_kind(all, solid)) parts[solid.part].add(bounds_of(solid));
    }
    constexpr float irresistible = 1e12f;
    for (const auto& [part, box] : parts) {
        if (destruction.pending.size() < most_pending_hits)
            destruction.pending.push_back({kind, index, part, {box.center(), glm::length(box.size()), irresistible}});
    }
}

Aftermath advance(Destruction& destruction, World& world) {
    Site site{*destruction.breakables, destruction, world};
    ++destruction.tick;
    // One collapse may add others, so each is copied out of the list.
    for (std::size_t index = 0, count = destruction.collapses.size(); index < count; ++index)
        advance_collapse(site, Collapse(destruction.collapses[index]));
    std::erase_if(destruction.collapses,
                  [&](const Collapse& collapse) { return destruction.tick - collapse.began_at >= Collapse::duration; });
    advance_props(site);
    work_off_hits(site, work_a_tick);
    return std::move(site.aftermath);
}

Aftermath finish_hits(Destruction& destruction, World& world) {
    Site site{*destruction.breakables, destruction, world};
    work_off_hits(site, std::numeric_limits<int>::max());
    return std::move(site.aftermath);
}

bool is_settled(const Destruction& destruction) {
    return destruction.pending.empty() && destruction.collapses.empty() && destruction.active_props.empty();
}

std::optional<float> load_to_break(const Destruction& destruction, const World& world, const Hit& hit) {
    if (hit.solid == no_solid) return std::nullopt;
    const Solid& solid = world.solids()[hit.solid];
    const auto kind = breakable_kind(*destruction.breakables, solid);
    if (!kind) return std::nullopt;
    if (kind == Surface::building) return load_to_break_section(destruction, world, hit);
    return kind == Surface::bridge ? load_to_break_bay(destruction, solid)
                                   : load_to_break_prop(destruction, solid.source);
}

}  // namespace scorchcore
