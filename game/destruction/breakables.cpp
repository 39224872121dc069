#include "game/destruction/breakables.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "formats/error.hpp"
#include "game/destruction/sections.hpp"

namespace scorchcore {
namespace {

/// A taller building has taller storeys, as far as its damage goes.
constexpr float most_storeys = 60;
/// The load that a prop takes for each metre of its length, width and height.
constexpr float strength_a_metre = 4;

std::string id_or_place(const ObjectInfo& info, const char* kind, std::size_t index) {
    return info.id.empty() ? fmt::format("{}{}", kind, index) : info.id;
}

const FacadeStyle& style_named(NamedStyles& known, const AssetPaths& paths, const std::string& name) {
    const auto [entry, is_new] = known.try_emplace(name);
    try {
        if (is_new) entry->second = load_style(paths, name);
    } catch (const Error&) {
        // The scenery warns of it, and draws the default too.
        entry->second = {};
    }
    return entry->second;
}

void describe(BreakableBuilding& breakable, const Building& building, const FacadeStyle& style, const World& whole) {
    breakable.span = building_span(building, whole.terrain());
    const float storeys = std::round((breakable.span.eaves - breakable.span.bottom) / style.storey);
    breakable.storeys = static_cast<int>(std::clamp(storeys, 1.0f, most_storeys));
    breakable.strength = building.indestructible ? 0 : style.strength * static_cast<float>(building.strength);
    breakable.is_raised = building.base > 0;
}

/// The box round a model, where a prop's matrix puts it.
OrientedBox placed_bounds(const Rig& rig, const glm::mat4& matrix, float scale) {
    constexpr float least_half_size = 0.05f;
    return {matrix * glm::vec4((rig.bounds.min + rig.bounds.max) / 2.0f, 1),
            glm::max((rig.bounds.max - rig.bounds.min) * (scale / 2), least_half_size), glm::mat3(matrix) / scale};
}

void describe(BreakableProp& breakable, const Prop& prop, const RigSource& rigs, const World& whole) {
    const std::shared_ptr<const Rig> rig = rigs(prop.model);
    const ModelBreakage& breakage = rig->breakage;
    const auto scale = static_cast<float>(prop.scale);
    const double strength = breakage.strength.value_or(usual_strength(*rig));
    breakable.strength = prop.indestructible ? 0 : static_cast<float>(strength * prop.strength) * scale;
    breakable.breaks = breakage.breaks;
    breakable.blast_radius = std::min(static_cast<float>(breakage.blast) * scale, widest_prop_blast);
    breakable.blast_damage = static_cast<float>(breakage.damage);
    if (breakage.wreck.empty()) return;
    try {
        const std::string wreck = wreck_path(prop.model, *rig);
        breakable.wreck_box = placed_bounds(*rigs(wreck), prop_matrix(prop, whole.terrain()), scale);
        breakable.wreck_model = wreck;
    } catch (const Error&) {
        // The validator warns of it. The prop then breaks as one that names no wreck.
        breakable.wreck_box.reset();
    }
}

}  // namespace

double usual_strength(const Rig& rig) {
    const glm::vec3 size = rig.bounds.max - rig.bounds.min;
    return std::max(strength_a_metre * (size.x + size.y + size.z), 1.0f);
}

std::shared_ptr<const Breakables> make_breakables(std::shared_ptr<const World> whole, const Level& level,
                                                  const RigSource& rigs, const AssetPaths& paths,
                                                  const NamedStyles& unsaved) {
    Breakables all{.whole = std::move(whole)};
    all.buildings.resize(level.buildings.size());
    all.props.resize(level.props.size());
    const std::vector<Solid>& solids = all.whole->solids();
    for (Grid::Id id = 0; id < solids.size(); ++id) {
        const Solid& solid = solids[id];
        SolidRun& run = solid.surface == Surface::prop     ? all.props[solid.source].solids
                        : solid.surface == Surface::bridge ? all.bridges[solid.source]
                                                           : all.buildings[solid.source].solids;
        if (run.count++ == 0) run.first = id;
        if (solid.surface == Surface::prop) all.props[solid.source].bounds.add(bounds_of(solid));
    }
    NamedStyles styles = unsaved;
    for (std::size_t index = 0; index < level.buildings.size(); ++index) {
        const Building& building = level.buildings[index];
        BreakableBuilding& breakable = all.buildings[index];
        breakable.id = id_or_place(building.info, "building", index);
        if (breakable.solids.count == 0) continue;
        describe(breakable, building, style_named(styles, paths, building.style), *all.whole);
        all.volume += footprint_area(std::get<Prism>(solids[breakable.solids.first].shape)) *
                      (breakable.span.top - breakable.span.bottom);
    }
    for (std::size_t index = 0; index < level.props.size(); ++index) {
        all.props[index].id = id_or_place(level.props[index].info, "prop", index);
        if (all.props[index].solids.count > 0) describe(all.props[index], level.props[index], rigs, *all.whole);
    }
    return std::make_shared<const Breakables>(std::move(all));
}

}  // namespace scorchcore
