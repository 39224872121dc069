#include "game/artillery/computer.hpp"

namespace scorchcore::artillery {
namespace {

using Stage = ShotPlan::Stage;

/// Ticks: it is seen to think before it fires.
constexpr int least_turn = 50;
constexpr int longest_turn = 15 * ticks_per_second;

/// Swings the gun towards the plan, at about the pace of a held key.
Input lay_towards(const Tank& tank, const ShotPlan& plan) {
    return {.aim = Aim{turn_towards(tank.aim.yaw, plan.aim.yaw, 3), turn_towards(tank.aim.pitch, plan.aim.pitch, 1)},
            .power = tank.power + std::clamp(plan.power - tank.power, -1.5f, 1.5f)};
}

bool is_laid(const Tank& tank, const ShotPlan& plan) {
    return std::abs(wrap_degrees(tank.aim.yaw - plan.aim.yaw)) + std::abs(tank.aim.pitch - plan.aim.pitch) +
               std::abs(tank.power - plan.power) <
           0.01f;
}

void think(Gunner& gunner) {
    ShotPlan& plan = gunner.plan;
    if (!plan.moved) {
        const int target = choose_target(gunner);
        if (std::exchange(plan.target, target) != target) plan.doubt = 0;
        plan.moved = plan_move(gunner);
        plan.restless = false;
        if (plan.moved) return;
    }
    plan_shot(gunner);
    plan.stage = Stage::aiming;
}

}  // namespace

Input computer_input(Step& step, int seat) {
    Gunner gunner(step, seat);
    ShotPlan& plan = gunner.plan;
    const Tank& tank = gunner.player.tank;
    if (gunner.player.ticks_used >= longest_turn + (plan.stage == Stage::aiming ? 2 * ticks_per_second : 0)) {
        if (plan.stage == Stage::aiming || plan.target < 0) return {.fire = true};
        plan.stage = Stage::thinking;
    }
    if (tank.airborne || tank.sliding) return {};
    if (plan.stage == Stage::thinking) {
        if (const auto item = choose_item(gunner)) return {.use = item};
        think(gunner);
    }
    if (plan.stage == Stage::driving) {
        if (const auto input = drive_to_goal(gunner)) return *input;
        plan.stage = Stage::thinking;
        return {};
    }
    Input input = lay_towards(tank, plan);
    if (plan.stage == Stage::jumping) {
        if (!is_laid(tank, plan)) return input;
        plan.stage = Stage::thinking;
        return {.use = held_item(step.rules, gunner.player, jump_jet)};
    }
    input.weapon = plan.weapon;
    input.fire = is_laid(tank, plan) && gunner.player.ticks_used >= least_turn;
    return input;
}

void learn_from_shots(Step& step) {
    constexpr float near_miss = 16;
    State& state = step.state;
    for (int seat = 0; seat < std::ssize(state.players); ++seat) {
        if (!is_computer(step, seat)) continue;
        Gunner gunner(step, seat);
        if (gunner.player.shot_stage == ShotStage::landed) correct_aim(gunner);
        const bool is_threatened = std::ranges::any_of(state.players, [&](const Player& other) {
            return &other != &gunner.player && other.shot_stage == ShotStage::landed &&
                   glm::distance(other.shot.impact, gunner.player.tank.position) < near_miss;
        });
        if (is_threatened && state.random.chance(gunner.character.dodges)) gunner.plan.restless = true;
    }
}

}  // namespace scorchcore::artillery
