#include "game/mission/script.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "formats/error.hpp"
#include "game/geometry/polygon.hpp"
#include "game/world/body.hpp"
#include "game/world/building_solids.hpp"
#include "game/world/probe.hpp"

namespace scorchcore {
namespace {

/// The lowest floor at a point on which a mech fits, within a zone's heights. A deck is preferred to deep water.
std::optional<glm::vec3> standing_place(const World& world, glm::vec2 point, Span heights) {
    constexpr float radius = 2;
    constexpr float height = 4;
    const Probe found = probe(world, point);
    std::optional<glm::vec3> lowest;
    for (const float floor : found.floors) {
        const glm::vec3 foot(point, std::max(floor, ground_height(world, point)) + 0.5f);
        if (foot.z + height < heights.low || foot.z > heights.high || (lowest && floor < found.water)) continue;
        if (is_free(world, {foot, radius, height})) lowest = foot - world_up * 0.5f;
    }
    return lowest;
}

class Compiler {
public:
    Compiler(const Level& level, const std::filesystem::path& file) : level_(level), file_(file), cast_(level) {
        const Mission& mission = level.mission;
        for (std::uint32_t index = 0; index < mission.objectives.size(); ++index)
            objectives_.try_emplace(id_of(mission.objectives[index], index), index);
        for (std::uint32_t index = 0; index < mission.triggers.size(); ++index)
            triggers_.try_emplace(id_of(mission.triggers[index], index), index);
    }

    MissionScript compile(const World& world) {
        script_.mission = level_.mission;
        script_.commands.emplace_back();
        script_.spawned_by.assign(level_.spawns.size(), no_subject);
        for (const Spawn& spawn : level_.spawns) script_.first_commands.push_back(command_of(spawn.orders));
        for (const Objective& objective : level_.mission.objectives) {
            MissionScript::Goal goal{id_of(objective, script_.goals.size())};
            if (objective.done) goal.done = test_of(*objective.done);
            if (objective.failed) goal.failed = test_of(*objective.failed);
            script_.goals.push_back(std::move(goal));
        }
        for (const Trigger& trigger : level_.mission.triggers) add_rule(trigger);
        add_cast(world);
        return std::move(script_);
    }

private:
    std::uint32_t subject_of(Referent referent, const std::string& name) {
        if (referent == Referent::counter) {
            const auto [entry, is_new] = counters_.try_emplace(name, counters_.size());
            if (is_new) script_.added_by.emplace_back();
            return entry->second;
        }
        if (is_object(referent) && cast_.at(name).fits(referent)) return cast_.index_of(name);
        const auto& ids = referent == Referent::objective ? objectives_ : triggers_;
        if (!is_object(referent) && ids.contains(name)) return ids.at(name);
        throw Error(file_,
                    fmt::format("the mission names \"{}\", and the level has nothing fitting of that name", name));
    }

    MissionScript::Test test_of(const Condition& condition) {
        MissionScript::Test test{.kind = condition.kind, .number = condition.number};
        for (const Condition& part : condition.parts) test.parts.push_back(test_of(part));
        if (condition.kind >= ConditionKind::all) return test;
        for_each_reference(condition, [&](Referent referent, const std::string& name) {
            (referent == Referent::actor ? test.who : test.subject) = subject_of(referent, name);
        });
        return test;
    }

    std::uint32_t command_of(const Orders& orders) {
        if (orders.kind == OrdersKind::none) return 0;
        MissionScript::Command command{orders};
        for_each_reference(
            orders, [&](Referent referent, const std::string& name) { command.subject = subject_of(referent, name); });
        script_.commands.push_back(std::move(command));
        return static_cast<std::uint32_t>(script_.commands.size() - 1);
    }

    void add_rule(const Trigger& trigger) {
        const auto index = static_cast<std::uint32_t>(script_.rules.size());
        script_.rules.push_back(
            {id_of(trigger, index), test_of(trigger.when), static_cast<std::uint32_t>(script_.steps.size())});
        for (const Deed& deed : trigger.deeds) {
            MissionScript::Step step{
                .deed = deed, .command = deed.kind == DeedKind::order ? command_of(deed.orders) : 0, .trigger = index};
            for_each_reference(deed, [&](Referent referent, const std::string& name) {
                if (step.subject == no_subject) step.subject = subject_of(referent, name);
            });
            if (deed.kind == DeedKind::show) script_.goals[step.subject].shown_by.push_back(index);
            if (deed.kind == DeedKind::add && deed.number > 0) script_.added_by[step.subject].push_back(index);
            if (deed.kind == DeedKind::spawn && spawned_.insert(step.subject).second) {
                for (const std::uint32_t spawn : cast_.all[step.subject].spawns)
                    script_.spawned_by[spawn] = std::min(script_.spawned_by[spawn], index);
            }
            script_.steps.push_back(std::move(step));
        }
    }

    void add_cast(const World& world) {
        std::multimap<std::uint32_t, std::size_t> by_source;
        for (const Named& named : cast_.all) {
            for (const auto& source : {named.building, named.prop, named.bridge}) {
                if (source) by_source.emplace(*source, script_.cast.size());
            }
            script_.cast.push_back({named, named.zone ? shape_of(level_.zones[*named.zone], world) : ZoneShape()});
        }
        for (const Solid& solid : world.solids()) {
            for (auto [entry, end] = by_source.equal_range(solid.source); entry != end; ++entry) {
                MissionScript::Role& role = script_.cast[entry->second];
                if (is_part_of(solid, role)) role.structure.add(bounds_of(solid));
            }
        }
    }

    const Level& level_;
    const std::filesystem::path& file_;
    Cast cast_;
    std::map<std::string, std::uint32_t> objectives_;
    std::map<std::string, std::uint32_t> triggers_;
    std::map<std::string, std::uint32_t> counters_;
    std::set<std::uint32_t> spawned_;
    MissionScript script_;
};

}  // namespace

ZoneShape shape_of(const Zone& zone, const World& world) {
    constexpr int samples_a_side = 11;
    const float ground = world.terrain().range_under(zone.outline).first;
    const Span heights{zone.base ? ground + static_cast<float>(*zone.base) : world.bounds().min.z - 1,
                       zone.height ? ground + static_cast<float>(*zone.height) : world.bounds().max.z + 1};
    ZoneShape shape{prism_of(zone.outline, zone.holes, heights)};
    shape.mark = {zone.outline.front(), ground};
    if (shape.volume.walls.empty()) return shape;
    shape.bounds = bounds_of(shape.volume);
    const glm::vec2 low = glm::max(shape.bounds.min, world.bounds().min);
    const glm::vec2 high = glm::min(shape.bounds.max, world.bounds().max);
    std::vector<glm::vec2> points;
    for (int sample = 0; sample < samples_a_side * samples_a_side; ++sample) {
        const glm::vec2 share =
            (glm::vec2(glm::ivec2(sample % samples_a_side, sample / samples_a_side)) + 0.5f) / float{samples_a_side};
        if (covers(shape.volume, low + (high - low) * share)) points.push_back(low + (high - low) * share);
    }
    // A thin or crooked outline may slip between those.
    if (const Ring corners = points.empty() ? triangulate(zone.outline, zone.holes) : Ring(); corners.size() >= 3)
        points.emplace_back((corners[0] + corners[1] + corners[2]) / 3.0);
    std::ranges::stable_sort(points, {}, [&](glm::vec2 point) { return glm::distance(point, (low + high) / 2.0f); });
    // The ground is tried all over before any roof, and then the air.
    std::optional<glm::vec3> best;
    for (const glm::vec2 point : points) {
        const auto place = standing_place(world, point, heights);
        const bool is_low = place && (place->z < ground_height(world, point) + 2 || world.water().at(point));
        if (place && (!best || is_low)) best = place;
        if (is_low) break;
    }
    for (const glm::vec2 point : points) {
        const glm::vec3 aloft(point, std::max(heights.low, ground_height(world, point)) + 0.5f);
        if (!best && aloft.z < heights.high && is_free(world, {aloft, 1.5f, 3.5f})) best = aloft;
    }
    shape.has_room = best.has_value();
    shape.mark = best.value_or(points.empty() ? shape.mark : glm::vec3(points.front(), ground));
    return shape;
}

bool has_mission(const Level& level) {
    return !level.mission.objectives.empty() || !level.mission.triggers.empty() ||
           std::ranges::any_of(level.spawns, [](const Spawn& spawn) {
               return spawn.waits || spawn.team == Team::ally || spawn.orders.kind != OrdersKind::none;
           });
}

MissionScript compile_mission(const Level& level, const World& world, const std::filesystem::path& file) {
    return Compiler(level, file).compile(world);
}

bool is_part_of(const Solid& solid, const Named& named) {
    if (solid.surface == Surface::building || solid.surface == Surface::roof) return solid.source == named.building;
    return solid.surface == Surface::prop ? solid.source == named.prop
                                          : solid.surface == Surface::bridge && solid.source == named.bridge;
}

}  // namespace scorchcore
