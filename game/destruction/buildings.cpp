#include <algorithm>
#include <cmath>

#include "game/destruction/site.hpp"

namespace scorchcore {
namespace {

/// The load that the top storey takes, of a section of 100 square metres and a strength of 1.
constexpr float storey_strength = 230;
/// A storey is stronger by this share for each one that it carries.
constexpr float strength_for_each_carried = 0.1f;
/// Storeys this worn go down with the one above them.
constexpr float failing_wear = 0.6f;

enum SectionSolid : std::uint8_t { walls_solid, roof_solid, heap_solid, solids_a_section };

float capacity_of(const BreakableBuilding& building, const Section& section, int storey) {
    const float bulk = std::sqrt(std::clamp(section.area, 8.0f, 400.0f) / 100);
    const auto carried = static_cast<float>(building.storeys - 1 - storey);
    return storey_strength * building.strength * bulk * (1 + strength_for_each_carried * carried);
}

/// The height of a section's top, while so many of its storeys stand.
float top_with(const BreakableBuilding& building, const Section& section, int storeys) {
    if (storeys == building.storeys) return section.bounds.max.z;
    return storeys > 0 ? building.floor_of(storeys) : section.bounds.min.z;
}

void place_section(Site& site, const DamagedBuilding& building, std::uint32_t index) {
    const BreakableBuilding& whole = site.breakables.buildings[building.index];
    const Section& section = (*building.shapes)[index];
    const int storeys = building.sections[index].storeys;
    const Grid::Id first = building.first_solid + solids_a_section * index;
    for (Grid::Id id = first; id < first + solids_a_section; ++id) site.world.remove_solid(id);
    if (storeys > 0) {
        Prism walls = section.walls;
        if (storeys < whole.storeys) walls.heights.high = whole.floor_of(storeys);
        site.world.set_solid(first + walls_solid,
                             {std::move(walls), Surface::building, building.index, index, whole.solids.first});
    }
    if (storeys == whole.storeys && !section.roof.empty()) {
        std::vector<Face> faces = section.roof;
        faces.insert(faces.end(), section.roof_cuts.begin(), section.roof_cuts.end());
        site.world.set_solid(first + roof_solid, {Polyhedron(std::move(faces), true), Surface::roof, building.index,
                                                  index, whole.solids.first + 1});
    }
    if (storeys == whole.storeys) return;
    Prism gone = section.walls;
    gone.heights = {storeys > 0 ? whole.floor_of(storeys) : gone.heights.low, section.bounds.max.z};
    site.aftermath.changed.push_back(bounds_of(gone));
    site.destruction.removed.push_back({std::move(gone), Surface::building, building.index, index});
    if (storeys > 0) return;
    if (std::vector<Face> heap = heap_of(section, site.breakables.whole->terrain()); !heap.empty()) {
        Polyhedron mound(std::move(heap), true);
        site.aftermath.changed.push_back(mound.bounds());
        site.world.set_solid(first + heap_solid, {std::move(mound), Surface::rubble, building.index, index});
    }
}

float flat_distance(const Prism& walls, glm::vec2 point) {
    return covers(walls, point) ? 0 : glm::distance(closest_wall_point(walls, point), point);
}

void hit_section(Site& site, DamagedBuilding& building, std::uint32_t index, const Blast& blast) {
    const BreakableBuilding& whole = site.breakables.buildings[building.index];
    const Section& section = (*building.shapes)[index];
    SectionState& state = building.sections[index];
    if (state.storeys == 0 || grown(section.bounds, 1).distance_to(blast.center) >= blast.radius) return;
    ++site.work;
    const float across = flat_distance(section.walls, blast.center);
    for (int storey = 0; storey < state.storeys; ++storey) {
        const float gap = std::max(
            {whole.floor_of(storey) - blast.center.z, blast.center.z - top_with(whole, section, storey + 1), 0.0f});
        const float load = load_at(blast, glm::length(glm::vec2(across, gap)));
        if (load <= 0) continue;
        state.wear[storey] = std::min(state.wear[storey] + load / capacity_of(whole, section, storey), 1.0f);
        state.hit_at = site.destruction.tick;
    }
    int failed = 0;
    while (failed < state.storeys && state.wear[failed] < 1) ++failed;
    if (failed == state.storeys) return;
    while (failed > 0 && state.wear[failed - 1] >= failing_wear) --failed;
    const glm::vec2 lean = unit_or(glm::vec2(blast.center - section.bounds.center()), section.axis);
    bring_down(site, building, index, failed <= section.foot_storey ? 0 : failed, lean, blast.culprit);
}

}  // namespace

void build_sections(Site& site, DamagedBuilding& building) {
    const BreakableBuilding& whole = site.breakables.buildings[building.index];
    building.shapes = std::make_shared<const std::vector<Section>>(sections_of(whole, *site.breakables.whole));
    const auto count = static_cast<std::uint32_t>(building.shapes->size());
    // A state may have been saved while the building's style had other storeys.
    building.sections.resize(count, {.storeys = whole.storeys});
    for (SectionState& section : building.sections) {
        const bool is_whole = section.storeys >= std::ssize(section.wear);
        section.storeys = is_whole ? whole.storeys : std::min(section.storeys, whole.storeys - 1);
        section.wear.resize(static_cast<std::size_t>(whole.storeys));
    }
    for (Grid::Id id = whole.solids.first; id < whole.solids.end(); ++id) site.world.remove_solid(id);
    building.first_solid = site.world.add_empty_solids(solids_a_section * count);
    for (std::uint32_t index = 0; index < count; ++index) {
        const Section& section = (*building.shapes)[index];
        site.work += 3 + static_cast<int>(section.roof.size() + section.walls.walls.size()) / 8;
        place_section(site, building, index);
    }
}

DamagedBuilding& split_building(Site& site, std::uint32_t index) {
    std::vector<DamagedBuilding>& buildings = site.destruction.buildings;
    const auto [entry, is_new] = site.destruction.building_entries.try_emplace(index, buildings.size());
    if (is_new) build_sections(site, buildings.emplace_back(DamagedBuilding{.index = index}));
    return buildings[entry->second];
}

bool hit_building(Site& site, PendingHit& hit, int most_work) {
    DamagedBuilding& building = split_building(site, hit.object);
    for (; hit.part < building.sections.size(); ++hit.part) {
        if (site.work >= most_work) return false;
        hit_section(site, building, hit.part, hit.blast);
    }
    return true;
}

void bring_down(Site& site, DamagedBuilding& building, std::uint32_t section, int storeys, glm::vec2 lean,
                Culprit culprit) {
    const BreakableBuilding& whole = site.breakables.buildings[building.index];
    const Section& shape = (*building.shapes)[section];
    SectionState& state = building.sections[section];
    const Span heights{top_with(whole, shape, storeys), top_with(whole, shape, state.storeys)};
    site.destruction.collapses.push_back(
        {false, building.index, section, heights, lean, site.destruction.tick, culprit});
    state.storeys = storeys;
    state.hit_at = site.destruction.tick;
    site.work += work_of_a_collapse;
    place_section(site, building, section);
    drop_props(site, {{glm::vec2(shape.bounds.min), heights.low}, {glm::vec2(shape.bounds.max), heights.high}},
               culprit);
}

float load_to_break_section(const Destruction& destruction, const World& world, const Hit& hit) {
    const Solid& solid = world.solids()[hit.solid];
    const BreakableBuilding& whole = destruction.breakables->buildings[solid.source];
    int storey = 0;
    while (storey + 1 < whole.storeys && whole.floor_of(storey + 1) <= hit.point.z) ++storey;
    if (const DamagedBuilding* building = destruction.find_building(solid.source)) {
        return capacity_of(whole, (*building->shapes)[solid.part], storey) *
               (1 - building->sections[solid.part].wear[storey]);
    }
    // It has no sections yet, so one of the usual size stands in for them.
    constexpr double usual_area = 250;
    const double area = footprint_area(std::get<Prism>(world.solids()[whole.solids.first].shape));
    return capacity_of(whole, {.area = static_cast<float>(std::min(area, usual_area))}, storey);
}

}  // namespace scorchcore
