#include "game/mech/parts.hpp"
#include "game/mech/step.hpp"

namespace scorchcore::mech {
namespace {

struct Muzzle {
    glm::vec3 position{0};
    glm::vec3 direction{1, 0, 0};
};

/// The launchers sit to either side below the eye, within the hull, and fire at what the crosshair
/// is on.
Muzzle player_muzzle(Step& step, Actor actor) {
    constexpr float far = 400;
    constexpr float nearest_focus = 8;
    Player& player = player_at(step.state, actor);
    const glm::vec3 eye = eye_of(step.arena, player);
    const glm::vec3 view = direction_of(player.aim);
    const auto strike = trace(step, {eye, eye + view * far}, actor);
    const glm::vec3 focus = eye + view * std::max(strike ? strike->hit.t * far : far, nearest_focus);
    const float side = step.rules.player.radius * (player.launches++ % 2 == 0 ? 0.55f : -0.55f);
    const glm::vec3 position =
        eye + glm::vec3(left_of(heading_vector(player.aim.yaw)) * side, -0.14f * step.rules.player.eye_height);
    // Peeking over a parapet, the launcher would hit what the eye sees past.
    if (!step.world.in_sight(position, glm::mix(position, focus, 0.9f))) return {eye, view};
    return {position, unit_or(focus - position, view)};
}

Muzzle enemy_muzzle(const Step& step, const Enemy& enemy) {
    const EnemyBody& body = step.arena.bodies[enemy.kind];
    const PosedRig posed = pose_enemy(step.arena, enemy, static_cast<float>(step.state.tick));
    const glm::vec3 socket = socket_frame(*body.rig, posed, body.muzzle).position;
    const glm::vec3 eye = eye_of(step.arena, enemy);
    // A barrel that pokes through a wall does not fire from its far side, nor into a parapet that the eye sees over.
    const bool clear = step.world.in_sight(eye, socket) &&
                       (!enemy.sees_target || enemy.mark || step.world.in_sight(socket, enemy.contact));
    const glm::vec3 position = clear ? socket : eye;
    const glm::vec3 view = direction_of(enemy.aim);
    const float range =
        std::max(glm::distance(eye, enemy.mark.value_or(enemy.contact)), 2 * glm::distance(eye, position));
    return {position, unit_or(eye + view * range - position, view)};
}

/// A part's gun needs only to point about the right way.
Muzzle part_muzzle(const Step& step, const Enemy& enemy, int part, float speed) {
    const EnemyBody& body = step.arena.bodies[enemy.kind];
    glm::vec3 position = part_center(step.arena, enemy, part);
    if (const int socket = body.parts[part].muzzle; socket != rig_none) {
        const PosedRig posed = pose_enemy(step.arena, enemy, static_cast<float>(step.state.tick));
        const glm::vec3 tip = socket_frame(*body.rig, posed, socket).position;
        if (step.world.in_sight(position, tip)) position = tip;
    }
    const glm::vec3 mark = enemy.mark.value_or(lead_point(step, enemy, position, speed));
    return {position, unit_or(mark - position, direction_of(enemy.aim))};
}

/// The velocity that lands on `spot` by way of a peak `clearance` above the higher end.
glm::vec3 lob_with_clearance(glm::vec3 from, glm::vec3 spot, float clearance, float gravity) {
    const float peak = std::max(from.z, spot.z) + clearance;
    const float rise = std::sqrt(2 * gravity * (peak - from.z));
    const float flight = rise / gravity + std::sqrt(2 * (peak - spot.z) / gravity);
    return {glm::vec2(spot - from) / flight, rise};
}

bool lob_is_clear(const World& world, glm::vec3 from, glm::vec3 spot, glm::vec3 velocity, float gravity) {
    constexpr int pieces = 16;
    const float flight = (velocity.z + std::sqrt(velocity.z * velocity.z + 2 * gravity * (from.z - spot.z))) / gravity;
    glm::vec3 previous = from;
    for (int piece = 1; piece <= pieces; ++piece) {
        const float time = flight * 0.99f * static_cast<float>(piece) / pieces;
        const glm::vec3 next = from + velocity * time - glm::vec3(0, 0, gravity * time * time / 2);
        if (!world.in_sight(previous, next)) return false;
        previous = next;
    }
    return true;
}

/// The lowest lob that clears what is between, or else the highest that the barrier allows.
/// Each later one of a volley goes a little higher.
glm::vec3 lob_velocity(const Step& step, glm::vec3 from, glm::vec3 spot, int index) {
    const float gravity = lob_gravity(step.rules);
    const float most = std::max(step.world.bounds().max.z - std::max(from.z, spot.z) - 1, 1.0f);
    float clearance = 20 + glm::distance(from, spot) * 0.15f;
    while (clearance < most &&
           !lob_is_clear(step.world, from, spot, lob_with_clearance(from, spot, clearance, gravity), gravity)) {
        clearance *= 1.35f;
    }
    return lob_with_clearance(from, spot, std::min(clearance * (1.1f + 0.25f * static_cast<float>(index)), most),
                              gravity);
}

std::optional<Landing> foresee_landing(const Step& step, const Missile& missile, float life) {
    constexpr int stride = 6;  ///< Ticks.
    const float gravity = lob_gravity(step.rules);
    glm::vec3 previous = missile.position;
    for (int ticks = stride; ticks <= to_ticks(life); ticks += stride) {
        const float time = to_seconds(ticks);
        const glm::vec3 next = missile.position + missile.velocity * time - world_up * (gravity * time * time / 2);
        if (const auto hit = step.world.cast({previous, next})) return Landing{hit->point, step.state.tick + ticks};
        previous = next;
    }
    return std::nullopt;
}

glm::vec3 lob_spot(const Step& step, Actor owner, const Muzzle& muzzle, float range) {
    if (!is_player(owner)) {
        const Enemy& enemy = enemy_at(step.state, owner);
        return enemy.mark.value_or(position_of(step.state, enemy.target));
    }
    const Segment line{muzzle.position, muzzle.position + muzzle.direction * range};
    const auto strike = trace(step, line, owner);
    return strike ? strike->hit.point : line.to;
}

/// Rules that are each in range can together launch missiles without end. Enemies leave some room for the players.
std::size_t most_missiles(const State& state, Actor owner) {
    return (is_player(owner) ? 4000 : 3000) + 8 * state.enemies.size();
}

bool has_room_for_missile(const Step& step, Actor owner) {
    const std::size_t most = most_missiles(step.state, owner);
    return step.state.missiles.size() < most && step.missiles_added < most / 16;
}

void add_missile(Step& step, Missile missile) {
    ++step.missiles_added;
    missile.id = step.state.next_missile_id++;
    missile.course = unit_or(missile.velocity, {1, 0, 0});
    if (is_player(missile.owner)) ++player_at(step.state, missile.owner).score.shots;
    step.state.missiles.push_back(missile);
}

void launch(Step& step, const Burst& burst) {
    const Weapon& launcher = step.rules.weapons[burst.weapon];
    const Weapon& weapon = step.rules.weapons[launcher.launches];
    Missile missile{.weapon = launcher.launches, .owner = burst.owner};
    float speed = weapon.speed;
    Muzzle muzzle;
    if (is_player(burst.owner)) {
        muzzle = player_muzzle(step, burst.owner);
        missile.target = weapon.guidance == Guidance::lock ? player_at(step.state, burst.owner).locked : nobody;
    } else {
        const Enemy& enemy = enemy_at(step.state, burst.owner);
        const EnemyKind& kind = step.rules.enemies[enemy.kind];
        const PartKind* part = burst.part == no_part ? nullptr : &kind.parts[burst.part];
        speed *= part ? part->shot_speed : kind.shot_speed;
        muzzle = part ? part_muzzle(step, enemy, burst.part, speed) : enemy_muzzle(step, enemy);
        missile.target = enemy.mark ? nobody : enemy.target;
        missile.power = (part ? part->damage : kind.damage) * (enemy.ally ? 1 : step.rules.difficulty.damage);
    }
    missile.position = muzzle.position;
    missile.velocity =
        weapon.guidance == Guidance::lob
            ? lob_velocity(step, muzzle.position, lob_spot(step, burst.owner, muzzle, weapon.range), burst.launched)
            : scatter(step.state.random, muzzle.direction, launcher.spread) * speed;
    if (weapon.guidance == Guidance::lob) missile.landing = foresee_landing(step, missile, weapon.life);
    add_missile(step, missile);
    step.events.push_back({EventType::launched, muzzle.position, unit_or(missile.velocity, muzzle.direction), 0,
                           burst.owner, launcher.launches});
}

bool can_fire(const State& state, const Burst& burst) {
    if (!is_alive(state, burst.owner)) return false;
    if (is_player(burst.owner)) return active_cores(player_at(state, burst.owner).cores) > 0;
    return burst.part == no_part || enemy_at(state, burst.owner).parts[burst.part].alive();
}

}  // namespace

glm::vec3 scatter(Random& random, glm::vec3 direction, float degrees) {
    if (degrees <= 0) return direction;
    const glm::vec3 side(left_of(unit_or(glm::vec2(direction), {1, 0})), 0);
    const glm::vec2 around = heading_vector(random.between(0.0f, 360.0f));
    const glm::vec2 off = heading_vector(degrees * std::sqrt(random.between(0.0f, 1.0f)));
    return direction * off.x + (side * around.x + glm::cross(direction, side) * around.y) * off.y;
}

void fire_weapon(Step& step, Actor owner, WeaponId weapon, int part) {
    if (step.state.bursts.size() < most_missiles(step.state, owner))
        step.state.bursts.push_back({owner, weapon, 0, step.state.tick, part});
}

void continue_bursts(Step& step) {
    for (Burst& burst : step.state.bursts) {
        const Weapon& weapon = step.rules.weapons[burst.weapon];
        const float gap = weapon.duration / static_cast<float>(std::max(weapon.count - 1, 1));
        if (!can_fire(step.state, burst)) burst.launched = weapon.count;
        while (burst.launched < weapon.count &&
               step.state.tick - burst.started_at >= to_ticks(gap * static_cast<float>(burst.launched))) {
            if (has_room_for_missile(step, burst.owner)) launch(step, burst);
            ++burst.launched;
        }
    }
    std::erase_if(step.state.bursts,
                  [&](const Burst& burst) { return burst.launched >= step.rules.weapons[burst.weapon].count; });
}

void split_missile(Step& step, const Missile& parent) {
    const Weapon& weapon = step.rules.weapons[parent.weapon];
    const WeaponId pieces = weapon.splits.value_or(parent.weapon);
    const glm::vec3 direction = unit_or(parent.velocity, parent.course);
    const float speed_factor =
        is_player(parent.owner) ? 1 : step.rules.enemies[enemy_at(step.state, parent.owner).kind].shot_speed;
    if (is_player(parent.owner)) --player_at(step.state, parent.owner).score.shots;
    for (int index = 0; index < weapon.split_count; ++index) {
        // The first takes its parent's place.
        if (index > 0 && step.state.missiles.size() >= most_missiles(step.state, parent.owner)) break;
        Missile piece = parent;
        piece.weapon = pieces;
        piece.age = 0;
        piece.landing.reset();
        piece.velocity = scatter(step.state.random, direction, weapon.split_spread) *
                         (step.rules.weapons[pieces].speed * speed_factor);
        add_missile(step, piece);
    }
    step.events.push_back({EventType::split, parent.position, direction, 0, parent.owner, parent.weapon});
}

}  // namespace scorchcore::mech
