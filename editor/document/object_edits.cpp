#include "editor/document/object_edits.hpp"

#include <map>

#include <fmt/core.h>

#include "editor/document/transform.hpp"

namespace scorchcore {
namespace {

constexpr std::string_view folder_key = "copied_from";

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

void add_copies(LevelDocument& document, std::vector<LevelObject> objects, glm::dvec2 offset) {
    std::set<std::string> taken = group_names(document);
    std::map<std::string, std::string> new_groups{{"", ""}};
    Selection copies;
    for (LevelObject& object : objects) {
        ObjectInfo& info = info_of(object);
        if (!new_groups.contains(info.group)) new_groups[info.group] = claim_name(taken, info.group);
        info.group = new_groups[info.group];
        info.id.clear();
        info.hidden = info.locked = false;
        copies.push_back(document.add(transformed(std::move(object), {.move = {offset, 0}}, {})));
    }
    document.select(std::move(copies));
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

glm::dvec2 Fragment::centre() const {
    std::vector<glm::dvec2> corners;
    for (const LevelObject& object : objects)
        corners.insert(corners.end(), {extent_of(object).min, extent_of(object).max});
    const Extent whole = extent_of(corners);
    return (whole.min + whole.max) / 2.0;
}

std::string fragment_text(const Fragment& fragment) {
    Level level;
    if (!fragment.folder.empty()) level.extra.emplace_back(folder_key, fragment.folder.string());
    if (!fragment.objects.empty()) {
        level.bounds.min += glm::dvec3(glm::round(fragment.centre()), 0);
        level.bounds.max += glm::dvec3(glm::round(fragment.centre()), 0);
    }
    for (const LevelObject& object : fragment.objects) add_object(level, object);
    return level_text(level);
}

Fragment parse_fragment(std::string_view text, const std::filesystem::path& file) {
    Level level = parse_level(text, file);
    const Json extra = level.extra;
    const Json* named = extra.find(folder_key);
    const std::string* folder = named ? named->get_if<std::string>() : nullptr;
    return {objects_of(std::move(level)), folder ? std::filesystem::path(*folder) : file.parent_path()};
}

std::string display_name(const LevelObject& object) {
    if (!info_of(object).name.empty()) return info_of(object).name;
    if (const auto* building = std::get_if<Building>(&object)) return fmt::format("Building, {}", building->style);
    if (const auto* street = std::get_if<Street>(&object)) return fmt::format("Street, {:g} m wide", street->width);
    if (const auto* prop = std::get_if<Prop>(&object)) return std::filesystem::path(prop->model).stem().string();
    return fmt::format("Spawn, {}", std::get<Spawn>(object).kind);
}

}  // namespace scorchcore
