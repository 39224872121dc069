#include "editor/merge/identities.hpp"

#include <algorithm>
#include <map>
#include <set>

#include <fmt/core.h>

#include "formats/hash.hpp"

namespace scorchcore {
namespace {

/// Starts the part of an id that is made up here. No UTF-8 text holds this byte.
constexpr char made_up = '\xff';

std::string id_in(const Json& object) {
    const Json* id = object.find("id");
    return id ? *id->get_if<std::string>() : "";
}

Json::Object without_id(const Json& object) {
    Json::Object members = *object.get_if<Json::Object>();
    std::erase_if(members, [](const auto& member) { return member.first == "id"; });
    return members;
}

/// First among its keys, as a level writes it, so that equal objects compare equal.
void set_id(Json& object, const std::string& id) {
    if (id_in(object) == id) return;
    Json::Object members = without_id(object);
    if (!id.empty()) members.emplace(members.begin(), "id", id);
    object = std::move(members);
}

bool is_mostly_alike(const Json& a, const Json& b) {
    const Json::Object members = without_id(a);
    const auto same = std::ranges::count_if(members, [&](const auto& member) {
        const Json* other = b.find(member.first);
        return other && *other == member.second;
    });
    return 2 * same > std::ssize(members);
}

/// For each of the base's objects that has no id, the side's object that it has become, or null.
std::vector<Json*> match_without_ids(const Json::Array& base, Json::Array& side) {
    std::set<std::string> known;
    for (const Json& object : base) known.insert(id_in(object));
    known.erase("");
    std::map<std::string, std::size_t> by_id;
    std::multimap<std::string, std::size_t> by_content;
    std::set<std::size_t> free;
    for (std::size_t index = 0; index < side.size(); ++index) {
        if (known.contains(id_in(side[index]))) {
            by_id.emplace(id_in(side[index]), index);
        } else {
            by_content.emplace(json_line(without_id(side[index])), index);
            free.insert(index);
        }
    }

    std::vector<Json*> matches(base.size());
    for (std::size_t index = 0; index < base.size(); ++index) {
        if (!id_in(base[index]).empty()) continue;
        const std::string content = json_line(without_id(base[index]));
        const auto same = by_content.lower_bound(content);
        if (same == by_content.end() || same->first != content) continue;
        matches[index] = &side[same->second];
        free.erase(same->second);
        by_content.erase(same);
    }
    // One that was edited is where it was, after the same neighbour.
    std::size_t next = 0;
    for (std::size_t index = 0; index < base.size(); ++index) {
        if (const auto named = by_id.find(id_in(base[index])); named != by_id.end()) next = named->second + 1;
        if (!id_in(base[index]).empty()) continue;
        if (!matches[index] && free.contains(next) && is_mostly_alike(base[index], side[next])) {
            matches[index] = &side[next];
            free.erase(next);
        }
        if (matches[index]) next = static_cast<std::size_t>(matches[index] - side.data()) + 1;
    }
    return matches;
}

/// What is left without an id is known by what it holds, and a repeated id by its number.
void make_ids_unique(Json::Array& objects) {
    std::map<std::string, int> uses;
    for (Json& object : objects) {
        std::string id = id_in(object);
        if (id.empty()) id = made_up + hash_text(content_hash(json_line(object)));
        if (const int use = ++uses[id]; use > 1) id += made_up + std::to_string(use);
        set_id(object, id);
    }
}

}  // namespace

void give_identities(Json* base, Json& ours, Json& theirs) {
    Json::Array none;
    Json::Array& old = base ? *base->get_if<Json::Array>() : none;
    if (std::ranges::any_of(old, [](const Json& object) { return id_in(object).empty(); })) {
        const std::vector<Json*> in_ours = match_without_ids(old, *ours.get_if<Json::Array>());
        const std::vector<Json*> in_theirs = match_without_ids(old, *theirs.get_if<Json::Array>());
        for (std::size_t index = 0; index < old.size(); ++index) {
            if (!id_in(old[index]).empty()) continue;
            std::string id = in_ours[index] ? id_in(*in_ours[index]) : "";
            if (id.empty() && in_theirs[index]) id = id_in(*in_theirs[index]);
            if (id.empty()) id = made_up + std::to_string(index);
            for (Json* object : {&old[index], in_ours[index], in_theirs[index]}) {
                if (object) set_id(*object, id);
            }
        }
    }
    for (Json::Array* objects : {&old, ours.get_if<Json::Array>(), theirs.get_if<Json::Array>()})
        make_ids_unique(*objects);
}

std::string stored_id(const std::string& id) {
    return id.substr(0, id.find(made_up));
}

void restore_id(Json& object) {
    if (object.find("id")) set_id(object, stored_id(id_in(object)));
}

}  // namespace scorchcore
