// Reads the state in a "scorchcore-artillery-match" file, which held only what a match at rest needs.

#include "formats/file.hpp"
#include "game/artillery/saving.hpp"
#include "game/artillery/step.hpp"

namespace scorchcore::artillery {
namespace {

constexpr double far = 1e8;

/// The regular one, if the rules no longer have it.
std::size_t weapon_named(const Rules& rules, const JsonReader& name) {
    for (std::size_t index = 0; index < rules.weapons.size(); ++index) {
        if (lower_case(rules.weapons[index].name) == lower_case(name.as<std::string>())) return index;
    }
    return 0;
}

template <typename Vector>
Vector read_vector(const JsonReader& json, double limit) {
    for (const JsonReader number : json.items()) number.within(-limit, limit);
    return json.as<Vector>();
}

void read_aim(const JsonReader& json, Aim& aim, float& power) {
    const auto values = read_vector<glm::vec3>(json, 1e5);
    aim = {wrap_degrees(values.x), std::clamp(values.y, barrel_pitches.low, barrel_pitches.high)};
    power = values.z;
}

Player read_player(const Rules& rules, const JsonReader& json) {
    Player player{.stock = std::vector<int>(rules.product_count()),
                  .receipts = std::vector<int>(rules.product_count())};
    json.at("cash").read(player.cash, 0, most_cash);
    json.at("wins").read(player.wins, 0, most_rounds);
    json.at("kills").read(player.kills, 0, far);
    json.at("damage_dealt").read(player.damage_dealt, 0, far);
    for (std::size_t product = 0; product < rules.product_count(); ++product)
        json["stock"][rules.product(product).name].read(player.stock[product], 0, most_stock);
    Tank& tank = player.tank;
    tank.position = read_vector<glm::vec3>(json.at("position"), far);
    json.at("heading").read(tank.heading, -360, 360);
    read_aim(json.at("aim"), tank.aim, tank.power);
    json.at("health").read(tank.health, 0, far);
    json.at("shield").read(tank.shield, 0, far);
    json.at("fuel").read(tank.fuel, 0, far);
    tank.weapon = weapon_named(rules, json.at("weapon"));
    if (player.stock[tank.weapon] == 0) tank.weapon = 0;

    const JsonReader saved = json.at("plan");
    ShotPlan& plan = player.plan;
    saved.at("target").read(plan.target, -1, most_players - 1);
    plan.target_was = read_vector<glm::vec3>(saved.at("target_was"), far);
    plan.offset = read_vector<glm::vec2>(saved.at("offset"), far);
    saved.at("least_pitch").read(plan.least_pitch, 0, 90);
    read_aim(saved.at("aim"), plan.aim, plan.power);
    plan.weapon = weapon_named(rules, saved.at("weapon"));
    plan.restless = saved.at("drive_ticks").within(0, 1000) > 0;
    return player;
}

}  // namespace

State read_match_v1(const MatchConfig& config, const JsonReader& saved) {
    const auto last_player = static_cast<double>(config.setup.players.size() - 1);
    State state;
    saved.at("tick").read(state.tick, 0, 1e9);
    state.random.state = read_hex(saved.at("random"));
    state.phase = static_cast<Phase>(read_name(saved.at("phase"), phase_names));
    if (!is_at_rest(state)) saved["phase"].fail("must be shopping, acting or round_over");
    state.wind_mode = static_cast<WindMode>(read_name(saved.at("wind_mode"), wind_names));
    saved.at("round").read(state.round, 0, config.setup.rounds - 1);
    saved.at("turn").read(state.turn, 0, last_player);
    saved.at("turns").read(state.turns, 0, far);
    saved.at("phase_ticks").read(state.phase_ticks, 0, 1e9);
    state.wind = read_vector<glm::vec2>(saved.at("wind"), 200);
    saved.at("gravity").read(state.gravity, least_gravity, most_gravity);
    for (const JsonReader winner : saved["winners"].items()) winner.read(state.winners.emplace_back(), 0, last_player);
    for (const JsonReader player : saved.at("players").items())
        state.players.push_back(read_player(config.rules, player));
    if (state.players.size() != config.setup.players.size()) saved["players"].fail("does not match the set-up");
    for (Player& player : state.players) {
        if (player.plan.target > last_player) player.plan.target = -1;
    }

    if (state.phase == Phase::round_over && state.round + 1 == config.setup.rounds)
        saved["round"].fail("has no round after it");

    upgrade_first_edition(config, state);
    load_battlefield(config, state);
    for (const JsonReader item : saved["digs"].items()) {
        const auto sphere = read_vector<glm::vec4>(item, far);
        if (std::abs(sphere.w) > widest_blast) item.fail("is larger than any crater");
        change_ground(state, {sphere, std::abs(sphere.w), sphere.w > 0});
    }
    std::vector<Event> events;
    Step step{config, config.rules, state, events};
    // This gives each tank its pose.
    if (state.phase != Phase::shopping) settle_tanks(step);
    return state;
}

}  // namespace scorchcore::artillery
