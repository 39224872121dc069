#include "game/mech/mission.hpp"

namespace scorchcore::mech {
namespace {

float health_share(const Rules& rules, const Player& player) {
    float health = 0;
    for (const Core& core : player.cores) health += core.health;
    return player.destroyed ? 0 : health / (rules.player.core_health * core_count);
}

}  // namespace

bool FightFacts::is_inside(const Named* who, const ZoneShape& zone) const {
    const auto holds_player = [&](const Player& player) {
        return !player.destroyed && zone.holds(hull_of(arena_, player));
    };
    if (!who) return std::ranges::any_of(state_.players, holds_player);
    return std::ranges::any_of(who->spawns, [&](std::uint32_t spawn) {
        const SpawnSlot slot = arena_.slots[spawn];
        if (slot.kind == SpawnSlot::Kind::player) return std::ranges::any_of(state_.players, holds_player);
        return slot.kind == SpawnSlot::Kind::actor && state_.enemies[slot.index].alive() &&
               zone.holds(hull_of(arena_, state_.enemies[slot.index]));
    });
}

MissionFacts::Tally FightFacts::tally(const Named& named) const {
    float members = 0;
    float standing = 0;
    float health = 0;
    float full_health = 0;
    const auto add = [&](float share_standing, float share_of_health, float weight) {
        members += 1;
        standing += share_standing;
        health += share_of_health * weight;
        full_health += weight;
    };
    for (const std::uint32_t spawn : named.spawns) {
        const SpawnSlot slot = arena_.slots[spawn];
        if (slot.kind == SpawnSlot::Kind::actor) {
            const Enemy& enemy = state_.enemies[slot.index];
            const float full = arena_.rules.enemies[enemy.kind].health;
            add(enemy.alive() || enemy.waiting ? 1 : 0, enemy.waiting ? 1 : enemy.health / full, full);
        } else if (slot.kind == SpawnSlot::Kind::pickup) {
            const float left = state_.pickups[slot.index].status == PickupStatus::taken ? 0 : 1;
            add(left, left, 1);
        } else if (slot.kind == SpawnSlot::Kind::player) {
            for (const Player& player : state_.players)
                add(player.destroyed ? 0 : 1, health_share(arena_.rules, player), 1);
        }
    }
    const auto add_structure = [&](Surface kind, std::uint32_t index) {
        const float share = state_.destruction ? standing_share(*state_.destruction, kind, index) : 1;
        // A prop stands until it breaks.
        add(kind == Surface::prop && share > 0 ? 1 : share, share, 1);
    };
    if (named.building) add_structure(Surface::building, *named.building);
    if (named.prop) add_structure(Surface::prop, *named.prop);
    if (named.bridge) add_structure(Surface::bridge, *named.bridge);
    return members > 0 ? Tally{standing == 0, standing / members, health / full_health} : Tally{};
}

std::optional<glm::vec3> nearest_standing(const World& world, const MissionScript::Role& role, glm::vec3 from,
                                          float above) {
    std::optional<glm::vec3> nearest;
    if (role.structure.empty()) return nearest;
    world.grid().query(role.structure, [&](Grid::Id id) {
        const Solid& solid = world.solids()[id];
        if (!is_part_of(solid, role) || solid.surface == Surface::roof) return;
        glm::vec3 point = bounds_of(solid).center();
        if (const auto* walls = std::get_if<Prism>(&solid.shape)) {
            // A little way from a corner, which a shot could graze.
            const glm::vec2 wall = closest_wall_point(*walls, from);
            const glm::vec2 inside =
                wall + unit_or(glm::vec2(point) - wall, {0, 0}) * std::min(0.5f, glm::distance(glm::vec2(point), wall));
            const glm::vec2 place =
                covers(*walls, inside) ? inside : wall + unit_or(wall - glm::vec2(from), {0, 0}) * 0.2f;
            const float foot = std::max(walls->heights.low, world.terrain().height_at(place));
            point = {place, std::min(foot + above, walls->heights.high - 0.3f)};
        }
        if (!nearest || glm::distance(point, from) < glm::distance(*nearest, from)) nearest = point;
    });
    return nearest;
}

std::string cause_of_loss(const Arena& arena, const State& state) {
    if (!arena.script || state.mission.outcome != Outcome::lost) return "";
    if (state.mission.losing_step >= 0) return arena.script->steps[state.mission.losing_step].deed.text;
    for (std::size_t index = 0; index < state.mission.goals.size(); ++index) {
        const Objective& objective = arena.script->mission.objectives[index];
        if (!objective.optional && state.mission.goals[index].status == ObjectiveStatus::failed)
            return "Failed: " + objective.text;
    }
    return "";
}

}  // namespace scorchcore::mech
