#include "game/client/mech/debriefing.hpp"

#include <fmt/core.h>

#include "game/mech/mission.hpp"

namespace scorchcore::client {

const char* title_of_ending(const mech::Arena& arena, const mech::State& state) {
    if (state.outcome == Outcome::won) return "Victory";
    return mech::cause_of_loss(arena, state).empty() ? "Mech destroyed" : "Mission failed";
}

Summary debriefing(const FightView& view, const mech::Score& score, bool counts) {
    const mech::State& state = view.state;
    const bool won = state.outcome == Outcome::won;
    const Record result{static_cast<double>(view.feedback.ended_at) / ticks_per_second,
                        score.shots > 0 ? static_cast<double>(score.hits) / score.shots : 0};
    Summary summary{
        title_of_ending(view.arena, state),
        {{"Time", time_text(result.seconds)},
         {"Accuracy", fmt::format("{:.0f}%  ({} of {})", 100 * result.accuracy, score.hits, score.shots)},
         {"Enemies destroyed",
          view.arena.script ? std::to_string(score.kills) : fmt::format("{} of {}", score.kills, state.enemies.size())},
         {"Damage taken", fmt::format("{:.0f}", local_player(state).score.damage_taken)}},
        won && counts ? std::optional(result) : std::nullopt};
    add_town_figure(summary, state.destruction ? &*state.destruction : nullptr);
    if (view.arena.is_siege) {
        summary.figures.insert(summary.figures.begin(), {{"Score", std::to_string(state.siege.score)},
                                                         {"Wave reached", std::to_string(state.siege.wave)}});
        summary.score = counts ? state.siege.score : 0;
    }
    if (!view.arena.script) return summary;
    if (!won) summary.remark = mech::cause_of_loss(view.arena, state);
    for (std::size_t index = 0; index < state.mission.goals.size(); ++index) {
        const Objective& objective = view.arena.script->mission.objectives[index];
        const ObjectiveStatus status = state.mission.goals[index].status;
        if (status == ObjectiveStatus::waiting) continue;
        const bool was_kept = won && status == ObjectiveStatus::active && !objective.done;
        const Outcome outcome = status == ObjectiveStatus::done || was_kept ? Outcome::won
                                : status == ObjectiveStatus::failed         ? Outcome::lost
                                                                            : Outcome::playing;
        summary.goals.push_back({objective.text.empty() ? view.arena.script->goals[index].id : objective.text,
                                 objective.optional, outcome});
    }
    if (!summary.record) return summary;
    for (const mech::WeaponId weapon : local_player(state).granted) {
        summary.weapons.push_back(view.arena.rules.weapons[weapon].name);
        summary.figures.push_back({"Weapon won", summary.weapons.back()});
    }
    return summary;
}

}  // namespace scorchcore::client
