#include "formats/src/level/level_versions.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "formats/file.hpp"

namespace scorchcore {
namespace {

/// Calls `visit(extra, keys, owner)` for the level itself and for each object.
template <typename AnyLevel, typename Visit>
void for_each_key_owner(AnyLevel& level, Visit visit) {
    visit(level.extra, version_2_keys<Level>(), "the level");
    const auto visit_all = [&](auto& objects, const char* owner) {
        using Object = typename std::remove_reference_t<decltype(objects)>::value_type;
        for (auto& object : objects) visit(object.info.extra, version_2_keys<Object>(), owner);
    };
    visit_all(level.buildings, "a building");
    visit_all(level.streets, "a street");
    visit_all(level.props, "a prop");
    visit_all(level.spawns, "a spawn");
    visit_all(level.areas, "an area");
}

/// In any letter case, since the reader refuses a key that differs from one of its own only in that.
bool is_among(const std::string& key, std::span<const std::string_view> keys) {
    return std::ranges::find(keys, lower_case(key)) != keys.end();
}

}  // namespace

int version_needed(const Level& level) {
    const auto is_new_spawn = [](const Spawn& spawn) {
        return !spawn.squad.empty() || spawn.waits || spawn.team != Team::enemy ||
               spawn.orders.kind != OrdersKind::none;
    };
    const bool has_mission =
        level.mission != Mission() || !level.zones.empty() || std::ranges::any_of(level.spawns, is_new_spawn);

    const auto has_strength = [](const auto& object) { return object.strength != 1 || object.indestructible; };
    const auto is_new_building = [&](const Building& building) {
        return building.roof != Roof() || building.color || has_strength(building);
    };
    const auto is_new_street = [](const Street& street) {
        return street.kind != StreetKind::road || street.bridge || !street.rises.empty();
    };
    const bool has_new_objects = !level.areas.empty() || std::ranges::any_of(level.buildings, is_new_building) ||
                                 std::ranges::any_of(level.streets, is_new_street) ||
                                 std::ranges::any_of(level.props, has_strength);
    return has_mission || has_new_objects || level.destruction || !level.rules.is_null() ? 2 : 1;
}

bool has_clashing_keys(const Level& level) {
    bool clashes = false;
    for_each_key_owner(level, [&](const Json::Object& extra, auto keys, auto) {
        for (const auto& member : extra) clashes |= is_among(member.first, keys);
    });
    return clashes;
}

std::vector<std::string> upgrade_own_keys(Level& level) {
    std::set<std::string> notices;
    for_each_key_owner(level, [&](Json::Object& extra, auto keys, const char* owner) {
        for (auto& member : extra) {
            if (!is_among(member.first, keys)) continue;
            std::string name = "user_" + member.first;
            while (std::ranges::count(extra, name, &Json::Object::value_type::first) > 0) name.insert(0, "user_");
            notices.insert(fmt::format(R"(your own key "{}" of {} is now "{}": version 2 of the format uses that name)",
                                       member.first, owner, name));
            member.first = name;
        }
    });
    return {notices.begin(), notices.end()};
}

}  // namespace scorchcore
