// What a warhead does to the tanks and the ground.

#include "game/artillery/step.hpp"

namespace scorchcore::artillery {
namespace {

/// From 1 on contact to 0 at the edge of the blast, and below that outside it.
float closeness(const Tank& tank, const Blast& blast) {
    return blast.radius > 0 ? 1 - distance_to(tank, blast.center) / blast.radius : 0;
}

/// A push is hardest at the center. A pull lands a tank on the center, if it is strong enough.
void throw_tank(Tank& tank, const Weapon& weapon, const Blast& blast, float gravity) {
    constexpr float throw_pitch = 40;
    const glm::vec2 away(tank.position - blast.center);
    const float speed = weapon.push > 0 ? weapon.push * std::sqrt(closeness(tank, blast))
                                        : -std::min(-weapon.push, std::sqrt(gravity * glm::length(away)));
    const glm::vec2 slope = heading_vector(throw_pitch);
    launch_tank(tank, {unit_or(away, heading_vector(tank.heading)) * (speed * slope.x), std::abs(speed) * slope.y});
}

void strike_tanks(Step& step, const Blast& blast, const Weapon& weapon) {
    float drained = 0;
    for (int seat = 0; seat < std::ssize(step.state.players); ++seat) {
        Tank& tank = step.state.players[seat].tank;
        const float share = closeness(tank, blast);
        if (share <= 0) continue;
        if (weapon.jams && tank.alive()) {
            tank.shield = 0;
            tank.jammed = true;
            step.events.push_back({EventType::tank_jammed, tank.pivot(), 0, seat});
        }
        const float lost = damage_tank(step, seat, blast.damage * share, blast.culprit, weapon.ignores_shields);
        if (!are_allies(step.config.setup, seat, blast.culprit)) drained += lost;
        if (weapon.push != 0) throw_tank(tank, weapon, blast, step.state.gravity);
    }
    Player& shooter = step.state.players[blast.culprit];
    const float mended = std::min(drained * weapon.leech, full_health(step.rules, shooter) - shooter.tank.health);
    if (mended <= 0 || !shooter.tank.alive()) return;
    shooter.tank.health += mended;
    step.events.push_back({EventType::tank_mended, shooter.tank.pivot(), mended, blast.culprit});
}

}  // namespace

float damage_tank(Step& step, int victim, float damage, int by, bool ignores_shield) {
    Player& player = step.state.players[victim];
    Tank& tank = player.tank;
    if (!tank.alive() || damage <= 0) return 0;
    const float absorbed = ignores_shield ? 0 : std::min(tank.shield, damage);
    const float lost = std::min(tank.health, damage - absorbed);
    tank.shield -= absorbed;
    tank.health -= lost;
    step.events.push_back({EventType::tank_hit, tank.pivot(), absorbed + lost, victim, 0, by});
    if (!tank.alive()) step.events.push_back({EventType::tank_destroyed, tank.pivot(), 0, victim, 0, by});
    if (by < 0 || are_allies(step.config.setup, by, victim)) return lost;
    Player& dealer = step.state.players[by];
    dealer.damage_dealt += lost;
    pay(dealer, static_cast<int>(lost * static_cast<float>(step.rules.cash_per_damage)));
    dealer.kills += tank.alive() ? 0 : 1;
    player.grudges.at(by) += absorbed + lost;
    dealer.grudges.at(victim) = std::max(dealer.grudges.at(victim) - lost / 2, 0.0f);
    return lost;
}

void blast_tanks(Step& step, const Blast& blast) {
    for (int seat = 0; seat < std::ssize(step.state.players); ++seat) {
        const float share = closeness(step.state.players[seat].tank, blast);
        if (share > 0) damage_tank(step, seat, blast.damage * share, blast.culprit);
    }
}

void blast(Step& step, glm::vec3 center, std::size_t weapon_index, int owner) {
    const Weapon& weapon = step.rules.weapons[weapon_index];
    Player& shooter = step.state.players[owner];
    const TankKind& gun = kind_of(step.rules, shooter);
    Blast explosion{center, weapon.blast * gun.reach, weapon.damage * gun.damage, owner};
    step.events.push_back(
        {EventType::exploded, center, std::max({explosion.radius, weapon.crater, weapon.earth}), owner, weapon_index});
    strike_tanks(step, explosion, weapon);

    step.samples_dug += samples_dug_by(weapon, step.state.world.terrain());
    if (weapon.crater > 0) dig(step.state, {center, weapon.crater, false});
    if (weapon.earth > 0)
        dig(step.state,
            weapon.fills ? pour(step.state.world.terrain(), center, weapon.earth) : Dig{center, weapon.earth, true});
    explosion.damage *= weapon.demolition;
    blast_level(step, explosion, weapon.crater);
    if (!weapon.teleports || !shooter.tank.alive()) return;
    step.events.push_back({EventType::teleported, shooter.tank.pivot(), 0, owner, weapon_index});
    teleport_tank(step.state, owner, center);
}

float samples_dug_by(const Weapon& weapon, const Terrain& terrain) {
    float count = 0;
    for (const float radius : {weapon.crater, weapon.earth}) {
        const glm::vec2 samples =
            glm::min(2 * radius / terrain.spacing(), glm::vec2(terrain.columns(), terrain.rows()));
        count += samples.x * samples.y;
    }
    return count;
}

}  // namespace scorchcore::artillery
