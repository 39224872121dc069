#include <charconv>

#include "formats/file.hpp"
#include "formats/hash.hpp"
#include "game/artillery/step.hpp"

namespace scorchcore::artillery {
namespace {

constexpr double far = 1e8;

Json player_json(const Rules& rules, const Player& player) {
    const Tank& tank = player.tank;
    const Plan& plan = player.plan;
    Json stock = Json::Object();
    for (std::size_t ware = 0; ware < rules.ware_count(); ++ware) {
        if (player.stock[ware] > 0) stock[rules.ware(ware).name] = player.stock[ware];
    }
    return Json::Object{{"cash", player.cash},
                        {"wins", player.wins},
                        {"kills", player.kills},
                        {"damage_dealt", player.damage_dealt},
                        {"stock", std::move(stock)},
                        {"position", tank.position},
                        {"heading", tank.heading},
                        {"aim", glm::vec3(tank.aim.yaw, tank.aim.pitch, tank.power)},
                        {"health", tank.health},
                        {"shield", tank.shield},
                        {"fuel", tank.fuel},
                        {"weapon", rules.weapons[tank.weapon].name},
                        {"plan", Json::Object{{"target", plan.target},
                                              {"target_was", plan.target_was},
                                              {"offset", plan.offset},
                                              {"least_pitch", plan.least_pitch},
                                              {"aim", glm::vec3(plan.aim.yaw, plan.aim.pitch, plan.power)},
                                              {"weapon", rules.weapons[plan.weapon].name},
                                              {"drive_ticks", plan.drive_ticks},
                                              {"steer", plan.steer}}}};
}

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
    Player player{.stock = std::vector<int>(rules.ware_count())};
    json.at("cash").read(player.cash, 0, most_cash);
    json.at("wins").read(player.wins, 0, most_rounds);
    json.at("kills").read(player.kills, 0, far);
    json.at("damage_dealt").read(player.damage_dealt, 0, far);
    for (std::size_t ware = 0; ware < rules.ware_count(); ++ware)
        json["stock"][rules.ware(ware).name].read(player.stock[ware], 0, most_stock);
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
    Plan& plan = player.plan;
    saved.at("target").read(plan.target, -1, most_players);
    plan.target_was = read_vector<glm::vec3>(saved.at("target_was"), far);
    plan.offset = read_vector<glm::vec2>(saved.at("offset"), far);
    saved.at("least_pitch").read(plan.least_pitch, 0, 90);
    read_aim(saved.at("aim"), plan.aim, plan.power);
    plan.weapon = weapon_named(rules, saved.at("weapon"));
    saved.at("drive_ticks").read(plan.drive_ticks, 0, 1000);
    saved.at("steer").read(plan.steer, -1, 1);
    return player;
}

}  // namespace

std::uint64_t read_hex(const JsonReader& text) {
    const auto digits = text.as<std::string>();
    std::uint64_t value = 0;
    const auto result = std::from_chars(digits.data(), digits.data() + digits.size(), value, 16);
    if (result.ec != std::errc() || result.ptr != digits.data() + digits.size())
        text.fail("must be up to 16 hexadecimal digits");
    return value;
}

bool is_at_rest(const State& state) {
    const auto falls = [](const Player& player) { return player.tank.airborne; };
    const bool waits =
        state.phase == Phase::shopping || state.phase == Phase::acting || state.phase == Phase::round_over;
    return waits && std::none_of(state.players.begin(), state.players.end(), falls);
}

Json save_match(const Contest& contest, const State& state) {
    Json::Array players;
    for (const Player& player : state.players) players.push_back(player_json(contest.rules, player));
    Json::Array digs;
    for (const Dig& sphere : state.digs)
        digs.emplace_back(glm::vec4(sphere.center, sphere.adds ? sphere.radius : -sphere.radius));
    return Json::Object{{"tick", state.tick},
                        {"random", hash_text(state.random.state)},
                        {"phase", phase_names[static_cast<std::size_t>(state.phase)]},
                        {"round", state.round},
                        {"turn", state.turn},
                        {"turns", state.turns},
                        {"phase_ticks", state.phase_ticks},
                        {"winners", state.winners},
                        {"wind_mode", wind_names[static_cast<std::size_t>(state.wind_mode)]},
                        {"wind", state.wind},
                        {"gravity", state.gravity},
                        {"players", std::move(players)},
                        {"digs", std::move(digs)}};
}

State restore_match(const Contest& contest, const JsonReader& saved) {
    const auto last_player = static_cast<double>(contest.setup.players.size() - 1);
    State state;
    saved.at("tick").read(state.tick, 0, 1e9);
    state.random.state = read_hex(saved.at("random"));
    state.phase = static_cast<Phase>(read_name(saved.at("phase"), phase_names));
    if (!is_at_rest(state)) saved["phase"].fail("must be shopping, acting or round_over");
    state.wind_mode = static_cast<WindMode>(read_name(saved.at("wind_mode"), wind_names));
    saved.at("round").read(state.round, 0, contest.setup.rounds - 1);
    saved.at("turn").read(state.turn, 0, last_player);
    saved.at("turns").read(state.turns, 0, far);
    saved.at("phase_ticks").read(state.phase_ticks, 0, 1e9);
    state.wind = read_vector<glm::vec2>(saved.at("wind"), 200);
    saved.at("gravity").read(state.gravity, least_gravity, most_gravity);
    for (const JsonReader winner : saved["winners"].items()) winner.read(state.winners.emplace_back(), 0, last_player);
    for (const JsonReader player : saved.at("players").items())
        state.players.push_back(read_player(contest.rules, player));
    if (state.players.size() != contest.setup.players.size()) saved["players"].fail("does not match the set-up");

    if (state.phase == Phase::round_over && state.round + 1 == contest.setup.rounds)
        saved["round"].fail("has no round after it");

    load_battlefield(contest, state);
    for (const JsonReader item : saved["digs"].items()) {
        const auto sphere = read_vector<glm::vec4>(item, far);
        if (std::abs(sphere.w) > widest_blast) item.fail("is larger than any crater");
        dig(state, {sphere, std::abs(sphere.w), sphere.w > 0});
    }
    std::vector<Event> events;
    Step step{contest, contest.rules, state, events};
    // This gives each tank its pose.
    if (state.phase != Phase::shopping) settle_tanks(step);
    return state;
}

std::uint64_t hash_state(const Contest& contest, const State& state) {
    Json::Array all{save_match(contest, state), hash_text(contest.seed)};
    for (const Player& player : state.players) all.emplace_back(player.tank.fall_speed);
    for (const Shell& shell : state.shells)
        all.insert(all.end(), {shell.weapon, shell.position, shell.velocity, shell.hops, shell.rolled});
    return content_hash(json_line(all));
}

}  // namespace scorchcore::artillery
