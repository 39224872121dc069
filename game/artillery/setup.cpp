#include "game/artillery/setup.hpp"

#include "game/artillery/rules.hpp"
#include "game/sim/tuning.hpp"

namespace scorchcore::artillery {

std::size_t read_name(const JsonReader& text, std::span<const char* const> names) {
    return choose_name(text, text.as<std::string>(), std::vector<std::string>(names.begin(), names.end()));
}

PlayerSetup default_player(int index) {
    return {seat_styles.at(index).name, seat_styles.at(index).color};
}

MatchSetup default_setup(int players, int computers) {
    MatchSetup setup;
    for (int index = 0; index < players; ++index) {
        setup.players.push_back(default_player(index));
        if (index >= players - computers) setup.players.back().skill = 1;
    }
    return setup;
}

bool has_opponents(const MatchSetup& setup) {
    for (int index = 1; index < std::ssize(setup.players); ++index) {
        if (!are_allies(setup, 0, index)) return true;
    }
    return false;
}

Json to_json(const MatchSetup& setup) {
    Json::Array players;
    for (const PlayerSetup& player : setup.players) {
        players.emplace_back(Json::Object{{"name", player.name},
                                          {"color", player.color},
                                          {"skill", player.skill ? skill_names.at(*player.skill) : "human"},
                                          {"team", player.team}});
        if (!player.tank.empty()) players.back()["tank"] = player.tank;
        if (!player.model.empty()) players.back()["model"] = player.model;
        if (!player.character.empty()) players.back()["character"] = player.character;
    }
    Json json = Json::Object{{"terrain", terrain_kind_names.at(static_cast<std::size_t>(setup.terrain))},
                             {"level", setup.level},
                             {"wind", wind_names[static_cast<std::size_t>(setup.wind)]},
                             {"gravity", setup.gravity},
                             {"rounds", setup.rounds},
                             {"shop", setup.shop},
                             {"opening_shop", setup.opening_shop},
                             {"opener", setup.opener},
                             {"players", std::move(players)}};
    if (setup.walls != Walls::open) json["walls"] = wall_names.at(static_cast<std::size_t>(setup.walls));
    if (setup.turns != TurnOrder::sequential)
        json["turns"] = turn_order_names.at(static_cast<std::size_t>(setup.turns));
    if (setup.clock > 0) json["clock"] = setup.clock;
    if (setup.shuffled) json["shuffled"] = true;
    return json;
}

MatchSetup read_setup(const JsonReader& json) {
    MatchSetup setup;
    setup.terrain = static_cast<TerrainKind>(read_name(json.at("terrain"), terrain_kind_names));
    setup.wind = static_cast<WindMode>(read_name(json.at("wind"), wind_names));
    json["level"].read(setup.level);
    json["gravity"].read(setup.gravity, least_gravity, most_gravity);
    json["rounds"].read(setup.rounds, 1, most_rounds);
    json["shop"].read(setup.shop);
    json["opening_shop"].read(setup.opening_shop);
    if (json["walls"]) setup.walls = static_cast<Walls>(read_name(json["walls"], wall_names));
    if (json["turns"]) setup.turns = static_cast<TurnOrder>(read_name(json["turns"], turn_order_names));
    json["clock"].read(setup.clock, 0, longest_clock);
    json["shuffled"].read(setup.shuffled);
    for (const JsonReader item : json.at("players").items()) {
        PlayerSetup& player = setup.players.emplace_back();
        item["name"].read(player.name);
        if (player.name.size() > longest_name) item["name"].fail("is longer than 24 letters");
        const JsonReader color = item["color"] ? item["color"] : item["colour"];
        for (const JsonReader channel : color.items()) channel.within(0, 1);
        color.read(player.color);
        item["team"].read(player.team, 0, most_teams);
        item["tank"].read(player.tank);
        item["model"].read(player.model);
        item["character"].read(player.character);
        const std::array skills{"human", skill_names[0], skill_names[1], skill_names[2]};
        if (const auto skill = static_cast<int>(read_name(item.at("skill"), skills)); skill > 0)
            player.skill = skill - 1;
    }
    const auto count = static_cast<int>(setup.players.size());
    if (count < least_players || count > most_players) json["players"].fail("must be 2 to 8 players");
    if (!has_opponents(setup)) json["players"].fail("are all on one team");
    json["opener"].read(setup.opener, 0, count - 1);
    return setup;
}

}  // namespace scorchcore::artillery
