#include "game/content/validation/mission_reach.hpp"

#include <algorithm>
#include <cmath>
#include <deque>

#include <fmt/core.h>

#include "game/content/spawn_role.hpp"

namespace scorchcore {

MissionReach::MissionReach(const Level& level, const Cast& cast)
    : can_fire(level.mission.triggers.size()),
      can_do(level.mission.objectives.size()),
      level_(level),
      cast_(cast),
      spawnable_(cast.all.size()),
      names_of_spawn_(level.spawns.size()) {
    const Mission& mission = level.mission;
    for (const Spawn& spawn : level.spawns) can_spawn.push_back(!spawn.waits || role_of(spawn) != SpawnRole::enemy);
    for (std::uint32_t name = 0; name < cast.all.size(); ++name) {
        for (const std::uint32_t spawn : cast.all[name].spawns) {
            names_of_spawn_[spawn].push_back(name);
            spawnable_[name] += can_spawn[spawn] ? 1 : 0;
        }
    }
    for (const Objective& objective : mission.objectives) {
        objectives_.try_emplace(id_of(objective, can_show.size()), can_show.size());
        can_show.push_back(!objective.waits);
    }
    std::set<std::string> named_once;
    for (std::size_t index = 0; index < mission.triggers.size(); ++index) {
        triggers_.try_emplace(id_of(mission.triggers[index], index), index);
        for (const Deed& deed : mission.triggers[index].deeds) {
            if (deed.kind == DeedKind::show) shown_by.try_emplace(objectives_.at(deed.name), index);
            if (deed.kind == DeedKind::add && deed.number > 0) added_by_.try_emplace(deed.name, index);
            if (deed.kind != DeedKind::spawn || !named_once.insert(deed.name).second) continue;
            for (const std::uint32_t spawn : cast.at(deed.name).spawns) spawned_by.try_emplace(spawn, index);
        }
    }
    // Each is looked at again only when something that it names has changed. Triggers come after the objectives.
    std::multimap<std::string, std::size_t> watchers;
    std::deque<std::size_t> waiting;
    for (std::size_t item = 0; item < can_do.size() + can_fire.size(); ++item) {
        const auto watch = [&](Referent, const std::string& name) { watchers.emplace(name, item); };
        if (item >= can_do.size()) {
            for_each_reference(mission.triggers[item - can_do.size()].when, watch);
        } else if (const auto& done = mission.objectives[item].done) {
            for_each_reference(*done, watch);
        }
        waiting.push_back(item);
    }
    std::vector<bool> is_waiting(waiting.size(), true);
    const auto queue = [&](std::size_t item) {
        if (!is_waiting[item]) waiting.push_back(item);
        is_waiting[item] = true;
    };
    const auto wake = [&](const std::string& name) {
        for (auto [entry, end] = watchers.equal_range(name); entry != end; ++entry) queue(entry->second);
    };
    for (; !waiting.empty(); waiting.pop_front()) {
        const std::size_t item = waiting.front();
        is_waiting[item] = false;
        if (item < can_do.size()) {
            const Objective& objective = mission.objectives[item];
            if (can_do[item] || !can_show[item] || !objective.done || !can_hold(*objective.done)) continue;
            can_do[item] = true;
            wake(id_of(objective, item));
            continue;
        }
        const std::size_t index = item - can_do.size();
        if (can_fire[index] || !can_hold(mission.triggers[index].when)) continue;
        std::set<std::string> changed{id_of(mission.triggers[index], index)};
        for (const Deed& deed : mission.triggers[index].deeds) {
            if (deed.kind == DeedKind::show) queue(objectives_.at(deed.name));
            if (deed.kind == DeedKind::add) changed.insert(deed.name);
            if (deed.kind != DeedKind::spawn || spawned_names_.contains(deed.name)) continue;
            for (const std::uint32_t spawn : cast.at(deed.name).spawns) {
                for (const std::uint32_t name : names_of_spawn_[spawn]) changed.insert(cast.all[name].name);
            }
        }
        fire(index);
        std::ranges::for_each(changed, wake);
    }
}

void MissionReach::fire(std::size_t trigger) {
    can_fire[trigger] = true;
    for (const Deed& deed : level_.mission.triggers[trigger].deeds) {
        if (deed.kind == DeedKind::show) can_show[objectives_.at(deed.name)] = true;
        if (deed.kind == DeedKind::add && deed.number > 0)
            highest_counts_[deed.name] += level_.mission.triggers[trigger].repeat ? HUGE_VAL : deed.number;
        can_win_by_trigger = can_win_by_trigger || deed.kind == DeedKind::win;
        if (deed.kind != DeedKind::spawn || !spawned_names_.insert(deed.name).second) continue;
        for (const std::uint32_t spawn : cast_.at(deed.name).spawns) {
            if (can_spawn[spawn]) continue;
            can_spawn[spawn] = true;
            for (const std::uint32_t name : names_of_spawn_[spawn]) ++spawnable_[name];
        }
    }
}

bool MissionReach::can_break(const Named& named) const {
    return level_.destruction && !(named.building && level_.buildings[*named.building].indestructible) &&
           !(named.prop && level_.props[*named.prop].indestructible);
}

bool MissionReach::can_hold(const Condition& condition) const {
    const auto can_part_hold = [&](const Condition& part) { return can_hold(part); };
    switch (condition.kind) {
        case ConditionKind::time:
            return true;
        case ConditionKind::enter:
            return condition.who.empty() || spawnable_[cast_.index_of(condition.who)] > 0;
        case ConditionKind::done:
            return can_do[objectives_.at(condition.name)];
        case ConditionKind::fired:
            return can_fire[triggers_.at(condition.name)];
        case ConditionKind::counter:
            return (highest_counts_.contains(condition.name) ? highest_counts_.at(condition.name) : 0) >=
                   condition.number;
        case ConditionKind::all:
            return std::ranges::all_of(condition.parts, can_part_hold);
        case ConditionKind::any:
            return std::ranges::any_of(condition.parts, can_part_hold);
        case ConditionKind::negation:
            return condition.parts.at(0).kind != ConditionKind::time || condition.parts.at(0).number > 0;
        default:
            break;
    }
    const Named& named = cast_.at(condition.name);
    const std::size_t there = spawnable_[cast_.index_of(condition.name)];
    if (condition.kind == ConditionKind::health && condition.number <= 0) return false;
    if (named.spawns.empty()) return can_break(named);
    return condition.kind == ConditionKind::dead        ? there == named.spawns.size()
           : condition.kind == ConditionKind::destroyed ? 2 * there > named.spawns.size()
                                                        : there > 0;
}

const Condition& MissionReach::obstacle_in(const Condition& condition) const {
    if (condition.kind == ConditionKind::negation) return condition;
    const auto part = std::ranges::find_if(condition.parts, [&](const Condition& each) { return !can_hold(each); });
    return part == condition.parts.end() ? condition : obstacle_in(*part);
}

std::string MissionReach::cause_of(const Condition& obstacle) const {
    const std::string& name = obstacle.name;
    switch (obstacle.kind) {
        case ConditionKind::enter:
            return fmt::format("\"{}\" never spawns", obstacle.who);
        case ConditionKind::done:
            return fmt::format("\"{}\" can never be done", name);
        case ConditionKind::fired:
            return fmt::format("\"{}\" never fires", name);
        case ConditionKind::counter:
            return highest_counts_.contains(name)
                       ? fmt::format("the counter \"{}\" only gets to {:g}", name, highest_counts_.at(name))
                       : fmt::format("nothing adds to the counter \"{}\"", name);
        case ConditionKind::dead:
        case ConditionKind::destroyed:
        case ConditionKind::health:
            if (obstacle.kind == ConditionKind::health && obstacle.number <= 0) return "no health is below 0";
            if (!cast_.at(name).spawns.empty()) return fmt::format("\"{}\" never spawns", name);
            return fmt::format(
                "\"{}\" {}", name,
                level_.destruction ? "is indestructible" : "cannot break in a level without destruction");
        default:
            return "its condition is never true";
    }
}

std::optional<std::size_t> MissionReach::awaited_by(const Condition& obstacle, int depth) const {
    constexpr int deepest = 20;
    const auto among = [](const auto& map, const auto& key) {
        return map.contains(key) ? std::optional(map.at(key)) : std::nullopt;
    };
    if (obstacle.kind == ConditionKind::fired) return triggers_.at(obstacle.name);
    if (obstacle.kind == ConditionKind::counter) return among(added_by_, obstacle.name);
    if (obstacle.kind == ConditionKind::done) {
        const std::size_t objective = objectives_.at(obstacle.name);
        const auto& done = level_.mission.objectives[objective].done;
        if (!can_show[objective]) return among(shown_by, objective);
        return done && depth < deepest ? awaited_by(obstacle_in(*done), depth + 1) : std::nullopt;
    }
    if (obstacle.kind >= ConditionKind::all) return std::nullopt;
    for (const std::uint32_t spawn :
         cast_.at(obstacle.kind == ConditionKind::enter ? obstacle.who : obstacle.name).spawns) {
        if (!can_spawn[spawn]) return among(spawned_by, std::size_t{spawn});
    }
    return std::nullopt;
}

std::vector<std::size_t> MissionReach::circle_of(std::size_t trigger) const {
    constexpr std::size_t longest_circle = 20;
    for (std::vector<std::size_t> circle{trigger}; circle.size() <= longest_circle;) {
        const auto next = awaited_by(obstacle_in(level_.mission.triggers[circle.back()].when), 0);
        if (!next || can_fire[*next]) break;
        if (*next == trigger) return circle;
        circle.push_back(*next);
    }
    return {};
}

}  // namespace scorchcore
