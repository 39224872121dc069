// Shells in the air, from the barrel to where they land.

#include "game/artillery/step.hpp"

namespace scorchcore::artillery {
namespace {

constexpr glm::dvec3 up{0, 0, 1};
/// Metres from a surface at which a shell goes on after meeting it.
constexpr float standoff = 0.2f;

void note_landing(Step& step, const Shell& shell, glm::vec3 point) {
    Player& shooter = step.state.players[shell.owner];
    if (std::exchange(shooter.shot_stage, ShotStage::landed) == ShotStage::landed) return;
    shooter.shot.impact = point;
    step.state.last_shot = shooter.shot;
    step.events.push_back({EventType::shot_landed, point, 0, shell.owner, shell.weapon});
}

/// One piece keeps the course, and the rest part from it in a ring, or ahead of it and behind it.
void split(Step& step, const Shell& parent, std::vector<Shell>& flying) {
    const Weapon& weapon = step.rules.weapons[parent.weapon];
    const bool scatters = weapon.splits == Split::impact;
    const float start = step.state.random.between(0, 360);
    for (int index = 0; index < weapon.pieces; ++index) {
        Shell& piece = flying.emplace_back(parent);
        piece.is_piece = true;
        if (scatters) piece.velocity = up * static_cast<double>(weapon.spread * step.state.random.between(1, 1.9f));
        if (index == 0) continue;
        glm::vec2 way = heading_vector(start + 360 * static_cast<float>(index) / static_cast<float>(weapon.pieces - 1));
        if (weapon.pattern == Pattern::line) {
            const int place = index % 2 == 0 ? index / 2 : -(index + 1) / 2;
            const int last_place = weapon.pieces / 2;
            way =
                unit_or(glm::vec2(parent.velocity), way) * (static_cast<float>(place) / static_cast<float>(last_place));
        }
        piece.velocity += glm::dvec3(way * (weapon.spread * (scatters ? step.state.random.between(0.5f, 1) : 1)), 0);
    }
    step.events.push_back({EventType::split, parent.position, 0, parent.owner, parent.weapon});
}

bool touches_a_tank(const State& state, glm::vec3 point) {
    return std::ranges::any_of(state.players, [&](const Player& player) {
        return player.tank.alive() && distance_to(player.tank, point) < standoff;
    });
}

void rebound(Step& step, Shell& shell, const Hit& strike, double share_kept) {
    const glm::dvec3 normal(strike.normal);
    if (glm::dot(shell.velocity, normal) < 0) shell.velocity = glm::reflect(shell.velocity, normal) * share_kept;
    shell.position = strike.point + strike.normal * standoff;
    step.events.push_back({EventType::rebounded, strike.point, 0, shell.owner, shell.weapon});
}

/// Returns whether the level's edge sends the shell on.
bool pass_wall(Step& step, Shell& shell, const Hit& strike) {
    const Walls walls = step.config.setup.walls;
    if (walls == Walls::open || strike.normal.z != 0) return false;
    const Box& bounds = step.state.world.bounds();
    if (walls == Walls::bounce) {
        rebound(step, shell, strike, 1);
    } else {
        shell.position = strike.point + strike.normal * (bounds.size() - standoff);
        step.events.push_back({EventType::wrapped, strike.point, 0, shell.owner, shell.weapon});
    }
    return true;
}

void land(Step& step, Shell shell, const Hit& strike, std::vector<Shell>& flying) {
    constexpr double liveliness = 0.34;  ///< The share of its speed that a bouncing shell keeps.
    const Weapon& weapon = step.rules.weapons[shell.weapon];
    if (strike.surface == Surface::barrier && pass_wall(step, shell, strike)) return flying.push_back(shell);
    note_landing(step, shell, strike.point);
    if (strike.surface == Surface::barrier) return;
    const bool on_a_tank = touches_a_tank(step.state, strike.point);
    if (shell.bounces < weapon.bounces && !on_a_tank) {
        ++shell.bounces;
        rebound(step, shell, strike, liveliness);
        return flying.push_back(shell);
    }
    shell.position = strike.point + strike.normal * standoff;
    const bool scatters = weapon.splits == Split::impact && !shell.is_piece;
    // Napalm sticks to anything, but a roller that strikes a wall or a tank goes off at once.
    const bool rolls = weapon.rolls > 0 && (weapon.burn > 0 || strike.surface == Surface::terrain || is_slope(strike));
    const bool tunnels = weapon.tunnels > 0 && strike.surface == Surface::terrain;
    if ((rolls || tunnels) && !scatters) {
        shell.grounded = 0;
        shell.velocity *= glm::dvec3(0.15, 0.15, 0);
        return flying.push_back(shell);
    }
    blast(step, strike.point, shell.weapon, shell.owner);
    if (scatters) {
        split(step, shell, flying);
    } else if (shell.hops++ < weapon.hops && !on_a_tank) {
        // A hop is a little longer than the blast is wide, so that few places are struck twice.
        const glm::vec2 onward = unit_or(glm::vec2(shell.velocity), {0, 0});
        const float hop = std::sqrt(step.state.gravity * std::max(weapon.blast, 5.0f) * 0.75f);
        shell.velocity = glm::vec3(onward, 1) * hop;
        flying.push_back(shell);
    }
}

/// A shell that pierces passes through solids, damaging each where it enters, and so meets only what lies beyond them.
std::optional<Hit> pierce(Step& step, Shell& shell, const Segment& flight, Hit strike) {
    const Weapon& weapon = step.rules.weapons[shell.weapon];
    if (strike.solid == no_solid || shell.pierced >= weapon.pierces) return strike;
    if (strike.t > 0) {
        step.events.push_back({EventType::pierced, strike.point, 0, shell.owner, shell.weapon});
        blast_level(step, {strike.point, weapon.blast, weapon.damage * weapon.demolition, shell.owner}, 0);
    }
    shell.pierced += glm::distance(strike.point, flight.to);
    if (const auto ground = step.state.world.terrain().intersect(flight.from, flight.to))
        return Hit{*ground, flight.at(*ground)};
    return contains(step.state.world.bounds(), flight.to) ? std::nullopt : std::optional(strike);
}

void move_in_air(Step& step, Shell shell, std::vector<Shell>& flying) {
    const State& state = step.state;
    const Weapon& weapon = step.rules.weapons[shell.weapon];
    steer_shell(step, shell);
    const glm::dvec3 from = shell.position;
    shell.position = fly(from, shell.velocity, air_of(step.rules, state, shell.weapon));
    const Segment flight{from, shell.position};
    std::optional<Hit> strike = sweep(state, flight, shell.owner);
    if (strike) strike = pierce(step, shell, flight, *strike);
    if (strike) shell.position = strike->point;
    if (deflect_shell(step, shell, from)) return flying.push_back(shell);
    if (const auto water = water_level(state, shell.position); water && from.z > *water && shell.position.z <= *water)
        step.events.push_back({EventType::splashed, {glm::vec2(shell.position), *water}, 0, shell.owner, shell.weapon});
    if (strike) return land(step, shell, *strike, flying);
    if (trips_fuse(step, shell, from)) {
        note_landing(step, shell, from);
        return blast(step, from, shell.weapon, shell.owner);
    }
    if (weapon.splits == Split::apex && !shell.is_piece && shell.velocity.z <= 0) return split(step, shell, flying);
    flying.push_back(shell);
}

/// A ray strikes at once. It is wide enough to be aimed by eye.
void fire_beam(Step& step, const Shell& shell, glm::vec3 direction) {
    constexpr float half_width = 1;
    const Tank& gun = step.state.players[shell.owner].tank;
    const Segment ray{gun.pivot(), gun.pivot() + direction * step.rules.weapons[shell.weapon].beam};
    const std::optional<Hit> wall = step.state.world.cast(ray);
    float nearest = wall ? wall->t : 1;
    glm::vec3 end = ray.at(nearest);
    bool strikes = wall && wall->surface != Surface::barrier;
    for (const Player& player : step.state.players) {
        OrientedBox box = player.tank.box();
        box.half_size += half_width;
        const auto contact = player.tank.alive() && &player.tank != &gun ? cast(ray, box) : std::nullopt;
        if (!contact || contact->t >= nearest) continue;
        nearest = contact->t;
        end = closest_point(player.tank.box(), ray.at(nearest));
        strikes = true;
    }
    note_landing(step, shell, end);
    if (strikes) blast(step, end, shell.weapon, shell.owner);
}

/// Once a tick has moved enough earth, the other shells wait for the next. Pieces that each move more than that take
/// several ticks for a step. No shipped weapon comes near either.
bool must_wait(const Step& step, const Shell& shell) {
    constexpr float most_samples_dug = 100'000;
    const float own = samples_dug_by(step.rules.weapons[shell.weapon], step.state.world.terrain());
    const int pace = step.state.shells.size() > 1 ? 1 + static_cast<int>(own / most_samples_dug) : 1;
    return step.samples_dug > most_samples_dug || step.state.tick % pace != 0;
}

}  // namespace

std::optional<Hit> sweep(const State& state, const Segment& segment, int owner, bool leaving_barrel) {
    std::optional<Hit> first = state.world.cast(segment);
    const Box swept = bounds_of(segment);
    const Box near{swept.min - 2 * tank_half_size.x, swept.max + 2 * tank_half_size.x};
    for (const Player& player : state.players) {
        if (!player.tank.alive() || !contains(near, player.tank.position)) continue;
        const auto contact = cast(segment, player.tank.box());
        if (!contact || (&player == &state.players[owner] && (leaving_barrel || contact->t == 0))) continue;
        if (!first || contact->t < first->t)
            first = Hit{contact->t, segment.at(contact->t), contact->normal, Surface::prop};
    }
    return first;
}

void fire_shell(Step& step, int seat) {
    Player& player = step.state.players[seat];
    Tank& tank = player.tank;
    player.shot = shot_from(tank.pivot(), {tank.aim, tank.power});
    player.shot.weapon = tank.weapon;
    player.shot_stage = ShotStage::flying;
    Shell shell{tank.weapon, player.shot.origin, player.shot.velocity, seat};
    if (tank.weapon != 0 && --player.stock[tank.weapon] == 0) tank.weapon = 0;
    step.events.push_back({EventType::fired, shell.position, tank.power, seat, shell.weapon});
    if (step.rules.weapons[shell.weapon].beam > 0) return fire_beam(step, shell, direction_of(tank.aim));
    // A barrel that pokes through a wall does not fire from its far side.
    const Segment barrel{tank.pivot(), shell.position};
    std::optional<Hit> strike = sweep(step.state, barrel, seat, true);
    if (strike) strike = pierce(step, shell, barrel, *strike);
    if (strike) return land(step, shell, *strike, step.state.shells);
    step.state.shells.push_back(shell);
}

void move_shells(Step& step) {
    std::vector<Shell> flying;
    for (Shell shell : step.state.shells) {
        const bool waits = must_wait(step, shell);
        if (!waits && shell.grounded < 0) {
            move_in_air(step, shell, flying);
        } else if (waits || move_on_ground(step, shell)) {
            flying.push_back(shell);
        }
    }
    step.state.shells = std::move(flying);
}

}  // namespace scorchcore::artillery
