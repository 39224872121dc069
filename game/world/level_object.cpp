#include "game/world/level_object.hpp"

namespace scorchcore {

ObjectInfo& info_of(LevelObject& object) {
    return std::visit([](auto& concrete) -> ObjectInfo& { return concrete.info; }, object);
}

const ObjectInfo& info_of(const LevelObject& object) {
    return std::visit([](const auto& concrete) -> const ObjectInfo& { return concrete.info; }, object);
}

Extent extent_of(const LevelObject& object) {
    if (const auto* building = std::get_if<Building>(&object)) return extent_of(building->footprint);
    if (const auto* street = std::get_if<Street>(&object)) {
        const Extent line = extent_of(street->path);
        return {line.min - street->width / 2, line.max + street->width / 2};
    }
    const auto* prop = std::get_if<Prop>(&object);
    const glm::dvec2 position = prop ? prop->position : std::get<Spawn>(object).position;
    return {position, position};
}

std::vector<LevelObject> objects_of(Level level) {
    std::vector<LevelObject> objects;
    objects.reserve(level.object_count());
    for (Building& building : level.buildings) objects.emplace_back(std::move(building));
    for (Street& street : level.streets) objects.emplace_back(std::move(street));
    for (Prop& prop : level.props) objects.emplace_back(std::move(prop));
    for (Spawn& spawn : level.spawns) objects.emplace_back(std::move(spawn));
    return objects;
}

void add_object(Level& level, LevelObject object) {
    if (auto* building = std::get_if<Building>(&object)) level.buildings.push_back(std::move(*building));
    if (auto* street = std::get_if<Street>(&object)) level.streets.push_back(std::move(*street));
    if (auto* prop = std::get_if<Prop>(&object)) level.props.push_back(std::move(*prop));
    if (auto* spawn = std::get_if<Spawn>(&object)) level.spawns.push_back(std::move(*spawn));
}

}  // namespace scorchcore
