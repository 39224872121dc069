#include "game/artillery/step.hpp"

namespace scorchcore::artillery {

std::optional<std::size_t> held_item(const Rules& rules, const Player& player, ItemKind kind) {
    for (std::size_t item = 0; item < rules.items.size(); ++item) {
        if (rules.items[item].does == kind && player.stock[rules.product_of(item)] > 0) return item;
    }
    return std::nullopt;
}

std::optional<std::size_t> spend_item(const Rules& rules, Player& player, ItemKind kind) {
    const auto item = held_item(rules, player, kind);
    if (item) --player.stock[rules.product_of(*item)];
    return item;
}

bool can_use(const Rules& rules, const Player& player, std::size_t index) {
    const Item& item = rules.items[index];
    const Tank& tank = player.tank;
    if (player.stock[rules.product_of(index)] == 0 || item.works_by_itself()) return false;
    if (item.is_shield()) return tank.shield < item.amount || tank.shield_kind != item.does;
    if (item.does == battery) return tank.health < full_health(rules, player);
    if (item.does == jump_jet) return !tank.airborne && !tank.buried();
    if (item.does == sight) return tank.foresight < item.amount;
    return item.does != plow || !tank.airborne;
}

glm::vec3 jump_velocity(const Tank& tank, const Item& jet) {
    constexpr float flattest_jump = 20;
    return direction_of({tank.aim.yaw, std::max(tank.aim.pitch, flattest_jump)}) * std::min(tank.power, jet.amount);
}

void use_item(const MatchConfig& config, State& state, int seat, std::size_t index, std::vector<Event>& events) {
    Step step{config, config.rules, state, events};
    Player& player = step.state.players[seat];
    if (!can_use(step.rules, player, index)) return;
    const Item& item = step.rules.items[index];
    Tank& tank = player.tank;
    --player.stock[step.rules.product_of(index)];
    if (item.is_shield()) {
        tank.shield = item.amount;
        tank.shield_kind = item.does;
    }
    if (item.does == battery) tank.health = std::min(tank.health + item.amount, full_health(step.rules, player));
    if (item.does == fuel_can) tank.fuel += item.amount;
    if (item.does == sight) tank.foresight = item.amount;
    if (item.does == plow) dig_out(step, seat, item.amount);
    if (item.does == jump_jet) {
        launch_tank(tank, jump_velocity(tank, item));
        tank.jumping = true;
    }
    step.events.push_back({EventType::item_used, tank.pivot(), item.amount, seat});
}

}  // namespace scorchcore::artillery
