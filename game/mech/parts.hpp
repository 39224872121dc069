#pragma once

#include "game/mech/arena.hpp"

// The pieces of an enemy that can be shot off, and its shield.
namespace scorchcore::mech {

/// Finds the kind's parts in the body's rig. Throws Error for one that the model lacks.
void fit_parts(const EnemyKind& kind, EnemyBody& body);
std::vector<Part> fresh_parts(const EnemyKind& kind);

/// Clips aside, which move it little.
glm::vec3 part_center(const Arena& arena, const Enemy& enemy, std::size_t part);
/// Of the parts that are left, the middle of the one nearest to a line of fire; without any, the actor's own.
glm::vec3 weak_point(const Arena& arena, const State& state, Actor actor, glm::vec3 from, glm::vec3 direction);
/// The share of its kind's speed that it still has.
float drive_of(const EnemyKind& kind, const Enemy& enemy);
/// The share of a hit's damage that its body takes.
float unarmored_share(const EnemyKind& kind, const Enemy& enemy);

/// Whether its shield stops a missile that flies in that direction.
bool is_shielded(const EnemyKind& kind, const Enemy& enemy, glm::vec3 direction);

}  // namespace scorchcore::mech
