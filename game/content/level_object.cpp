#include "game/content/level_object.hpp"

#include <set>

#include <fmt/core.h>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "platform/assert.hpp"

namespace scorchcore {
namespace {

/// `Object` is one of the kinds, const or not.
template <typename Object>
ObjectParts<std::is_const_v<Object>> parts_of_kind(Object& object) {
    using Kind = std::remove_const_t<Object>;
    if constexpr (std::is_same_v<Kind, Building>) {
        return {.outline = &object.footprint,
                .holes = &object.holes,
                .base = &object.base,
                .height = &object.height,
                .style = &object.style};
    } else if constexpr (std::is_same_v<Kind, Street>) {
        return {.path = &object.path, .width = &object.width};
    } else if constexpr (std::is_same_v<Kind, Area> || std::is_same_v<Kind, Zone>) {
        return {.outline = &object.outline, .holes = &object.holes};
    } else if constexpr (std::is_same_v<Kind, Prop>) {
        return {
            .position = &object.position, .yaw = &object.rotation.z, .scale = &object.scale, .model = &object.model};
    } else {
        static_assert(std::is_same_v<Kind, Spawn>);
        return {.position = &object.position, .yaw = &object.heading};
    }
}

std::string description_of(const Building& building) {
    const double tall = building.height - building.base;
    const double area = std::abs(signed_area(building.footprint));
    const char* form = building.base > 0          ? "tier"
                       : tall >= 40               ? "tower"
                       : area < 30                ? "hut"
                       : tall <= 12 && area < 250 ? "house"
                       : tall <= 12               ? "hall"
                                                  : "block";
    if (building.style == form) return fmt::format("{:.0f} m {}", building.height, form);
    return fmt::format("{:.0f} m {} {}", building.height, building.style, form);
}

std::string description_of(const Street& street) {
    double length = 0;
    for (std::size_t i = 1; i < street.path.size(); ++i) length += glm::distance(street.path[i - 1], street.path[i]);
    const glm::dvec2 way = glm::abs(street.path.back() - street.path.front());
    const char* road = street.width >= 16 ? "avenue" : street.width < 8 ? "lane" : "street";
    const std::array grounded{road, "footpath", "railway", "tramway"};
    const std::array raised{"bridge", "footbridge", "railway bridge", "tram bridge"};
    return fmt::format("{:.0f} m {}, {}", length,
                       (street.bridge ? raised : grounded).at(static_cast<std::size_t>(street.kind)),
                       way.x >= way.y ? "E–W" : "N–S");
}

std::string description_of(const Area& area) {
    return fmt::format("{:.0f} m² of {}", std::abs(signed_area(area.outline)),
                       area_kind_names.at(static_cast<std::size_t>(area.kind)));
}

std::string description_of(const Prop& prop) {
    return std::filesystem::path(prop.model).stem().string();
}

std::string description_of(const Spawn& spawn) {
    return spawn.squad.empty() ? "Spawn, " + spawn.kind : spawn.squad + ", " + spawn.kind;
}

std::string description_of(const Zone& zone) {
    return "Zone " + zone.info.id;
}

}  // namespace

ObjectParts<false> parts_of(LevelObject& object) {
    return std::visit([](auto& concrete) { return parts_of_kind(concrete); }, object);
}

ObjectParts<true> parts_of(const LevelObject& object) {
    return std::visit([](const auto& concrete) { return parts_of_kind(concrete); }, object);
}

ObjectInfo& info_of(LevelObject& object) {
    return std::visit([](auto& concrete) -> ObjectInfo& { return concrete.info; }, object);
}

const ObjectInfo& info_of(const LevelObject& object) {
    return std::visit([](const auto& concrete) -> const ObjectInfo& { return concrete.info; }, object);
}

std::string display_name(const LevelObject& object) {
    if (!info_of(object).name.empty()) return info_of(object).name;
    return std::visit([](const auto& concrete) { return description_of(concrete); }, object);
}

Extent extent_of(const LevelObject& object) {
    const auto parts = parts_of(object);
    if (parts.outline) return extent_of(*parts.outline);
    if (!parts.path) return {*parts.position, *parts.position};
    const Extent line = extent_of(*parts.path);
    return {line.min - *parts.width / 2, line.max + *parts.width / 2};
}

std::vector<LevelObject> objects_of(Level level) {
    std::vector<LevelObject> objects;
    objects.reserve(level.object_count());
    for_each_list(level, [&](auto& list) {
        for (auto& object : list) objects.emplace_back(std::move(object));
    });
    return objects;
}

void add_object(Level& level, LevelObject object) {
    for_each_list(level, [&]<typename Kind>(std::vector<Kind>& list) {
        if (auto* concrete = std::get_if<Kind>(&object)) list.push_back(std::move(*concrete));
    });
}

std::string place_in_file(const Level& level, std::size_t index) {
    SCORCHCORE_ASSERT(index < level.object_count());
    std::string place;
    const ObjectKind* kind = object_kinds.data();
    for_each_list(level, [&](const auto& list) {
        if (place.empty() && index < list.size()) place = fmt::format("{}[{}]", kind->list, index);
        index -= list.size();
        ++kind;
    });
    return place;
}

void for_each_named_asset(const Level& level, const std::function<void(const NamedAsset&)>& visit) {
    std::set<std::string_view> models;
    std::set<std::string_view> styles;
    const ObjectKind* kind = object_kinds.data();
    for_each_list(level, [&](const auto& list) {
        for (std::size_t index = 0; index < list.size(); ++index) {
            const auto parts = parts_of_kind(list[index]);
            if (parts.model && models.insert(*parts.model).second)
                visit({true, *parts.model, fmt::format("{}[{}].model", kind->list, index)});
            if (parts.style && styles.insert(*parts.style).second)
                visit({false, *parts.style, fmt::format("{}[{}].style", kind->list, index)});
        }
        ++kind;
    });
}

}  // namespace scorchcore
