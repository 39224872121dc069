#include <algorithm>
#include <span>

#include <fmt/ranges.h>

#include "formats/limits.hpp"
#include "formats/src/level/mission_json.hpp"

namespace scorchcore {
namespace {

constexpr double longest_wait = 1e6;  ///< Seconds.
constexpr double largest_count = 1e9;

/// The index of the one key among `names` that an object has.
std::size_t kind_of(const JsonReader& from, std::span<const char* const> names, const char* what) {
    if (!from.value().get_if<Json::Object>()) from.fail(fmt::format("expected {} in braces", what));
    std::optional<std::size_t> found;
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (!from[names[index]]) continue;
        if (found)
            from.fail(
                fmt::format(R"(it has both "{}" and "{}", and can be only one of them)", names[*found], names[index]));
        found = index;
    }
    if (!found) from.fail(fmt::format("{} needs one of the keys {}", what, fmt::join(names, ", ")));
    return *found;
}

std::vector<JsonReader> items_up_to(const JsonReader& list, std::size_t most) {
    std::vector<JsonReader> items = list.items();
    if (items.size() > most) list.fail(fmt::format("it has {} entries, above the limit of {}", items.size(), most));
    return items;
}

std::string read_words(const JsonReader& from) {
    auto text = from ? from.as<std::string>() : std::string();
    if (text.size() > limits::mission_text)
        from.fail(fmt::format("it is longer than the limit of {} bytes", limits::mission_text));
    return text;
}

void expect_true(const JsonReader& from) {
    if (!from.as<bool>()) from.fail("must be true; leave it out otherwise");
}

/// `count` is that of the conditions that have been read of one whole.
Condition read_condition(const JsonReader& from, std::size_t& count) {
    if (++count > limits::condition_parts)
        from.fail(fmt::format("a condition has more parts than the limit of {}", limits::condition_parts));
    const std::size_t kind = kind_of(from, condition_kind_names, "a condition");
    const char* key = condition_kind_names.at(kind);
    const char* second_key = key;
    Condition condition{static_cast<ConditionKind>(kind)};
    switch (condition.kind) {
        case ConditionKind::time:
            condition.number = from[key].within(0, longest_wait);
            break;
        case ConditionKind::enter:
            condition.who = read_words(from[second_key = "who"]);
            break;
        case ConditionKind::health:
            condition.number = from.at(second_key = "below").within(0, 1);
            break;
        case ConditionKind::counter:
            condition.number = from.at(second_key = "reaches").within(-largest_count, largest_count);
            break;
        case ConditionKind::all:
        case ConditionKind::any:
            for (const JsonReader& part : from[key].items()) condition.parts.push_back(read_condition(part, count));
            break;
        case ConditionKind::negation:
            condition.parts.push_back(read_condition(from[key], count));
            break;
        default:
            break;
    }
    if (condition.kind != ConditionKind::time && condition.kind < ConditionKind::all)
        condition.name = read_words(from[key]);
    condition.extra = from.members_except({key, second_key});
    return condition;
}

std::optional<Condition> read_whole_condition(const JsonReader& from) {
    std::size_t count = 0;
    return from ? std::optional(read_condition(from, count)) : std::nullopt;
}

Deed read_deed(const JsonReader& from) {
    const std::size_t kind = kind_of(from, deed_kind_names, "an action");
    const char* key = deed_kind_names.at(kind);
    const char* second_key = key;
    Deed deed{static_cast<DeedKind>(kind)};
    switch (deed.kind) {
        case DeedKind::order:
            deed.name = read_words(from[key]);
            deed.orders = read_orders(from.at(second_key = "orders"));
            break;
        case DeedKind::say:
        case DeedKind::music:
        case DeedKind::lose:
            deed.text = read_words(from[key]);
            break;
        case DeedKind::clip:
            deed.text = read_words(from[key]);
            deed.name = read_words(from.at(second_key = "of"));
            break;
        case DeedKind::checkpoint:
        case DeedKind::win:
            expect_true(from[key]);
            break;
        case DeedKind::repair:
            deed.number = from[key].within(0, largest_count);
            break;
        case DeedKind::set:
            deed.name = read_words(from[key]);
            deed.value = from.at(second_key = "to").value();
            break;
        case DeedKind::add:
            deed.number = from[key].within(-largest_count, largest_count);
            deed.name = read_words(from.at(second_key = "to"));
            break;
        default:
            deed.name = read_words(from[key]);
    }
    deed.extra = from.members_except({key, second_key});
    return deed;
}

Objective read_objective(const JsonReader& from) {
    if (!from) from.fail("expected an object, found null");
    Objective objective{read_words(from["id"]), read_words(from["text"]), read_whole_condition(from["done"]),
                        read_whole_condition(from["failed"])};
    from["optional"].read(objective.optional);
    from["waits"].read(objective.waits);
    objective.extra = from.members_except({"id", "text", "done", "failed", "optional", "waits"});
    return objective;
}

Trigger read_trigger(const JsonReader& from) {
    std::size_t parts = 0;
    Trigger trigger{read_words(from["id"]), read_condition(from.at("when"), parts)};
    from["delay"].read(trigger.delay, 0, longest_wait);
    from["repeat"].read(trigger.repeat);
    for (const JsonReader& deed : items_up_to(from["do"], limits::trigger_actions))
        trigger.deeds.push_back(read_deed(deed));
    trigger.extra = from.members_except({"id", "when", "delay", "repeat", "do"});
    return trigger;
}

}  // namespace

Orders read_orders(const JsonReader& from) {
    const std::size_t kind = 1 + kind_of(from, std::span(orders_kind_names).subspan(1), "orders");
    const JsonReader value = from[orders_kind_names.at(kind)];
    Orders orders{.kind = static_cast<OrdersKind>(kind), .extra = from.members_except({orders_kind_names.at(kind)})};
    if (orders.kind == OrdersKind::guard) orders.radius = value.within(0, limits::coordinate);
    if (orders.kind == OrdersKind::go || orders.kind == OrdersKind::attack) orders.name = read_words(value);
    if (orders.kind == OrdersKind::hunt) expect_true(value);
    if (orders.kind != OrdersKind::patrol) return orders;
    for (const JsonReader& point : items_up_to(value, limits::outline_of_zone)) {
        orders.route.push_back(point.as<glm::dvec2>());
        for (const JsonReader& coordinate : point.items()) coordinate.within(-limits::coordinate, limits::coordinate);
    }
    if (orders.route.empty()) value.fail("a patrol needs at least 1 point");
    return orders;
}

Mission read_mission(const JsonReader& level) {
    Mission mission{read_words(level["briefing"])};
    for (const JsonReader& objective : items_up_to(level["objectives"], limits::objectives))
        mission.objectives.push_back(read_objective(objective));
    for (const JsonReader& trigger : items_up_to(level["triggers"], limits::triggers))
        mission.triggers.push_back(read_trigger(trigger));
    return mission;
}

}  // namespace scorchcore
