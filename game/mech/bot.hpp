#pragma once

#include "game/mech/arena.hpp"

namespace scorchcore::mech {

/// Where the player can walk.
std::shared_ptr<const Navigation> player_navigation(const Arena& arena);

/// Plays the mech through the input that a person has: it turns at a limited rate, aims imperfectly and knows of
/// enemies what the radar shows. The same seed and fight give the same play.
class Bot {
public:
    /// Bots in one arena may share the result of player_navigation(); without it, each works out its own.
    explicit Bot(std::uint64_t seed = 0, std::shared_ptr<const Navigation> navigation = nullptr)
        : random_{seed ^ 0x626f74}, navigation_(std::move(navigation)) {}

    /// Call once for each tick.
    Input decide(const Arena& arena, const State& state);

private:
    void choose_target(const Arena& arena, const State& state);
    void fight(const Arena& arena, const State& state, Input& input);
    void hunt(const Arena& arena, const State& state, Input& input);
    void plan_hunt(const Arena& arena, const State& state);
    bool plan_walk(const Arena& arena, const State& state);
    glm::vec3 pick_vantage(const Arena& arena, const State& state);

    Random random_;
    std::shared_ptr<const Navigation> navigation_;
    Actor target_ = nobody;
    bool sees_target_ = false;
    Aim aim_error_;
    float strafe_ = 1;   ///< To the left.
    int hop_until_ = 0;  ///< A tick.
    int planned_at_ = long_ago;
    int progress_at_ = 0;  ///< The last tick at which it hurt an enemy or got closer to one.
    int hits_ = 0;
    float closest_ = 0;             ///< The least distance to its target since `progress_at_`.
    int setbacks_ = 0;              ///< How often it has been stuck since it last hurt an enemy.
    std::vector<glm::vec2> route_;  ///< On foot, the next corner last; empty when it flies.
    glm::vec3 vantage_{0};          ///< Where it flies to.
};

}  // namespace scorchcore::mech
