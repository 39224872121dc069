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
/// The air as that weapon feels it.
Air air_of(const Rules& rules, const State& state, std::size_t weapon);
/// Where a shell is `seconds` later. Updates its velocity.
glm::dvec3 fly(glm::dvec3 position, glm::dvec3& velocity, const Air& air, double seconds = 1.0 / ticks_per_second);
/// A muzzle speed that carries across the whole world, into the wind.
float most_power(const World& world, const Air& air);

/// How a gun is laid.
struct Laying {
    Aim aim;
    float power = 0;
};

/// The shot as it leaves the barrel that turns about `pivot`.
Shot shot_from(glm::vec3 pivot, Laying laying);
/// Where a shot would come down through a height if nothing were in its way; nothing if it never gets that high.
std::optional<glm::vec2> descent_point(const Shot& shot, const Air& air, float height);
/// The laying at that pitch whose shot comes down on `spot`; nothing if there is none up to the `strongest` power.
std::optional<Laying> lay_gun(glm::vec3 pivot, glm::vec3 spot, float pitch, const Air& air, float strongest);
/// The first thing that a shot from `pivot` meets before it comes down through a height.
std::optional<Hit> first_obstacle(const World& world, glm::vec3 pivot, Laying laying, const Air& air, float height);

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
