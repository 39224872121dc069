#include "game/artillery/step.hpp"

namespace scorchcore::artillery {
namespace {

constexpr glm::dvec3 up{0, 0, 1};

float distance_to(const Tank& tank, glm::vec3 point) {
    return glm::distance(closest_point(tank.box(), point), point);
}

/// What a shell meets first. A tank counts as a prop.
std::optional<Hit> sweep(const State& state, const Segment& segment, bool leaving_barrel = false) {
    std::optional<Hit> first = state.world.cast(segment);
    for (const Player& player : state.players) {
        if (!player.tank.alive()) continue;
        const auto contact = cast(segment, player.tank.box());
        if (!contact || (&player.tank == &state.tank() && (leaving_barrel || contact->t == 0))) continue;
        if (!first || contact->t < first->t)
            first = Hit{contact->t, segment.at(contact->t), contact->normal, Surface::prop};
    }
    return first;
}

void note_landing(State& state, glm::vec3 point) {
    if (std::exchange(state.shot_landed, true)) return;
    state.shot.impact = point;
    state.last_shot = state.shot;
}

/// One piece keeps the course, and the rest part from it in a ring.
void split(Step& step, const Shell& parent, std::vector<Shell>& flying) {
    const Weapon& weapon = step.rules.weapons[parent.weapon];
    const bool scatters = weapon.splits == Split::impact;
    const float start = step.state.random.between(0, 360);
    for (int index = 0; index < weapon.pieces; ++index) {
        Shell& piece = flying.emplace_back(parent);
        piece.is_piece = true;
        if (scatters) piece.velocity = up * static_cast<double>(weapon.spread * step.state.random.between(1, 1.9f));
        if (index == 0) continue;
        const float yaw = start + 360 * static_cast<float>(index) / static_cast<float>(weapon.pieces - 1);
        piece.velocity +=
            glm::dvec3(heading_vector(yaw) * (weapon.spread * (scatters ? step.state.random.between(0.5f, 1) : 1)), 0);
    }
    step.events.push_back({.type = EventType::split, .position = parent.position, .weapon = parent.weapon});
}

void land(Step& step, Shell shell, const Hit& strike, std::vector<Shell>& flying) {
    const Weapon& weapon = step.rules.weapons[shell.weapon];
    note_landing(step.state, strike.point);
    if (strike.surface == Surface::barrier) return;
    shell.position = strike.point + strike.normal * 0.2f;
    const bool scatters = weapon.splits == Split::impact && !shell.is_piece;
    if (weapon.rolls > 0 && !scatters && (weapon.burn > 0 || (strike.surface == Surface::terrain))) {
        shell.rolled = 0;
        shell.velocity *= glm::dvec3(0.15, 0.15, 0);
        flying.push_back(shell);
        return;
    }
    blast(step, strike.point, shell.weapon);
    if (scatters) {
        split(step, shell, flying);
    } else if (shell.hops++ < weapon.hops) {
        const glm::vec2 onward = unit_or(glm::vec2(shell.velocity), {0, 0});
        const float hop = std::sqrt(step.state.gravity * std::max(weapon.blast, 5.0f) * 0.6f);
        shell.velocity = glm::vec3(onward, 1) * hop;
        flying.push_back(shell);
    }
}

void roll(Step& step, Shell shell, std::vector<Shell>& flying) {
    constexpr double friction = 0.5;  ///< The share of its speed that it loses in a second.
    State& state = step.state;
    const Weapon& weapon = step.rules.weapons[shell.weapon];
    const Terrain& terrain = state.world.terrain();
    const glm::vec3 from = shell.position;
    const glm::dvec2 downhill(terrain.normal_at(from));
    shell.velocity =
        shell.velocity * (1 - friction * tick_seconds) + glm::dvec3(downhill * (2.0 * state.gravity * tick_seconds), 0);
    glm::vec3 to = shell.position + shell.velocity * double{tick_seconds};
    to.z = std::max(terrain.height_at(to) + 0.4f, from.z - 0.5f);
    shell.velocity.z = 0;
    const auto strike = sweep(state, {from, to});
    const bool blocked = strike && strike->surface != Surface::terrain;
    if (blocked && strike->surface == Surface::barrier) return;
    if (!blocked) shell.position = to;
    if (weapon.burn > 0 && state.world.water() && shell.position.z < *state.world.water()) return;

    for (int index = 0; index < std::ssize(state.players) && shell.rolled % (ticks_per_second / 2) == 0; ++index) {
        if (distance_to(state.players[index].tank, shell.position) < weapon.blast)
            damage_tank(step, index, weapon.burn / 2, state.turn);
    }
    const bool at_rest = glm::length(shell.velocity) < 0.4 && shell.rolled > ticks_per_second;
    ++shell.rolled;
    if (to_seconds(shell.rolled) < weapon.rolls && (weapon.burn > 0 || !(blocked || at_rest))) {
        flying.push_back(shell);
    } else if (weapon.burn == 0 || weapon.damage > 0) {
        blast(step, shell.position, shell.weapon);
    }
}

void fly(Step& step, Shell shell, std::vector<Shell>& flying) {
    const State& state = step.state;
    const glm::dvec3 from = shell.position;
    shell.position = fly_a_tick(from, shell.velocity, air_of(step.rules, state));
    if (const auto strike = sweep(state, {from, shell.position})) return land(step, shell, *strike, flying);
    if (step.rules.weapons[shell.weapon].splits == Split::apex && !shell.is_piece && shell.velocity.z <= 0)
        return split(step, shell, flying);
    flying.push_back(shell);
}

}  // namespace

void dig(State& state, const Dig& sphere) {
    dig(state.world.terrain(), *state.field, sphere);
    state.digs.push_back(sphere);
}

void blast(Step& step, glm::vec3 center, std::size_t weapon_index) {
    const Weapon& weapon = step.rules.weapons[weapon_index];
    step.events.push_back({EventType::exploded, center, std::max({weapon.blast, weapon.crater, weapon.earth}),
                           step.state.turn, weapon_index});
    for (int index = 0; index < std::ssize(step.state.players); ++index) {
        const float distance = distance_to(step.state.players[index].tank, center);
        if (distance < weapon.blast)
            damage_tank(step, index, weapon.damage * (1 - distance / weapon.blast), step.state.turn);
    }
    if (weapon.crater > 0) dig(step.state, {center, weapon.crater, false});
    if (weapon.earth > 0) dig(step.state, {center, weapon.earth, true});
}

void fire_shell(Step& step) {
    State& state = step.state;
    Tank& tank = state.tank();
    const glm::vec3 direction = direction_of(tank.aim);
    const Segment barrel{tank.pivot(), tank.pivot() + direction * barrel_length};
    const Shell shell{tank.weapon, barrel.to, direction * tank.power};
    if (tank.weapon != 0 && --state.players[state.turn].stock[tank.weapon] == 0) tank.weapon = 0;
    state.shot = {shell.position, shell.velocity};
    state.shot_landed = false;
    step.events.push_back({EventType::fired, barrel.to, tank.power, state.turn, shell.weapon});
    // A barrel that pokes through a wall does not fire from its far side.
    if (const auto strike = sweep(state, barrel, true)) {
        land(step, shell, *strike, state.shells);
    } else {
        state.shells.push_back(shell);
    }
}

void move_shells(Step& step) {
    std::vector<Shell> flying;
    for (const Shell& shell : step.state.shells) (shell.rolled < 0 ? fly : roll)(step, shell, flying);
    step.state.shells = std::move(flying);
}

}  // namespace scorchcore::artillery
