#include "game/mech/own_kinds.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "formats/error.hpp"
#include "formats/file.hpp"
#include "game/sim/rule_layers.hpp"

namespace scorchcore::mech {
namespace {

/// The keys by which a kind or a weapon names a weapon.
constexpr std::array weapon_keys{"weapon", "lob_weapon", "launches", "splits"};

template <typename AnyJson, typename Visit>
void for_each_weapon_named(AnyJson& entry, Visit visit) {
    for (const char* key : weapon_keys) {
        auto* name = entry.find(key);
        if (name && !name->template get_if<std::string>()->empty()) visit(*name->template get_if<std::string>());
    }
    if (auto* parts = entry.find("parts")) {
        for (auto& part : *parts->template get_if<Json::Object>()) for_each_weapon_named(part.second, visit);
    }
}

/// A released kind may have taken another name.
Json with_released_renamed(Json kind, const std::map<std::string, std::string>& new_names) {
    Json* parts = kind.find("parts");
    if (!parts) return kind;
    for (auto& part : *parts->get_if<Json::Object>()) {
        const auto renamed = new_names.find(lower_case(*part.second["releases"].get_if<std::string>()));
        if (renamed != new_names.end()) part.second["releases"] = renamed->second;
    }
    return kind;
}

/// Layers only add keys, so a part that a kind has lost is taken out of the level's own.
void remove_lost_parts(Json& own_rules, const std::string& name, const Json& before, const Json& now) {
    const Json* parts = before.find("parts");
    const Json* kept = now.find("parts");
    if (!parts || !kept) return;
    Json changed = own_rules;
    for (const auto& part : *parts->get_if<Json::Object>()) {
        if (kept->find(part.first)) continue;
        auto* own = changed["mech"]["enemies"][name]["parts"].get_if<Json::Object>();
        if (!own || std::erase_if(*own, [&](const auto& entry) { return entry.first == part.first; }) == 0)
            throw Error(
                fmt::format("the part \"{}\" is not this level's own, so it cannot be removed here", part.first));
    }
    own_rules = std::move(changed);
}

void collect_weapons(const Json& user, const Rules& rules, const Rules& shipped, Json& found) {
    for_each_weapon_named(user, [&](const std::string& name) {
        if (find_weapon(shipped, name) || found.find(name)) return;
        const Json& weapon = *rules.complete.find("weapons")->find(name);
        found[name] = weapon;
        collect_weapons(weapon, rules, shipped, found);
    });
}

const Json* find_in_any_case(const Json& entries, const std::string& name) {
    for (const auto& [key, entry] : *entries.get_if<Json::Object>()) {
        if (lower_case(key) == lower_case(name)) return &entry;
    }
    return nullptr;
}

std::string numbered(const std::string& name, int number) {
    return number == 1 ? name : fmt::format("{}-{}", name, number);
}

/// The weapons name each other, so all of them take the same number.
Json with_numbered_weapons(Json entries, const Json& weapons, int number) {
    for (auto& member : *entries.get_if<Json::Object>()) {
        for_each_weapon_named(member.second, [&](std::string& name) {
            if (weapons.find(name)) name = numbered(name, number);
        });
    }
    return entries;
}

/// Adds the weapons, and returns the number that their names have taken.
int adopt_weapons(Json& own_rules, const Json& present, const Json& weapons) {
    for (int number = 1;; ++number) {
        const Json renamed = with_numbered_weapons(weapons, weapons, number);
        const Json::Object& members = *renamed.get_if<Json::Object>();
        const bool clashes = std::ranges::any_of(members, [&](const auto& member) {
            const Json* there = find_in_any_case(present, numbered(member.first, number));
            return there && *there != member.second;
        });
        if (clashes) continue;
        for (const auto& [name, weapon] : members) {
            if (!find_in_any_case(present, numbered(name, number)))
                own_rules["mech"]["weapons"][numbered(name, number)] = weapon;
        }
        return number;
    }
}

}  // namespace

bool is_stock(const Rules& rules, const EnemyKind& kind) {
    return *rules.complete.find("enemies")->find(kind.name)->find("stock") == Json(true);
}

Json new_part(const Rules& rules, const std::string& name) {
    Json whole = rules.complete;
    whole["enemies"] =
        Json::Object{{"any", Json::Object{{"behaviour", "turret"}, {"parts", Json::Object{{name, Json::Object()}}}}}};
    return read_rules(whole, {}).complete["enemies"]["any"]["parts"][name];
}

void set_enemy_kind(Json& own_rules, const Rules& present, const std::string& name, const Json& kind) {
    // A name that differs only in letter case is the same kind.
    const auto same = find_enemy_kind(present, name);
    const std::string& key = same ? present.enemies[*same].name : name;
    Json whole = present.complete;
    const Json changes = rule_difference(kind, whole["enemies"][key]);
    const Json before = std::exchange(whole["enemies"][key], kind);
    read_rules(whole, {});
    remove_lost_parts(own_rules, key, before, kind);
    // Another behaviour has other defaults, so then every value is spelled out.
    if (!changes.is_null()) own_rules["mech"]["enemies"][key].merge(changes.find("behaviour") ? kind : changes);
}

Json custom_kinds(const Rules& rules, const std::set<std::string>& names) {
    const Rules shipped = load_rules(AssetPaths::for_level());
    Json enemies;
    Json weapons = Json::Object();
    Json pickups = Json::Object();
    const auto collect_pickup = [&](const std::string& name) {
        if (!find_pickup_kind(shipped, name))
            collect_weapons(pickups[name] = *rules.complete.find("pickups")->find(name), rules, shipped, weapons);
    };
    // Those that are released come first, so that their new names are known when they are adopted.
    std::vector<std::string> needed(names.begin(), names.end());
    for (const std::string& name : names) {
        const auto index = find_enemy_kind(rules, name);
        if (!index) continue;
        for (const PartKind& part : rules.enemies[*index].parts) {
            if (part.releases) needed.insert(needed.begin(), rules.enemies[*part.releases].name);
        }
    }
    for (const std::string& name : needed) {
        const auto index = find_enemy_kind(rules, name);
        if (const auto pickup = find_pickup_kind(rules, name)) collect_pickup(rules.pickups[*pickup].name);
        if (!index) continue;
        const auto same = find_enemy_kind(shipped, name);
        if (same && is_stock(shipped, shipped.enemies[*same]) == is_stock(rules, rules.enemies[*index])) continue;
        if (const auto drops = rules.enemies[*index].drops) collect_pickup(rules.pickups[*drops].name);
        const std::string& key = rules.enemies[*index].name;
        collect_weapons(enemies[key] = *rules.complete.find("enemies")->find(key), rules, shipped, weapons);
    }
    const bool has_pickups = !pickups.get_if<Json::Object>()->empty();
    if (enemies.is_null() && !has_pickups) return {};
    Json mode = Json::Object{{"weapons", weapons}, {"enemies", enemies.is_null() ? Json::Object() : enemies}};
    if (has_pickups) mode["pickups"] = pickups;
    return Json::Object{{"mech", mode}};
}

std::map<std::string, std::string> adopt_kinds(Json& own_rules, const Rules& present, Json kinds) {
    std::map<std::string, std::string> new_names;
    if (kinds.is_null()) return new_names;
    const Json weapons = kinds["mech"]["weapons"];
    const int suffix = adopt_weapons(own_rules, *present.complete.find("weapons"), weapons);
    const Json enemies = with_numbered_weapons(kinds["mech"]["enemies"], weapons, suffix);
    // A pickup of the same name that the level has already takes the place of the fragment's.
    if (const Json* pickups = kinds["mech"].find("pickups")) {
        const Json renamed = with_numbered_weapons(*pickups, weapons, suffix);
        for (const auto& [name, pickup] : *renamed.get_if<Json::Object>()) {
            if (!find_pickup_kind(present, name)) own_rules["mech"]["pickups"][name] = pickup;
        }
    }

    Json taken = *present.complete.find("enemies");
    for (const auto& [name, stored] : *enemies.get_if<Json::Object>()) {
        const Json kind = with_released_renamed(stored, new_names);
        int number = 1;
        const Json* there = nullptr;
        while ((there = find_in_any_case(taken, numbered(name, number))) && *there != kind) ++number;
        const std::string& new_name = new_names[lower_case(name)] = numbered(name, number);
        if (!there) own_rules["mech"]["enemies"][new_name] = taken[new_name] = kind;
    }
    return new_names;
}

}  // namespace scorchcore::mech
