#pragma once

// Everything that changes in a mech fight. A copy of a State plays on exactly as the original would. Lengths are in
// metres, speeds in metres a second, angles in degrees, and names that end in `_at` hold the number of a tick.
// A new field must also be handed over in saving.cpp, which saves, loads and hashes the state.

#include "game/destruction/destruction.hpp"
#include "game/geometry/angles.hpp"
#include "game/geometry/grid.hpp"
#include "game/mech/cores.hpp"
#include "game/mech/rules.hpp"
#include "game/mission/progress.hpp"
#include "game/sim/outcome.hpp"
#include "game/sim/random.hpp"
#include "game/sim/seats.hpp"
#include "game/sim/ticks.hpp"
#include "game/world/navigation.hpp"

namespace scorchcore::mech {

inline constexpr std::size_t most_players = most_seats;

/// Names an enemy or a player. From 0 up it is an index into `State::enemies`; players count down from `first_player`.
using Actor = int;
inline constexpr Actor nobody = -1;
inline constexpr Actor first_player = -2;

/// A seat is an index into `State::players`.
constexpr Actor player_actor(std::size_t seat) {
    return first_player - static_cast<Actor>(seat);
}
constexpr std::size_t seat_of(Actor player) {
    return static_cast<std::size_t>(first_player - player);
}
constexpr bool is_player(Actor actor) {
    return actor <= first_player;
}

/// Ticks for which an actor that has been spawned stays where it is, while it is seen to come down.
inline constexpr int landing_time = 50;

/// The tick of something that has never happened.
inline constexpr int long_ago = -1'000'000;

/// What a person, the bot or a script asks of one mech in one tick. The rules ignore any part that makes no sense.
struct Input {
    glm::vec2 move{0};  ///< How hard to move forward and to the left, each from -1 to 1.
    Aim aim;            ///< Where to look, in world angles.
    bool thrust = false;
    bool fire = false;               ///< Fires the primary weapon.
    bool secondary = false;          ///< Fires the selected secondary weapon.
    std::uint16_t toggle_cores = 0;  ///< Each bit switches the core of that number on or off.
    std::optional<WeaponId> select;  ///< The weapon to make the secondary one.
    bool dash = false;               ///< A burst of speed the way that it moves, or else forward.
};

/// How well one player has fought.
struct Score {
    int shots = 0;  ///< Missiles fired. One that splits counts as its pieces.
    int hits = 0;   ///< Missiles that hurt an enemy.
    int kills = 0;
    float damage_taken = 0;
};

struct Player {
    glm::vec3 position{0};  ///< The point between the mech's feet.
    glm::vec3 velocity{0};
    Aim aim;
    bool on_floor = false;
    bool thrusting = false;
    bool destroyed = false;
    Cores cores;
    WeaponId secondary = 0;
    int primary_ready_at = 0;
    std::vector<int> ready_at;  ///< For each of the rules' weapons, the tick from which it can fire as the secondary.
    int launches = 0;           ///< Missiles launched so far. The left launcher fires the even ones.
    Actor sighted = nobody;     ///< The enemy or the rival under the crosshair.
    int sighted_for = 0;        ///< For how many ticks that enemy has been under the crosshair.
    Actor locked = nobody;      ///< The enemy that a lock-on missile would follow.
    Score score;
    std::vector<WeaponId> granted;  ///< Secondaries that it has been given, beyond those of the rules.
    float heat = 0;                 ///< Of the thrusters, from 0 to 1.
    bool overheated = false;        ///< The heat has reached 1, and there is no thrust until it has fallen well below.
    int dashed_at = long_ago;
    glm::vec2 dash_direction{0};

    // These matter only in a fight that several players share.
    int team = 0;  ///< In versus; 0 is no team.
    int joined_at = 0;
    int fell_at = long_ago;      ///< While it is destroyed.
    int returned_at = long_ago;  ///< When it last came back.
    int revival = 0;             ///< Ticks for which a friend has stood by its wreck.
    int falls = 0;
};

/// What an actor's orders ask of its legs. With `none`, it moves as its kind does.
enum class Errand : std::uint8_t { none, walk, stand };

/// Stands for an enemy's body, where an index into its parts is asked for.
inline constexpr int no_part = -1;

struct Part {
    float health = 0;
    int ready_at = 0;
    Aim aim;  ///< Of its gun, relative to what carries it.

    bool alive() const { return health > 0; }
};

/// An enemy, or an ally.
struct Enemy {
    std::size_t kind = 0;   ///< An index into `Rules::enemies`.
    glm::vec3 position{0};  ///< Where its model's origin is.
    glm::vec3 velocity{0};
    float heading = 0;  ///< The yaw of its legs or its base.
    Aim aim;            ///< Where its gun and its eye point, in world angles.
    float health = 0;
    float walked = 0;             ///< The distance that it has covered, which drives its walk clip.
    Actor target = first_player;  ///< Whom it fights, or last fought. This is never `nobody`.
    bool alert = false;           ///< It knows of its target, and hunts them.
    bool sees_target = false;
    int contact_at = long_ago;  ///< When it last knew where its target was.
    glm::vec3 contact{0};       ///< Where its target was then.
    int ready_at = 0;           ///< The tick from which it can fire.
    int fired_at = long_ago;
    int hit_at = long_ago;
    std::vector<glm::vec2> route;       ///< The corners that it has yet to pass, with the next one last.
    int planned_at = long_ago;          ///< When that route was made.
    bool lobbing = false;               ///< A mech with no firing position in reach shoots over the roofs instead.
    bool blocked = false;               ///< A hover with something in its way climbs and swerves.
    bool breaching = false;             ///< It fires at its target through cover that will soon give way.
    bool called = false;                ///< After a lull it makes for the players, although it has not noticed them.
    std::optional<int> charging_since;  ///< The tick at which it began to show its next attack.
    std::vector<Part> parts;            ///< One for each of its kind's.

    // These matter only in an arena that has a script.
    bool ally = false;
    bool waiting = false;  ///< It has yet to be spawned, and has no health until then.
    int arrived_at = long_ago;
    std::uint32_t command = 0;  ///< Its orders: an index into `MissionScript::commands`.
    glm::vec3 post{0};          ///< Where it was when it got them.
    std::size_t waypoint = 0;   ///< The point of its patrol that it is heading for.
    Errand errand = Errand::none;
    glm::vec3 errand_place{0};
    std::optional<glm::vec3> mark;  ///< The point at which it shoots, of a structure that it attacks.
    int cue = rig_none;             ///< A clip that the mission has had it play.
    int cued_at = long_ago;

    bool alive() const { return health > 0; }
};

/// Where and when a lobbed missile will come down, as the world stood at its launch.
struct Landing {
    glm::vec3 point{0};
    int at = 0;
};

struct Missile {
    std::uint32_t id = 0;  ///< Ids rise along `State::missiles`.
    WeaponId weapon = 0;
    bool sees_target = false;
    Actor owner = first_player;  ///< The player or the enemy that fired it.
    Actor target = nobody;
    glm::vec3 position{0};
    glm::vec3 velocity{0};
    glm::vec3 course{0};  ///< The direction in which it was launched, which a wobbling missile staggers about.
    glm::vec3 swerve{0};  ///< Added to the direction that it steers for: a wobble, or a way round a wall.
    float power = 1;      ///< A factor on the weapon's damage.
    int age = 0;          ///< Ticks since its launch.
    std::optional<Landing> landing;
};

/// One pull of a trigger, for as long as the weapon has missiles left to launch.
struct Burst {
    Actor owner = first_player;
    WeaponId weapon = 0;
    int launched = 0;
    int started_at = 0;
    int part = no_part;  ///< The part of an enemy that fires it.
};

enum class PickupStatus : std::uint8_t { waiting, lying, taken };

struct Pickup {
    std::size_t kind = 0;  ///< An index into `Rules::pickups`.
    glm::vec3 position{0};
    PickupStatus status = PickupStatus::lying;
    bool is_named = false;  ///< The mission names it, so it is taken even by a player who has no use for it.
};

/// A clip that the mission has had a prop play.
struct PropCue {
    std::uint32_t step = 0;  ///< An index into `MissionScript::steps`.
    int began_at = 0;
};

struct Siege {
    int wave = 0;
    int next_at = 0;
    int score = 0;
};

struct Arena;

struct State {
    int tick = 0;  ///< How many ticks have been played.
    Outcome outcome = Outcome::playing;
    Random random{0};
    std::vector<Player> players;  ///< One for each seat, and at least one.
    std::vector<Enemy> enemies;   ///< In the order of `Arena::enemies`. The destroyed ones keep their place.
    std::vector<Missile> missiles;
    std::vector<Burst> bursts;
    std::uint32_t next_missile_id = 0;
    int enemies_destroyed = 0;     ///< Allies do not count. One that is spawned again counts again.
    int last_hit_at = 0;           ///< When anyone was last hurt.
    int route_budget = 0;          ///< Cells that route searches may still look at. A long search leaves a debt.
    std::size_t next_planner = 0;  ///< The enemy whose turn it is to search for a route.
    Grid enemy_grid;               ///< Finds the living enemies by place. It follows from them, so it is not saved.

    // These matter only in an arena that has a script.
    MissionProgress mission;
    std::vector<Pickup> pickups;  ///< The level's, in the order of `Arena::pickups`, and then those that were dropped.
    std::vector<PropCue> prop_cues;
    bool stragglers_hunt = false;
    Siege siege;
    std::vector<std::uint32_t> settings;  ///< The mission's `set` steps that are in force, the latest last.
    std::shared_ptr<const Arena> arena;   ///< The arena under those, or null. It follows from them, so it is not saved.

    std::optional<Destruction> destruction;  ///< In a level where things break.
    // With `destruction`, the fight has its own copies of the arena's, which follow from it and are not saved.
    std::optional<World> world;
    std::vector<Navigation> navigations;
};

enum class EventType : std::uint8_t {
    launched,
    exploded,
    split,
    barrier_hit,
    enemy_alerted,
    enemy_stepped,
    enemy_hit,
    enemy_destroyed,
    player_hit,
    player_landed,
    player_destroyed,
    core_on,
    core_off,
    cores_swapped,
    weapon_selected,
    locked,
    enemy_arrived,
    struck,  ///< A melee blow.
    pickup_taken,
    repaired,
    weapon_given,
    wave_began,
    cores_shut_down,
    dashed,
    overheated,
    charging,
    shield_hit,
    part_lost,
    released,
    player_returned,
};

/// Something that happened in a tick, for a view to show and sound.
struct Event {
    EventType type = EventType::launched;
    glm::vec3 position{0};
    /// The direction of a launch, the normal of what was struck, or the way from a player to what hit them.
    glm::vec3 direction{0, 0, 1};
    float amount = 0;      ///< A blast's radius, a hit's damage, or a landing's speed.
    Actor actor = nobody;  ///< Who did it or, for a hit or a death, who suffered it.
    WeaponId weapon = 0;
    int part = no_part;  ///< The one that was lost.
    Actor by = nobody;   ///< Who hurt or destroyed it, or brought it back.
};

inline Enemy& enemy_at(State& state, Actor actor) {
    return state.enemies[static_cast<std::size_t>(actor)];
}

inline const Enemy& enemy_at(const State& state, Actor actor) {
    return state.enemies[static_cast<std::size_t>(actor)];
}

inline Player& player_at(State& state, Actor actor) {
    return state.players[seat_of(actor)];
}

inline const Player& player_at(const State& state, Actor actor) {
    return state.players[seat_of(actor)];
}

inline bool is_alive(const State& state, Actor actor) {
    return is_player(actor) ? !player_at(state, actor).destroyed : actor != nobody && enemy_at(state, actor).alive();
}

inline glm::vec3 position_of(const State& state, Actor actor) {
    return is_player(actor) ? player_at(state, actor).position : enemy_at(state, actor).position;
}

inline glm::vec3 velocity_of(const State& state, Actor actor) {
    return is_player(actor) ? player_at(state, actor).velocity : enemy_at(state, actor).velocity;
}

/// Whether it is a player or an ally.
inline bool is_friendly(const State& state, Actor actor) {
    return is_player(actor) || (actor != nobody && enemy_at(state, actor).ally);
}

/// Those that have yet to be spawned count, and allies do not.
inline int enemies_left(const State& state) {
    return static_cast<int>(std::ranges::count_if(
        state.enemies, [](const Enemy& enemy) { return !enemy.ally && (enemy.alive() || enemy.waiting); }));
}

}  // namespace scorchcore::mech
