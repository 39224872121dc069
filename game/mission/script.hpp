#pragma once

#include <filesystem>
#include <vector>

#include "game/mission/cast.hpp"
#include "game/world/world.hpp"

namespace scorchcore {

inline constexpr std::uint32_t no_subject = std::numeric_limits<std::uint32_t>::max();

/// A zone at absolute heights.
struct ZoneShape {
    Prism volume;
    Box bounds;
    glm::vec3 mark{0};  ///< A place in it to head for: near its middle, and with room to stand if any has.
    bool has_room = false;

    /// Whether a body's middle is over it, and some of the body between its heights.
    bool holds(const Cylinder& body) const {
        return overlaps(bounds, {body.foot, body.foot + world_up * body.height}) && covers(volume, body.foot);
    }
};

ZoneShape shape_of(const Zone& zone, const World& world);

/// A level's mission with its names looked up. It never changes, so fights and threads may share it.
struct MissionScript {
    /// A Condition.
    struct Test {
        ConditionKind kind = ConditionKind::time;
        std::uint32_t subject = no_subject;  ///< An index into `cast`, or among the objectives, triggers or counters.
        std::uint32_t who = no_subject;      ///< An index into `cast`.
        double number = 0;
        std::vector<Test> parts;
    };
    /// What the level has of a Named, as a mode needs it.
    struct Role : Named {
        ZoneShape shape;  ///< If it is a zone.
        Box structure;    ///< Round its building, prop or bridge while that is whole.
    };
    struct Command {
        Orders orders;
        std::uint32_t subject = no_subject;  ///< An index into `cast`.
    };
    struct Step {
        Deed deed;
        std::uint32_t subject = no_subject;
        std::uint32_t command = 0;
        std::uint32_t trigger = 0;
    };
    struct Goal {
        std::string id;
        std::optional<Test> done;
        std::optional<Test> failed;
        std::vector<std::uint32_t> shown_by;  ///< Triggers.
    };
    struct Rule {
        std::string id;
        Test when;
        std::uint32_t first_step = 0;
    };

    Mission mission;
    std::vector<Role> cast;
    std::vector<Goal> goals;                           ///< One for each of the mission's objectives.
    std::vector<Rule> rules;                           ///< One for each of its triggers.
    std::vector<Step> steps;                           ///< The deeds of all triggers, in order.
    std::vector<Command> commands;                     ///< The first is to have no orders.
    std::vector<std::uint32_t> first_commands;         ///< For each of the level's spawns.
    std::vector<std::vector<std::uint32_t>> added_by;  ///< For each counter, the triggers that raise it.
    std::vector<std::uint32_t> spawned_by;  ///< For each spawn, the first trigger that spawns it, or `no_subject`.
};

/// Whether any spawn is more than an enemy that is there from the start, or there are objectives or triggers.
bool has_mission(const Level& level);

/// Throws Error, naming `file`, for a name that nothing fitting has.
MissionScript compile_mission(const Level& level, const World& world, const std::filesystem::path& file);

/// Whether a solid is a part of the building, the prop or the bridge that has that name.
bool is_part_of(const Solid& solid, const Named& named);

}  // namespace scorchcore
