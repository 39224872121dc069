#pragma once

#include "game/mech/tick.hpp"

// The phases of a tick. Only the rules include this.
namespace scorchcore::mech {

/// What every phase works on.
struct Step {
    const Arena& arena;
    const Rules& rules;
    const World& world;
    State& state;
    std::vector<Event>& events;
};

/// Sight and other costly looks are renewed this often, at a different tick for each looker.
inline constexpr int sight_interval = 6;

// player.cpp
void update_player(Step& step, const Input& input);

// enemies.cpp
void update_enemies(Step& step);
void alert_enemy(Step& step, Actor actor);
/// Moves an enemy by its velocity, away from its neighbours too. True if it met a wall.
bool move_enemy(Step& step, Actor actor);
/// The move that takes a hull out of the enemies that it overlaps, `self` aside.
glm::vec2 push_from_enemies(const Step& step, const Cylinder& hull, Actor self);

// hover.cpp
void fly_hover(Step& step, Actor actor);

// pursuit.cpp
void plan_routes(Step& step);
void walk_mech(Step& step, Actor actor);

// launch.cpp
/// A lob needs some weight to come down, even where the rules give the world none.
inline float lob_gravity(const Rules& rules) {
    return std::max(rules.gravity, 5.0f);
}
void fire_weapon(Step& step, Actor owner, WeaponId weapon);
void continue_bursts(Step& step);
void split_missile(Step& step, const Missile& parent);
/// A unit vector up to `degrees` away from the unit `direction`.
glm::vec3 scatter(Random& random, glm::vec3 direction, float degrees);

// guidance.cpp
void guide_missile(Step& step, Missile& missile);

// missiles.cpp
void update_missiles(Step& step);

struct Strike {
    Hit hit;
    Actor actor = nobody;
};
/// The first thing on a segment: the world, or the body of anyone but `owner`.
std::optional<Strike> trace(const Step& step, const Segment& segment, Actor owner);

// damage.cpp
void explode(Step& step, const Missile& missile, const Strike& strike);
void damage_player(Step& step, float damage, glm::vec3 source_direction);

}  // namespace scorchcore::mech
