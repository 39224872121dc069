#include "game/mission/references.hpp"

#include <fmt/core.h>

#include "game/content/level_object.hpp"

namespace scorchcore {

void for_each_reference(Orders& orders, const ReferenceVisitor& visit) {
    if (orders.kind == OrdersKind::go) visit(Referent::zone, orders.name);
    if (orders.kind == OrdersKind::attack) visit(Referent::thing, orders.name);
}

void for_each_reference(Condition& condition, const ReferenceVisitor& visit) {
    switch (condition.kind) {
        case ConditionKind::time:
            break;
        case ConditionKind::enter:
            visit(Referent::zone, condition.name);
            if (!condition.who.empty()) visit(Referent::actor, condition.who);
            break;
        case ConditionKind::dead:
        case ConditionKind::destroyed:
        case ConditionKind::health:
            return visit(Referent::thing, condition.name);
        case ConditionKind::done:
            return visit(Referent::objective, condition.name);
        case ConditionKind::fired:
            return visit(Referent::trigger, condition.name);
        case ConditionKind::counter:
            return visit(Referent::counter, condition.name);
        default:
            for (Condition& part : condition.parts) for_each_reference(part, visit);
    }
}

void for_each_reference(Deed& deed, const ReferenceVisitor& visit) {
    switch (deed.kind) {
        case DeedKind::spawn:
            return visit(Referent::actor, deed.name);
        case DeedKind::order:
            visit(Referent::actor, deed.name);
            return for_each_reference(deed.orders, visit);
        case DeedKind::clip:
        case DeedKind::destroy:
            return visit(Referent::thing, deed.name);
        case DeedKind::show:
            return visit(Referent::objective, deed.name);
        case DeedKind::add:
            return visit(Referent::counter, deed.name);
        default:
            return;
    }
}

void for_each_reference(Objective& objective, const ReferenceVisitor& visit) {
    if (objective.done) for_each_reference(*objective.done, visit);
    if (objective.failed) for_each_reference(*objective.failed, visit);
}

void for_each_reference(Trigger& trigger, const ReferenceVisitor& visit) {
    for_each_reference(trigger.when, visit);
    for (Deed& deed : trigger.deeds) for_each_reference(deed, visit);
}

void for_each_reference(Mission& mission, const ReferenceVisitor& visit) {
    for (Objective& objective : mission.objectives) for_each_reference(objective, visit);
    for (Trigger& trigger : mission.triggers) for_each_reference(trigger, visit);
}

void for_each_reference(Level& level, const ReferenceVisitor& visit) {
    for_each_reference(level.mission, visit);
    for (Spawn& spawn : level.spawns) for_each_reference(spawn.orders, visit);
}

std::map<std::string, std::string>& Renaming::of(Referent referent) {
    if (is_object(referent)) return objects;
    return referent == Referent::objective ? objectives : referent == Referent::trigger ? triggers : counters;
}

void Renaming::operator()(Referent referent, std::string& name) const {
    const auto& names = const_cast<Renaming*>(this)->of(referent);
    if (const auto renamed = names.find(name); renamed != names.end()) name = renamed->second;
}

void rename(Mission& mission, const Renaming& renaming) {
    for_each_reference(mission, std::cref(renaming));
    for (Objective& objective : mission.objectives) renaming(Referent::objective, objective.id);
    for (Trigger& trigger : mission.triggers) renaming(Referent::trigger, trigger.id);
}

void rename(Level& level, const Renaming& renaming) {
    rename(level.mission, renaming);
    for_each_list(level, [&](auto& objects) {
        for (auto& object : objects) renaming(Referent::thing, object.info.id);
    });
    for (Spawn& spawn : level.spawns) {
        renaming(Referent::actor, spawn.squad);
        for_each_reference(spawn.orders, std::cref(renaming));
    }
}

std::string claim_id(std::set<std::string>& taken, const std::string& wanted) {
    const std::size_t last = wanted.find_last_not_of("0123456789");
    const std::string stem = last != std::string::npos && wanted[last] == '-' ? wanted.substr(0, last) : wanted;
    std::string id = wanted;
    for (int number = 2; !taken.insert(id).second; ++number) id = fmt::format("{}-{}", stem, number);
    return id;
}

std::string id_of(const Objective& objective, std::size_t index) {
    return objective.id.empty() ? fmt::format("objective{}", index) : objective.id;
}

std::string id_of(const Trigger& trigger, std::size_t index) {
    return trigger.id.empty() ? fmt::format("trigger{}", index) : trigger.id;
}

}  // namespace scorchcore
