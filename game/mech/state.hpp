#pragma once

#include "game/mech/cores.hpp"
#include "game/mech/rules.hpp"
#include "game/world/angles.hpp"
#include "game/world/grid.hpp"
#include "game/world/outcome.hpp"
#include "game/world/random.hpp"
#include "game/world/ticks.hpp"

// Everything that changes in a fight. A copy plays on exactly as the original would.
namespace scorchcore::mech {

/// An index into `State::enemies`, or one of the two below.
using Actor = int;
inline constexpr Actor nobody = -1;
inline constexpr Actor the_player = -2;

/// Stands for "never" among past ticks.
inline constexpr int long_ago = -1'000'000;

/// What a person, the bot or a script asks for in one tick.
struct Input {
    glm::vec2 move{0};  ///< Forward and left, each -1 to 1.
    Aim aim;            ///< In world angles.
    bool thrust = false;
    bool fire = false;
    bool secondary = false;
    std::uint16_t toggle_cores = 0;  ///< A bit for each core.
    std::optional<WeaponId> select;
};

struct Player {
    glm::vec3 position{0};  ///< Of its feet.
    glm::vec3 velocity{0};
    Aim aim;
    bool on_floor = false;
    bool thrusting = false;
    bool destroyed = false;
    Cores cores;
    WeaponId secondary = 0;
    int primary_ready_at = 0;
    std::vector<int> ready_at;  ///< For each weapon as a secondary, the tick that it can next fire.
    int launches = 0;           ///< The left and right launchers take turns.
    Actor sighted = nobody;     ///< The enemy under the crosshair.
    int sighted_for = 0;        ///< Ticks.
    Actor locked = nobody;
};

struct Enemy {
    std::size_t kind = 0;
    glm::vec3 position{0};  ///< Of its model's origin.
    glm::vec3 velocity{0};
    float heading = 0;  ///< Of its legs or base.
    Aim aim;            ///< Of its gun and its eye, in world angles.
    float health = 0;
    float walked = 0;  ///< Metres, which drive the walk clip.

    bool alert = false;
    bool sees_player = false;
    int contact_at = long_ago;
    glm::vec3 contact{0};  ///< Where it last knew the player to be.
    int ready_at = 0;
    int fired_at = long_ago;
    int hit_at = long_ago;

    std::vector<glm::vec2> route;  ///< The next corner is last.
    int planned_at = long_ago;
    bool lobbing = false;  ///< A mech with no firing position in reach.
    bool blocked = false;  ///< A hover with something in its way.

    bool alive() const { return health > 0; }
};

struct Missile {
    std::uint32_t id = 0;  ///< Rises along `State::missiles`.
    WeaponId weapon = 0;
    bool sees_target = false;
    Actor owner = the_player;
    Actor target = nobody;
    glm::vec3 position{0};
    glm::vec3 velocity{0};
    glm::vec3 course{0};  ///< The direction that it wobbles about.
    glm::vec3 swerve{0};  ///< Added to the direction that it wants: a wobble, or a way round a wall.
    float power = 1;      ///< Times the weapon's damage.
    int age = 0;          ///< Ticks.
};

/// A weapon that is part-way through its launches.
struct Burst {
    Actor owner = the_player;
    WeaponId weapon = 0;
    int launched = 0;
    int started_at = 0;
};

struct Score {
    int shots = 0;  ///< The player's missiles. One that splits counts as its pieces.
    int hits = 0;   ///< Those that hurt an enemy.
    int kills = 0;
    float damage_taken = 0;
};

struct State {
    int tick = 0;
    Outcome outcome = Outcome::playing;
    Random random{0};
    Player player;
    std::vector<Enemy> enemies;  ///< The dead keep their place.
    std::vector<Missile> missiles;
    std::vector<Burst> bursts;
    std::uint32_t next_missile_id = 0;
    int route_budget = 0;          ///< Cells that route searches may still look at.
    std::size_t next_planner = 0;  ///< Whose turn it is to search.
    Score score;
    Grid enemy_grid;  ///< Indexes the living.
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
};

/// Something that happened in a tick, for a view to show and sound.
struct Event {
    EventType type = EventType::launched;
    glm::vec3 position{0};
    /// Of a launch; the normal of what was struck; for a hit on the player, where it came from.
    glm::vec3 direction{0, 0, 1};
    float amount = 0;      ///< A blast's radius, a hit's damage, or a landing's speed.
    Actor actor = nobody;  ///< Who did it or, for a hit or a death, suffered it.
    WeaponId weapon = 0;
};

inline Enemy& enemy_at(State& state, Actor actor) {
    return state.enemies[static_cast<std::size_t>(actor)];
}
inline const Enemy& enemy_at(const State& state, Actor actor) {
    return state.enemies[static_cast<std::size_t>(actor)];
}
inline int enemies_left(const State& state) {
    return static_cast<int>(state.enemies.size()) - state.score.kills;
}

/// Equal for equal states, on one build of the game.
std::uint64_t hash_state(const State& state);

}  // namespace scorchcore::mech
