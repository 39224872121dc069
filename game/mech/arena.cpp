#include "game/mech/arena.hpp"

#include <fmt/core.h>
#include <glm/ext/matrix_transform.hpp>

#include "formats/error.hpp"
#include "formats/file.hpp"
#include "game/world/body.hpp"

namespace scorchcore::mech {
namespace {

constexpr float enemy_bin_size = 32;

Cylinder hull_around(const Rig& rig, float scale) {
    constexpr float least_size = 0.4f;
    const PosedRig posed = pose_rig(rig, rest_pose(rig), glm::scale(glm::mat4(1), glm::vec3(scale)));
    float radius = least_size;
    std::optional<Span> heights;
    for (const PosedBox& box : posed_boxes(rig, posed)) {
        for (unsigned corner = 0; corner < 8; ++corner) {
            const glm::vec3 signs = glm::vec3(corner & 1U, corner >> 1U & 1U, corner >> 2U) * 2.0f - 1.0f;
            const glm::vec3 point = box.centre + box.axes * (box.half_size * signs);
            radius = std::max(radius, glm::length(glm::vec2(point)));
            const Span before = heights.value_or(Span{point.z, point.z});
            heights = {std::min(before.low, point.z), std::max(before.high, point.z)};
        }
    }
    const Span span = heights.value_or(Span{});
    return {{0, 0, span.low}, radius, std::max(span.high - span.low, least_size)};
}

std::shared_ptr<const Navigation> navigation_for(const Walker& walker, const Arena& arena, const Arena* earlier) {
    for (const Arena* source : {&arena, earlier}) {
        if (source == nullptr || source->world != arena.world) continue;
        for (const EnemyBody& body : source->bodies) {
            if (body.navigation && body.navigation->walker() == walker) return body.navigation;
        }
    }
    return std::make_shared<Navigation>(*arena.world, walker);
}

EnemyBody make_body(const EnemyKind& kind, const RigSource& rigs, const Arena& arena, const Arena* earlier) {
    EnemyBody body;
    body.rig = rigs(kind.model);
    const Rig& rig = *body.rig;
    body.idle_clip = find_clip(rig, kind.idle_clip);
    body.move_clip = find_clip(rig, kind.move_clip);
    body.fire_clip = find_clip(rig, kind.fire_clip);
    body.yaw_part = find_part(rig, kind.yaw_part);
    body.pitch_part = find_part(rig, kind.pitch_part);
    body.muzzle = find_socket(rig, "muzzle");
    body.hull = hull_around(rig, kind.scale);
    const int eye = find_socket(rig, "eye");
    const float eye_height =
        socket_frame(rig, pose_rig(rig, rest_pose(rig)), eye == rig_none ? body.muzzle : eye).position.z * kind.scale;
    body.eye_height =
        std::clamp(eye_height, body.hull.foot.z + body.hull.height * 0.1f, body.hull.foot.z + body.hull.height * 0.95f);
    if (kind.behaviour == Behaviour::mech) {
        body.step_height = body.hull.height * 0.25f;
        body.navigation = navigation_for({body.hull.radius, body.hull.height, body.step_height}, arena, earlier);
    }
    return body;
}

/// Where a model's origin goes so that its hull is free.
glm::vec3 free_origin(const World& world, Cylinder hull, glm::vec3 origin) {
    const glm::vec3 offset = hull.foot;
    hull.foot += origin;
    return is_free(world, hull) ? origin : free_place_near(world, hull) - offset;
}

/// The first player spawn, else the first tank's, else the middle of the level.
Spawn player_spawn(const Level& level) {
    for (const char* kind : {"player", "tank"}) {
        for (const Spawn& spawn : level.spawns) {
            if (lower_case(spawn.kind) == kind) return spawn;
        }
    }
    Spawn middle;
    middle.position = (level.bounds.min + level.bounds.max) / 2.0;
    middle.position.z = 0;
    return middle;
}

void index_enemies(const Arena& arena, State& state) {
    state.enemy_grid = Grid(arena.world->bounds(), enemy_bin_size);
    for (Grid::Id id = 0; id < state.enemies.size(); ++id) {
        if (state.enemies[id].alive()) {
            state.enemy_grid.insert(id, bounds_of(hull_of(arena, state.enemies[id])));
        }
    }
}

}  // namespace

bool is_enemy(const Spawn& spawn) {
    return lower_case(spawn.kind) != "player" && lower_case(spawn.kind) != "tank";
}

bool is_in_cone(const EnemyKind& kind, Aim aim, glm::vec3 direction) {
    return glm::dot(unit_or(direction, {0, 0, 1}), direction_of(aim)) >= std::cos(glm::radians(kind.cone / 2));
}

Arena make_arena(std::shared_ptr<const World> world, const Level& level, Rules rules, const RigSource& rigs,
                 const std::filesystem::path& file, const Arena* earlier) {
    Arena arena;
    arena.world = std::move(world);
    arena.rules = std::move(rules);
    arena.bodies.resize(arena.rules.enemies.size());
    for (std::size_t index = 0; index < level.spawns.size(); ++index) {
        const Spawn& spawn = level.spawns[index];
        if (!is_enemy(spawn)) continue;
        const auto kind = find_enemy_kind(arena.rules, spawn.kind);
        if (!kind) {
            throw Error{
                file, fmt::format("spawns[{}].kind", index),
                fmt::format("no enemy kind is named \"{}\"; define it in {} beside the level", spawn.kind, rules_file)};
        }
        if (!arena.bodies[*kind].rig) {
            arena.bodies[*kind] = make_body(arena.rules.enemies[*kind], rigs, arena, earlier);
        }
        const glm::vec3 position = free_origin(*arena.world, arena.bodies[*kind].hull,
                                               absolute_position(spawn.position, arena.world->terrain()));
        arena.enemies.push_back({spawn.info.id.empty() ? fmt::format("spawn{}", index) : spawn.info.id, *kind, position,
                                 wrap_degrees(static_cast<float>(spawn.heading))});
    }
    const Spawn start = player_spawn(level);
    arena.player_start =
        free_origin(*arena.world, hull_of(arena, Player{}), absolute_position(start.position, arena.world->terrain()));
    arena.player_heading = wrap_degrees(static_cast<float>(start.heading));
    return arena;
}

State start_state(const Arena& arena, std::uint64_t seed) {
    State state;
    state.random = Random{seed};
    state.player.position = arena.player_start;
    state.player.aim.yaw = arena.player_heading;
    state.player.on_floor = move_body(*arena.world, hull_of(arena, state.player), {}, 0).on_floor;
    state.player.cores.fill({true, arena.rules.player.core_health});
    state.player.secondary = arena.rules.player.secondaries.front();
    state.player.ready_at.resize(arena.rules.weapons.size());
    for (const EnemySpawn& spawn : arena.enemies) {
        Enemy& enemy = state.enemies.emplace_back();
        enemy.kind = spawn.kind;
        enemy.position = spawn.position;
        enemy.heading = enemy.aim.yaw = spawn.heading;
        enemy.health = arena.rules.enemies[spawn.kind].health;
    }
    index_enemies(arena, state);
    return state;
}

void refit_state(const Arena& arena, State& state) {
    state.player.position = free_origin(*arena.world, hull_of(arena, Player{}), state.player.position);
    for (Enemy& enemy : state.enemies) {
        enemy.position = free_origin(*arena.world, arena.bodies[enemy.kind].hull, enemy.position);
    }
    index_enemies(arena, state);
}

PosedRig pose_enemy(const Arena& arena, const Enemy& enemy, float tick) {
    const EnemyKind& kind = arena.rules.enemies[enemy.kind];
    const EnemyBody& body = arena.bodies[enemy.kind];
    const Rig& rig = *body.rig;
    const glm::vec2 velocity = glm::vec2(enemy.velocity) / std::max(kind.speed, 0.1f);

    RigPose pose = sample_clip(rig, body.idle_clip, tick * tick_seconds);
    if (body.move_clip != rig_none) {
        const float duration = rig.clips[static_cast<std::size_t>(body.move_clip)].duration;
        const float phase = glm::fract(enemy.walked / kind.stride);
        pose = blend_poses(pose, sample_clip(rig, body.move_clip, phase * duration),
                           std::min(2 * glm::length(velocity), 1.0f));
    }
    if (body.fire_clip != rig_none) {
        const float since = (tick - static_cast<float>(enemy.fired_at)) * tick_seconds;
        if (since >= 0 && since < rig.clips[static_cast<std::size_t>(body.fire_clip)].duration) {
            add_pose(pose, sample_clip(rig, body.fire_clip, since));
        }
    }
    aim_part(rig, pose, body.pitch_part, 0, enemy.aim.pitch);
    aim_part(rig, pose, body.yaw_part, enemy.aim.yaw - enemy.heading, 0);

    glm::mat4 placement = glm::translate(glm::mat4(1), enemy.position);
    if (const float speed = glm::length(velocity); kind.behaviour == Behaviour::hover && speed > 0.01f) {
        constexpr float full_bank = 22;
        placement =
            glm::rotate(placement, glm::radians(full_bank * std::min(speed, 1.0f)), glm::vec3(left_of(velocity), 0));
    }
    // A model with no part that turns aims with its whole body, unless it is walking.
    const bool turns_whole = body.yaw_part == rig_none && kind.behaviour != Behaviour::mech;
    placement = glm::rotate(placement, glm::radians((turns_whole ? enemy.aim.yaw : enemy.heading) - kind.facing),
                            glm::vec3(0, 0, 1));
    return pose_rig(rig, pose, glm::scale(placement, glm::vec3(kind.scale)));
}

}  // namespace scorchcore::mech
