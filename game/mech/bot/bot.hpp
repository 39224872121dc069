#pragma once

#include "game/mech/arena.hpp"
#include "game/mech/tasks.hpp"
#include "game/sim/archive.hpp"

namespace scorchcore::mech {

/// Where the player can walk.
std::shared_ptr<const Navigation> player_navigation(const Arena& arena);

/// What the bot knows of an enemy or a rival.
struct Quarry {
    const EnemyKind& kind;  ///< A rival's is a plain walker's.
    Cylinder hull;
    glm::vec3 position;
    glm::vec3 velocity;
    float health;
    bool is_in_fight;  ///< It has noticed somebody, or attacks something.
    const Enemy* enemy = nullptr;

    bool is_shielded_from(glm::vec3 direction) const;
};

Quarry quarry_of(const Arena& arena, const State& state, Actor actor);

/// Plays the mech through the input that a person has: it turns at a limited rate, aims imperfectly and knows of
/// enemies what the radar shows. The same seed and fight give the same play.
class Bot {
public:
    /// Bots in one arena may share the result of player_navigation(); without it, each works out its own.
    explicit Bot(std::uint64_t seed = 0, std::shared_ptr<const Navigation> navigation = nullptr, std::size_t seat = 0)
        : random_{(seed + seat) ^ 0x626f74}, navigation_(std::move(navigation)), seat_(seat) {}

    /// Has it run that many cores throughout, where it would switch between all and a few. This is not saved.
    void fix_cores(int count) { fixed_cores_ = count; }

    /// Call once for each tick.
    Input decide(const Arena& base, const State& state);

    /// Hands its memory to the archive, so that a loaded fight is played on the same way.
    void transfer(Archive& archive, const State& state);

private:
    const Player& own_player(const State& state) const { return state.players[seat_]; }
    /// Where it is heading: to stand at that very place, or else to have a view of it.
    struct Goal {
        glm::vec3 position;
        bool is_place = false;
    };

    /// Metres within which it shoots at what it sees, and within which it stops closing in.
    static constexpr float fight_range = 130;
    static constexpr float duel_range = 48;
    static constexpr float sniping_range = 240;
    static constexpr int think_interval = 10;  ///< Ticks.

    // Until decide() returns, an input's `move` is a direction of the world, so that aiming does not disturb it.

    static Aim turned_towards(Aim aim, Aim wanted);
    /// It has failed to get near its target both on foot and by air, and so shoots from afar.
    bool snipes() const { return setbacks_ % 4 == 2; }
    void choose_target(const Arena& arena, const State& state, const std::optional<Task>& task);
    /// Counts a setback when it has neither hurt an enemy nor come nearer for a while.
    void note_progress(const State& state, float distance);
    void travel(const Arena& arena, const State& state, const Goal& goal, Input& input);
    const Navigation& current_navigation(const Arena& arena, const State& state);
    bool plan_walk(const Arena& arena, const State& state, const Goal& goal);
    glm::vec3 pick_vantage(const Arena& arena, const State& state, glm::vec3 target);

    // combat.cpp
    void manage_cores(const Arena& arena, const State& state, Input& input);
    /// Aims at its target, and fires what will hurt it.
    void shoot(const Arena& arena, const State& state, Input& input) const;
    /// Circles its target at the distance that suits its kind.
    void circle(const Arena& arena, const State& state, Input& input);
    /// Gets out from under lobs and away from what is about to hit it.
    void evade(const Arena& arena, const State& state, Input& input) const;

    // errands.cpp
    std::optional<Task> choose_task(const Arena& arena, const State& state) const;
    /// Going to a fallen friend, if no other friend is nearer.
    std::optional<Task> choose_rescue(const Arena& arena, const State& state) const;
    /// Whether an enemy is worth fighting, with that task in hand.
    bool is_wanted(const Arena& arena, const State& state, const Task& task, Actor actor, bool is_seen) const;
    /// Whether a shot that misses would strike something that an objective needs standing.
    bool endangers_ward(const Arena& arena, const State& state, Aim aim, float distance) const;
    /// False if it has no shot from where it is.
    bool demolish(const Arena& arena, const State& state, const Task& task, Input& input) const;
    /// True if it needs its guns for that.
    bool run_errand(const Arena& arena, const State& state, const Task& task, Input& input);
    /// Whether the task must go on while it fights that enemy.
    bool is_pressing(const Arena& arena, const State& state, const Task& task, Actor enemy) const;

    Random random_;
    std::shared_ptr<const Navigation> navigation_;
    std::optional<Navigation> changed_navigation_;  ///< Its own copy, once something has been destroyed.
    int edition_ = 0;                               ///< Of the destruction that the copy follows.
    std::size_t seat_;
    std::optional<int> fixed_cores_;
    int braced_until_ = 0;  ///< The tick until which it runs few cores.
    glm::vec2 course_{0};   ///< The way that it runs while it circles.
    Actor target_ = nobody;
    bool sees_target_ = false;
    Aim aim_error_;
    float strafe_ = 1;   ///< 1 to sidestep to the left, and -1 to the right.
    int hop_until_ = 0;  ///< The tick until which it thrusts.
    int planned_at_ = long_ago;
    int progress_at_ = 0;  ///< The last tick at which it hurt an enemy or got closer to one.
    int hits_ = 0;
    float closest_ = 0;             ///< The least distance to its target since `progress_at_`.
    int setbacks_ = 0;              ///< How often it has been stuck since it last hurt an enemy.
    std::vector<glm::vec2> route_;  ///< The corners of its walk, with the next one last; empty when it flies.
    glm::vec3 vantage_{0};          ///< Where it flies to.
};

}  // namespace scorchcore::mech
