#include "editor/merge/merge.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>
#include <glm/common.hpp>

#include "editor/merge/identities.hpp"
#include "editor/merge/json_merge.hpp"
#include "editor/merge/mission_merge.hpp"
#include "editor/merge/terrain_merge.hpp"
#include "formats/error.hpp"

namespace scorchcore {
namespace {

/// A bridge's points and their rises are one value, so that a merge cannot take one side's with the other's.
void fold_rises(Json& street) {
    const Json* rises = street.find("rises");
    if (!rises) return;
    Json::Array& path = *street["path"].get_if<Json::Array>();
    for (std::size_t i = 0; i < path.size(); ++i)
        path[i].get_if<Json::Array>()->push_back((*rises->get_if<Json::Array>())[i]);
    std::erase_if(*street.get_if<Json::Object>(), [](const auto& member) { return member.first == "rises"; });
}

void unfold_rises(Json& street) {
    Json::Array rises;
    for (Json& point : *street["path"].get_if<Json::Array>()) {
        Json::Array& values = *point.get_if<Json::Array>();
        if (values.size() < 3) return;
        rises.push_back(values.back());
        values.pop_back();
    }
    street["rises"] = std::move(rises);
}

/// Calls `visit` for each condition and each spawn's orders. Half of one side's and half of the other's would mean
/// nothing, so they are merged as lists of one, which count as whole values.
void for_each_whole(Json& document, const std::function<void(Json&)>& visit) {
    for (const auto& [list, key] :
         {std::pair("spawns", "orders"), {"objectives", "done"}, {"objectives", "failed"}, {"triggers", "when"}}) {
        for (Json& entry : *document[list].get_if<Json::Array>()) {
            if (Json* value = entry.find(key)) visit(*value);
        }
    }
}

/// With every default spelled out, so that no two spellings of one value seem to differ.
Json mergeable_json(const Level& level, int version) {
    Json document = parse_json(level_text(level), {});
    document["version"] = version;
    if (version >= 2) {
        document["destruction"] = level.destruction;
        for (const char* list : {"areas", "zones", "objectives", "triggers"}) {
            if (!document.find(list)) document[list] = Json::Array();
        }
        for_each_whole(document, [](Json& value) { value = Json::Array(1, value); });
        std::ranges::for_each(*document["streets"].get_if<Json::Array>(), fold_rises);
    }
    document["sky"].merge(Json::Object{
        {"preset", level.sky.preset}, {"time", level.sky.time}, {"fog", level.sky.fog}, {"clouds", level.sky.clouds}});
    if (!level.terrain) return document;
    document["terrain"]["palette"] = level.terrain->palette;
    // Its name follows from its samples, which are merged by themselves.
    if (!level.heights.empty()) document["terrain"]["heightmap"] = "";
    return document;
}

std::optional<LevelObject> object_at(const Level& level, const std::string& list, std::optional<std::size_t> index) {
    std::optional<LevelObject> object;
    const ObjectKind* kind = object_kinds.data();
    for_each_list(level, [&](const auto& objects) {
        if (index && kind->list == list) object = objects[*index];
        ++kind;
    });
    return object;
}

Conflict level_conflict(JsonConflict found, const MergeSides& sides) {
    Conflict conflict{found.list,
                      stored_id(found.id),
                      found.field,
                      std::move(found.base),
                      std::move(found.ours),
                      std::move(found.theirs),
                      object_at(sides.ours, found.list, found.our_index),
                      object_at(sides.theirs, found.list, found.their_index)};
    for (const auto* object : {&conflict.our_object, &conflict.their_object}) {
        if (!*object) continue;
        const Extent own = extent_of(**object);
        const Extent before = conflict.area.value_or(own);
        conflict.area = {glm::min(before.min, own.min), glm::max(before.max, own.max)};
    }
    for (Json* value : {&conflict.base, &conflict.ours, &conflict.theirs}) {
        if (conflict.field.empty()) restore_id(*value);
    }
    return conflict;
}

}  // namespace

std::string Conflict::place() const {
    if (list.empty()) return field;
    return fmt::format("{} {}{}{}", list, id.empty() ? "without an id" : json_line(id), field.empty() ? "" : ": ",
                       field);
}

std::string conflict_value_text(const Json& value) {
    if (value.is_null()) return "removed";
    std::string text = json_line(value);
    constexpr std::size_t longest = 400;
    if (text.size() <= longest) return text;
    std::size_t end = longest;
    while ((text[end] & 0xC0) == 0x80) --end;
    return text.substr(0, end) + "…";
}

MergedLevel merge_levels(MergeSides sides, const TakesTheirs& takes_theirs) {
    std::vector<Level*> all{&sides.ours, &sides.theirs};
    if (sides.base) all.push_back(&*sides.base);
    int version = 1;
    for (const Level* level : all) version = std::max(version, version_needed(*level));
    std::set<std::string> notices;
    for (Level* level : all) {
        if (version < 2) break;
        for (const std::string& notice : upgrade_own_keys(*level)) notices.insert(notice);
    }

    share_renamings(sides);
    Json base = sides.base ? mergeable_json(*sides.base, version) : Json();
    Json ours = mergeable_json(sides.ours, version);
    Json theirs = mergeable_json(sides.theirs, version);
    // In version 1, the others are the user's own keys.
    std::vector<const char*> lists{"buildings", "streets", "props", "spawns"};
    if (version >= 2) lists.insert(lists.end(), {"areas", "zones", "objectives", "triggers"});
    for (const char* list : lists) give_identities(base.find(list), ours[list], theirs[list]);

    std::vector<JsonConflict> found;
    Json document = merge_json(sides.base ? &base : nullptr, ours, theirs, found, takes_theirs);
    if (version >= 2) {
        std::ranges::for_each(*document["streets"].get_if<Json::Array>(), unfold_rises);
        for_each_whole(document, [](Json& value) { value = Json(value.get_if<Json::Array>()->front()); });
    }
    for (const char* list : lists) {
        for (Json& object : *document[list].get_if<Json::Array>()) restore_id(object);
    }

    MergedLevel merged{.notices = {notices.begin(), notices.end()}};
    try {
        merged.level = parse_level(json_line(document), {});
    } catch (const Error& error) {
        throw Error({}, error.place(), "the two sides' changes do not fit together: " + error.cause());
    }
    for (JsonConflict& conflict : found) merged.conflicts.push_back(level_conflict(std::move(conflict), sides));
    restore_named(sides, merged);
    merge_terrain(sides, merged, takes_theirs);
    return merged;
}

}  // namespace scorchcore
