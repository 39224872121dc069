// How each part of a mission reads, and is changed, as a sentence.
#include <algorithm>

#include "editor/ui/level/mission_marks.hpp"
#include "editor/ui/level/panels/sentence.hpp"
#include "editor/ui/widgets/icons.hpp"
#include "editor/ui/widgets/widgets.hpp"
#include "formats/error.hpp"
#include "formats/limits.hpp"
#include "game/mech/mission.hpp"
#include "game/sim/tuning.hpp"

namespace scorchcore {
namespace {

/// In the order of ConditionKind, and then what else a condition's menu offers.
constexpr std::array condition_entries{
    "Time has passed",        "Someone is in a zone", "Someone is dead, or a pickup taken",
    "Something is destroyed", "Health is low",        "An objective is done",
    "A trigger has fired",    "A counter reaches",    "This, and another",
    "This, or another",       "The opposite of this", "Remove this"};
/// In the order of DeedKind, and then the same.
constexpr std::array deed_entries{"Spawn",
                                  "Give orders",
                                  "Say on the radio",
                                  "Play music",
                                  "Play a clip",
                                  "Show an objective",
                                  "Make a checkpoint",
                                  "Give a weapon",
                                  "Repair the player",
                                  "Destroy",
                                  "Set a rule",
                                  "Add to a counter",
                                  "Win",
                                  "Lose",
                                  "Move it earlier",
                                  "Remove this"};
constexpr std::array deed_verbs{"spawn",
                                "order",
                                "say",
                                "play the music",
                                "play the clip",
                                "show",
                                "make a checkpoint",
                                "give",
                                "repair",
                                "destroy",
                                "set",
                                "add",
                                "win",
                                "lose"};
constexpr std::array orders_entries{"No orders", "Guard", "Patrol", "Go to a zone", "Attack", "Hunt"};
constexpr std::array orders_verbs{"no orders", "guard", "patrol", "go to", "attack", "hunt"};

/// The name stays where the new kind can use it.
void change_kind(Condition& condition, ConditionKind kind) {
    if (kind == condition.kind && kind != ConditionKind::all && kind != ConditionKind::any) return;
    if (kind >= ConditionKind::all) {
        Condition whole{.kind = kind, .parts = {condition}};
        if (kind != ConditionKind::negation) whole.parts.push_back({.number = 10});
        condition = std::move(whole);
        return;
    }
    const auto is_about_things = [](ConditionKind each) {
        return each >= ConditionKind::dead && each <= ConditionKind::health;
    };
    const double number = kind == ConditionKind::time      ? 10
                          : kind == ConditionKind::health  ? 0.5
                          : kind == ConditionKind::counter ? 1
                                                           : 0;
    condition = {.kind = kind,
                 .name = is_about_things(kind) && is_about_things(condition.kind) ? condition.name : "",
                 .number = number};
}

void edit_group(Sentence& sentence, Condition& group, int depth) {
    constexpr std::array entries{"All of them", "Any of them", "Add another"};
    if (depth > 0) sentence.words("(");
    std::optional<std::size_t> chosen;
    std::optional<std::ptrdiff_t> removed;
    for (std::ptrdiff_t index = 0; index < std::ssize(group.parts); ++index) {
        if (const auto entry =
                index > 0 ? sentence.menu(group.kind == ConditionKind::all ? "and" : "or", theme::text, entries)
                          : std::nullopt)
            chosen = entry;
        if (edit_condition(sentence, group.parts[index], true, depth + 1)) removed = index;
    }
    if (depth > 0) sentence.words(")");
    if (chosen == 2) group.parts.push_back({.number = 10});
    if (chosen && *chosen < 2) group.kind = *chosen == 0 ? ConditionKind::all : ConditionKind::any;
    if (removed) group.parts.erase(group.parts.begin() + *removed);
    if (removed && group.parts.size() <= 1) group = group.parts.empty() ? Condition() : Condition(group.parts.front());
}

void edit_who(Sentence& sentence, Condition& condition) {
    constexpr std::array entries{"A player", "A spawn or a squad"};

    const auto chosen = sentence.menu(condition.who.empty() ? "a player" : "one of", theme::text, entries);
    if (chosen) condition.who = *chosen == 0 ? "" : condition.who.empty() ? "someone" : condition.who;
    if (!condition.who.empty()) sentence.name(condition.who, Referent::actor);
}

mech::Rules rules_of(const LevelEditor& editor) try {
    return mech::load_rules(editor.file.assets(), {editor.document.settings().rules});
} catch (const Error&) {
    return mech::load_rules(AssetPaths::for_level());
}

void list_rules(const Json& rules, const std::string& prefix, std::vector<std::string>& names) {
    for (const auto& [key, value] : *rules.get_if<Json::Object>()) {
        if (value.get_if<Json::Object>()) list_rules(value, prefix + key + ".", names);
        if (value.get_if<double>() && key != "scale" && key != "facing" && key != "radius" && key != "height" &&
            key != "step_height")
            names.push_back(prefix + key);
    }
}

std::vector<std::string> clips_of(LevelEditor& editor, const std::string& name) {
    std::vector<std::string> clips;
    const Selection keys = editor.checker->named(name);
    if (keys.empty()) return clips;
    const auto* spawn = editor.document.find<Spawn>(keys.front());
    const SpawnKind* kind = spawn ? editor.checker->kinds().find(spawn->kind) : nullptr;
    const std::string* model = kind ? &kind->model : parts_of(editor.document.object(keys.front())).model;
    if (!model || model->empty()) return clips;
    for (const RigClip& clip : editor.assets.model(*model).rig().clips) clips.push_back(clip.name);
    return clips;
}

void edit_setting(Sentence& sentence, LevelEditor& editor, Deed& deed) {
    const auto rules = [&] {
        std::vector<std::string> names;
        list_rules(rules_of(editor).complete, "", names);
        return names;
    };
    if (sentence.choice(deed.name, rules)) {
        Json complete = rules_of(editor).complete;
        deed.value = *find_tuning(complete, deed.name);
    }
    sentence.words("to");
    if (auto* number = deed.value.get_if<double>()) {
        sentence.number(*number, -1e9, 1e9, "");
    } else {
        sentence.words(json_line(deed.value));
    }
}

void edit_operands(Sentence& sentence, LevelEditor& editor, Deed& deed) {
    switch (deed.kind) {
        case DeedKind::spawn:
        case DeedKind::order:
            sentence.name(deed.name, Referent::actor);
            if (deed.kind == DeedKind::spawn) break;
            sentence.words("to");
            edit_orders(sentence, deed.orders, place_named(editor, deed.name).value_or(editor.view.focus()), false);
            break;
        case DeedKind::say:
        case DeedKind::lose:
            sentence.text(deed.text, deed.kind == DeedKind::say ? "type the words…" : "type why…");
            break;
        case DeedKind::music:
            sentence.choice(deed.text, [&] { return editor.assets.paths().list("audio", ".mp3"); });
            break;
        case DeedKind::clip:
            sentence.choice(
                deed.text, [&] { return clips_of(editor, deed.name); }, true);
            sentence.words("of");
            [[fallthrough]];
        case DeedKind::destroy:
            sentence.name(deed.name, Referent::thing);
            break;
        case DeedKind::show:
            sentence.name(deed.name, Referent::objective);
            break;
        case DeedKind::give:
            sentence.choice(deed.name, [&] {
                std::vector<std::string> names;
                for (const mech::Weapon& weapon : rules_of(editor).weapons) names.push_back(weapon.name);
                return names;
            });
            break;
        case DeedKind::repair:
            sentence.number(deed.number, 0, 1e6, " health");
            break;
        case DeedKind::set:
            edit_setting(sentence, editor, deed);
            break;
        case DeedKind::add:
            sentence.number(deed.number, -1e6, 1e6, "");
            sentence.words("to");
            sentence.name(deed.name, Referent::counter);
            break;
        default:
            break;
    }
}

Deed fresh_deed(std::size_t entry) {
    Deed deed{static_cast<DeedKind>(entry)};
    if (deed.kind == DeedKind::order) deed.orders.kind = OrdersKind::hunt;
    if (deed.kind == DeedKind::music) deed.text = "audio/battle.mp3";
    if (deed.kind == DeedKind::repair) deed.number = 50;
    if (deed.kind == DeedKind::add) deed = {.kind = deed.kind, .name = "count", .number = 1};
    if (deed.kind == DeedKind::set) deed = {.kind = deed.kind, .name = "gravity", .value = mech::Rules().gravity};
    return deed;
}

void edit_ending(Sentence& sentence, std::optional<Condition>& condition, const char* words, const char* offer) {
    if (condition) {
        sentence.words(words);
        if (edit_condition(sentence, *condition, true)) condition.reset();
    } else if (const auto entry =
                   sentence.menu(offer, theme::text_dim,
                                 std::span(condition_entries).first(static_cast<std::size_t>(ConditionKind::all)))) {
        condition = Condition{.number = 10};
        change_kind(*condition, static_cast<ConditionKind>(*entry));
    }
}

}  // namespace

bool edit_condition(Sentence& sentence, Condition& condition, bool is_removable, int depth) {
    std::optional<std::size_t> entry;
    const auto verb = [&](const char* words) {
        entry = sentence.menu(words, theme::text,
                              std::span(condition_entries).first(condition_entries.size() - (is_removable ? 0 : 1)));
    };
    switch (condition.kind) {
        case ConditionKind::time:
            sentence.number(condition.number, 0, 1e6, " s");
            verb("have passed");
            break;
        case ConditionKind::enter:
            edit_who(sentence, condition);
            verb("is in");
            sentence.name(condition.name, Referent::zone);
            break;
        case ConditionKind::dead:
        case ConditionKind::destroyed:
            sentence.name(condition.name, Referent::thing);
            verb(condition.kind == ConditionKind::destroyed ? "is destroyed"
                 : sentence.is_pickup(condition.name)       ? "is taken"
                                                            : "is dead");
            break;
        case ConditionKind::health:
            sentence.name(condition.name, Referent::thing);
            verb("has health below");
            if (double percent = condition.number * 100; sentence.number(percent, 0, 100, "%"))
                condition.number = percent / 100;
            break;
        case ConditionKind::done:
        case ConditionKind::fired:
            sentence.name(condition.name,
                          condition.kind == ConditionKind::done ? Referent::objective : Referent::trigger);
            verb(condition.kind == ConditionKind::done ? "is done" : "has fired");
            break;
        case ConditionKind::counter:
            sentence.name(condition.name, Referent::counter);
            verb("reaches");
            sentence.number(condition.number, -1e9, 1e9, "");
            break;
        case ConditionKind::negation: {
            const bool is_dropped = sentence.button("not", theme::text, "Click to take the \"not\" away");
            const bool is_removed = edit_condition(sentence, condition.parts.front(), is_removable, depth + 1);
            if (is_dropped) condition = Condition(condition.parts.front());
            return is_removed;
        }
        default:
            if (condition.parts.empty()) verb(condition.kind == ConditionKind::all ? "always" : "never");
            edit_group(sentence, condition, depth);
    }
    constexpr int deepest = 8;
    if (entry && *entry < condition_kind_names.size() &&
        (depth < deepest || *entry < static_cast<std::size_t>(ConditionKind::all)))
        change_kind(condition, static_cast<ConditionKind>(*entry));
    return entry == condition_kind_names.size();
}

void edit_orders(Sentence& sentence, Orders& orders, glm::dvec2 place, bool may_be_none) {
    const std::size_t first = may_be_none ? 0 : 1;
    const auto entry = sentence.menu(orders_verbs.at(static_cast<std::size_t>(orders.kind)), theme::text,
                                     std::span(orders_entries).subspan(first));
    if (entry && static_cast<OrdersKind>(*entry + first) != orders.kind) {
        orders = {static_cast<OrdersKind>(*entry + first)};
        const glm::dvec2 start = glm::round(place);
        if (orders.kind == OrdersKind::patrol)
            orders.route = {start + glm::dvec2(-20, -20), start + glm::dvec2(20, -20), start + glm::dvec2(20, 20),
                            start + glm::dvec2(-20, 20)};
    }
    if (orders.kind == OrdersKind::guard) sentence.number(orders.radius, 1, 20000, " m");
    if (orders.kind == OrdersKind::patrol) sentence.route(orders.route);
    if (orders.kind == OrdersKind::go) sentence.name(orders.name, Referent::zone);
    if (orders.kind == OrdersKind::attack) sentence.name(orders.name, Referent::thing);
}

void edit_trigger(Sentence& sentence, LevelEditor& editor, Trigger& trigger) {
    constexpr std::array times{"Once", "Each time"};
    if (const auto entry = sentence.menu(trigger.repeat ? "Each time" : "When", theme::text, times))
        trigger.repeat = *entry == 1;
    edit_condition(sentence, trigger.when, false);
    sentence.words("after");
    sentence.number(trigger.delay, 0, 1e6, " s");
    sentence.words(":");
    std::vector<Deed>& deeds = trigger.deeds;
    std::optional<std::pair<std::ptrdiff_t, std::size_t>> chosen;
    for (std::ptrdiff_t index = 0; index < std::ssize(deeds); ++index) {
        if (index > 0) sentence.words(index + 1 == std::ssize(deeds) ? "and" : ",");
        if (const auto entry =
                sentence.menu(deed_verbs.at(static_cast<std::size_t>(deeds[index].kind)), theme::accent, deed_entries))
            chosen = {index, *entry};
        edit_operands(sentence, editor, deeds[index]);
    }
    const auto added = sentence.menu("+ action", theme::text_dim, std::span(deed_entries).first(deed_verbs.size()));
    if (added && deeds.size() < limits::trigger_actions) deeds.push_back(fresh_deed(*added));
    if (!chosen) return;
    const auto [index, entry] = *chosen;
    if (entry < deed_verbs.size() && entry != static_cast<std::size_t>(deeds[index].kind))
        deeds[index] = fresh_deed(entry);
    if (entry == deed_verbs.size() && index > 0) std::swap(deeds[index - 1], deeds[index]);
    if (entry > deed_verbs.size()) deeds.erase(deeds.begin() + index);
}

void edit_objective(Sentence& sentence, Objective& objective) {
    constexpr std::array needs{"Needed to win", "Optional"};
    constexpr std::array starts{"Shown from the start", "Waits until a trigger shows it"};
    sentence.text(objective.text, "type what the player reads…");
    if (const auto entry = sentence.menu(objective.optional ? "optional" : "needed", theme::text, needs))
        objective.optional = *entry == 1;
    if (const auto entry = sentence.menu(objective.waits ? "waits" : "from the start", theme::text, starts))
        objective.waits = *entry == 1;
    edit_ending(sentence, objective.done, "is done when", "+ done when");
    edit_ending(sentence, objective.failed, "fails when", "+ fails when");
}

}  // namespace scorchcore
