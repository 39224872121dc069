#include "game/artillery/rules.hpp"

#include <algorithm>
#include <set>

#include "formats/file.hpp"
#include "game/sim/rule_layers.hpp"
#include "game/sim/tuning.hpp"

namespace scorchcore::artillery {
namespace {

constexpr double huge = 1e6;

void read_entry(TuningReader& reader, const std::string& name, Entry& entry) {
    entry.name = entry.title = name;
    reader.read("title", entry.title);
    reader.read("about", entry.about);
}

void read_product(TuningReader& reader, const std::string& name, Product& product) {
    read_entry(reader, name, product);
    reader.read("price", product.price, 0, huge);
    reader.read("bundle", product.bundle, 1, 99);
    bool is_stock = false;
    reader.read("stock", is_stock);
}

Weapon read_weapon(TuningReader reader, const std::string& name) {
    Weapon weapon;
    read_product(reader, name, weapon);
    reader.read("damage", weapon.damage, 0, 10'000);
    reader.read("blast", weapon.blast, 0, widest_blast);
    reader.read("crater", weapon.crater, 0, widest_blast);
    reader.read("earth", weapon.earth, 0, widest_blast);
    weapon.splits =
        static_cast<Split>(reader.choose("splits", std::vector<std::string>{"never", "apex", "impact"}, "never"));
    reader.read("pieces", weapon.pieces, 1, 50);
    reader.read("spread", weapon.spread, 0, 100);
    reader.read("hops", weapon.hops, 0, 20);
    reader.read("rolls", weapon.rolls, 0, 30);
    reader.read("burn", weapon.burn, 0, 10'000);
    reader.read("fills", weapon.fills);
    weapon.pattern = static_cast<Pattern>(reader.choose("pattern", std::vector<std::string>{"ring", "line"}, "ring"));
    reader.read("bounces", weapon.bounces, 0, 20);
    reader.read("tunnels", weapon.tunnels, 0, 300);
    reader.read("trench", weapon.trench, 0, 30);
    reader.read("pierces", weapon.pierces, 0, 1000);
    reader.read("demolition", weapon.demolition, 0, 1000);
    reader.read("beam", weapon.beam, 0, 30'000);
    reader.read("homing", weapon.homing, 0, 1000);
    reader.read("proximity", weapon.proximity, 0, widest_blast);
    reader.read("windage", weapon.windage, 0, 2);
    reader.read("push", weapon.push, -60, 60);
    reader.read("leech", weapon.leech, 0, 10);
    reader.read("ignores_shields", weapon.ignores_shields);
    reader.read("jams", weapon.jams);
    reader.read("teleports", weapon.teleports);
    reader.read_color("color", weapon.color);
    reader.finish();
    return weapon;
}

/// An item that is named as a kind does what that kind does, unless it says otherwise.
Item read_item(TuningReader reader, const std::string& name) {
    const std::vector<std::string> kinds(item_kind_names.begin(), item_kind_names.end());
    const auto named = static_cast<std::size_t>(std::ranges::find(kinds, name) - kinds.begin());
    Item item;
    read_product(reader, name, item);
    if (named == kinds.size() && !reader.take("does"))
        reader.fail("does", "an item of a new name must say what it does");
    item.does = static_cast<ItemKind>(reader.choose("does", kinds, name));
    if (named <= parachute && item.does != named) reader.fail("does", "cannot be changed for this item");
    reader.read("amount", item.amount, 1, item.does == jump_jet || item.does == plow ? 200 : 10'000);
    reader.finish();
    return item;
}

TankKind read_tank_kind(TuningReader reader, const std::string& name) {
    TankKind kind;
    read_entry(reader, name, kind);
    reader.read("model", kind.model);
    reader.read("facing", kind.facing, -360, 360);
    reader.read("yaw_part", kind.yaw_part);
    reader.read("pitch_part", kind.pitch_part);
    reader.read("health", kind.health, 0.1, 10);
    reader.read("fuel", kind.fuel, 0, 10);
    reader.read("speed", kind.speed, 0, 3);
    reader.read("safe_fall", kind.safe_fall, 0, 100);
    reader.read("damage", kind.damage, 0, 10);
    reader.read("reach", kind.reach, 0.1, 3);
    reader.finish();
    return kind;
}

Character read_character(TuningReader reader, const std::string& name) {
    Character character;
    read_entry(reader, name, character);
    reader.read("revenge", character.revenge, -10, 10);
    reader.read("leader", character.leader, -10, 10);
    reader.read("easy_kill", character.easy_kill, -10, 10);
    reader.read("nearness", character.nearness, -10, 10);
    reader.read("arc", character.arc, 5, 80);
    reader.read("dodges", character.dodges, 0, 1);
    reader.read("saves", character.saves, 0, 1);
    reader.read("tank", character.tank);
    reader.read_list("likes", character.likes);
    TuningReader says = reader.nested("says");
    for (std::size_t cue = 0; cue < cue_names.size(); ++cue) says.read_list(cue_names.at(cue), character.says.at(cue));
    says.finish();
    reader.finish();
    return character;
}

/// Reads each member of `key` whose name is not `taken` yet, and fails for one that is.
template <typename Read>
auto read_entries(TuningReader& root, const char* key, std::set<std::string>& taken, Read read) {
    TuningReader list = root.nested(key);
    std::vector<decltype(read(list, ""))> entries;
    for (const std::string& name : list.keys()) {
        if (name == "comment") continue;
        if (!taken.insert(lower_case(name)).second) list.fail(name, "another entry has this name");
        entries.push_back(read(list.nested(name), name));
    }
    return entries;
}

void read_products(TuningReader& root, Rules& rules) {
    std::set<std::string> taken;
    TuningReader items = root.nested("items");
    std::vector<std::string> names(item_kind_names.begin(), item_kind_names.begin() + parachute + 1);
    for (const std::string& name : items.keys()) {
        if (name != "comment" && std::ranges::count(names, name) == 0) names.push_back(name);
    }
    for (const std::string& name : names) {
        if (!taken.insert(lower_case(name)).second) items.fail(name, "another entry has this name");
        rules.items.push_back(read_item(items.nested(name), name));
    }
    rules.weapons = read_entries(root, "weapons", taken, read_weapon);
    if (rules.weapons.empty()) root.fail("weapons", "must hold at least one weapon");
}

/// A layer's weapon replaces a `stock` item of its name, and a `stock` weapon too if it has a title. So shipping
/// another product changes no level that already has one of its name.
void make_way_for_own_weapons(Json& merged, const Json& layer) {
    const Json* own = layer.find("weapons");
    if (!own || !own->get_if<Json::Object>()) return;
    for (const auto& [name, weapon] : *own->get_if<Json::Object>()) {
        const std::string plain = lower_case(name);
        for (const std::string_view list : {"weapons", "items"}) {
            Json* shipped = merged.find(list);
            const bool is_a_change = list == "weapons" && name == plain && !weapon.find("title");
            if (!shipped || is_a_change) continue;
            std::erase_if(*shipped->get_if<Json::Object>(), [&](const auto& entry) {
                const Json* stock = entry.second.find("stock");
                return entry.first == plain && stock && *stock == Json(true);
            });
        }
    }
}

void read_figures(TuningReader& root, Rules& rules) {
    root.read("drag", rules.drag, 0, 0.005);
    root.read("strongest_wind", rules.strongest_wind, 0, 100);
    TuningReader tank = root.nested("tank");
    tank.read("health", rules.health, 1, 10'000);
    tank.read("fuel", rules.fuel, 0, huge);
    tank.read("speed", rules.speed, 0, 60);
    tank.read("turn", rules.turn, 0, 720);
    tank.read("safe_fall", rules.safe_fall, 0, huge);
    tank.read("fall_damage", rules.fall_damage, 0, 10'000);
    tank.read("drowning", rules.drowning, 0, 10'000);
    tank.finish();
    TuningReader money = root.nested("money");
    money.read("start", rules.start_cash, 0, huge);
    money.read("income", rules.income, 0, huge);
    money.read("per_damage", rules.cash_per_damage, 0, 1000);
    money.read("win", rules.cash_for_win, 0, huge);
    money.read("resale", rules.resale, 0, 1);
    money.finish();
    TuningReader sudden_death = root.nested("sudden_death");
    sudden_death.read("turns", rules.sudden_death_turns, 1, huge);
    sudden_death.read("damage", rules.sudden_death_damage, 1, 10'000);
    sudden_death.finish();
}

}  // namespace

bool is_same_name(const std::string& a, const std::string& b) {
    return lower_case(a) == lower_case(b);
}

Rules read_rules(const Json& json, const std::filesystem::path& file) {
    Rules rules;
    TuningReader root(JsonReader(json, file), rules.complete);
    read_figures(root, rules);

    TuningReader skills = root.nested("skills");
    for (std::size_t index = 0; index < skill_names.size(); ++index) {
        TuningReader reader = skills.nested(skill_names.at(index));
        Skill& skill = rules.skills.at(index);
        reader.read("guess", skill.guess, 0, 1);
        reader.read("tremor", skill.tremor, 0, 1);
        reader.read("reads_wind", skill.reads_wind, 0, 1);
        reader.read("learning", skill.learning, 0, 1);
        reader.finish();
    }
    skills.finish();

    read_products(root, rules);
    std::set<std::string> taken;
    rules.tanks = read_entries(root, "tanks", taken, read_tank_kind);
    taken.clear();
    rules.characters = read_entries(root, "characters", taken, read_character);
    // The rules in an older saved game have neither.
    if (rules.tanks.empty()) rules.tanks.push_back({{"standard", "Standard"}});
    if (rules.characters.empty()) rules.characters.emplace_back();
    root.finish();
    return rules;
}

Rules load_rules(const AssetPaths& paths, const OwnRules& own) {
    Rules rules;
    read_rule_layers(
        paths, "artillery", own,
        [&](const Json& merged, const std::filesystem::path& file) { rules = read_rules(merged, file); },
        make_way_for_own_weapons);
    return rules;
}

}  // namespace scorchcore::artillery
