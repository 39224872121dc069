#include "game/client/mech/fight_setup.hpp"

#include <algorithm>

#include "formats/json_reader.hpp"

namespace scorchcore::client {

FightSetup read_fight_setup(const SessionConfig& config) {
    FightSetup setup;
    if (config.setup.is_null()) return setup;
    const JsonReader root(config.setup, config.saved_file);
    setup.is_siege = root["rules"].value() == Json("siege");
    setup.is_versus = root["rules"].value() == Json("versus");
    root["objective"].read(setup.objective);
    root["lists_triggers"].read(setup.lists_triggers);
    for (const JsonReader& weapon : root["weapons"].items()) setup.weapons.push_back(weapon.as<std::string>());
    return setup;
}

bool is_locked_weapon(const AssetPaths& paths, const std::string& name) {
    return std::ranges::any_of(std::array{AssetPaths::for_level(), paths}, [&](const AssetPaths& layers) {
        const mech::Rules rules = mech::load_rules(layers);
        return std::ranges::count(rules.player.secondaries, mech::find_weapon(rules, name)) > 0;
    });
}

mech::Rules with_weapons(mech::Rules rules, const std::vector<std::string>& weapons) {
    for (const std::string& name : weapons) {
        const auto weapon = mech::find_weapon(rules, name);
        if (!weapon || std::ranges::count(rules.player.secondaries, *weapon) > 0) continue;
        rules.player.secondaries.push_back(*weapon);
        rules.complete["player"]["secondaries"].get_if<Json::Array>()->emplace_back(name);
    }
    return rules;
}

}  // namespace scorchcore::client
