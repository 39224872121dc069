#include "game/client/session/orders.hpp"

#include <fmt/core.h>

#include "formats/file.hpp"
#include "formats/limits.hpp"
#include "game/net/bytes.hpp"
#include "game/sim/tuning.hpp"

namespace scorchcore::client {
namespace {

glm::vec3 point_in(const Command& command) {
    return {coordinate_in(command, 1), coordinate_in(command, 2), coordinate_in(command, 3)};
}

void teleport_within_bounds(Mode& mode, const Command& command, std::size_t seat) {
    const glm::vec3 position = point_in(command);
    const Box& bounds = mode.world().bounds();
    if (!contains(bounds, {glm::vec2(position), bounds.min.z})) {
        throw Error(fmt::format("that is outside the level, which runs from {}, {} to {}, {}", bounds.min.x,
                                bounds.min.y, bounds.max.x, bounds.max.y));
    }
    mode.teleport(glm::clamp(position, bounds.min, bounds.max), seat);
}

void set_rule(Mode& mode, const Command& command) {
    Json rules = mode.rules();
    Json* const rule = find_tuning(rules, command.words[1]);
    if (!rule) throw Error("there is no such rule");
    *rule = parse_json(command.words[2], {});
    mode.set_rules(rules);
}

}  // namespace

float coordinate_in(const Command& command, std::size_t index) {
    return static_cast<float>(command.number(index, -limits::coordinate, limits::coordinate));
}

bool obey(Mode& mode, const net::Order& order, Audio& audio) {
    static const std::map<std::string, std::size_t> operands{
        {"blast", 5}, {"teleport", 3}, {"set", 2},  {"difficulty", 1}, {"seat", 2}, {"aim", 2},
        {"power", 1}, {"weapon", 1},   {"give", 1}, {"use", 1},        {"kill", 1}, {"hit", 1}};
    const Command command{order.words};
    const std::string name = lower_case(order.words.front());
    if (!operands.contains(name)) return false;
    if (operands.at(name) + 1 != order.words.size() || order.seat >= mode.seat_count() + (name == "seat" ? 1 : 0))
        throw Error("the order makes no sense");
    if (name == "blast") {
        constexpr double widest = 1e5;
        const glm::vec3 center = point_in(command);
        const auto radius = static_cast<float>(command.number(4, 0, widest));
        mode.blast({center, radius, static_cast<float>(command.number(5, 0, 1e9))}, order.seat, audio);
    } else if (name == "teleport") {
        teleport_within_bounds(mode, command, order.seat);
    } else if (name == "set") {
        set_rule(mode, command);
    } else if (name == "difficulty") {
        if (std::ranges::count(difficulty_names, order.words[1]) == 0) throw Error("there is no such difficulty");
        mode.set_difficulty(order.words[1]);
    } else if (name == "seat") {
        mode.seat_player(order.seat, net::plain_line(order.words[1], longest_name),
                         static_cast<int>(command.number(2, 0, most_teams)));
    } else {
        return mode.run(command, order.seat, audio);
    }
    return true;
}

}  // namespace scorchcore::client
