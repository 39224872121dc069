#include "game/client/mech/view/debriefing.hpp"

#include <algorithm>
#include <numeric>

#include <fmt/core.h>

#include "game/mech/mission.hpp"
#include "game/mech/versus.hpp"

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
        {seconds, std::ranges::none_of(goals, is_missed), std::ranges::none_of(view.player().cores, is_critical)});
}

}  // namespace

bool has_won(const mech::Arena& arena, const mech::State& state, mech::Actor player) {
    return state.outcome == Outcome::won &&
           (!arena.is_versus || std::ranges::count(mech::leading_seats(arena, state), mech::seat_of(player)) > 0);
}

std::string title_of_ending(const FightView& view) {
    if (has_won(view.arena, view.state, view.feedback.actor)) return "Victory";
    if (view.arena.is_versus) {
        const std::vector<std::size_t> winners = mech::leading_seats(view.arena, view.state);
        if (winners.empty()) return "A draw";
        return winners.size() == 1 ? view.feedback.company.name_of(winners.front()) + " wins"
                                   : fmt::format("Team {} wins", view.state.players[winners.front()].team);
    }
    if (!mech::cause_of_loss(view.arena, view.state).empty()) return "Mission failed";
    return view.state.players.size() > 1 ? "All mechs destroyed" : "Mech destroyed";
}

Summary company_debriefing(const FightView& view) {
    const mech::State& state = view.state;
    Summary summary{title_of_ending(view),
                    {{"Time", time_text(static_cast<double>(view.feedback.ended_at) / ticks_per_second)}}};
    summary.standings.columns = {"Player", "Kills", "Falls", "Accuracy"};
    std::vector<std::size_t> seats(state.players.size());
    std::iota(seats.begin(), seats.end(), 0);
    std::ranges::stable_sort(seats, std::greater(), [&](std::size_t seat) { return state.players[seat].score.kills; });
    for (const std::size_t seat : seats) {
        const mech::Player& player = state.players[seat];
        summary.standings.rows.push_back(
            {color_of(state, seat),
             {view.feedback.company.name_of(seat), std::to_string(player.score.kills), std::to_string(player.falls),
              fmt::format("{:.0f}%", 100.0 * player.score.hits / std::max(player.score.shots, 1))}});
    }
    if (view.arena.is_siege)
        summary.figures.insert(summary.figures.begin(), {{"Score", std::to_string(state.siege.score)},
                                                         {"Wave reached", std::to_string(state.siege.wave)}});
    add_town_figure(summary, state.destruction ? &*state.destruction : nullptr);
    if (state.outcome == Outcome::lost) summary.remark = mech::cause_of_loss(view.arena, state);
    return summary;
}

Summary debriefing(const FightView& view, const mech::Score& score, bool counts) {
    const mech::State& state = view.state;
    const bool won = state.outcome == Outcome::won;
    const Record result{static_cast<double>(view.feedback.ended_at) / ticks_per_second,
                        score.shots > 0 ? static_cast<double>(score.hits) / score.shots : 0};
    Summary summary{
        title_of_ending(view),
        {{"Time", time_text(result.seconds)},
         {"Accuracy", fmt::format("{:.0f}%  ({} of {})", 100 * result.accuracy, score.hits, score.shots)},
         {"Enemies destroyed",
          view.arena.script ? std::to_string(score.kills) : fmt::format("{} of {}", score.kills, state.enemies.size())},
         {"Damage taken", fmt::format("{:.0f}", view.player().score.damage_taken)}},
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
    for (const mech::WeaponId weapon : view.player().granted) {
        summary.weapons.push_back(view.arena.rules.weapons[weapon].name);
        summary.figures.push_back({"Weapon won", summary.weapons.back()});
    }
    return summary;
}

}  // namespace scorchcore::client
