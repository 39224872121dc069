#include "game/mech/step.hpp"
#include "game/world/body.hpp"

namespace scorchcore::mech {
namespace {

/// Metres beyond its hull at which a mech takes a pickup.
constexpr float pickup_reach = 2.5f;
constexpr std::size_t most_drops = 200;

}  // namespace

void repair_cores(Step& step, Actor actor, std::size_t count, float health) {
    Player& player = player_at(step.state, actor);
    if (player.destroyed) return;
    std::array<Core*, core_count> weakest_first{};
    std::ranges::transform(player.cores, weakest_first.begin(), [](Core& core) { return &core; });
    std::ranges::stable_sort(weakest_first, {}, &Core::health);
    for (Core* core : std::span(weakest_first).first(count))
        core->health = std::max(core->health, std::min(core->health + health, step.rules.player.core_health));
    step.events.push_back({.type = EventType::repaired, .position = player.position, .actor = actor});
}

void give_weapon(Step& step, Actor actor, WeaponId weapon) {
    Player& player = player_at(step.state, actor);
    if (std::ranges::count(secondaries_of(step.rules, player), weapon) > 0) return;
    player.granted.push_back(weapon);
    player.secondary = weapon;
    step.events.push_back(
        {.type = EventType::weapon_given, .position = player.position, .actor = actor, .weapon = weapon});
}

std::vector<WeaponId> secondaries_of(const Rules& rules, const Player& player) {
    std::vector<WeaponId> all = rules.player.secondaries;
    for (const WeaponId weapon : player.granted) {
        if (std::ranges::count(all, weapon) == 0) all.push_back(weapon);
    }
    return all;
}

bool is_of_use(const Arena& arena, const Player& player, const Pickup& pickup) {
    const PickupKind& kind = arena.rules.pickups[pickup.kind];
    if (kind.cores == 0 || kind.weapon || pickup.is_named) return true;
    return std::ranges::any_of(player.cores,
                               [&](const Core& core) { return core.health < arena.rules.player.core_health; });
}

void take_pickup(Step& step, Actor actor, std::size_t index) {
    Pickup& pickup = step.state.pickups[index];
    if (pickup.status != PickupStatus::lying) return;
    pickup.status = PickupStatus::taken;
    const PickupKind& kind = step.rules.pickups[pickup.kind];
    step.events.push_back({.type = EventType::pickup_taken, .position = pickup.position, .actor = actor});
    if (kind.cores > 0) repair_cores(step, actor, static_cast<std::size_t>(kind.cores), step.rules.player.core_health);
    if (kind.weapon) give_weapon(step, actor, *kind.weapon);
}

void drop_pickup(Step& step, std::size_t kind, glm::vec3 position) {
    std::vector<Pickup>& pickups = step.state.pickups;
    const auto first_drop = pickups.begin() + std::ssize(step.arena.pickups);
    if (pickups.size() - step.arena.pickups.size() >= most_drops) pickups.erase(first_drop);
    pickups.push_back({kind, position});
    settle_pickup(step.world, pickups.back());
}

void settle_pickup(const World& world, Pickup& pickup) {
    constexpr float lifted = 2.5f;
    pickup.position.z = headroom(world, {pickup.position + world_up * lifted, 0.3f, 0}).low;
}

void collect_pickups(Step& step) {
    std::vector<Pickup>& pickups = step.state.pickups;
    for (std::size_t index = 0; index < pickups.size(); ++index) {
        for (std::size_t seat = 0; seat < step.state.players.size() && pickups[index].status == PickupStatus::lying;
             ++seat) {
            const Player& player = step.state.players[seat];
            const glm::vec3 offset = pickups[index].position - player.position;
            if (player.destroyed || glm::length(glm::vec2(offset)) > step.rules.player.radius + pickup_reach ||
                offset.z < -pickup_reach || offset.z > step.rules.player.height + pickup_reach)
                continue;
            if (is_of_use(step.arena, player, pickups[index])) take_pickup(step, player_actor(seat), index);
        }
    }
    // The level's own keep their places, since the mission knows them by those.
    const auto is_taken = [](const Pickup& pickup) { return pickup.status == PickupStatus::taken; };
    pickups.erase(std::remove_if(pickups.begin() + std::ssize(step.arena.pickups), pickups.end(), is_taken),
                  pickups.end());
}

}  // namespace scorchcore::mech
