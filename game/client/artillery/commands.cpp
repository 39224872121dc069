#include "game/client/artillery/commands.hpp"

#include <fmt/ranges.h>

#include "formats/error.hpp"
#include "formats/file.hpp"
#include "formats/hash.hpp"
#include "game/artillery/saving.hpp"
#include "game/client/artillery/view/sighting.hpp"
#include "platform/terminal.hpp"

namespace scorchcore::client {
namespace {

std::size_t product_named(const artillery::Rules& rules, const std::string& name, std::size_t count) {
    std::vector<std::string> names = product_names(rules);
    names.resize(count);
    const auto found = std::find(names.begin(), names.end(), lower_case(name));
    if (found == names.end())
        throw Error(fmt::format("there is no \"{}\"; there are {}", name, fmt::join(names, ", ")));
    return found - names.begin();
}

std::size_t item_named(const artillery::Rules& rules, const std::string& name) {
    const std::size_t product = product_named(rules, name, rules.product_count());
    if (product < rules.weapons.size()) throw Error("that is a weapon; select it with `weapon`");
    return product - rules.weapons.size();
}

/// The tank goes as far as it can, as it does for a key that is held too long.
void warn_if_limited(const Command& command, float wanted, float reached) {
    if (wanted != reached) print_warning(fmt::format("{}: the tank's limit is {:g}", command.text(), reached));
}

Json stock_json(const artillery::Rules& rules, const artillery::Player& player) {
    Json held = Json::Object();
    for (std::size_t product = 1; product < rules.product_count(); ++product) {
        if (player.stock[product] > 0) held[rules.product(product).name] = player.stock[product];
    }
    return held;
}

}  // namespace

std::vector<std::string> product_names(const artillery::Rules& rules) {
    std::vector<std::string> names(rules.product_count());
    for (std::size_t product = 0; product < names.size(); ++product)
        names[product] = lower_case(rules.product(product).name);
    return names;
}

Json match_json(const MatchView& view) {
    const artillery::MatchConfig& config = view.config;
    const artillery::State& state = view.state;
    const artillery::Rules& rules = config.rules;
    Json::Array tanks;
    for (std::size_t index = 0; index < state.players.size(); ++index) {
        const artillery::Player& player = state.players[index];
        const artillery::Tank& tank = player.tank;
        tanks.emplace_back(Json::Object{
            {"position", tank.position},
            {"health", tank.health},
            {"fuel", tank.fuel},
            {"name", config.setup.players[index].name},
            {"heading", tank.heading},
            {"up", tank.axes[2]},
            {"aim", glm::vec2(tank.aim.yaw, tank.aim.pitch)},
            {"power", tank.power},
            {"weapon", rules.weapons[tank.weapon].name},
            {"shield", tank.shield},
            {"cash", player.cash},
            {"wins", player.wins},
            {"kind", kind_of(rules, player).name},
            {"character", config.setup.players[index].skill ? Json(rules.characters[player.character].name) : Json()},
            {"buried", tank.buried()},
            {"ready", player.ready},
            {"stock", stock_json(rules, player)}});
        if (const int target = view.feedback.players.at(index).target; target >= 0) tanks.back()["target"] = target;
        if (const std::string miss = last_miss_text(view, static_cast<int>(index)); !miss.empty())
            tanks.back()["miss"] = miss;
    }
    Json::Array projectiles;
    for (const artillery::Shell& shell : state.shells) {
        projectiles.emplace_back(
            Json::Object{{"kind", rules.weapons[shell.weapon].name}, {"position", shell.position}});
    }
    const artillery::Air air = air_of(rules, state);
    Json all = Json::Object{{"tick", state.tick},
                            {"hash", hash_text(hash_state(config, state))},
                            {"outcome", outcome_name(state.outcome)},
                            {"phase", artillery::phase_names.at(static_cast<std::size_t>(state.phase))},
                            {"round", state.round},
                            {"turn", state.turn},
                            {"winners", state.winners},
                            {"gravity", state.gravity},
                            {"wind", state.wind},
                            {"drag", air.drag},
                            {"tanks", std::move(tanks)},
                            {"projectiles", std::move(projectiles)}};
    if (const auto& shot = state.last_shot) {
        all["last_shot"] =
            Json::Object{{"origin", shot->origin}, {"velocity", shot->velocity}, {"impact", shot->impact}};
    }
    return all;
}

bool read_match_input(const Command& command, const artillery::Rules& rules, artillery::Input& input) {
    const std::string name = lower_case(command.words[0]);
    if (name == "aim") {
        input.aim =
            Aim{static_cast<float>(command.number(1, -1e6, 1e6)), static_cast<float>(command.number(2, -90, 90))};
    } else if (name == "power") {
        input.power = static_cast<float>(command.number(1, 0, 1e6));
    } else if (name == "weapon") {
        input.weapon = product_named(rules, command.words[1], rules.weapons.size());
    } else if (name == "use") {
        input.use = item_named(rules, command.words[1]);
    } else {
        return false;
    }
    return true;
}

bool run_match_command(const Command& command, const artillery::MatchConfig& config, artillery::State& state,
                       std::vector<artillery::Event>& events) {
    const artillery::Rules& rules = config.rules;
    const std::string name = lower_case(command.words[0]);
    const auto number = [&](std::size_t index, double low, double high) {
        return static_cast<float>(command.number(index, low, high));
    };
    std::vector<int>& stock = state.players[state.turn].stock;
    if (name == "aim") {
        const Aim aim{number(1, -1e6, 1e6), number(2, -90, 90)};
        adjust_tank(config, state, state.turn, {.aim = aim});
        warn_if_limited(command, aim.pitch, state.tank().aim.pitch);
    } else if (name == "power") {
        const float power = number(1, 0, 1e6);
        adjust_tank(config, state, state.turn, {.power = power});
        warn_if_limited(command, power, state.tank().power);
    } else if (name == "weapon") {
        // It supplies a round of what the player lacks.
        const std::size_t weapon = product_named(rules, command.words[1], rules.weapons.size());
        stock[weapon] = std::max(stock[weapon], weapon == 0 ? 0 : 1);
        adjust_tank(config, state, state.turn, {.weapon = weapon});
    } else if (name == "give") {
        const std::size_t product = product_named(rules, command.words[1], rules.product_count());
        stock[product] = std::min(stock[product] + 1, artillery::most_stock);
    } else if (name == "use") {
        const std::size_t product = rules.weapons.size() + item_named(rules, command.words[1]);
        if (!may_act(config, state, state.turn)) throw Error("an item can be used only while a tank acts");
        stock[product] = std::max(stock[product], 1);
        use_item(config, state, state.turn, product - rules.weapons.size(), events);
    } else if (name == "hit") {
        hit_tank(config, state, number(1, 0, 1e9), events);
    } else {
        return false;
    }
    return true;
}

}  // namespace scorchcore::client
