#include "game/mission/sentences.hpp"

#include <fmt/ranges.h>

namespace scorchcore {
namespace {

std::string joined_parts(const Condition& condition, const char* word) {
    std::vector<std::string> parts;
    for (const Condition& part : condition.parts) {
        const bool is_list = part.kind == ConditionKind::all || part.kind == ConditionKind::any;
        parts.push_back(is_list ? "(" + sentence_of(part) + ")" : sentence_of(part));
    }
    if (parts.empty()) return condition.kind == ConditionKind::all ? "always" : "never";
    return fmt::format("{}", fmt::join(parts, word));
}

}  // namespace

std::string sentence_of(const Condition& condition) {
    const std::string& name = condition.name;
    switch (condition.kind) {
        case ConditionKind::time:
            return condition.number == 0 ? "play starts" : fmt::format("{:g} s have passed", condition.number);
        case ConditionKind::enter:
            return fmt::format("{} is in {}", condition.who.empty() ? "a player" : condition.who, name);
        case ConditionKind::dead:
            return name + " is dead";
        case ConditionKind::destroyed:
            return name + " is destroyed";
        case ConditionKind::health:
            return fmt::format("{} is below {:g}% health", name, 100 * condition.number);
        case ConditionKind::done:
            return name + " is done";
        case ConditionKind::fired:
            return name + " has fired";
        case ConditionKind::counter:
            return fmt::format("{} reaches {:g}", name, condition.number);
        case ConditionKind::all:
            return joined_parts(condition, " and ");
        case ConditionKind::any:
            return joined_parts(condition, " or ");
        case ConditionKind::negation:
            break;
    }
    return "not (" + sentence_of(condition.parts.at(0)) + ")";
}

std::string sentence_of(const Orders& orders) {
    switch (orders.kind) {
        case OrdersKind::guard:
            return fmt::format("guard {:g} m", orders.radius);
        case OrdersKind::patrol:
            return fmt::format("patrol {} points", orders.route.size());
        case OrdersKind::go:
            return "go to " + orders.name;
        case OrdersKind::attack:
            return "attack " + orders.name;
        default:
            return "hunt";
    }
}

std::string sentence_of(const Deed& deed) {
    switch (deed.kind) {
        case DeedKind::spawn:
            return "spawn " + deed.name;
        case DeedKind::order:
            return fmt::format("order {} to {}", deed.name, sentence_of(deed.orders));
        case DeedKind::say:
            return "say \"" + deed.text + "\"";
        case DeedKind::music:
            return "play " + deed.text;
        case DeedKind::clip:
            return fmt::format("play the clip {} of {}", deed.text, deed.name);
        case DeedKind::show:
            return "show " + deed.name;
        case DeedKind::checkpoint:
            return "save a checkpoint";
        case DeedKind::give:
            return "give " + deed.name;
        case DeedKind::repair:
            return fmt::format("repair {:g}", deed.number);
        case DeedKind::destroy:
            return "destroy " + deed.name;
        case DeedKind::set:
            return fmt::format("set {} to {}", deed.name, json_line(deed.value));
        case DeedKind::add:
            return fmt::format("add {:g} to {}", deed.number, deed.name);
        case DeedKind::win:
            return "win";
        case DeedKind::lose:
            break;
    }
    return "lose: \"" + deed.text + "\"";
}

std::string sentence_of(const Trigger& trigger) {
    std::vector<std::string> deeds;
    deeds.reserve(trigger.deeds.size());
    for (const Deed& deed : trigger.deeds) deeds.push_back(sentence_of(deed));
    if (deeds.empty()) deeds.emplace_back("do nothing");
    return fmt::format("{} {}{}: {}.", trigger.repeat ? "Whenever" : "When", sentence_of(trigger.when),
                       trigger.delay > 0 ? fmt::format(", after {:g} s", trigger.delay) : "", fmt::join(deeds, ", "));
}

}  // namespace scorchcore
