#include "game/client/mech/debriefing.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "game/mech/mission.hpp"

namespace scorchcore::client {
namespace {

std::vector<Summary::Goal> goals_shown(const MissionScript& script, const mech::State& state) {
    const bool won = state.outcome == Outcome::won;
    std::vector<Summary::Goal> goals;
    for (std::size_t index = 0; index < state.mission.goals.size(); ++index) {
        const Objective& objective = script.mission.objectives[index];
        const ObjectiveStatus status = state.mission.goals[index].status;
        if (status == ObjectiveStatus::waiting) continue;
        const bool was_kept = won && status == ObjectiveStatus::active && !objective.done;
        const Outcome outcome = status == ObjectiveStatus::done || was_kept ? Outcome::won
                                : status == ObjectiveStatus::failed         ? Outcome::lost
                                                                            : Outcome::playing;
        goals.push_back(
            {objective.text.empty() ? script.goals[index].id : objective.text, objective.optional, outcome});
    }
    return goals;
}

/// An optional objective that was never shown is not held against the player.
std::vector<Feat> feats_of_fight(const FightView& view, double seconds, const std::vector<Summary::Goal>& goals) {
    const mech::Rules& rules = view.arena.rules;
    const auto is_missed = [](const Summary::Goal& goal) { return goal.is_optional && goal.outcome != Outcome::won; };
    const auto is_critical = [&](const mech::Core& core) { return core.health <= rules.player.critical_health; };
    return feats_of(
        rules.campaign.par,
        view.arena.script && std::ranges::any_of(view.arena.script->mission.objectives, &Objective::optional),
        {seconds, std::ranges::none_of(goals, is_missed),
         std::ranges::none_of(local_player(view.state).cores, is_critical)});
}

}  // namespace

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
    if (view.arena.script) {
        if (!won) summary.remark = mech::cause_of_loss(view.arena, state);
        summary.goals = goals_shown(*view.arena.script, state);
    }
    if (!view.arena.is_siege) summary.feats = feats_of_fight(view, result.seconds, summary.goals);
    if (won) {
        summary.story = view.arena.rules.campaign.debriefing;
        summary.last_words = view.arena.rules.campaign.ending;
    }
    if (!summary.record) return summary;
    for (const mech::WeaponId weapon : local_player(state).granted) {
        summary.weapons.push_back(view.arena.rules.weapons[weapon].name);
        summary.figures.push_back({"Weapon won", summary.weapons.back()});
    }
    return summary;
}

}  // namespace scorchcore::client
