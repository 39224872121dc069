#pragma once

#include <cstdint>
#include <memory>
#include <variant>

#include "game/world/polygon.hpp"

namespace scorchcore {

using LevelObject = std::variant<Building, Street, Prop, Spawn>;

/// Objects are never changed in place, so the editor's document, its undo steps and the scene all share them.
using SharedObject = std::shared_ptr<const LevelObject>;

/// Names an object while a level is open. Unlike its id, it is always there and never repeated.
using ObjectKey = std::uint32_t;

ObjectInfo& info_of(LevelObject& object);
const ObjectInfo& info_of(const LevelObject& object);

/// The ground that it stands on: for a prop or a spawn, just its position.
Extent extent_of(const LevelObject& object);

inline bool overlaps(const Extent& a, const Extent& b) {
    return a.min.x <= b.max.x && b.min.x <= a.max.x && a.min.y <= b.max.y && b.min.y <= a.max.y;
}

/// Buildings, streets, props and spawns, each in the level's order.
std::vector<LevelObject> objects_of(Level level);
void add_object(Level& level, LevelObject object);

}  // namespace scorchcore
