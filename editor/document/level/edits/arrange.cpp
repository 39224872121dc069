#include "editor/document/level/edits/arrange.hpp"

#include <algorithm>
#include <map>

#include "editor/document/level/roof_riders.hpp"
#include "editor/document/level/transform.hpp"

namespace scorchcore {
namespace {

/// Objects that move together, and what they span on the axis.
struct ArrangedUnit {
    Selection keys;
    double low = 0;
    double high = 0;
};

std::vector<ArrangedUnit> units_of(const LevelDocument& document, int axis) {
    const Selection riders = RoofRiders(document, document.selection()).keys();
    std::vector<ArrangedUnit> units;
    std::map<std::string, std::size_t> groups;
    for (const ObjectKey key : document.selection()) {
        const ObjectInfo& info = info_of(document.object(key));
        if (info.locked || std::ranges::binary_search(riders, key)) continue;
        const std::size_t index =
            info.group.empty() ? units.size() : groups.try_emplace(info.group, units.size()).first->second;
        if (index == units.size()) units.emplace_back();
        units[index].keys.push_back(key);
    }
    // Within a single group, it is its members that are meant.
    if (units.size() == 1) {
        const std::vector<ObjectKey> members = std::move(units.front().keys);
        units.clear();
        for (const ObjectKey key : members) units.push_back({{key}});
    }
    for (ArrangedUnit& unit : units) {
        const Extent extent = extent_of(document, unit.keys);
        unit.low = extent.min[axis];
        unit.high = extent.max[axis];
    }
    return units;
}

void shift_unit(LevelDocument& document, const ArrangedUnit& unit, int axis, double metres) {
    Transform transform;
    transform.move[axis] = metres;
    transform_objects(document, unit.keys, transform);
}

}  // namespace

void mirror_selection(LevelDocument& document, int axis) {
    Transform transform;
    transform.scale[axis] = -1;
    transform_selection(document, transform);
}

void align_selection(LevelDocument& document, int axis, double share) {
    const Extent whole = extent_of(document, document.selection());
    const double line = glm::mix(whole.min[axis], whole.max[axis], share);
    for (const ArrangedUnit& unit : units_of(document, axis))
        shift_unit(document, unit, axis, line - glm::mix(unit.low, unit.high, share));
}

void distribute_selection(LevelDocument& document, int axis) {
    std::vector<ArrangedUnit> units = units_of(document, axis);
    if (units.size() < 3) return;
    std::ranges::stable_sort(units, {}, [](const ArrangedUnit& unit) { return unit.low + unit.high; });
    double room = units.back().high - units.front().low;
    for (const ArrangedUnit& unit : units) room -= unit.high - unit.low;
    double next = units.front().low;
    for (const ArrangedUnit& unit : units) {
        shift_unit(document, unit, axis, next - unit.low);
        next += unit.high - unit.low + room / static_cast<double>(units.size() - 1);
    }
}

}  // namespace scorchcore
