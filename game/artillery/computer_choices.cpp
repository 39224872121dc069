// Whom a computer shoots at, with what, and what it buys. It judges a weapon by its figures, so it copes with new ones.

#include "game/artillery/computer.hpp"

namespace scorchcore::artillery {
namespace {

/// Metres from its first impact within which a weapon's pieces, hops or tunnel still do harm.
float scatter_of(const Weapon& weapon) {
    return (weapon.splits == Split::never ? 0 : weapon.spread * 3) +
           static_cast<float>(weapon.hops) * weapon.blast * 0.7f + static_cast<float>(weapon.bounces) * 2 +
           weapon.tunnels * 0.3f + std::min(weapon.rolls, 5.0f) + weapon.homing * 0.7f + weapon.proximity * 0.2f;
}

/// About the damage that a weapon does when it misses by `doubt` metres. Burying or dropping a tank counts as some.
float expected_damage(const Weapon& weapon, float doubt) {
    constexpr float lost_turn = 30;
    if (weapon.teleports) return 0;
    if (weapon.beam > 0) return weapon.damage;
    const float overlap = weapon.splits == Split::never ? 1 : std::sqrt(static_cast<float>(weapon.pieces)) * 0.8f;
    const float peak = (weapon.damage + weapon.burn * weapon.rolls) * overlap + std::abs(weapon.push) +
                       std::min(weapon.earth * 2, lost_turn) + std::max(weapon.crater - 6, 0.0f) * 1.5f;
    const float reach = std::max({weapon.blast, weapon.earth * 0.7f, weapon.crater * 0.7f}) + tank_half_size.y;
    const float gap = std::max(doubt - scatter_of(weapon), doubt * 0.3f);
    return peak * std::max(1 - gap / reach, 0.1f * std::min(reach / gap, 1.0f));
}

/// How much it wants to buy a product; 0 for one that it has no use for.
float appeal_of(const Gunner& gunner, std::size_t product) {
    constexpr float usual_doubt = 8;
    const Rules& rules = gunner.step.rules;
    const auto is_named = [&](const std::string& name) { return is_same_name(name, rules.product(product).name); };
    const bool is_liked = std::ranges::any_of(gunner.character.likes, is_named);
    if (product < rules.weapons.size()) {
        const Weapon& weapon = rules.weapons[product];
        const float gain =
            expected_damage(weapon, usual_doubt) / std::max(expected_damage(rules.weapons[0], usual_doubt), 1.0f);
        if (weapon.pierces > 0 && !gunner.step.state.field->level.buildings.empty()) return is_liked ? 12 : 3;
        return gain > 0 && is_liked ? 12 : gain > 1.1f ? 1 : 0;
    }
    const Item& item = rules.items[product - rules.weapons.size()];
    const auto has = [&](ItemKind kind) { return held_item(rules, gunner.player, kind).has_value(); };
    if (item.does == fuel_can || (item.is_shield() && (has(shield) || has(deflector) || has(repulsor)))) return 0;
    return is_liked ? 12 : item.does == plow ? 0.3f : 1;
}

}  // namespace

int choose_target(Gunner& gunner) {
    State& state = gunner.step.state;
    const Character& habits = gunner.character;
    const float health = gunner.step.rules.health;
    const auto standing = [&](const Player& player) {
        return static_cast<float>(player.wins) +
               (player.damage_dealt + player.tank.health + player.tank.shield) / (3 * health);
    };
    std::vector<std::pair<float, int>> choices;
    float best_standing = 0;
    for (const Player& player : state.players) best_standing = std::max(best_standing, standing(player));
    for (int seat = 0; seat < std::ssize(state.players); ++seat) {
        if (!is_living_opponent(gunner.step, gunner.seat, seat)) continue;
        const Player& other = state.players[seat];
        const float range = glm::distance(other.tank.position, gunner.player.tank.position);
        const float whim = state.random.between(0, 0.5f);
        // It stays with the one whose range it has found.
        const float score =
            whim + (seat == gunner.plan.target ? 0.75f : 0) +
            habits.revenge * std::min(gunner.player.grudges.at(seat) / health, 1.0f) +
            habits.leader * 0.5f * std::max(1 - (best_standing - standing(other)), 0.0f) +
            habits.easy_kill * 0.7f * (1 - std::min((other.tank.health + other.tank.shield) / health, 1.0f)) +
            habits.nearness * 0.2f * 100 / (100 + range);
        choices.emplace_back(score, seat);
    }
    if (choices.empty()) return gunner.seat;
    std::ranges::sort(choices, std::greater());
    for (const auto& [score, seat] : choices) {
        const auto pitch = clear_pitch(gunner, gunner.player.tank.position, state.players[seat].tank.position);
        if (pitch && *pitch <= awkward_pitch) return seat;
    }
    return choices.front().second;
}

std::size_t choose_weapon(const Gunner& gunner, float range) {
    const Rules& rules = gunner.step.rules;
    const Tank& target = gunner.target();
    const auto worth_of = [&](const Weapon& weapon) {
        /// The damage that it would give up to save a round that costs a thousand.
        constexpr float thrift = 5;
        const float shield = weapon.ignores_shields || weapon.jams ? 0 : target.shield;
        const float damage = std::min(expected_damage(weapon, gunner.plan.doubt), target.health + shield);
        return damage + (target.shield - shield) * 0.5f + damage * weapon.leech * 0.4f -
               thrift * static_cast<float>(weapon.price) / static_cast<float>(weapon.bundle) / 1000;
    };
    std::size_t best = 0;
    for (std::size_t index = 1; index < rules.weapons.size(); ++index) {
        const Weapon& weapon = rules.weapons[index];
        const float danger = std::max({weapon.blast, weapon.crater, weapon.earth}) * 1.3f + gunner.plan.doubt +
                             (weapon.splits == Split::never ? 0 : scatter_of(weapon));
        const bool suits =
            weapon.beam == 0 && !weapon.teleports && danger < range && !(weapon.earth > 0 && target.buried());
        if (gunner.player.stock[index] > 0 && suits && worth_of(weapon) > worth_of(rules.weapons[best])) best = index;
    }
    // Earth costs a well ranged target its turn, and those who like it throw some.
    for (const std::string& name : gunner.character.likes) {
        const auto liked = find_entry(rules.weapons, name);
        if (liked && best == 0 && gunner.player.stock[*liked] > 0 && !target.buried() &&
            target.health > rules.health * 0.6f && gunner.plan.doubt < rules.weapons[*liked].earth / 2 &&
            range > 3 * rules.weapons[*liked].earth)
            return *liked;
    }
    return best;
}

std::optional<std::size_t> choose_item(const Gunner& gunner) {
    const Rules& rules = gunner.step.rules;
    const Tank& tank = gunner.player.tank;
    for (std::size_t index = 0; index < rules.items.size(); ++index) {
        const Item& item = rules.items[index];
        const bool is_wanted =
            (item.is_shield() && tank.shield == 0) || (item.does == plow && tank.buried()) ||
            (item.does == battery && tank.health <= full_health(rules, gunner.player) - item.amount) ||
            (item.does == sight && tank.foresight == 0 && !tank.buried() &&
             (gunner.plan.target < 0 || gunner.plan.doubt > 12));
        if (is_wanted && can_use(rules, gunner.player, index)) return index;
    }
    return std::nullopt;
}

Input shopping_input(Step& step, int seat) {
    Gunner gunner(step, seat);
    std::vector<float> appeals(step.rules.product_count());
    float total = 0;
    for (std::size_t product = 0; product < appeals.size(); ++product) {
        if (gunner.player.stock[product] == 0 && can_buy(step.rules, gunner.player, product) &&
            step.rules.product(product).price <= gunner.plan.budget)
            total += appeals[product] = appeal_of(gunner, product);
    }
    float lot = step.state.random.between(0, total);
    for (std::size_t product = 0; product < appeals.size(); ++product) {
        lot -= appeals[product];
        if (appeals[product] == 0 || lot > 0) continue;
        gunner.plan.budget -= step.rules.product(product).price;
        return {.buy = product};
    }
    return {.fire = true};
}

}  // namespace scorchcore::artillery
