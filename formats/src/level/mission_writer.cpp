#include "formats/src/level/mission_json.hpp"

namespace scorchcore {
namespace {

Json ending_with(Json::Object members, const Json::Object& extra) {
    members.insert(members.end(), extra.begin(), extra.end());
    return members;
}

Json condition_json(const Condition& condition) {
    Json::Object members{{condition_kind_names.at(static_cast<std::size_t>(condition.kind)), condition.name}};
    Json::Array parts;
    for (const Condition& part : condition.parts) parts.push_back(condition_json(part));
    switch (condition.kind) {
        case ConditionKind::time:
            members[0].second = condition.number;
            break;
        case ConditionKind::enter:
            if (!condition.who.empty()) members.emplace_back("who", condition.who);
            break;
        case ConditionKind::health:
            members.emplace_back("below", condition.number);
            break;
        case ConditionKind::counter:
            members.emplace_back("reaches", condition.number);
            break;
        case ConditionKind::all:
        case ConditionKind::any:
            members[0].second = std::move(parts);
            break;
        case ConditionKind::negation:
            members[0].second = parts.at(0);
            break;
        default:
            break;
    }
    return ending_with(std::move(members), condition.extra);
}

Json deed_json(const Deed& deed) {
    const char* key = deed_kind_names.at(static_cast<std::size_t>(deed.kind));
    switch (deed.kind) {
        case DeedKind::order:
            return ending_with({{key, deed.name}, {"orders", orders_json(deed.orders)}}, deed.extra);
        case DeedKind::say:
        case DeedKind::music:
        case DeedKind::lose:
            return ending_with({{key, deed.text}}, deed.extra);
        case DeedKind::clip:
            return ending_with({{key, deed.text}, {"of", deed.name}}, deed.extra);
        case DeedKind::checkpoint:
        case DeedKind::win:
            return ending_with({{key, true}}, deed.extra);
        case DeedKind::repair:
            return ending_with({{key, deed.number}}, deed.extra);
        case DeedKind::set:
            return ending_with({{key, deed.name}, {"to", deed.value}}, deed.extra);
        case DeedKind::add:
            return ending_with({{key, deed.number}, {"to", deed.name}}, deed.extra);
        default:
            return ending_with({{key, deed.name}}, deed.extra);
    }
}

}  // namespace

Json orders_json(const Orders& orders) {
    const char* key = orders_kind_names.at(static_cast<std::size_t>(orders.kind));
    switch (orders.kind) {
        case OrdersKind::guard:
            return ending_with({{key, orders.radius}}, orders.extra);
        case OrdersKind::patrol:
            return ending_with({{key, orders.route}}, orders.extra);
        case OrdersKind::go:
        case OrdersKind::attack:
            return ending_with({{key, orders.name}}, orders.extra);
        default:
            return ending_with({{"hunt", true}}, orders.extra);
    }
}

Json objective_json(const Objective& objective) {
    Json::Object members;
    if (!objective.id.empty()) members.emplace_back("id", objective.id);
    members.emplace_back("text", objective.text);
    if (objective.optional) members.emplace_back("optional", true);
    if (objective.waits) members.emplace_back("waits", true);
    if (objective.done) members.emplace_back("done", condition_json(*objective.done));
    if (objective.failed) members.emplace_back("failed", condition_json(*objective.failed));
    return ending_with(std::move(members), objective.extra);
}

Json trigger_json(const Trigger& trigger) {
    Json::Object members;
    if (!trigger.id.empty()) members.emplace_back("id", trigger.id);
    members.emplace_back("when", condition_json(trigger.when));
    if (trigger.delay != 0) members.emplace_back("delay", trigger.delay);
    if (trigger.repeat) members.emplace_back("repeat", true);
    Json::Array deeds;
    for (const Deed& deed : trigger.deeds) deeds.push_back(deed_json(deed));
    members.emplace_back("do", std::move(deeds));
    return ending_with(std::move(members), trigger.extra);
}

}  // namespace scorchcore
