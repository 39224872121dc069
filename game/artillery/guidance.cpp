// What bends a shell's flight, or cuts it short: its own fins and fuse, and its target's shield.

#include "game/artillery/step.hpp"

namespace scorchcore::artillery {
namespace {

/// The level acceleration that brings a falling shell down on its prey, as far as its fins allow.
glm::vec2 homing_pull(const Step& step, const Shell& shell) {
    const float gravity = step.state.gravity;
    const float sinking = -static_cast<float>(shell.velocity.z);
    const auto seconds_down_to = [&](float height) {
        const float drop = std::max(static_cast<float>(shell.position.z) - height, 0.0f);
        return (std::sqrt(sinking * sinking + 2 * gravity * drop) - sinking) / gravity;
    };
    glm::vec2 pull(0);
    float nearest = step.rules.weapons[shell.weapon].homing;
    for (int seat = 0; seat < std::ssize(step.state.players); ++seat) {
        if (!is_living_opponent(step, shell.owner, seat)) continue;
        const glm::vec3 prey = step.state.players[seat].tank.pivot();
        const float seconds = seconds_down_to(prey.z);
        const glm::vec2 miss = glm::vec2(prey) - glm::vec2(shell.position) - glm::vec2(shell.velocity) * seconds;
        if (seconds < tick_seconds || glm::length(miss) >= nearest) continue;
        nearest = glm::length(miss);
        pull = unit_or(miss, {0, 0}) * std::min(4 * nearest / (seconds * seconds), gravity);
    }
    return pull;
}

bool guards_against(const Step& step, int seat, const Shell& shell, ItemKind kind) {
    const Tank& tank = step.state.players[seat].tank;
    return tank.shield > 0 && tank.shield_kind == kind && is_living_opponent(step, shell.owner, seat) &&
           !step.rules.weapons[shell.weapon].ignores_shields;
}

}  // namespace

const Tank* nearest_prey(const Step& step, const Shell& shell, glm::vec2 point, float radius) {
    const Tank* prey = nullptr;
    for (int seat = 0; seat < std::ssize(step.state.players); ++seat) {
        const Tank& tank = step.state.players[seat].tank;
        const float distance = glm::distance(glm::vec2(tank.position), point);
        if (distance >= radius || !is_living_opponent(step, shell.owner, seat)) continue;
        radius = distance;
        prey = &tank;
    }
    return prey;
}

void steer_shell(Step& step, Shell& shell) {
    constexpr float repulsor_radius = 34;
    constexpr float repulsion = 46;  ///< Metres a second squared, beside the tank.
    constexpr float wear = 7;        ///< What a second of pushing one shell takes from the shield.
    const Weapon& weapon = step.rules.weapons[shell.weapon];
    // One that tunnels homes only under the ground.
    if (weapon.homing > 0 && weapon.tunnels == 0 && shell.velocity.z < 0)
        shell.velocity += glm::dvec3(homing_pull(step, shell) * tick_seconds, 0);
    for (int seat = 0; seat < std::ssize(step.state.players); ++seat) {
        if (!guards_against(step, seat, shell, repulsor) || shell.velocity.z >= 0) continue;
        Tank& tank = step.state.players[seat].tank;
        const glm::vec3 away = glm::vec3(shell.position) - tank.pivot();
        const float strength = 1 - glm::length(away) / repulsor_radius;
        if (strength <= 0) continue;
        // It pushes only sideways, so that every shell still comes down.
        shell.velocity +=
            glm::dvec3(unit_or(glm::vec2(away), {1, 0}) * (repulsion * std::sqrt(strength) * tick_seconds), 0);
        tank.shield = std::max(tank.shield - wear * tick_seconds, 0.0f);
    }
}

bool deflect_shell(Step& step, Shell& shell, glm::vec3 from) {
    constexpr float wear = 20;  ///< What each shell takes from the shield.
    constexpr double share_kept = 0.75;
    for (int seat = 0; seat < std::ssize(step.state.players); ++seat) {
        if (!guards_against(step, seat, shell, deflector)) continue;
        Tank& tank = step.state.players[seat].tank;
        const glm::vec3 start = from - tank.box().center;
        const glm::vec3 way = glm::vec3(shell.position) - from;
        const float approach = glm::dot(start, way);
        const float outside = glm::dot(start, start) - deflector_radius * deflector_radius;
        const float discriminant = approach * approach - glm::dot(way, way) * outside;
        if (outside < 0 || approach >= 0 || discriminant < 0) continue;
        const float share = (-approach - std::sqrt(discriminant)) / glm::dot(way, way);
        if (share > 1) continue;
        const glm::vec3 normal = glm::normalize(start + way * share);
        shell.position = from + way * share + normal * 0.05f;
        shell.velocity = glm::reflect(shell.velocity, glm::dvec3(normal)) * share_kept;
        step.events.push_back({EventType::rebounded, shell.position, 0, shell.owner, shell.weapon});
        damage_tank(step, seat, std::min(wear, tank.shield), shell.owner);
        return true;
    }
    return false;
}

bool trips_fuse(const Step& step, const Shell& shell, glm::vec3 from) {
    const float reach = step.rules.weapons[shell.weapon].proximity;
    for (int seat = 0; seat < std::ssize(step.state.players) && reach > 0; ++seat) {
        const glm::vec3 middle = step.state.players[seat].tank.box().center;
        const float before = glm::distance(from, middle);
        // The fuse is armed once the shell is clear of its own tank.
        if (before < reach && glm::distance(glm::vec3(shell.position), middle) > before &&
            is_living_opponent(step, shell.owner, seat) &&
            glm::distance(from, glm::vec3(step.state.players[shell.owner].shot.origin)) > reach)
            return true;
    }
    return false;
}

}  // namespace scorchcore::artillery
