// Zones that a mission sends someone to, and that they cannot get to.
#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "editor/playtest/survey/survey.hpp"
#include "game/mech/mission.hpp"

namespace scorchcore {
namespace {

/// A zone, and who must get there, by their indices in the script's cast. `no_subject` is the player.
using Journey = std::pair<std::uint32_t, std::uint32_t>;

void add_journeys(const MissionScript::Test& test, std::set<Journey>& journeys) {
    if (test.kind == ConditionKind::enter) journeys.emplace(test.subject, test.who);
    for (const MissionScript::Test& part : test.parts) add_journeys(part, journeys);
}

bool can_walk_into(const mech::Arena& arena, const mech::EnemySpawn& walker, const ZoneShape& zone) {
    constexpr int samples = 12;
    const mech::EnemyBody& body = arena.bodies[walker.kind];
    if (!body.navigation) return true;
    const auto start = walker_footing(arena, walker);
    if (!start) return zone.holds({walker.position, body.hull.radius, body.hull.height});
    const glm::vec2 step = glm::vec2(zone.bounds.size()) / float{samples};
    for (int index = 0; index < samples * samples; ++index) {
        const glm::vec2 point =
            glm::vec2(zone.bounds.min) + step * (glm::vec2(glm::ivec2(index % samples, index / samples)) + 0.5f);
        const auto footing = body.navigation->footing_near({point, zone.mark.z}, std::min(glm::length(step), 12.0f) + 2,
                                                           body.navigation->region_at(*start));
        if (footing && zone.holds({*footing, body.hull.radius, body.hull.height})) return true;
    }
    return false;
}

/// It is beyond the level's sides, above its top, or under the ground.
std::optional<TacticalFault> find_outside(const Zone& zone, const ZoneShape& shape, const World& world) {
    const Box& bounds = world.bounds();
    const Extent extent = extent_of(zone.outline);
    Zone mended = zone;
    if (!overlaps(extent, {glm::vec2(bounds.min) + 2.0f, glm::vec2(bounds.max) - 2.0f})) {
        const glm::dvec2 shift =
            glm::max(glm::dvec2(bounds.min) - extent.min, 0.0) + glm::min(glm::dvec2(bounds.max) - extent.max, 0.0);
        for (glm::dvec2& corner : mended.outline) corner += glm::round(shift);
        for (Ring& hole : mended.holes) {
            for (glm::dvec2& corner : hole) corner += glm::round(shift);
        }
        return TacticalFault{
            .message = "it lies beyond the level's sides", .fix_label = "Move it inside", .mended_zone = mended};
    }
    const bool is_above = zone.base && shape.bounds.min.z >= bounds.max.z;
    if (!is_above && (!zone.height || *zone.height > std::max(zone.base.value_or(0), 0.0))) return std::nullopt;
    mended.base.reset();
    mended.height.reset();
    return TacticalFault{
        .message = is_above ? "it lies above the level's top" : "it ends below the ground, or below its own base",
        .fix_label = "Let it reach from ground to sky",
        .mended_zone = mended};
}

}  // namespace

void find_zones_out_of_reach(const Level& level, const mech::Arena& arena,
                             const std::function<bool(glm::vec3)>& is_sealed, std::vector<TacticalFault>& faults) {
    constexpr std::size_t most_walks = 500;
    if (!arena.script) return;
    const MissionScript& script = *arena.script;
    std::set<Journey> journeys;
    for (const MissionScript::Rule& rule : script.rules) add_journeys(rule.when, journeys);
    for (const MissionScript::Goal& goal : script.goals) {
        if (goal.done) add_journeys(*goal.done, journeys);
    }
    for (const MissionScript::Step& step : script.steps) {
        if (step.deed.kind == DeedKind::order && step.deed.orders.kind == OrdersKind::go)
            journeys.emplace(script.commands[step.command].subject, step.subject);
    }
    std::map<std::uint32_t, std::set<mech::Actor>> goers;
    for (const auto& [zone, who] : journeys) {
        std::set<mech::Actor>& actors = goers[zone];
        if (who != no_subject)
            mech::each_actor(arena, script.cast[who], [&](mech::Actor actor) { actors.insert(actor); });
    }
    for (mech::Actor actor = 0; actor < static_cast<mech::Actor>(placed_enemies(arena)); ++actor) {
        const MissionScript::Command& command = script.commands[script.first_commands[arena.enemies[actor].spawn]];
        if (command.orders.kind == OrdersKind::go) goers[command.subject].insert(actor);
    }
    std::size_t walks = 0;
    for (const auto& [subject, actors] : goers) {
        const MissionScript::Role& role = script.cast[subject];
        std::optional<TacticalFault> fault = find_outside(level.zones[*role.zone], role.shape, *arena.world);
        if (!fault && !role.shape.has_room) fault = TacticalFault{.message = "there is no room in it"};
        if (!fault && is_sealed(role.shape.mark + world_up * 2.0f)) fault = TacticalFault{.message = "it is sealed in"};
        for (const mech::Actor actor : actors) {
            const mech::EnemySpawn& walker = arena.enemies[actor];
            if (fault || ++walks > most_walks || can_walk_into(arena, walker, role.shape)) continue;
            fault = TacticalFault{.message = fmt::format("the {} \"{}\" has no way to walk there",
                                                         arena.rules.enemies[walker.kind].name,
                                                         walker.squad.empty() ? walker.id : walker.squad)};
        }
        if (!fault) continue;
        fault->zone = role.zone;
        fault->message = fmt::format("the zone \"{}\" is out of reach: {}", role.name, fault->message);
        faults.push_back(std::move(*fault));
    }
}

}  // namespace scorchcore
