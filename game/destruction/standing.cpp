#include <algorithm>
#include <span>

#include "game/destruction/destruction.hpp"

namespace scorchcore {
namespace {

/// The share of itself that a storey has lost when it is about to give way.
constexpr float scarred_share = 0.1f;

/// `scars` is the share that a worn storey has lost.
float share_left(const Breakables& breakables, const DamagedBuilding& building, float scars) {
    const BreakableBuilding& whole = breakables.buildings[building.index];
    double left = 0;
    double all = 0;
    for (std::size_t index = 0; index < building.sections.size(); ++index) {
        const SectionState& section = building.sections[index];
        const double area = std::max((*building.shapes)[index].area, 0.01f);
        for (int storey = 0; storey < whole.storeys; ++storey) {
            all += area;
            if (storey < section.storeys) left += area * (1 - scars * section.wear[storey]);
        }
    }
    return all > 0 ? static_cast<float>(left / all) : 1;
}

}  // namespace

float standing_share(const Breakables& breakables, const DamagedBuilding& building) {
    return share_left(breakables, building, scarred_share);
}

float standing_share(const DamagedProp& prop) {
    return prop.stage == PropStage::standing ? std::max(1 - prop.wear, 0.0f) : 0;
}

float standing_share(const Destruction& destruction, Surface kind, std::uint32_t index) {
    const Breakables& breakables = *destruction.breakables;
    if (kind == Surface::building) {
        const DamagedBuilding* building = destruction.find_building(index);
        return building ? standing_share(breakables, *building) : 1;
    }
    if (kind == Surface::prop)
        return destruction.props.contains(index) ? standing_share(destruction.props.at(index)) : 1;
    const auto worn = destruction.bays.lower_bound({index, 0});
    if (worn == destruction.bays.end() || worn->first.first != index) return 1;
    const SolidRun run = breakables.bridges.at(index);
    float left = 0;
    for (const Solid& block : std::span(breakables.whole->solids()).subspan(run.first, run.count)) {
        const auto bay = destruction.bays.find({index, block.part});
        left += bay == destruction.bays.end() ? 1 : bay->second < 1 ? 1 - scarred_share * bay->second : 0;
    }
    return left / static_cast<float>(run.count);
}

float town_standing(const Destruction& destruction) {
    const Breakables& breakables = *destruction.breakables;
    double lost = 0;
    for (const DamagedBuilding& building : destruction.buildings) {
        const BreakableBuilding& whole = breakables.buildings[building.index];
        lost += footprint_area(std::get<Prism>(breakables.whole->solids()[whole.solids.first].shape)) *
                (whole.span.top - whole.span.bottom) * (1 - share_left(breakables, building, 0));
    }
    return breakables.volume > 0 ? static_cast<float>(std::max(1 - lost / breakables.volume, 0.0)) : 1;
}

Json damaged_json(const Destruction& destruction) {
    const Breakables& breakables = *destruction.breakables;
    Json::Array damaged;
    const auto add = [&](const std::string& id, float standing) {
        if (standing < 1) damaged.emplace_back(Json::Object{{"id", id}, {"standing", standing}});
    };
    for (const auto& [index, entry] : destruction.building_entries)
        add(breakables.buildings[index].id, standing_share(breakables, destruction.buildings[entry]));
    for (const auto& [index, prop] : destruction.props) add(breakables.props[index].id, standing_share(prop));
    return damaged;
}

}  // namespace scorchcore
