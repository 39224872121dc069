#include "editor/document/level/edits/object_edits.hpp"

#include <map>

#include <fmt/core.h>

#include "editor/document/level/mission/mission_edits.hpp"
#include "editor/document/level/transform.hpp"

namespace scorchcore {
namespace {

std::set<std::string> group_names(const LevelDocument& document) {
    std::set<std::string> names;
    for (const SharedObject& object : document.objects()) {
        if (object && !info_of(*object).group.empty()) names.insert(info_of(*object).group);
    }
    return names;
}

/// "Gate" if that is free, and else "Gate 2", "Gate 3" and so on.
std::string claim_name(std::set<std::string>& taken, const std::string& wanted) {
    const std::string stem = wanted.substr(0, wanted.find_last_not_of("0123456789 ") + 1);
    std::string name = wanted;
    for (int number = 2; !taken.insert(name).second; ++number) name = fmt::format("{} {}", stem, number);
    return name;
}

}  // namespace

std::set<std::string> add_copies(LevelDocument& document, std::vector<LevelObject> objects, glm::dvec2 offset,
                                 Mission mission) {
    std::set<std::string> notices = adopt_mission(document, objects, std::move(mission), offset);
    std::set<std::string> taken = group_names(document);
    std::map<std::string, std::string> new_groups{{"", ""}};
    Selection copies;
    for (LevelObject& object : objects) {
        ObjectInfo& info = info_of(object);
        if (!new_groups.contains(info.group)) new_groups[info.group] = claim_name(taken, info.group);
        info.group = new_groups[info.group];
        info.hidden = info.locked = false;
        copies.push_back(document.add(transformed(std::move(object), {.move = {offset, 0}}, {})));
    }
    document.select(std::move(copies));
    return notices;
}

std::vector<LevelObject> selected_objects(const LevelDocument& document) {
    std::vector<LevelObject> objects;
    for (const ObjectKey key : document.selection()) objects.push_back(document.object(key));
    return objects;
}

void change_info(LevelDocument& document, const Selection& keys, const std::function<void(ObjectInfo&)>& change) {
    for (const ObjectKey key : keys) {
        LevelObject object = document.object(key);
        change(info_of(object));
        document.replace(key, std::move(object));
    }
}

void group_selection(LevelDocument& document) {
    std::set<std::string> taken = group_names(document);
    const std::string name = claim_name(taken, "Group 1");
    change_info(document, document.selection(), [&](ObjectInfo& info) { info.group = name; });
}

Selection with_groups(const LevelDocument& document, Selection keys) {
    std::set<std::string> groups;
    for (const ObjectKey key : keys) groups.insert(info_of(document.object(key)).group);
    groups.erase("");
    if (groups.empty()) return keys;
    const Selection members = document.keys_where(
        [&](const LevelObject& object) { return is_pickable(object) && groups.contains(info_of(object).group); });
    keys.insert(keys.end(), members.begin(), members.end());
    return keys;
}

}  // namespace scorchcore
