#pragma once

// A level's mission as it is stored. A NAME is an object's id or a squad. Every `extra` holds the keys that this
// version does not know, and they are written back unchanged.

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <glm/vec2.hpp>

#include "formats/json.hpp"

namespace scorchcore {

enum class OrdersKind : std::uint8_t { none, guard, patrol, go, attack, hunt };
/// As a level spells them, in the order of OrdersKind. It never spells the first.
inline constexpr std::array<const char*, 6> orders_kind_names{"none", "guard", "patrol", "go", "attack", "hunt"};

struct Orders {
    OrdersKind kind = OrdersKind::none;
    double radius = 40;             ///< metres that it guards, round where it is
    std::vector<glm::dvec2> route;  ///< of a patrol, which goes from the last point back to the first
    std::string name;               ///< the zone to go to, or the NAME to attack
    Json::Object extra;

    bool operator==(const Orders&) const = default;
};

enum class ConditionKind : std::uint8_t {
    time,
    enter,
    dead,
    destroyed,
    health,
    done,
    fired,
    counter,
    all,
    any,
    negation
};
inline constexpr std::array<const char*, 11> condition_kind_names{
    "time", "enter", "dead", "destroyed", "health", "done", "fired", "counter", "all", "any", "not"};

struct Condition {
    ConditionKind kind = ConditionKind::time;
    std::string name;              ///< the zone, NAME, objective, trigger or counter
    std::string who;               ///< the NAME that enters; empty for a player
    double number = 0;             ///< the seconds, the share of health, or the count
    std::vector<Condition> parts;  ///< of `all` and `any`; `negation` has one
    Json::Object extra;

    bool operator==(const Condition&) const = default;
};

enum class DeedKind : std::uint8_t {
    spawn,
    order,
    say,
    music,
    clip,
    show,
    checkpoint,
    give,
    repair,
    destroy,
    set,
    add,
    win,
    lose
};
inline constexpr std::array<const char*, 14> deed_kind_names{"spawn", "order",      "say",  "music",  "clip",
                                                             "show",  "checkpoint", "give", "repair", "destroy",
                                                             "set",   "add",        "win",  "lose"};

/// One of a trigger's actions.
struct Deed {
    DeedKind kind = DeedKind::say;
    std::string name;   ///< the NAME, objective, weapon, rule or counter that it acts on
    std::string text;   ///< what is said, why the mission is lost, the music's file, or the clip
    double number = 0;  ///< the health to repair, or what to add
    Json value;         ///< what the rule is set to
    Orders orders;
    Json::Object extra;

    bool operator==(const Deed&) const = default;
};

struct Objective {
    std::string id;
    std::string text;
    std::optional<Condition> done;  ///< without one, an optional objective is done by winning before it has failed
    std::optional<Condition> failed;
    bool optional = false;
    bool waits = false;  ///< it is not shown or judged until a trigger shows it
    Json::Object extra;

    bool operator==(const Objective&) const = default;
};

struct Trigger {
    std::string id;
    Condition when;
    double delay = 0;     ///< seconds
    bool repeat = false;  ///< it fires again each time that its condition becomes true
    std::vector<Deed> deeds;
    Json::Object extra;

    bool operator==(const Trigger&) const = default;
};

struct Mission {
    std::string briefing;
    std::vector<Objective> objectives;
    std::vector<Trigger> triggers;

    bool operator==(const Mission&) const = default;
};

}  // namespace scorchcore
