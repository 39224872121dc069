#include "game/client/mech/view/mission_view.hpp"

#include "game/scene/scene_assets.hpp"
#include "game/world/body.hpp"

namespace scorchcore::client {
namespace {

void draw_beam(DrawList& list, glm::vec3 foot, float height, float width, glm::vec4 color) {
    const glm::vec3 half = world_up * (height / 2);
    list.particles.push_back({foot + half * 0.6f, width, color, Sprite::glow, 1, 0, half});
}

void draw_pickups(const FightView& view, SceneAssets& assets, float time, glm::vec3 eye, DrawList& list) {
    constexpr float pickup_range = 300;
    for (const mech::Pickup& pickup : view.state.pickups) {
        if (pickup.status != mech::PickupStatus::lying || glm::distance(pickup.position, eye) > pickup_range) continue;
        const mech::PickupKind& kind = view.arena.rules.pickups[pickup.kind];
        const glm::vec3 place = pickup.position + world_up * (0.8f + 0.3f * std::sin(time * 0.05f));
        assets.model(kind.model)
            .add_to(list.items, frame_matrix(place, {0, 0, time * 1.5f}), {.team_color = kind.color});
        list.particles.push_back({place + world_up * 0.7f, 2.6f, {kind.color, 0.3f}});
        draw_beam(list, place, 14, 0.5f, {kind.color, 0.5f});
    }
}

/// A tall light in its middle, and low ones along its edge.
void draw_beacon(const World& world, const ZoneShape& zone, glm::vec3 color, glm::vec3 eye, DrawList& list) {
    constexpr float most_posts = 150;
    const float distance = glm::distance(zone.mark, eye);
    draw_beam(list, zone.mark, 110, 1.2f + distance * 0.008f, {color, std::min(distance / 90, 0.7f)});
    float length = 0;
    for (const Prism::Wall& wall : zone.volume.walls) length += glm::distance(wall.from, wall.to);
    const float spacing = std::max(length / most_posts, 3.0f);
    float along = 0;
    for (const Prism::Wall& wall : zone.volume.walls) {
        const float side = glm::distance(wall.from, wall.to);
        for (; along < side; along += spacing) {
            const glm::vec2 point = glm::mix(wall.from, wall.to, along / side);
            const float floor = std::max(ground_height(world, point), zone.bounds.min.z);
            draw_beam(list, {point, floor}, 3.5f, 0.3f, {color, 0.9f});
        }
        along -= side;
    }
}

}  // namespace

std::vector<Waypoint> waypoints_of(const mech::Arena& arena, const mech::State& state, glm::vec3 from) {
    constexpr int most_followed = 6;
    std::vector<Waypoint> waypoints;
    if (!arena.script || state.outcome != Outcome::playing) return waypoints;
    int followed = 0;
    bool is_led = false;
    for (std::size_t index = 0; index < state.mission.goals.size() && followed < most_followed; ++index) {
        if (state.mission.goals[index].status != ObjectiveStatus::active) continue;
        ++followed;
        const bool is_optional = arena.script->mission.objectives[index].optional;
        is_led = is_led || !is_optional;
        if (const auto task = mech::task_for(arena, state, index, from)) waypoints.push_back({*task, is_optional});
    }
    // Between two objectives, the way to whatever brings on the next.
    const auto next = is_led || state.mission.goals.empty() ? std::nullopt : mech::next_task(arena, state, from);
    if (next && next->kind == mech::Task::Kind::go) waypoints.push_back({*next});
    return waypoints;
}

glm::vec3 color_of(const Waypoint& waypoint) {
    if (waypoint.task.kind == mech::Task::Kind::defend || waypoint.task.kind == mech::Task::Kind::escort)
        return ally_color;
    return waypoint.is_optional ? glm::vec3(0.85f) : glm::vec3(1, 0.8f, 0.25f);
}

void draw_mission(const FightView& view, SceneAssets& assets, const Frame& frame, const Camera& camera,
                  DrawList& list) {
    draw_pickups(view, assets, view.time(frame), camera.position, list);
    for (const Waypoint& waypoint : waypoints_of(view.arena, view.state, view.player().position)) {
        if (waypoint.task.kind != mech::Task::Kind::go || waypoint.task.subject == no_subject) continue;
        const MissionScript::Role& role = view.arena.script->cast[waypoint.task.subject];
        if (role.zone)
            draw_beacon(world_of(view.arena, view.state), role.shape, color_of(waypoint), camera.position, list);
    }
}

}  // namespace scorchcore::client
