#include "editor/playtest/mission_tally.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace scorchcore {
namespace {

std::optional<float> median_of(std::vector<float> values) {
    if (values.empty()) return std::nullopt;
    std::ranges::sort(values);
    return values[values.size() / 2];
}

Json places_json(const std::vector<glm::vec3>& places) {
    Json::Array list;
    for (const glm::vec3 place : places) list.emplace_back(glm::round(place * 10.0f) / 10.0f);
    return list;
}

}  // namespace

MissionTally::MissionTally(const MissionScript* script)
    : script_(script), has_fired_(script ? script->rules.size() : 0) {
    for (std::size_t index = 0; script && index < script->goals.size(); ++index) {
        const Objective& objective = script->mission.objectives[index];
        const std::string& id = script->goals[index].id;
        stages_.push_back({{id, objective.text.empty() ? id : objective.text, objective.optional}});
    }
}

void MissionTally::add(const MissionProgress& progress, Outcome outcome, bool has_died, glm::vec3 last_place) {
    using End = ObjectiveTimeline::End;
    for (std::size_t index = 0; index < has_fired_.size(); ++index)
        has_fired_[index] = has_fired_[index] || progress.rules[index].fired_at >= 0;
    for (std::size_t index = 0; index < stages_.size(); ++index) {
        const MissionProgress::Goal& goal = progress.goals[index];
        if (goal.status == ObjectiveStatus::waiting) continue;
        Stage& stage = stages_[index];
        const bool was_kept = outcome == Outcome::won && !script_->goals[index].done;
        const End end = goal.status == ObjectiveStatus::failed               ? End::failed
                        : goal.status == ObjectiveStatus::done || was_kept   ? End::done
                        : outcome == Outcome::won || stage.timeline.optional ? End::left
                        : outcome == Outcome::playing                        ? End::stalled
                        : has_died                                           ? End::died
                                                                             : End::failed;
        const ObjectiveTimeline::Try attempt{to_seconds(goal.shown_at),
                                             to_seconds(goal.ended_at < 0 ? progress.tick : goal.ended_at), end};
        ++stage.timeline.reached;
        ++stage.timeline.ends.at(static_cast<std::size_t>(end));
        stage.starts.push_back(attempt.from);
        if (end == End::done) stage.lengths.push_back(attempt.to - attempt.from);
        if (end == End::died) stage.deaths.push_back(last_place);
        if (end == End::stalled) stage.stalls.push_back(last_place);
        if (stage.timeline.tries.size() < most_tracks) stage.timeline.tries.push_back(attempt);
    }
}

void MissionTally::report(Playtest& test) const {
    using End = ObjectiveTimeline::End;
    if (!script_) return;
    Json::Array objectives;
    for (const Stage& stage : stages_) {
        ObjectiveTimeline& timeline = test.timeline.emplace_back(stage.timeline);
        timeline.usual_start = median_of(stage.starts).value_or(0);
        timeline.usual_length = median_of(stage.lengths);
        objectives.emplace_back(
            Json::Object{{"id", timeline.id},
                         {"reached", timeline.reached},
                         {"done", timeline.count(End::done)},
                         {"failed", timeline.count(End::failed)},
                         {"median_seconds", timeline.usual_length ? Json(*timeline.usual_length) : Json()},
                         {"deaths", places_json(stage.deaths)},
                         {"stalls", places_json(stage.stalls)}});
        for (const auto& [places, verb] : {std::pair(&stage.deaths, "died"), std::pair(&stage.stalls, "stalled")}) {
            if (places->empty()) continue;
            const glm::vec3 place = (*places)[places->size() / 2];
            test.findings.push_back({place, fmt::format("{}: {} {}×", timeline.id, verb, places->size()),
                                     fmt::format("{} of {} runs {} on \"{}\", one near {:.0f}, {:.0f}", places->size(),
                                                 timeline.reached, verb, timeline.text, place.x, place.y)});
        }
    }
    for (std::size_t index = 0; index < has_fired_.size(); ++index) {
        if (!has_fired_[index]) test.never_fired.push_back(script_->rules[index].id);
    }
    if (!has_fired_.empty())
        test.figures.emplace_back("Never fired",
                                  fmt::format("{} of {} triggers", test.never_fired.size(), has_fired_.size()));
    test.json["objectives"] = std::move(objectives);
    test.json["never_fired"] = test.never_fired;
}

std::string ObjectiveTimeline::summary(std::size_t runs) const {
    std::string words = fmt::format("{} of {} reached it", reached, runs);
    if (usual_length)
        words += fmt::format(", {} did it in about {}", count(End::done), minutes_and_seconds(*usual_length));
    for (const auto& [end, verb] :
         {std::pair(End::died, "died"), std::pair(End::failed, "failed"), std::pair(End::stalled, "stalled")}) {
        if (count(end) > 0) words += fmt::format(", {} {}", count(end), verb);
    }
    return words;
}

}  // namespace scorchcore
