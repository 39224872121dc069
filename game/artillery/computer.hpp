#pragma once

#include "game/artillery/step.hpp"

// The computer players. All that they remember is in their ShotPlan, and they act through an Input as a person does.
namespace scorchcore::artillery {

/// One computer, while it thinks.
struct Gunner {
    Gunner(Step& step, int seat)
        : step(step),
          seat(seat),
          player(step.state.players[seat]),
          plan(player.plan),
          skill(step.rules.skills.at(step.config.setup.players[seat].skill.value_or(1))),
          character(step.rules.characters[player.character]) {}

    Step& step;
    int seat;
    Player& player;
    ShotPlan& plan;
    const Skill& skill;
    const Character& character;

    const Tank& target() const { return step.state.players[plan.target].tank; }
};

/// A shot this steep is slow and at the wind's mercy, so a computer would rather move, or clear a way.
inline constexpr float awkward_pitch = 68;

// computer.cpp
Input computer_input(Step& step, int seat);
/// Lets each shooter correct its aim, and those who were nearly hit decide to move.
void learn_from_shots(Step& step);

// computer_aim.cpp
/// The first pitch, in its order of preference, at which a shot from a tank at `place` looks clear to `mark`.
std::optional<float> clear_pitch(const Gunner& gunner, glm::vec3 place, glm::vec3 mark, float least_pitch = 0);
/// Chooses the weapon and lays the gun for its target, with all its errors.
void plan_shot(Gunner& gunner);
void correct_aim(Gunner& gunner);

// computer_choices.cpp
/// Weighs revenge, the leader, an easy kill and the range.
int choose_target(Gunner& gunner);
/// The best weapon that it holds for a lob at its target, which will not hurt it `range` metres from the impact.
std::size_t choose_weapon(const Gunner& gunner, float range);
/// An item that is worth using now.
std::optional<std::size_t> choose_item(const Gunner& gunner);
Input shopping_input(Step& step, int seat);

// computer_moves.cpp
/// Sets out to drive or jump to a better place, if it has a reason to and finds one. True if it does.
bool plan_move(Gunner& gunner);
/// The next tick of the way to its goal; nothing once it is there, or stuck.
std::optional<Input> drive_to_goal(Gunner& gunner);

}  // namespace scorchcore::artillery
