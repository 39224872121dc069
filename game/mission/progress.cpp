#include "game/mission/progress.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/ranges.h>

#include "game/mission/sentences.hpp"
#include "game/sim/ticks.hpp"

namespace scorchcore {
namespace {

using Test = MissionScript::Test;

// Work is counted in looks at one actor.
constexpr std::size_t mission_work_a_tick = 200'000;
constexpr std::size_t work_of_a_step = 100;
constexpr std::size_t work_of_a_member = 200;

constexpr std::size_t most_due = 10'000;
constexpr std::size_t most_messages = 100;
constexpr double largest_counter = 1e15;

int ticks_in(double seconds) {
    return static_cast<int>(std::ceil(seconds * ticks_per_second - 1e-6));
}

struct Judge {
    const MissionScript& script;
    const MissionProgress& progress;
    const MissionFacts& facts;
    std::size_t work = 0;

    MissionFacts::Tally tally(const Test& test) {
        constexpr std::size_t work_of_a_structure = 30;
        const Named& named = script.cast[test.subject];
        work += named.spawns.size() + (named.has_structure() ? work_of_a_structure : 0);
        return facts.tally(named);
    }

    bool operator()(const Test& test) {
        ++work;
        switch (test.kind) {
            case ConditionKind::time:
                return progress.tick >= ticks_in(test.number);
            case ConditionKind::enter: {
                const Named* who = test.who == no_subject ? nullptr : &script.cast[test.who];
                const ZoneShape& zone = script.cast[test.subject].shape;
                work += (who ? who->spawns.size() : 1) * (1 + zone.volume.walls.size() / 8);
                return facts.is_inside(who, zone);
            }
            case ConditionKind::dead:
                return tally(test).is_dead;
            case ConditionKind::destroyed:
                return tally(test).standing < 0.5f;
            case ConditionKind::health:
                return tally(test).health < static_cast<float>(test.number);
            case ConditionKind::done:
                return progress.goals[test.subject].status == ObjectiveStatus::done;
            case ConditionKind::fired:
                return progress.rules[test.subject].fired_at >= 0;
            case ConditionKind::counter:
                return progress.counters[test.subject] >= test.number;
            case ConditionKind::all:
                return std::ranges::all_of(test.parts, std::ref(*this));
            case ConditionKind::any:
                return std::ranges::any_of(test.parts, std::ref(*this));
            case ConditionKind::negation:
                break;
        }
        return !(*this)(test.parts.front());
    }
};

class Director {
public:
    Director(const MissionScript& script, MissionProgress& progress, const MissionFacts& facts, MissionHands& hands)
        : script_(script), progress_(progress), hands_(hands), judge_{script, progress, facts} {}

    void play_tick() {
        ++progress_.tick;
        // Half is kept for judging, so that a long queue cannot keep the mission from ending.
        fire_due(mission_work_a_tick / 2);
        judge_all();
        decide();
    }

    void skip_to(std::size_t objective) {
        is_skipping_ = true;
        settle();
        for (std::uint32_t earlier = 0; earlier < objective; ++earlier) {
            if (script_.mission.objectives[earlier].optional) continue;
            force_goal(earlier, 0);
            settle();
        }
        force_shown(static_cast<std::uint32_t>(objective), 0);
        progress_.messages.erase(progress_.messages.begin(),
                                 progress_.messages.end() - (progress_.messages.empty() ? 0 : 1));
        for (MissionProgress::Message& message : progress_.messages) message.at = progress_.tick;
    }

private:
    void show(std::uint32_t objective) {
        MissionProgress::Goal& goal = progress_.goals[objective];
        if (goal.status == ObjectiveStatus::waiting) goal = {ObjectiveStatus::active, progress_.tick};
    }

    void end(std::uint32_t objective, ObjectiveStatus status) {
        progress_.goals[objective].status = status;
        progress_.goals[objective].ended_at = progress_.tick;
    }

    void take_step(std::uint32_t index) {
        const MissionScript::Step& step = script_.steps[index];
        judge_.work += work_of_a_step;
        switch (step.deed.kind) {
            case DeedKind::say:
                if (progress_.messages.size() == most_messages) progress_.messages.erase(progress_.messages.begin());
                return progress_.messages.push_back({progress_.tick, index});
            case DeedKind::music:
                progress_.music = static_cast<int>(index);
                return;
            case DeedKind::show:
                return show(step.subject);
            case DeedKind::checkpoint:
                progress_.checkpoint_at = progress_.tick;
                return;
            case DeedKind::add: {
                double& counter = progress_.counters[step.subject];
                counter = std::clamp(counter + step.deed.number, -largest_counter, largest_counter);
                return;
            }
            case DeedKind::win:
            case DeedKind::lose:
                if (is_skipping_ || progress_.outcome != Outcome::playing) return;
                progress_.outcome = step.deed.kind == DeedKind::win ? Outcome::won : Outcome::lost;
                if (step.deed.kind == DeedKind::lose) progress_.losing_step = static_cast<int>(index);
                return;
            default:
                break;
        }
        if (step.subject != no_subject) judge_.work += work_of_a_member * script_.cast[step.subject].spawns.size();
        if (step.deed.kind == DeedKind::set) judge_.work += mission_work_a_tick / 20;
        hands_.carry_out(index);
    }

    void fire(std::uint32_t trigger) {
        int& fired_at = progress_.rules[trigger].fired_at;
        if (fired_at < 0) fired_at = progress_.tick;
        const std::uint32_t first = script_.rules[trigger].first_step;
        for (std::uint32_t step = 0; step < script_.mission.triggers[trigger].deeds.size(); ++step)
            take_step(first + step);
    }

    void fire_due(std::size_t most_work) {
        std::vector<MissionProgress::Due>& due = progress_.due;
        auto next = due.begin();
        for (; next != due.end() && next->at <= progress_.tick && judge_.work < most_work; ++next) fire(next->trigger);
        due.erase(due.begin(), next);
    }

    void judge_goal(std::uint32_t index) {
        const MissionScript::Goal& goal = script_.goals[index];
        if (progress_.goals[index].status != ObjectiveStatus::active || is_skipping_) return;
        if (goal.failed && judge_(*goal.failed)) return end(index, ObjectiveStatus::failed);
        if (goal.done && judge_(*goal.done)) end(index, ObjectiveStatus::done);
    }

    void judge_rule(std::uint32_t index) {
        MissionProgress::Rule& rule = progress_.rules[index];
        if (rule.is_spent) return;
        const bool is_true = judge_(script_.rules[index].when);
        if (std::exchange(rule.was_true, is_true) || !is_true) return;
        const Trigger& trigger = script_.mission.triggers[index];
        rule.is_spent = !trigger.repeat;
        if (trigger.delay <= 0 || is_skipping_) return fire(index);
        std::vector<MissionProgress::Due>& due = progress_.due;
        if (trigger.repeat && due.size() >= most_due) return;
        const int at = progress_.tick + ticks_in(trigger.delay);
        due.insert(std::ranges::upper_bound(due, at, {}, &MissionProgress::Due::at), {at, index});
        judge_.work += work_of_a_step;
    }

    void judge_all() {
        const auto goals = static_cast<std::uint32_t>(script_.goals.size());
        std::uint32_t& next = progress_.next_judged;
        const std::size_t most_work = std::max(judge_.work + 1, mission_work_a_tick);
        for (; next < goals + script_.rules.size(); ++next) {
            if (judge_.work >= most_work) return;
            next < goals ? judge_goal(next) : judge_rule(next - goals);
        }
        next = 0;
    }

    void decide() {
        bool are_all_done = true;
        bool has_any = false;
        for (std::size_t index = 0; index < progress_.goals.size() && progress_.outcome == Outcome::playing; ++index) {
            if (script_.mission.objectives[index].optional) continue;
            has_any = true;
            are_all_done = are_all_done && progress_.goals[index].status == ObjectiveStatus::done;
            if (progress_.goals[index].status == ObjectiveStatus::failed) progress_.outcome = Outcome::lost;
        }
        // The triggers see the last objective done first, and may still hand out a reward.
        if (progress_.outcome == Outcome::playing && has_any && are_all_done && progress_.next_judged == 0)
            progress_.outcome = Outcome::won;
    }

    /// Fires what is ready, without delays, until nothing more is.
    void settle() {
        constexpr int most_passes = 20;
        for (int pass = 0; pass < most_passes && judge_.work < 50 * mission_work_a_tick; ++pass) {
            for (std::uint32_t index = 0; index < script_.rules.size(); ++index) judge_rule(index);
        }
    }

    void force_rule(std::uint32_t trigger, int depth) {
        if (progress_.rules[trigger].fired_at >= 0) return;
        force(script_.rules[trigger].when, depth + 1);
        judge_rule(trigger);
        if (progress_.rules[trigger].fired_at >= 0) return;
        progress_.rules[trigger].is_spent = !script_.mission.triggers[trigger].repeat;
        fire(trigger);
    }

    void force_shown(std::uint32_t objective, int depth) {
        const std::vector<std::uint32_t>& shown_by = script_.goals[objective].shown_by;
        if (progress_.goals[objective].status == ObjectiveStatus::waiting && !shown_by.empty())
            force_rule(shown_by.front(), depth);
        show(objective);
    }

    void force_goal(std::uint32_t objective, int depth) {
        if (progress_.goals[objective].status == ObjectiveStatus::done) return;
        force_shown(objective, depth);
        if (const auto& done = script_.goals[objective].done) force(*done, depth + 1);
        end(objective, ObjectiveStatus::done);
    }

    void force(const Test& test, int depth) {
        constexpr int deepest = 30;
        if (depth > deepest || judge_.work > 50 * mission_work_a_tick || judge_(test)) return;
        switch (test.kind) {
            case ConditionKind::time:
                progress_.tick = ticks_in(test.number);
                return;
            case ConditionKind::done:
                return force_goal(test.subject, depth);
            case ConditionKind::fired:
                return force_rule(test.subject, depth);
            case ConditionKind::counter:
                progress_.counters[test.subject] = test.number;
                return;
            case ConditionKind::all:
            case ConditionKind::any:
                for (const Test& part : test.parts) {
                    if (!judge_(test)) force(part, depth + 1);
                }
                return;
            case ConditionKind::negation:
                return;
            default:
                break;
        }
        // Whatever would have brought them in has happened too.
        for (const std::uint32_t spawn : script_.cast[test.who == no_subject ? test.subject : test.who].spawns) {
            if (script_.spawned_by[spawn] != no_subject) force_rule(script_.spawned_by[spawn], depth);
        }
        hands_.force(test);
    }

    const MissionScript& script_;
    MissionProgress& progress_;
    MissionHands& hands_;
    Judge judge_;
    bool is_skipping_ = false;
};

/// The parts of a false condition that keep it so.
void list_unmet(Judge& judge, const Test& test, const Condition& condition, std::vector<std::string>& unmet) {
    if (judge(test)) return;
    if (test.kind != ConditionKind::all) return unmet.push_back(sentence_of(condition));
    for (std::size_t part = 0; part < test.parts.size(); ++part)
        list_unmet(judge, test.parts[part], condition.parts[part], unmet);
}

}  // namespace

MissionProgress start_mission(const MissionScript& script) {
    MissionProgress progress{.rules = std::vector<MissionProgress::Rule>(script.rules.size()),
                             .counters = std::vector<double>(script.added_by.size())};
    for (const Objective& objective : script.mission.objectives)
        progress.goals.push_back(objective.waits ? MissionProgress::Goal()
                                                 : MissionProgress::Goal{ObjectiveStatus::active, 0});
    return progress;
}

bool holds(const MissionScript& script, const MissionProgress& progress, const MissionFacts& facts, const Test& test) {
    return Judge{script, progress, facts}(test);
}

void advance(const MissionScript& script, MissionProgress& progress, const MissionFacts& facts, MissionHands& hands) {
    Director(script, progress, facts, hands).play_tick();
}

void skip_to(const MissionScript& script, MissionProgress& progress, const MissionFacts& facts, MissionHands& hands,
             std::size_t objective) {
    Director(script, progress, facts, hands).skip_to(objective);
}

std::string explain_trigger(const MissionScript& script, const MissionProgress& progress, const MissionFacts& facts,
                            std::size_t trigger) {
    const auto due = std::ranges::find(progress.due, trigger, &MissionProgress::Due::trigger);
    if (due != progress.due.end())
        return fmt::format("fires in {:.0f} s", std::ceil(to_seconds(due->at - progress.tick)));
    if (const int at = progress.rules[trigger].fired_at / ticks_per_second; progress.rules[trigger].fired_at >= 0)
        return fmt::format("fired at {}:{:02}", at / 60, at % 60);
    Judge judge{script, progress, facts};
    std::vector<std::string> unmet;
    list_unmet(judge, script.rules[trigger].when, script.mission.triggers[trigger].when, unmet);
    return unmet.empty() ? "is about to fire" : fmt::format("waits until {}", fmt::join(unmet, " and "));
}

std::vector<std::string> fired_triggers(const MissionScript& script, const MissionProgress& progress) {
    std::vector<std::pair<int, std::size_t>> fired;
    for (std::size_t index = 0; index < progress.rules.size(); ++index) {
        if (progress.rules[index].fired_at >= 0) fired.emplace_back(progress.rules[index].fired_at, index);
    }
    std::ranges::sort(fired);
    std::vector<std::string> ids;
    ids.reserve(fired.size());
    for (const auto& entry : fired) ids.push_back(script.rules[entry.second].id);
    return ids;
}

void transfer(Archive& archive, MissionProgress& progress, const MissionScript& script) {
    const auto moment = [&](const char* key, int& tick) { archive.field(key, tick, -1, last_tick + 2e8); };
    const auto step = [&](const char* key, int& index) {
        archive.field(key, index, -1, static_cast<double>(script.steps.size()) - 1);
    };
    moment("tick", progress.tick);
    archive.objects("objectives", progress.goals, script.goals.size(), script.goals.size(),
                    [&](MissionProgress::Goal& goal) {
                        archive.index("status", goal.status, objective_status_names.size());
                        moment("shown_at", goal.shown_at);
                        moment("ended_at", goal.ended_at);
                    });
    archive.objects("triggers", progress.rules, script.rules.size(), script.rules.size(),
                    [&](MissionProgress::Rule& rule) {
                        archive.field("was_true", rule.was_true);
                        archive.field("is_spent", rule.is_spent);
                        moment("fired_at", rule.fired_at);
                    });
    archive.list("counters", progress.counters, script.added_by.size(), script.added_by.size(),
                 [&](double& count) { archive.field(nullptr, count, -largest_counter, largest_counter); });
    archive.objects("due", progress.due, 0, most_due + script.rules.size(), [&](MissionProgress::Due& due) {
        moment("at", due.at);
        archive.index("trigger", due.trigger, script.rules.size());
    });
    archive.objects("messages", progress.messages, 0, most_messages, [&](MissionProgress::Message& message) {
        moment("at", message.at);
        archive.index("step", message.step, script.steps.size());
    });
    archive.index("next_judged", progress.next_judged, script.goals.size() + script.rules.size() + 1);
    moment("checkpoint_at", progress.checkpoint_at);
    step("music", progress.music);
    archive.field("outcome", progress.outcome, 0, static_cast<double>(Outcome::lost));
    step("losing_step", progress.losing_step);
}

}  // namespace scorchcore
