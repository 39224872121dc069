#pragma once

// The kinds of object that a level holds. Code that moves, picks, outlines, lists or packs objects works on their
// ObjectParts and names no kind. So a new kind needs its struct and its reader and writer in formats/, its entries
// here and in level_object.cpp, and then only what is special to it: a tool, its inspector fields and how it is drawn.

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <variant>

#include "game/geometry/polygon.hpp"

namespace scorchcore {

using LevelObject = std::variant<Building, Street, Prop, Spawn, Area, Zone>;

struct ObjectKind {
    const char* list;   ///< The key of its list in a level file.
    const char* title;  ///< The heading of that list in the editor.
};

/// In the order of LevelObject.
inline constexpr std::array<ObjectKind, std::variant_size_v<LevelObject>> object_kinds{{{"buildings", "Buildings"},
                                                                                        {"streets", "Streets"},
                                                                                        {"props", "Props"},
                                                                                        {"spawns", "Spawns"},
                                                                                        {"areas", "Areas"},
                                                                                        {"zones", "Zones"}}};

/// Calls `visit(list)` for each of a level's lists, in the order of LevelObject.
template <typename AnyLevel, typename Visit>
void for_each_list(AnyLevel& level, Visit visit) {
    visit(level.buildings);
    visit(level.streets);
    visit(level.props);
    visit(level.spawns);
    visit(level.areas);
    visit(level.zones);
}

/// Pointers to the members of an object, by what they mean. Those that its kind lacks are null. Each kind has an
/// outline, a path or a position.
template <bool IsConst>
struct ObjectParts {
    template <typename Member>
    using Part = std::conditional_t<IsConst, const Member, Member>*;

    // An outline. With a base and a height it is extruded, as a building's is; without, it lies on the ground.
    Part<Ring> outline = nullptr;
    Part<std::vector<Ring>> holes = nullptr;
    Part<double> base = nullptr;
    Part<double> height = nullptr;
    // A band that lies on the ground, as a street does.
    Part<std::vector<glm::dvec2>> path = nullptr;
    Part<double> width = nullptr;
    // Something that stands at a point.
    Part<glm::dvec3> position = nullptr;
    Part<double> yaw = nullptr;
    Part<double> scale = nullptr;
    // The files that it names.
    Part<std::string> model = nullptr;
    Part<std::string> style = nullptr;
};

ObjectParts<false> parts_of(LevelObject& object);
ObjectParts<true> parts_of(const LevelObject& object);

/// Objects are never changed in place, so the editor's document, its undo steps and the scene all share them.
using SharedObject = std::shared_ptr<const LevelObject>;
/// Names an object while a level is open. Unlike its id, it is always there and never repeated.
using ObjectKey = std::uint32_t;

ObjectInfo& info_of(LevelObject& object);
const ObjectInfo& info_of(const LevelObject& object);
/// Its name, or else a few words that describe it.
std::string display_name(const LevelObject& object);
/// The ground that it stands on; for something at a point, just that point.
Extent extent_of(const LevelObject& object);

/// All of the level's objects, list after list.
std::vector<LevelObject> objects_of(Level level);
void add_object(Level& level, LevelObject object);
/// Where the object at `index` of objects_of() is in the level's file, such as "props[3]".
std::string place_in_file(const Level& level, std::size_t index);

/// A model or a style that an object names.
struct NamedAsset {
    bool is_model = false;
    std::string name;
    std::string place;  ///< Where the level first names it, as a JSON path.
};

/// Calls `visit` once for each.
void for_each_named_asset(const Level& level, const std::function<void(const NamedAsset&)>& visit);

}  // namespace scorchcore
