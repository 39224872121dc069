#include "editor/generate/mission_stages.hpp"

#include "game/mission/references.hpp"

namespace scorchcore {
namespace {

template <typename Part>
std::string unused_id(const std::vector<Part>& parts, const std::string& wanted) {
    std::set<std::string> taken;
    for (std::size_t index = 0; index < parts.size(); ++index) taken.insert(id_of(parts[index], index));
    return claim_id(taken, wanted);
}

}  // namespace

Deed saying(std::string words) {
    return {.kind = DeedKind::say, .text = std::move(words)};
}

void add_trigger(Mission& mission, Trigger trigger) {
    trigger.id = unused_id(mission.triggers, trigger.id);
    mission.triggers.push_back(std::move(trigger));
}

void add_stage(Mission& mission, Objective objective, const std::string& trigger_id, std::vector<Deed> deeds,
               double opening_seconds) {
    std::string previous;
    for (std::size_t index = 0; index < mission.objectives.size(); ++index) {
        if (!mission.objectives[index].optional) previous = id_of(mission.objectives[index], index);
    }
    objective.id = unused_id(mission.objectives, objective.id);
    objective.waits = !previous.empty();
    if (objective.waits) deeds.insert(deeds.end(), {{DeedKind::show, objective.id}, {DeedKind::checkpoint}});
    const Condition when =
        objective.waits ? Condition{ConditionKind::done, previous} : Condition{.number = opening_seconds};
    if (!deeds.empty())
        add_trigger(mission,
                    {.id = trigger_id, .when = when, .delay = objective.waits ? 1.0 : 0.0, .deeds = std::move(deeds)});
    mission.objectives.push_back(std::move(objective));
}

void add_boss_phase(Mission& mission, const std::string& boss, const std::string& guards) {
    add_trigger(mission, {.id = "boss-phase",
                          .when = {.kind = ConditionKind::health, .name = boss, .number = 0.5},
                          .deeds = {saying("It is calling for help."), {DeedKind::spawn, guards}}});
}

}  // namespace scorchcore
