#include "game/artillery/rules.hpp"

#include <set>

#include "formats/file.hpp"
#include "game/sim/rule_layers.hpp"
#include "game/sim/tuning.hpp"

namespace scorchcore::artillery {
namespace {

constexpr double huge = 1e6;

void read_product(TuningReader& reader, const std::string& name, Product& product) {
    product.name = product.title = name;
    reader.read("title", product.title);
    reader.read("about", product.about);
    reader.read("price", product.price, 0, huge);
    reader.read("bundle", product.bundle, 1, 99);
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
    reader.read_color("color", weapon.color);
    reader.finish();
    return weapon;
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
    tank.finish();
    TuningReader money = root.nested("money");
    money.read("start", rules.start_cash, 0, huge);
    money.read("income", rules.income, 0, huge);
    money.read("per_damage", rules.cash_per_damage, 0, 1000);
    money.read("win", rules.cash_for_win, 0, huge);
    money.finish();
    TuningReader sudden_death = root.nested("sudden_death");
    sudden_death.read("turns", rules.sudden_death_turns, 1, huge);
    sudden_death.read("damage", rules.sudden_death_damage, 1, 10'000);
    sudden_death.finish();
}

}  // namespace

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

    TuningReader weapons = root.nested("weapons");
    std::set<std::string> taken(item_names.begin(), item_names.end());
    for (const std::string& name : weapons.keys()) {
        if (name == "comment") continue;
        if (!taken.insert(lower_case(name)).second) weapons.fail(name, "another weapon or an item has this name");
        rules.weapons.push_back(read_weapon(weapons.nested(name), name));
    }
    if (rules.weapons.empty()) root.fail("weapons", "must hold at least one weapon");

    TuningReader items = root.nested("items");
    for (std::size_t index = 0; index < item_names.size(); ++index) {
        TuningReader reader = items.nested(item_names.at(index));
        read_product(reader, item_names.at(index), rules.items.at(index));
        reader.read("amount", rules.items.at(index).amount, 1, 10'000);
        reader.finish();
    }
    items.finish();
    root.finish();
    return rules;
}

Rules load_rules(const AssetPaths& paths, const OwnRules& own) {
    Rules rules;
    read_rule_layers(paths, "artillery", own,
                     [&](const Json& merged, const std::filesystem::path& file) { rules = read_rules(merged, file); });
    return rules;
}

}  // namespace scorchcore::artillery
