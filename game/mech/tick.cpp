#include "game/mech/step.hpp"

namespace scorchcore::mech {
namespace {

void decide_outcome(State& state) {
    if (state.outcome != Outcome::playing) return;
    if (state.player.destroyed) {
        state.outcome = Outcome::lost;
    } else if (!state.enemies.empty() && enemies_left(state) == 0) {
        state.outcome = Outcome::won;
    }
}

}  // namespace

void tick(const Arena& arena, State& state, const Input& input, std::vector<Event>& events) {
    Step step{arena, arena.rules, *arena.world, state, events};
    update_player(step, input);
    plan_routes(step);
    update_enemies(step);
    continue_bursts(step);
    update_missiles(step);
    decide_outcome(state);
    ++state.tick;
}

void hit_player(const Arena& arena, State& state, float damage, std::vector<Event>& events) {
    Step step{arena, arena.rules, *arena.world, state, events};
    damage_player(step, damage, direction_of(state.player.aim));
    decide_outcome(state);
}

}  // namespace scorchcore::mech
