#pragma once

#include "game/artillery/state.hpp"

namespace scorchcore::artillery {

/// What a shell flies through: it accelerates by a = g - k|v - w|(v - w).
struct Air {
    double gravity = 9.81;
    double drag = 0;
    glm::dvec2 wind{0};
};

Air air_of(const Rules& rules, const State& state);
/// Where a shell is a tick later. Updates its velocity.
glm::dvec3 fly_a_tick(glm::dvec3 position, glm::dvec3& velocity, const Air& air);
/// A muzzle speed that carries across the whole world, into the wind.
float most_power(const World& world, const Air& air);

struct ArcTrace {
    std::optional<Hit> obstacle;  ///< The first thing that it meets before the target.
};

/// Follows the shot in still air from one tank to another at that pitch; nothing if no power would get it there.
std::optional<ArcTrace> trace_arc(const World& world, glm::vec3 shooter, glm::vec3 target, float pitch, float gravity);

/// Whether a shot at this pitch, in still air, can strike the box of a tank that stands at `target`. Both positions
/// are absolute, and on the ground.
bool arc_is_clear(const World& world, glm::vec3 shooter, glm::vec3 target, float pitch, float gravity);
/// Whether one can at any pitch.
bool can_hit(const World& world, glm::vec3 shooter, glm::vec3 target, float gravity = 9.81f);

}  // namespace scorchcore::artillery
