#include "game/mech/prop_motion.hpp"
#include "game/mech/saving.hpp"
#include "game/mech/step.hpp"
#include "platform/assert.hpp"

namespace scorchcore::mech {
void decide_outcome(const Arena& arena, State& state) {
    if (state.outcome != Outcome::playing) return;
    if (arena.is_versus) {
        state.outcome = versus_outcome(arena, state);
        return;
    }
    const auto is_needed = [](const Objective& objective) { return !objective.optional; };
    const bool has_objectives = arena.script && std::ranges::any_of(arena.script->mission.objectives, is_needed);
    if (std::ranges::all_of(state.players, &Player::destroyed)) {
        state.outcome = Outcome::lost;
    } else if (state.mission.outcome != Outcome::playing) {
        state.outcome = state.mission.outcome;
    } else if (!has_objectives && !arena.is_siege && state.enemies_destroyed > 0 && enemies_left(state) == 0) {
        state.outcome = Outcome::won;
    }
    if (state.outcome != Outcome::won) return;
    // One that could only fail has been kept.
    for (std::size_t index = 0; index < state.mission.goals.size(); ++index) {
        MissionProgress::Goal& goal = state.mission.goals[index];
        if (goal.status == ObjectiveStatus::active && !arena.script->goals[index].done)
            goal = {ObjectiveStatus::done, goal.shown_at, state.mission.tick};
    }
}

void tick(const Arena& base, State& state, std::span<const Input> inputs, std::vector<Event>& events) {
    // The mission may replace the state's arena at the end of the tick.
    const std::shared_ptr<const Arena> kept = state.arena;
    const Arena& arena = arena_of(base, state);
    SCORCHCORE_ASSERT(inputs.size() == state.players.size());
    Step step{arena, arena.rules, world_of(arena, state), state, events};
    for (std::size_t seat = 0; seat < inputs.size(); ++seat) update_player(step, player_actor(seat), inputs[seat]);
    call_stragglers(step);
    plan_routes(step);
    update_enemies(step);
    continue_bursts(step);
    update_missiles(step);
    advance_destruction(step);
    collect_pickups(step);
    advance_company(step);
    advance_siege(step);
    advance_mission(step, base);
    decide_outcome(arena, state);
    ++state.tick;
    move_props(arena, state);
    if (full_asserts()) assert_fields([&](Archive& archive) { transfer(archive, arena, state); });
}

void set_off_blast(const Arena& base, State& state, const Blast& blast, std::vector<Event>& events) {
    const Arena& arena = arena_of(base, state);
    Step step{arena, arena.rules, world_of(arena, state), state, events};
    events.push_back(
        {EventType::exploded, blast.center, world_up, blast.radius, blast.culprit, arena.rules.player.primary});
    blast_everyone(step, blast);
    blast_level(step, blast);
    finish_blasts(step);
    decide_outcome(arena, state);
}

void hit_player(const Arena& base, State& state, Actor player, float damage, std::vector<Event>& events) {
    const Arena& arena = arena_of(base, state);
    SCORCHCORE_ASSERT(is_player(player) && seat_of(player) < state.players.size());
    Step step{arena, arena.rules, world_of(arena, state), state, events};
    damage_player(step, player, damage, direction_of(player_at(state, player).aim));
    decide_outcome(arena, state);
}

}  // namespace scorchcore::mech
