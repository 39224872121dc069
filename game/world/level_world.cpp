#include "game/world/level_world.hpp"

#include "game/rig/pose.hpp"

namespace scorchcore {
namespace {

/// Metres that the barrier's roof stays above the highest ground, whatever the bounds say.
constexpr float least_headroom = 5;

Prism building_prism(const Building& building, const Terrain& terrain) {
    const BuildingSpan span = building_span(building, terrain);
    // What stands on the ground reaches into it, so that digging opens no way underneath.
    Prism prism{{}, {building.base <= 0 ? std::min(span.bottom, terrain.lowest() - 1) : span.bottom, span.top}};
    const auto add = [&](const Ring& ring) { add_ring(prism, std::vector<glm::vec2>(ring.begin(), ring.end())); };
    add(building.footprint);
    if (!prism.walls.empty()) {
        for (const Ring& hole : building.holes) add(hole);
    }
    return prism;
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
    for (std::uint32_t index = 0; index < level.buildings.size(); ++index) {
        Prism prism = building_prism(level.buildings[index], terrain);
        if (prism.walls.size() >= 3 && prism.heights.high > prism.heights.low) {
            solids.push_back({std::move(prism), Surface::building, index});
        }
    }
    for (std::uint32_t index = 0; index < level.props.size(); ++index) {
        const Prop& prop = level.props[index];
        const auto rig = rigs(prop.model);
        for (const PosedBox& box : posed_boxes(*rig, pose_rig(*rig, rest_pose(*rig), prop_matrix(prop, terrain)))) {
            solids.push_back({OrientedBox{box.centre, box.half_size, box.axes}, Surface::prop, index});
        }
    }
    Aabb bounds{level.bounds.min, level.bounds.max};
    bounds.min.z = std::min(bounds.min.z, terrain.lowest());
    bounds.max.z = std::max(bounds.max.z, terrain.highest() + least_headroom);
    const auto water = level.terrain ? level.terrain->water : std::nullopt;
    return {bounds, std::move(terrain), std::move(solids),
            water ? std::optional(static_cast<float>(*water)) : std::nullopt};
}

}  // namespace scorchcore
