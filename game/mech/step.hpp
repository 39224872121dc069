#pragma once

#include "game/mech/tick.hpp"

// The phases of a tick. Only the rules include this.
namespace scorchcore::mech {

/// What every phase of a tick reads and changes.
struct Step {
    const Arena& arena;
    const Rules& rules;
    const World& world;
    State& state;
    std::vector<Event>& events;
    std::size_t missiles_added = 0;  ///< In this tick.
};

/// Sight and other costly looks are renewed this often, at a different tick for each looker.
inline constexpr int sight_interval = 6;

// tick.cpp
void decide_outcome(const Arena& arena, State& state);

// player.cpp
void update_player(Step& step, Actor actor, const Input& asked);

// enemies.cpp
void update_enemies(Step& step);
/// Tells an enemy or an ally where one of the other side is, and makes that one its target.
void alert_enemy(Step& step, Actor actor, Actor target);
/// Whether a melee kind is near enough to strike its target, with `margin` metres to spare.
bool can_strike(const Step& step, const Enemy& enemy, float margin = 0);
/// Moves an enemy by its velocity, away from its neighbours too. True if it met a wall.
bool move_enemy(Step& step, Actor actor);
/// The move that takes a hull out of the enemies that it overlaps, `self` aside.
glm::vec2 push_from_enemies(const Step& step, const Cylinder& hull, Actor self);

// attacks.cpp
/// Turns an enemy's own gun, and fires it or strikes.
void aim_and_attack(Step& step, Actor actor);
/// When an enemy that attacks now can do so again.
int next_shot_at(Step& step, float cooldown);
/// Where an enemy aims from `from` with a missile of that speed, to meet its target.
glm::vec3 lead_point(const Step& step, const Enemy& enemy, glm::vec3 from, float speed);

// part_weapons.cpp
void work_parts(Step& step, Actor actor);

// stragglers.cpp
void call_stragglers(Step& step);
/// How fast an enemy goes now. One that is far from the fight hurries to it.
float speed_of(const Step& step, const Enemy& enemy);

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
void fire_weapon(Step& step, Actor owner, WeaponId weapon, int part = no_part);
void continue_bursts(Step& step);
void split_missile(Step& step, const Missile& parent);
/// A unit vector up to `degrees` away from the unit `direction`.
glm::vec3 scatter(Random& random, glm::vec3 direction, float degrees);

// guidance.cpp
void guide_missile(Step& step, Missile& missile);

// missiles.cpp
void update_missiles(Step& step);

/// What a missile or a line of sight meets. `actor` is `nobody` for a part of the world.
struct Strike {
    Hit hit;
    Actor actor = nobody;
    int part = no_part;
};
/// The first thing on a segment: the world, or the body of anyone but `owner`.
std::optional<Strike> trace(const Step& step, const Segment& segment, Actor owner);

// damage.cpp
void explode(Step& step, const Missile& missile, const Strike& strike);
/// For a blast that is no missile's, and so spares neither side.
void blast_everyone(Step& step, const Blast& blast, float players_share = 1);
/// Only an `attacker` who is a player is credited.
void damage_enemy(Step& step, Actor actor, float damage, Actor attacker);
/// `source_direction` points from the player to where the damage came from. Only a rival is credited.
void damage_player(Step& step, Actor actor, float damage, glm::vec3 source_direction, Actor attacker = nobody);

// orders.cpp
void give_orders(Enemy& enemy, std::uint32_t command);
/// Works out an actor's errand and its mark.
void follow_orders(Step& step, Actor actor);
/// For an ally, the nearest enemy within `range`; for an enemy, the nearest player. Else `nobody`.
Actor nearest_opponent(const Step& step, Actor actor, float range);

// mission_deeds.cpp
/// `unchanged` is the arena without the mission's settings.
void advance_mission(Step& step, const Arena& unchanged);
/// Brings in an actor that waits or is dead.
void enter(Step& step, Actor actor, glm::vec3 position, float heading);
/// The same, by dropping it from the sky.
void arrive(Step& step, Actor actor, glm::vec3 position, float heading);

// pickups.cpp
/// Adds `health` to each of the `count` weakest.
void repair_cores(Step& step, Actor actor, std::size_t count, float health);
void give_weapon(Step& step, Actor actor, WeaponId weapon);
void take_pickup(Step& step, Actor actor, std::size_t index);
void drop_pickup(Step& step, std::size_t kind, glm::vec3 position);
/// Puts it on the floor that is under it.
void settle_pickup(const World& world, Pickup& pickup);
void collect_pickups(Step& step);

// company.cpp
/// Brings fallen players back.
void advance_company(Step& step);

// versus.cpp
/// A place to come in at, away from that player's rivals.
PlayerSpawn versus_start(const Arena& arena, State& state, Actor player);
Outcome versus_outcome(const Arena& arena, const State& state);

// siege.cpp
void advance_siege(Step& step);

// demolition.cpp. Where nothing breaks, these do nothing.
void advance_destruction(Step& step);
void blast_level(Step& step, const Blast& blast);
/// Works off all the blasts that have yet to reach something.
void finish_blasts(Step& step);
/// Lets a mech that is on the move break the small things that it touches.
void trample_under(Step& step, Actor actor, const Cylinder& hull, glm::vec3 velocity);
/// Lets one that crushes fell what is round it.
void crush_through(Step& step, Actor actor, const Cylinder& hull);
/// Whether all that hides a point from another is something that a few shots would break.
bool is_behind_weak_cover(const Step& step, glm::vec3 eye, glm::vec3 target);

}  // namespace scorchcore::mech
