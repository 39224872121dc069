#include "game/mech/rules.hpp"

#include <algorithm>

#include "formats/file.hpp"
#include "game/content/spawn_role.hpp"
#include "game/mech/cores.hpp"
#include "game/sim/rule_layers.hpp"
#include "game/sim/tuning.hpp"

namespace scorchcore::mech {
namespace {

using Names = std::vector<std::string>;

constexpr double huge = 1e6;
constexpr std::size_t most_weapons = 1000;

WeaponId read_weapon_name(TuningReader& reader, std::string_view key, const Names& weapons, const std::string& usual) {
    return static_cast<WeaponId>(reader.choose(key, weapons, usual));
}

/// An empty name means none.
std::optional<WeaponId> read_optional_weapon(TuningReader& reader, std::string_view key, Names weapons,
                                             const std::string& usual) {
    weapons.emplace_back();
    const WeaponId id = read_weapon_name(reader, key, weapons, usual);
    return weapons[id].empty() ? std::nullopt : std::optional(id);
}

Weapon read_weapon(TuningReader reader, const std::string& name, const Names& weapons) {
    Weapon weapon{.name = name};
    reader.read("cooldown", weapon.cooldown, 0, 3600);
    weapon.launches = read_weapon_name(reader, "launches", weapons, name);
    reader.read("count", weapon.count, 1, 100);
    reader.read("duration", weapon.duration, 0, 60);
    reader.read("spread", weapon.spread, 0, 180);
    reader.read("speed", weapon.speed, 1, huge);
    reader.read("life", weapon.life, 0, 120);
    reader.read("damage", weapon.damage, 0, huge);
    reader.read("blast", weapon.blast, 0, 1000);
    reader.read("falloff", weapon.falloff, 0, huge);
    weapon.guidance =
        static_cast<Guidance>(reader.choose("guidance", Names{"none", "lock", "seek", "wobble", "lob"}, "none"));
    reader.read("turn", weapon.turn, 0, huge);
    reader.read("wobble", weapon.wobble, 0, 90);
    reader.read("cone", weapon.cone, 0, 360);
    reader.read("range", weapon.range, 0, huge);
    weapon.splits = read_optional_weapon(reader, "splits", weapons, "");
    reader.read("split_count", weapon.split_count, 1, 100);
    reader.read("split_distance", weapon.split_distance, 0, huge);
    reader.read("split_spread", weapon.split_spread, 0, 180);
    reader.read("model", weapon.model);
    reader.read_color("color", weapon.color);
    reader.finish();
    return weapon;
}

/// Refuses a weapon that would split without end, or into more missiles than a fight can hold.
void check_splits(const TuningReader& reader, const std::vector<Weapon>& weapons) {
    constexpr int most_pieces = 1000;
    for (const Weapon& weapon : weapons) {
        int pieces = weapon.count;
        std::size_t generations = 0;
        for (const Weapon* stage = &weapons[weapon.launches]; stage->splits; stage = &weapons[*stage->splits]) {
            pieces *= stage->split_count;
            if (pieces > most_pieces || ++generations > weapons.size()) {
                reader.fail(weapon.name, "splits for ever, or into more than 1000 missiles");
            }
        }
    }
}

PickupKind read_pickup_kind(TuningReader reader, const std::string& name, const Names& weapons) {
    PickupKind kind{.name = name};
    reader.read("model", kind.model);
    reader.read_color("color", kind.color);
    reader.read("cores", kind.cores, 0, core_count);
    kind.weapon = read_optional_weapon(reader, "weapon", weapons, "");
    reader.finish();
    return kind;
}

PartKind read_part_kind(TuningReader reader, const std::string& name, const Names& weapons, Names kinds) {
    PartKind part{.name = name, .title = name};
    reader.read("title", part.title);
    reader.read("health", part.health, 0.001, huge);
    part.weapon = read_optional_weapon(reader, "weapon", weapons, "");
    reader.read("cooldown", part.cooldown, 0, 3600);
    reader.read("damage", part.damage, 0, 1000);
    reader.read("shot_speed", part.shot_speed, 0.01, 100);
    reader.read("swivel", part.swivel, 0, 180);
    kinds.emplace_back();
    if (const std::size_t kind = reader.choose("releases", kinds, ""); kind + 1 < kinds.size()) part.releases = kind;
    if (part.releases && part.weapon) reader.fail("releases", "a part has a weapon or releases enemies, but not both");
    reader.read("holds", part.holds, 1, 16);
    reader.read("slows", part.slows, 0, 1);
    reader.finish();
    return part;
}

void read_traits(TuningReader& reader, EnemyKind& kind, const Names& weapons, const Names& kinds) {
    reader.read("shield", kind.shield, 0, 360);
    reader.read("charge", kind.charge, 0, 60);
    reader.read("tracking", kind.tracking, 0, huge);
    reader.read("explodes", kind.explodes);
    reader.read("crushes", kind.crushes);
    reader.read("stomp", kind.stomp, 0, huge);
    reader.read("armor", kind.armor, 0, 1);
    TuningReader parts = reader.nested("parts");
    Names names = parts.keys();
    std::erase(names, "comment");
    if (names.size() > most_parts) reader.fail("parts", "has more than 16 parts");
    for (const std::string& name : names) {
        const PartKind& part = kind.parts.emplace_back(read_part_kind(parts.nested(name), name, weapons, kinds));
        kind.armed = kind.armed || part.weapon || part.releases;
    }
}

void check_releases(const TuningReader& reader, const std::vector<EnemyKind>& kinds) {
    for (const EnemyKind& kind : kinds) {
        for (const PartKind& part : kind.parts) {
            if (part.releases && !kinds[*part.releases].parts.empty())
                reader.fail(kind.name, "it releases \"" + kinds[*part.releases].name + "\", which has parts itself");
        }
    }
}

EnemyKind read_enemy_kind(TuningReader reader, const std::string& name, const Names& weapons, Names pickups,
                          const Names& kinds) {
    EnemyKind kind{.name = name};
    if (!reader.take("behaviour")) reader.fail("behaviour", "needs a \"behaviour\": turret, hover, mech or melee");
    const Names behaviours(behaviour_names.begin(), behaviour_names.end());
    const std::size_t behaviour = reader.choose("behaviour", behaviours, "");
    kind.behaviour = static_cast<Behaviour>(behaviour);
    kind.model = "models/" + (kind.behaviour == Behaviour::melee ? "crawler" : behaviours[behaviour]) + ".smf";
    kind.yaw_part = std::array{"head", "", "torso", ""}.at(behaviour);
    reader.read("model", kind.model);
    reader.read("scale", kind.scale, 0.001, 1000);
    reader.read("facing", kind.facing, -360, 360);
    reader.read("idle_clip", kind.idle_clip);
    reader.read("move_clip", kind.move_clip);
    reader.read("fire_clip", kind.fire_clip);
    reader.read("hit_clip", kind.hit_clip);
    reader.read("death_clip", kind.death_clip);
    reader.read("yaw_part", kind.yaw_part);
    reader.read("pitch_part", kind.pitch_part);
    reader.read("stride", kind.stride, 0.1, 1000);
    reader.read("footfalls", kind.footfalls, 0, 16);
    reader.read("health", kind.health, 0.001, huge);
    reader.read("speed", kind.speed, 0, 500);
    reader.read("turn", kind.turn, 0, huge);
    reader.read("sight", kind.sight, 0, huge);
    reader.read("cone", kind.cone, 0, 360);
    reader.read("memory", kind.memory, 0, huge);
    reader.read("standoff", kind.standoff, 0, huge);
    reader.read("altitude", kind.altitude, 0, huge);
    const std::optional<WeaponId> weapon = read_optional_weapon(reader, "weapon", weapons, "missile");
    kind.weapon = weapon.value_or(0);
    kind.armed = kind.has_weapon = weapon.has_value();
    reader.read("cooldown", kind.cooldown, 0, 3600);
    reader.read("damage", kind.damage, 0, 1000);
    reader.read("shot_speed", kind.shot_speed, 0.01, 100);
    kind.lob_weapon =
        read_optional_weapon(reader, "lob_weapon", weapons, kind.behaviour == Behaviour::mech ? "arc" : "");
    reader.read("reach", kind.reach, 0, huge);
    reader.read("boss", kind.boss);
    bool is_stock = false;
    reader.read("stock", is_stock);
    pickups.emplace_back();
    if (const std::size_t drop = reader.choose("drops", pickups, ""); drop + 1 < pickups.size()) kind.drops = drop;
    reader.read("drop_chance", kind.drop_chance, 0, 1);
    read_traits(reader, kind, weapons, kinds);
    reader.finish();
    return kind;
}

PlayerRules read_player(TuningReader reader, const Names& weapons) {
    PlayerRules player;
    reader.read("radius", player.radius, 0.2, 50);
    reader.read("height", player.height, 0.5, 100);
    reader.read("eye_height", player.eye_height, 0.1, 100);
    player.eye_height = std::min(player.eye_height, player.height * 0.95f);
    reader.read("step_height", player.step_height, 0, 50);
    reader.read("speed", player.speed, 0, 1000);
    reader.read("speed_per_core", player.speed_per_core, 0, 1000);
    reader.read("thrust", player.thrust, 0, 1000);
    reader.read("thrust_per_core", player.thrust_per_core, 0, 1000);
    reader.read("cores_to_fly", player.cores_to_fly, 1, 13);
    reader.read("low_power", player.low_power, 1, 12);
    reader.read("grip", player.grip, 0, 60);
    reader.read("air_grip", player.air_grip, 0, 60);
    reader.read("air_drag", player.air_drag, 0, 60);
    reader.read("core_health", player.core_health, 1, huge);
    reader.read("critical_health", player.critical_health, 0, huge);
    reader.read("reload", player.reload, 0.01, 100);
    reader.read("reload_per_core", player.reload_per_core, 0, 100);
    reader.read("shared_cooldown", player.shared_cooldown, 0, 1);
    reader.read("heating", player.heating, 0, 60);
    reader.read("cooling", player.cooling, 0, 60);
    reader.read("air_cooling", player.air_cooling, 0, 60);
    reader.read("cores_to_dash", player.cores_to_dash, 1, 13);
    reader.read("dash_speed", player.dash_speed, 0, 1000);
    reader.read("dash_seconds", player.dash_seconds, 0, 60);
    reader.read("dash_cooldown", player.dash_cooldown, 0, 3600);
    reader.read("dash_heat", player.dash_heat, 0, 1);
    reader.read("wading_speed", player.wading_speed, 0.01, 1);
    player.primary = read_weapon_name(reader, "primary", weapons, "missile");
    for (const JsonReader item : reader.take("secondaries").items()) {
        player.secondaries.push_back(static_cast<WeaponId>(choose_name(item, item.as<std::string>(), weapons)));
    }
    reader.finish();
    return player;
}

LockRules read_lock(TuningReader reader) {
    LockRules lock;
    reader.read("angle", lock.angle, 0, 80);
    reader.read("keep_angle", lock.keep_angle, 0, 80);
    reader.read("range", lock.range, 0, huge);
    reader.read("seconds", lock.seconds, 0, 60);
    reader.finish();
    return lock;
}

RevivalRules read_revival(TuningReader reader) {
    RevivalRules revival;
    reader.read("range", revival.range, 0, huge);
    reader.read("seconds", revival.seconds, 0, 600);
    reader.read("health", revival.health, 0.01, 1);
    reader.read("wait", revival.wait, 0, 36'000);
    reader.finish();
    return revival;
}

VersusRules read_versus(TuningReader reader) {
    VersusRules versus;
    reader.read("kills", versus.kills, 1, 100'000);
    reader.read("minutes", versus.minutes, 0.1, 600);
    reader.read("damage", versus.damage, 0, 100);
    reader.read("wait", versus.wait, 0, 600);
    reader.finish();
    return versus;
}

Difficulty read_difficulty(TuningReader reader) {
    Difficulty difficulty;
    reader.read("damage", difficulty.damage, 0, 1000);
    reader.read("cooldown", difficulty.cooldown, 0, 1000);
    reader.read("lead", difficulty.lead, 0, 2);
    reader.finish();
    return difficulty;
}

CampaignRules read_campaign(TuningReader reader) {
    CampaignRules campaign;
    reader.read("par", campaign.par, 0, huge);
    reader.read("debriefing", campaign.debriefing);
    reader.read("ending", campaign.ending);
    reader.finish();
    return campaign;
}

/// A layer that gives a behaviour to a kind with the name of a `stock` one defines its own, which takes nothing from
/// that. So shipping another kind changes no level that already has one of its name.
void make_way_for_own_kinds(Json& merged, const Json& layer) {
    const Json* own = layer.find("enemies");
    Json* shipped = merged.find("enemies");
    if (!own || !own->get_if<Json::Object>() || !shipped) return;
    for (const auto& [name, kind] : *own->get_if<Json::Object>()) {
        const std::string plain = lower_case(name);
        if (!kind.find("behaviour")) continue;
        std::erase_if(*shipped->get_if<Json::Object>(), [&](const auto& entry) {
            const Json* stock = entry.second.find("stock");
            return entry.first == plain && stock && *stock == Json(true);
        });
    }
}

template <typename Item>
std::optional<std::size_t> find_named(const std::vector<Item>& items, std::string_view name) {
    for (std::size_t index = 0; index < items.size(); ++index) {
        if (items[index].name.size() == name.size() && lower_case(items[index].name) == lower_case(name)) return index;
    }
    return std::nullopt;
}

}  // namespace

Rules read_rules(const Json& json, const std::filesystem::path& file, const std::string& difficulty) {
    Rules rules{.difficulty_name = difficulty};
    TuningReader root(JsonReader(json, file), rules.complete);
    root.read("gravity", rules.gravity, 0, 1000);
    root.read("radar_range", rules.radar_range, 10, 5000);
    root.read("lull", rules.lull, 0, 3600);

    TuningReader weapons = root.nested("weapons");
    const Names names = weapons.keys();
    if (names.size() > most_weapons) root.fail("weapons", "has more than 1000 weapons");
    for (const std::string& name : names) rules.weapons.push_back(read_weapon(weapons.nested(name), name, names));
    check_splits(weapons, rules.weapons);

    rules.player = read_player(root.nested("player"), names);
    rules.lock = read_lock(root.nested("lock"));
    rules.revival = read_revival(root.nested("revival"));
    rules.versus = read_versus(root.nested("versus"));

    TuningReader pickups = root.nested("pickups");
    const Names pickup_names = pickups.keys();
    for (const std::string& name : pickup_names)
        rules.pickups.push_back(read_pickup_kind(pickups.nested(name), name, names));

    TuningReader enemies = root.nested("enemies");
    const Names kind_names = enemies.keys();
    for (const std::string& name : kind_names) {
        if (name.empty() || role_of(name) != SpawnRole::enemy) {
            enemies.fail(name, "an enemy kind needs a name other than \"player\" and \"tank\"");
        }
        rules.enemies.push_back(read_enemy_kind(enemies.nested(name), name, names, pickup_names, kind_names));
    }
    check_releases(enemies, rules.enemies);

    TuningReader difficulties = root.nested("difficulties");
    for (const std::string name : {"easy", "normal", "hard"}) {
        const Difficulty read = read_difficulty(difficulties.nested(name));
        if (name == difficulty) rules.difficulty = read;
    }
    difficulties.finish();
    rules.campaign = read_campaign(root.nested("campaign"));
    root.finish();
    return rules;
}

Rules load_rules(const AssetPaths& paths, const OwnRules& own, const std::string& difficulty) {
    Rules rules;
    read_rule_layers(
        paths, "mech", own,
        [&](const Json& merged, const std::filesystem::path& file) { rules = read_rules(merged, file, difficulty); },
        make_way_for_own_kinds);
    return rules;
}

std::optional<WeaponId> find_weapon(const Rules& rules, std::string_view name) {
    const auto index = find_named(rules.weapons, name);
    return index ? std::optional(static_cast<WeaponId>(*index)) : std::nullopt;
}

std::optional<std::size_t> find_enemy_kind(const Rules& rules, std::string_view name) {
    return find_named(rules.enemies, name);
}

std::optional<std::size_t> find_pickup_kind(const Rules& rules, std::string_view name) {
    return find_enemy_kind(rules, name) ? std::nullopt : find_named(rules.pickups, name);
}

}  // namespace scorchcore::mech
