#include "game/world/level_world.hpp"

#include <algorithm>

#include "game/rig/fewer_boxes.hpp"
#include "game/rig/pose.hpp"
#include "game/world/bridge.hpp"
#include "game/world/building_solids.hpp"
#include "game/world/moving_props.hpp"

namespace scorchcore {
namespace {

/// Metres that the barrier's roof stays above the highest ground, whatever the bounds say.
constexpr float least_headroom = 5;

void add_building(std::vector<Solid>& solids, const Building& building, std::uint32_t index, const Terrain& terrain) {
    const BuildingSpan span = building_span(building, terrain);
    // What stands on the ground reaches into it, so that digging opens no way underneath.
    const float bottom = building.base <= 0 ? std::min(span.bottom, terrain.lowest() - 1) : span.bottom;
    Prism prism = prism_of(building.footprint, building.holes, {bottom, span.eaves});
    if (prism.walls.size() < 3 || span.top <= bottom) return;
    solids.push_back({std::move(prism), Surface::building, index});
    if (auto roof = roof_solid(building, span)) solids.push_back({std::move(*roof), Surface::roof, index});
}

void add_bridges(std::vector<Solid>& solids, const std::vector<Street>& streets, const Terrain& terrain) {
    if (std::ranges::none_of(streets, &Street::bridge)) return;
    std::vector<const Street*> all;
    all.reserve(streets.size());
    for (const Street& street : streets) all.push_back(&street);
    StreetCover cover(all);
    for (std::uint32_t index = 0; index < streets.size(); ++index) {
        if (!streets[index].bridge) continue;
        for (const BridgeBlock& block : bridge_shape(streets[index], terrain, cover).blocks)
            solids.push_back({Polyhedron(block.faces(), false), Surface::bridge, index, block.bay});
    }
}

/// The most collision boxes that one prop may have. Each object of a model is a box, so a model of thousands that is
/// placed hundreds of times would be millions.
std::size_t most_boxes_per_prop(const std::vector<std::shared_ptr<const Rig>>& props) {
    const std::size_t budget = 100'000 + 8 * props.size();
    for (std::size_t most = budget;; most = most * 3 / 4) {
        std::size_t total = 0;
        for (const auto& rig : props) total += std::min(rig->boxes.size(), most);
        if (total <= budget) return most;
    }
}

}  // namespace

RigSource rigs_from(AssetPaths paths) {
    const auto loaded = std::make_shared<std::map<std::string, std::shared_ptr<const Rig>>>();
    return [paths = std::move(paths), loaded](const std::string& path) {
        auto& rig = (*loaded)[path];
        if (!rig) rig = std::make_shared<const Rig>(load_rig(paths.require(path)));
        return rig;
    };
}

World make_world(const Level& level, const RigSource& rigs) {
    Terrain terrain(level);
    std::vector<Solid> solids;
    solids.reserve(level.buildings.size() + level.props.size());
    for (std::uint32_t index = 0; index < level.buildings.size(); ++index)
        add_building(solids, level.buildings[index], index, terrain);
    add_bridges(solids, level.streets, terrain);

    std::vector<std::shared_ptr<const Rig>> models;
    models.reserve(level.props.size());
    for (const Prop& prop : level.props) models.push_back(rigs(prop.model));
    const std::size_t most_boxes = most_boxes_per_prop(models);
    std::map<std::string, Rig> coarse;
    auto moving = std::make_shared<MovingProps>();
    for (std::uint32_t index = 0; index < level.props.size(); ++index) {
        const Prop& prop = level.props[index];
        const Rig* rig = models[index].get();
        if (rig->boxes.size() > most_boxes) {
            const auto [known, added] = coarse.try_emplace(prop.model);
            if (added) known->second.boxes = fewer_boxes(*rig, most_boxes);
            rig = &known->second;
        } else {
            moving->add(models[index], prop_matrix(prop, terrain), static_cast<Grid::Id>(solids.size()));
        }
        for (const OrientedBox& box : posed_boxes(*rig, pose_rig(*rig, rest_pose(*rig), prop_matrix(prop, terrain)))) {
            solids.push_back({box, Surface::prop, index});
        }
    }

    Box bounds{level.bounds.min, level.bounds.max};
    bounds.min.z = std::min(bounds.min.z, terrain.lowest());
    bounds.max.z = std::max(bounds.max.z, terrain.highest() + least_headroom);
    Waters water(level, level.areas, terrain);
    return {bounds, std::move(terrain), std::move(solids), std::move(water), moving->empty() ? nullptr : moving};
}

}  // namespace scorchcore
