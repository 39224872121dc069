#include "game/mech/tasks.hpp"

#include "game/mech/mission.hpp"

namespace scorchcore::mech {
namespace {

using Test = MissionScript::Test;

std::optional<std::uint32_t> first_at_risk(const Test& test) {
    if (test.kind == ConditionKind::dead || test.kind == ConditionKind::destroyed || test.kind == ConditionKind::health)
        return test.subject;
    if (test.kind == ConditionKind::negation) return std::nullopt;
    for (const Test& part : test.parts) {
        if (const auto subject = first_at_risk(part)) return subject;
    }
    return std::nullopt;
}

class TaskFinder {
public:
    TaskFinder(const Arena& arena, const State& state, glm::vec3 from)
        : arena_(arena), state_(state), script_(*arena.script), facts_(arena, state), from_(from) {}

    std::optional<Task> for_goal(std::size_t index) {
        const MissionScript::Goal& goal = script_.goals[index];
        const ObjectiveStatus status = state_.mission.goals[index].status;
        if (status == ObjectiveStatus::waiting) return for_any_trigger(goal.shown_by);
        if (status != ObjectiveStatus::active) return std::nullopt;
        if (const auto task = goal.done ? for_test(*goal.done) : std::nullopt) return task;
        const auto ward = ward_of(script_, index);
        const auto place = ward ? place_of(*ward) : std::nullopt;
        return ward && place ? std::optional(Task{Task::Kind::defend, *ward, *place}) : std::nullopt;
    }

    std::optional<Task> for_trigger(std::uint32_t index) {
        return state_.mission.rules[index].is_spent ? std::nullopt : for_test(script_.rules[index].when);
    }

private:
    /// The nearest of its living actors, or else of its structure.
    std::optional<glm::vec3> place_of(std::uint32_t subject, std::optional<bool> friendly = std::nullopt) const {
        std::optional<glm::vec3> nearest;
        each_actor(arena_, script_.cast[subject], [&](Actor actor) {
            if (!is_alive(state_, actor) || is_friendly(state_, actor) != friendly.value_or(is_friendly(state_, actor)))
                return;
            const glm::vec3 center = center_of(arena_, state_, actor);
            if (!nearest || glm::distance(center, from_) < glm::distance(*nearest, from_)) nearest = center;
        });
        return nearest || friendly ? nearest
                                   : nearest_standing(world_of(arena_, state_), script_.cast[subject], from_, 2.5f);
    }

    std::optional<Task> for_any_trigger(const std::vector<std::uint32_t>& triggers) {
        for (const std::uint32_t trigger : triggers) {
            if (looks_left_ <= 0) break;
            if (const auto task = for_trigger(trigger)) return task;
        }
        return std::nullopt;
    }

    /// What brings in those of a name that still wait.
    std::optional<Task> for_arrival(const Named& named) {
        for (const std::uint32_t spawn : named.spawns) {
            const SpawnSlot slot = arena_.slots[spawn];
            const bool waits = slot.kind == SpawnSlot::Kind::actor
                                   ? state_.enemies[slot.index].waiting
                                   : slot.kind == SpawnSlot::Kind::pickup &&
                                         state_.pickups[slot.index].status == PickupStatus::waiting;
            if (waits && script_.spawned_by[spawn] != no_subject) return for_trigger(script_.spawned_by[spawn]);
        }
        return std::nullopt;
    }

    std::optional<Task> for_removal(std::uint32_t subject) {
        const MissionScript::Role& role = script_.cast[subject];
        if (const auto enemy = place_of(subject, false)) return Task{Task::Kind::kill, subject, *enemy};
        std::optional<Task> nearest;
        for (const std::uint32_t spawn : role.spawns) {
            const SpawnSlot slot = arena_.slots[spawn];
            if (slot.kind != SpawnSlot::Kind::pickup || state_.pickups[slot.index].status != PickupStatus::lying)
                continue;
            const glm::vec3 place = state_.pickups[slot.index].position;
            if (!nearest || glm::distance(place, from_) < glm::distance(nearest->position, from_))
                nearest = {Task::Kind::go, subject, place};
        }
        if (nearest) return nearest;
        const auto wall = nearest_standing(world_of(arena_, state_), role, from_, 2.5f);
        return wall ? Task{Task::Kind::demolish, subject, *wall} : for_arrival(role);
    }

    std::optional<Task> for_entry(const Test& test) {
        const auto is_player_spawn = [&](std::uint32_t spawn) {
            return arena_.slots[spawn].kind == SpawnSlot::Kind::player;
        };
        if (test.who == no_subject || std::ranges::any_of(script_.cast[test.who].spawns, is_player_spawn))
            return Task{Task::Kind::go, test.subject, script_.cast[test.subject].shape.mark};
        bool follows_player = false;
        each_actor(arena_, script_.cast[test.who], [&](Actor actor) {
            const Enemy& ally = enemy_at(state_, actor);
            constexpr float in_company = 60;
            follows_player |=
                ally.alive() && ally.ally && ally.command == 0 && glm::distance(ally.position, from_) < in_company;
        });
        if (follows_player) return Task{Task::Kind::go, test.subject, script_.cast[test.subject].shape.mark};
        const auto ally = place_of(test.who, true);
        return ally ? Task{Task::Kind::escort, test.who, *ally} : for_arrival(script_.cast[test.who]);
    }

    std::optional<Task> for_parts(const Test& test) {
        std::optional<Task> best;
        for (const Test& part : test.parts) {
            const auto task = for_test(part);
            if (task && (!best || glm::distance(task->position, from_) < glm::distance(best->position, from_)))
                best = task;
        }
        // While only time is lacking, a zone that must be held is not left.
        for (const Test& part : test.parts) {
            if (!best && test.kind == ConditionKind::all && part.kind == ConditionKind::enter && part.who == no_subject)
                best = for_entry(part);
        }
        return best;
    }

    std::optional<Task> for_test(const Test& test) {
        if (--looks_left_ < 0 || holds(script_, state_.mission, facts_, test)) return std::nullopt;
        switch (test.kind) {
            case ConditionKind::enter:
                return for_entry(test);
            case ConditionKind::dead:
            case ConditionKind::destroyed:
            case ConditionKind::health:
                return for_removal(test.subject);
            case ConditionKind::done:
                return for_goal(test.subject);
            case ConditionKind::fired:
                return for_trigger(test.subject);
            case ConditionKind::counter:
                return for_any_trigger(script_.added_by[test.subject]);
            case ConditionKind::all:
            case ConditionKind::any:
                return for_parts(test);
            default:
                return std::nullopt;
        }
    }

    const Arena& arena_;
    const State& state_;
    const MissionScript& script_;
    FightFacts facts_;
    glm::vec3 from_;
    /// Triggers may wait on each other, so the search is cut short.
    int looks_left_ = 100;
};

}  // namespace

std::optional<Task> task_for(const Arena& arena, const State& state, std::size_t objective, glm::vec3 from) {
    return TaskFinder(arena, state, from).for_goal(objective);
}

std::optional<std::uint32_t> ward_of(const MissionScript& script, std::size_t objective) {
    const auto& failed = script.goals[objective].failed;
    return failed ? first_at_risk(*failed) : std::nullopt;
}

std::optional<Task> next_task(const Arena& arena, const State& state, glm::vec3 from) {
    if (!arena.script) return std::nullopt;
    const MissionScript& script = *arena.script;
    TaskFinder finder(arena, state, from);
    std::optional<Task> best;
    // What is at risk comes first, then the other objectives that are shown, then those still to come.
    const auto rank_of = [&](std::size_t index) {
        return state.mission.goals[index].status == ObjectiveStatus::waiting ? 2 : script.goals[index].failed ? 0 : 1;
    };
    for (int rank = 0; rank <= 2; ++rank) {
        for (std::size_t index = 0; index < script.goals.size(); ++index) {
            if (script.mission.objectives[index].optional || rank_of(index) != rank) continue;
            const auto task = finder.for_goal(index);
            if (task && task->kind != Task::Kind::defend) return task;
            if (!best) best = task;
        }
        if (best && rank >= 1) return best;
    }
    for (const MissionScript::Step& step : script.steps) {
        if (!best && step.deed.kind == DeedKind::win) best = finder.for_trigger(step.trigger);
    }
    // Without objectives, every enemy must be brought in to be destroyed.
    if (best || !script.goals.empty() ||
        std::ranges::any_of(state.enemies, [](const Enemy& enemy) { return enemy.alive() && !enemy.ally; }))
        return best;
    for (const MissionScript::Step& step : script.steps) {
        if (!best && step.deed.kind == DeedKind::spawn) best = finder.for_trigger(step.trigger);
    }
    return best;
}

}  // namespace scorchcore::mech
