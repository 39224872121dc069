#include "game/mech/parts.hpp"
#include "game/mech/step.hpp"

namespace scorchcore::mech {
namespace {

bool is_due(const Step& step, const Missile& missile, int interval) {
    return missile.age == 0 ||
           (static_cast<std::uint32_t>(step.state.tick) + missile.id) % static_cast<std::uint32_t>(interval) == 0;
}

/// A box round the part of a sphere that a cone cuts out.
Box cone_bounds(glm::vec3 apex, glm::vec3 axis, float half_angle, float range) {
    const glm::vec2 edge = heading_vector(half_angle);
    Box box{apex, apex};
    for (int index = 0; index < 3; ++index) {
        const float along = axis[index];
        const float across = std::sqrt(std::max(1 - along * along, 0.0f)) * edge.y;
        box.max[index] += range * (along >= edge.x ? 1 : std::max(along * edge.x + across, 0.0f));
        box.min[index] -= range * (-along >= edge.x ? 1 : std::max(across - along * edge.x, 0.0f));
    }
    return box;
}

/// The closest enemy that the missile can see within its forward cone.
Actor closest_in_cone(const Step& step, const Missile& missile, const Weapon& weapon) {
    const glm::vec3 axis = unit_or(missile.velocity, missile.course);
    const float least_alignment = heading_vector(weapon.cone / 2).x;
    Actor closest = nobody;
    float closest_distance = weapon.range;
    const auto consider = [&](Actor actor) {
        const glm::vec3 center = center_of(step.arena, step.state, actor);
        const float distance = glm::distance(center, missile.position);
        if (distance < closest_distance && glm::dot(center - missile.position, axis) >= least_alignment * distance &&
            step.world.in_sight(missile.position, center)) {
            closest = actor;
            closest_distance = distance;
        }
    };
    // The last pick is usually still the best, and rules out everything beyond it.
    if (is_alive(step.state, missile.target)) consider(missile.target);
    if (is_player(missile.owner)) {
        step.state.enemy_grid.query(cone_bounds(missile.position, axis, weapon.cone / 2, closest_distance),
                                    [&](Grid::Id id) {
                                        if (!step.state.enemies[id].ally) consider(static_cast<Actor>(id));
                                    });
        each_rival(step.arena, step.state, missile.owner, consider);
    }
    return closest;
}

void refresh_target(const Step& step, Missile& missile, const Weapon& weapon) {
    if (weapon.guidance == Guidance::seek) {
        const Actor pick = closest_in_cone(step, missile, weapon);
        missile.sees_target = pick != nobody;
        if (is_player(missile.owner)) missile.target = pick;
    } else {
        missile.sees_target = is_alive(step.state, missile.target) &&
                              step.world.in_sight(missile.position, center_of(step.arena, step.state, missile.target));
    }
}

/// A push off whatever the missile would fly into before it could get to its target.
glm::vec3 way_round(const Step& step, const Missile& missile, float target_distance) {
    constexpr float warning_seconds = 0.4f;
    const float speed = glm::length(missile.velocity);
    const float reach = std::min(speed * warning_seconds, target_distance * 0.8f);
    const glm::vec3 direction = missile.velocity / speed;
    const auto hit = step.world.cast({missile.position, missile.position + direction * reach});
    if (!hit) return {};
    const glm::vec3 along_wall = unit_or(direction - hit->normal * glm::dot(direction, hit->normal), {0, 0, 1});
    return (hit->normal + along_wall * 0.5f) * (1.6f - hit->t);
}

void home(Step& step, Missile& missile, const Weapon& weapon) {
    if (is_due(step, missile, sight_interval)) refresh_target(step, missile, weapon);
    if (!is_alive(step.state, missile.target)) return;
    const glm::vec3 offset =
        weak_point(step.arena, step.state, missile.target, missile.position, glm::normalize(missile.velocity)) -
        missile.position;
    const float distance = glm::length(offset);
    if (is_due(step, missile, sight_interval / 2)) {
        missile.swerve = way_round(step, missile, distance);
    }
    const float speed = glm::length(missile.velocity);
    const glm::vec3 direction = missile.velocity / speed;
    glm::vec3 wanted = direction;
    if (missile.sees_target) {
        const glm::vec3 drift =
            is_player(missile.target) ? glm::vec3(0) : enemy_at(step.state, missile.target).velocity;
        wanted = unit_or(offset + drift * std::min(distance / speed, 0.3f), direction);
    }
    // It turns harder at a wall, and in the last metres, where it would otherwise orbit.
    const bool urgent = missile.swerve != glm::vec3(0) || (distance < speed * 0.3f && is_player(missile.owner));
    missile.velocity = turn_towards(direction, unit_or(wanted + missile.swerve, direction),
                                    weapon.turn * tick_seconds * (urgent ? 2.5f : 1)) *
                       speed;
}

void wobble(Step& step, Missile& missile, const Weapon& weapon) {
    if (is_due(step, missile, sight_interval)) {
        // Each lurch partly undoes the last, so that it staggers about its course.
        missile.swerve =
            scatter(step.state.random, missile.course, weapon.wobble) - missile.course - missile.swerve * 0.6f;
    }
    const float speed = glm::length(missile.velocity);
    missile.velocity = turn_towards(missile.velocity / speed, unit_or(missile.course + missile.swerve, missile.course),
                                    weapon.wobble / 3) *
                       speed;
}

}  // namespace

void guide_missile(Step& step, Missile& missile) {
    const Weapon& weapon = step.rules.weapons[missile.weapon];
    if (glm::dot(missile.velocity, missile.velocity) < 1e-6f) return;
    if (weapon.guidance == Guidance::lock || weapon.guidance == Guidance::seek) {
        home(step, missile, weapon);
    } else if (weapon.guidance == Guidance::wobble) {
        wobble(step, missile, weapon);
    }
}

}  // namespace scorchcore::mech
