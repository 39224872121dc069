#include "game/mech/arena.hpp"

#include <map>

#include <fmt/core.h>
#include <glm/ext/matrix_transform.hpp>

#include "formats/error.hpp"
#include "formats/skin.hpp"
#include "game/content/spawn_role.hpp"
#include "game/mech/mission.hpp"
#include "game/mech/parts.hpp"
#include "game/mech/prop_motion.hpp"
#include "game/rig/clip_layers.hpp"
#include "game/world/body.hpp"
#include "game/world/walker_classes.hpp"
#include "platform/assert.hpp"

namespace scorchcore::mech {
namespace {

constexpr float enemy_bin_size = 32;

/// The height of a character's lowest vertex at any moment of a clip. Its boxes would reach lower, since they tilt.
float sole_height(const Rig& rig, int clip) {
    constexpr int moments = 8;
    const float duration = clip == rig_none ? 0 : rig.clips[static_cast<std::size_t>(clip)].duration;
    float lowest = std::numeric_limits<float>::max();
    for (int moment = 0; moment < moments; ++moment) {
        const PosedRig posed = pose_rig(rig, sample_clip(rig, clip, duration * static_cast<float>(moment) / moments));
        for (std::size_t object = 0; object < rig.mesh.objects.size(); ++object) {
            for (const SmfVertex& vertex : posed_vertices(rig, posed, object))
                lowest = std::min(lowest, vertex.position.z);
        }
    }
    return lowest;
}

/// A character's file rests in whichever frame its artist last looked at, so it is measured as it stands or walks.
int standing_clip(const EnemyBody& body) {
    if (!has_skins(body.rig->mesh)) return rig_none;
    return body.idle_clip == rig_none ? body.move_clip : body.idle_clip;
}

Cylinder hull_around(const Rig& rig, int clip, float scale) {
    constexpr float least_size = 0.4f;
    const PosedRig posed = pose_rig(rig, sample_clip(rig, clip, 0), glm::scale(glm::mat4(1), glm::vec3(scale)));
    float radius = least_size;
    std::optional<Span> heights;
    for (const OrientedBox& box : posed_boxes(rig, posed)) {
        for (unsigned corner = 0; corner < 8; ++corner) {
            const glm::vec3 signs = glm::vec3(corner & 1U, corner >> 1U & 1U, corner >> 2U) * 2.0f - 1.0f;
            const glm::vec3 point = box.center + box.axes * (box.half_size * signs);
            radius = std::max(radius, glm::length(glm::vec2(point)));
            const Span before = heights.value_or(Span{point.z, point.z});
            heights = {std::min(before.low, point.z), std::max(before.high, point.z)};
        }
    }
    Span span = heights.value_or(Span{});
    if (has_skins(rig.mesh)) span.low = sole_height(rig, clip) * scale;
    return {{0, 0, span.low}, radius, std::max(span.high - span.low, least_size)};
}

std::shared_ptr<const Navigation> navigation_for(const Walker& walker, const Arena& arena, const Arena* earlier) {
    for (const Arena* source : {&arena, earlier}) {
        if (source == nullptr || source->world != arena.world) continue;
        for (const EnemyBody& body : source->bodies) {
            if (body.navigation && !body.obstacles && body.navigation->walker() == walker) return body.navigation;
        }
    }
    return Navigation::shared(arena.world, walker);
}

/// The world as one that crushes meets it: it wades, steps over what is low, and fells whatever can break.
std::shared_ptr<const World> obstacles_for(const Arena& arena, const EnemyBody& body) {
    // Each has a copy of the ground, and routes of its own.
    constexpr int most_kinds = 6;
    if (std::ranges::count_if(arena.bodies, [](const EnemyBody& other) { return other.obstacles != nullptr; }) ==
        most_kinds)
        throw Error(fmt::format("a level may have at most {} kinds of enemy that crush", most_kinds));
    const World& world = *arena.world;
    std::vector<Solid> solids;
    for (const Solid& solid : world.solids()) {
        if (solid.surface != Surface::building) continue;
        const Box box = bounds_of(solid);
        const bool breaks = arena.breakables && arena.breakables->buildings[solid.source].strength > 0;
        if (!breaks && box.max.z - world.terrain().height_at(box.center()) > body.hull.height * 0.4f)
            solids.push_back(solid);
    }
    return std::make_shared<const World>(world.bounds(), world.terrain(), std::move(solids));
}

void add_navigation(Arena& arena, const Arena* earlier) {
    std::vector<EnemyBody*> mechs;
    std::vector<Walker> walkers;
    for (std::size_t kind = 0; kind < arena.bodies.size(); ++kind) {
        EnemyBody& body = arena.bodies[kind];
        if (!body.rig || !walks(arena.rules.enemies[kind])) continue;
        if (body.obstacles) {
            body.navigation =
                Navigation::shared(body.obstacles, {body.hull.radius, body.hull.height, body.step_height});
            continue;
        }
        mechs.push_back(&body);
        walkers.push_back({body.hull.radius, body.hull.height, body.step_height});
    }
    const std::vector<Walker> classes = walker_classes(walkers, Navigation::most_in(*arena.world));
    for (std::size_t index = 0; index < mechs.size(); ++index)
        mechs[index]->navigation = navigation_for(classes[index], arena, earlier);
}

const EnemyBody& add_body(Arena& arena, std::size_t index, const RigSource& rigs) {
    const EnemyKind& kind = arena.rules.enemies[index];
    EnemyBody& body = arena.bodies[index];
    if (body.rig) return body;
    body.rig = rigs(kind.model);
    const Rig& rig = *body.rig;
    body.idle_clip = find_clip(rig, kind.idle_clip);
    body.move_clip = find_clip(rig, kind.move_clip);
    body.fire_clip = find_clip(rig, kind.fire_clip);
    body.hit_clip = find_clip(rig, kind.hit_clip);
    body.death_clip = find_clip(rig, kind.death_clip);
    body.yaw_part = find_part(rig, kind.yaw_part);
    body.pitch_part = find_part(rig, kind.pitch_part);
    body.muzzle = find_socket(rig, "muzzle");
    body.hull = hull_around(rig, standing_clip(body), kind.scale);
    const int eye = find_socket(rig, "eye");
    const float eye_height =
        socket_frame(rig, pose_rig(rig, rest_pose(rig)), eye == rig_none ? body.muzzle : eye).position.z * kind.scale;
    body.eye_height =
        std::clamp(eye_height, body.hull.foot.z + body.hull.height * 0.1f, body.hull.foot.z + body.hull.height * 0.95f);
    if (walks(kind)) body.step_height = body.hull.height * 0.25f;
    if (is_crusher(kind)) body.obstacles = obstacles_for(arena, body);
    fit_parts(kind, body);
    return body;
}

/// Those that are held in bays come after the level's own enemies.
void add_reserves(Arena& arena, const RigSource& rigs, const std::filesystem::path& file) {
    constexpr Actor most_held = 2000;
    for (Actor carrier = 0, count = static_cast<Actor>(arena.enemies.size()); carrier < count; ++carrier) {
        const EnemySpawn own = arena.enemies[carrier];
        const std::vector<PartKind>& parts = arena.rules.enemies[own.kind].parts;
        for (int bay = 0, number = 0; bay < std::ssize(parts); ++bay) {
            for (int held = 0; parts[bay].releases && held < parts[bay].holds; ++held) {
                if (std::ssize(arena.enemies) - count == most_held)
                    throw Error(file, "spawns", fmt::format("their parts hold more than {} enemies in all", most_held));
                add_body(arena, *parts[bay].releases, rigs);
                if (own.ally) arena.allies.push_back(static_cast<Actor>(arena.enemies.size()));
                arena.enemies.push_back({.id = fmt::format("{}/{}", own.id, ++number),
                                         .kind = *parts[bay].releases,
                                         .position = own.position,
                                         .spawn = own.spawn,
                                         .ally = own.ally,
                                         .waits = true,
                                         .carrier = carrier,
                                         .bay = bay});
            }
        }
    }
}

/// The player spawns, else the tank spawns, else the middle of the level.
std::vector<Spawn> player_spawns(const Level& level) {
    for (const SpawnRole role : {SpawnRole::player, SpawnRole::tank}) {
        if (std::vector<Spawn> spawns = spawns_of(level, role); !spawns.empty()) return spawns;
    }
    return {{.position = {glm::dvec2(level.bounds.min + level.bounds.max) / 2.0, 0}}};
}

/// Seats beyond the level's spawns stand abreast of the others, to the left.
std::vector<PlayerSpawn> place_players(const Arena& arena, const Level& level) {
    const std::vector<Spawn> spawns = player_spawns(level);
    std::vector<PlayerSpawn> starts;
    for (std::size_t seat = 0; seat < most_players; ++seat) {
        const Spawn& spawn = spawns[seat % spawns.size()];
        const float heading = wrap_degrees(static_cast<float>(spawn.heading));
        const std::size_t rank = seat / spawns.size();
        const glm::vec2 aside =
            left_of(heading_vector(heading)) * (3 * arena.rules.player.radius * static_cast<float>(rank));
        const glm::vec3 wanted = absolute_position(spawn.position + glm::dvec3(aside, 0), arena.world->terrain());
        starts.push_back({free_origin(*arena.world, hull_of(arena, Player{}), wanted), heading});
    }
    return starts;
}

void add_script(Arena& arena, const Level& level, const std::filesystem::path& file) {
    const auto needs_it = [&](const EnemySpawn& spawn) {
        return arena.rules.enemies[spawn.kind].drops || spawn.carrier != nobody;
    };
    if (!has_mission(level) && arena.pickups.empty() && std::ranges::none_of(arena.enemies, needs_it)) return;
    arena.script = std::make_shared<const MissionScript>(compile_mission(level, *arena.world, file));
    for (const Named& named : arena.script->cast) {
        for (const std::uint32_t spawn : named.spawns) {
            if (arena.slots[spawn].kind == SpawnSlot::Kind::pickup)
                arena.pickups[arena.slots[spawn].index].is_named = true;
        }
    }
}

Actor nearest_player(const State& state, glm::vec3 position) {
    const auto nearest = std::ranges::min_element(
        state.players, {}, [&](const Player& player) { return glm::distance(player.position, position); });
    return player_actor(nearest - state.players.begin());
}

}  // namespace

glm::vec3 free_origin(const World& world, Cylinder hull, glm::vec3 origin) {
    const glm::vec3 offset = hull.foot;
    hull.foot += origin;
    return is_free(world, hull) ? origin : free_place_near(world, hull) - offset;
}

void restore_destruction(const Arena& arena, State& state) {
    if (!arena.breakables && !arena.world->moving_props()) return state.world.reset();
    World& world = state.world.emplace(*arena.world);
    pose_fight_props(arena, state);
    if (!arena.breakables) return;
    Destruction& destruction = state.destruction ? *state.destruction : state.destruction.emplace();
    restore(destruction, arena.breakables, world);
    state.navigations.clear();
    for (const EnemyBody& body : arena.bodies) {
        if (body.navigation && !body.obstacles && &navigation_of(state, body) == body.navigation.get())
            state.navigations.emplace_back(*body.navigation).follow(world, destruction.removed);
    }
}

const Navigation& navigation_of(const State& state, const EnemyBody& body) {
    if (body.obstacles) return *body.navigation;
    const auto own = std::ranges::find(state.navigations, body.navigation->walker(), &Navigation::walker);
    return own != state.navigations.end() ? *own : *body.navigation;
}

void index_enemies(const Arena& arena, State& state) {
    state.enemy_grid = Grid(arena.world->bounds(), enemy_bin_size);
    for (Grid::Id id = 0; id < state.enemies.size(); ++id) {
        if (state.enemies[id].alive()) {
            state.enemy_grid.insert(id, bounds_of(hull_of(arena, state.enemies[id])));
        }
    }
}

bool is_in_cone(const EnemyKind& kind, Aim aim, glm::vec3 direction) {
    return glm::dot(unit_or(direction, {0, 0, 1}), direction_of(aim)) >= heading_vector(kind.cone / 2).x;
}

Arena make_arena(std::shared_ptr<const World> world, const Level& level, Rules rules, const RigSource& rigs,
                 const std::filesystem::path& file, const Arena* earlier, const NamedStyles& unsaved_styles) {
    Arena arena;
    arena.world = std::move(world);
    arena.rules = std::move(rules);
    arena.bodies.resize(arena.rules.enemies.size());
    if (earlier && earlier->world == arena.world) {
        arena.breakables = earlier->breakables;
    } else if (level.destruction) {
        arena.breakables = make_breakables(arena.world, level, rigs, AssetPaths::for_level(file), unsaved_styles);
    }
    std::map<std::string, std::optional<std::size_t>> kinds;
    for (std::size_t index = 0; index < level.spawns.size(); ++index) {
        const Spawn& spawn = level.spawns[index];
        SpawnSlot& slot = arena.slots.emplace_back();
        if (role_of(spawn) == SpawnRole::player) slot.kind = SpawnSlot::Kind::player;
        if (role_of(spawn) != SpawnRole::enemy) continue;
        std::optional<std::size_t>& kind = kinds[spawn.kind];
        if (!kind) kind = find_enemy_kind(arena.rules, spawn.kind);
        if (const auto pickup = kind ? std::nullopt : find_pickup_kind(arena.rules, spawn.kind)) {
            slot = {SpawnSlot::Kind::pickup, static_cast<std::uint32_t>(arena.pickups.size())};
            arena.pickups.push_back({*pickup, absolute_position(spawn.position, arena.world->terrain()),
                                     spawn.waits ? PickupStatus::waiting : PickupStatus::lying});
            continue;
        }
        if (!kind) {
            throw Error{
                file, fmt::format("spawns[{}].kind", index),
                fmt::format("no enemy kind is named \"{}\"; define it in {} beside the level", spawn.kind, rules_file)};
        }
        const EnemyBody& body = add_body(arena, *kind, rigs);
        const glm::vec3 position = free_origin(body.solids_in(*arena.world), body.hull,
                                               absolute_position(spawn.position, arena.world->terrain()));
        slot = {SpawnSlot::Kind::actor, static_cast<std::uint32_t>(arena.enemies.size())};
        if (spawn.team == Team::ally) arena.allies.push_back(static_cast<Actor>(slot.index));
        arena.enemies.push_back({spawn.info.id.empty() ? fmt::format("spawn{}", index) : spawn.info.id, *kind, position,
                                 wrap_degrees(static_cast<float>(spawn.heading)), static_cast<std::uint32_t>(index),
                                 spawn.squad, spawn.team == Team::ally, spawn.waits, spawn.info.name});
    }
    add_reserves(arena, rigs, file);
    add_navigation(arena, earlier);
    arena.player_spawns = player_spawns(level).size();
    arena.player_starts = place_players(arena, level);
    add_script(arena, level, file);
    arena.is_siege = earlier && earlier->is_siege;
    arena.is_versus = earlier && earlier->is_versus;
    return arena;
}

Player fresh_player(const Arena& arena, const World& world, const PlayerSpawn& start) {
    Player player;
    player.position = start.position;
    player.aim.yaw = start.heading;
    player.on_floor = move_body(world, hull_of(arena, player), {}, 0).on_floor;
    player.cores.fill({true, arena.rules.player.core_health});
    const std::vector<WeaponId>& secondaries = arena.rules.player.secondaries;
    player.secondary = secondaries.empty() ? arena.rules.player.primary : secondaries.front();
    player.ready_at.resize(arena.rules.weapons.size());
    return player;
}

Enemy fresh_enemy(const Arena& arena, const State& state, Actor actor) {
    const EnemySpawn& spawn = arena.enemies[actor];
    return {.kind = spawn.kind,
            .position = spawn.position,
            .heading = spawn.heading,
            .aim = {spawn.heading, 0},
            .health = spawn.waits ? 0 : arena.rules.enemies[spawn.kind].health,
            .target = nearest_player(state, spawn.position),
            .parts = fresh_parts(arena.rules.enemies[spawn.kind]),
            .ally = spawn.ally,
            .waiting = spawn.waits && spawn.carrier == nobody,
            .command = arena.script && spawn.carrier == nobody ? arena.script->first_commands[spawn.spawn] : 0,
            .post = spawn.position};
}

State start_state(const Arena& arena, std::uint64_t seed, std::size_t players) {
    SCORCHCORE_ASSERT(players >= 1 && players <= arena.player_starts.size());
    State state;
    state.random = Random{seed};
    for (const PlayerSpawn& start : std::span(arena.player_starts).first(players))
        state.players.push_back(fresh_player(arena, *arena.world, start));
    for (Actor actor = 0; actor < std::ssize(arena.enemies); ++actor)
        state.enemies.push_back(fresh_enemy(arena, state, actor));
    if (arena.script) state.mission = start_mission(*arena.script);
    state.pickups = arena.pickups;

    index_enemies(arena, state);
    restore_destruction(arena, state);
    return state;
}

void refit_state(const Arena& arena, State& state) {
    restore_destruction(arena, state);
    apply_settings(arena, state);
    if (!arena.script) state.pickups.clear();
    const World& world = world_of(arena, state);
    for (Player& player : state.players) {
        player.position = free_origin(world, hull_of(arena, Player{}), player.position);
    }
    for (Enemy& enemy : state.enemies) {
        const EnemyBody& body = arena.bodies[enemy.kind];
        enemy.position = free_origin(body.solids_in(world), body.hull, enemy.position);
    }
    index_enemies(arena, state);
}

float body_yaw(const Arena& arena, const Enemy& enemy) {
    // A model with no part that turns aims with its whole body, unless it is walking.
    const bool turns_whole = arena.bodies[enemy.kind].yaw_part == rig_none && !walks(arena.rules.enemies[enemy.kind]);
    return turns_whole ? enemy.aim.yaw : enemy.heading;
}

PosedRig pose_enemy(const Arena& arena, const Enemy& enemy, float tick) {
    const EnemyKind& kind = arena.rules.enemies[enemy.kind];
    const EnemyBody& body = arena.bodies[enemy.kind];
    const Rig& rig = *body.rig;
    const glm::vec2 velocity = glm::vec2(enemy.velocity) / std::max(kind.speed, 0.1f);

    RigPose pose = sample_clip(rig, body.idle_clip, tick * tick_seconds);
    const bool bends = has_skins(rig.mesh);
    const float walking = body.move_clip == rig_none ? 0 : std::min(2 * glm::length(velocity), 1.0f);
    if (body.move_clip != rig_none) {
        const float duration = rig.clips[static_cast<std::size_t>(body.move_clip)].duration;
        const float phase = glm::fract(enemy.walked / kind.stride);
        pose =
            blend_poses(pose, (bends ? sample_in_place : sample_clip)(rig, body.move_clip, phase * duration), walking);
    }
    if (body.fire_clip != rig_none) {
        // A machine's recoil adds to its walk, but a character's clip is a whole pose.
        const float since = (tick - static_cast<float>(enemy.fired_at)) * tick_seconds;
        if (bends) {
            cross_fade(rig, pose, body.fire_clip, since, walking);
        } else if (since >= 0 && since < rig.clips[static_cast<std::size_t>(body.fire_clip)].duration) {
            add_pose(pose, sample_clip(rig, body.fire_clip, since));
        }
    }
    if (enemy.cue != rig_none && enemy.cue < std::ssize(rig.clips)) {
        const RigClip& clip = rig.clips[static_cast<std::size_t>(enemy.cue)];
        const float since = std::max(tick - static_cast<float>(enemy.cued_at), 0.0f) * tick_seconds;
        if (bends && clip.loop) {
            pose = blend_poses(pose, sample_clip(rig, enemy.cue, since), fade_in_share(since));
        } else if (bends) {
            cross_fade(rig, pose, enemy.cue, since, 0);
        } else if (clip.loop || since < clip.duration) {
            pose = sample_clip(rig, enemy.cue, since);
        }
    }
    const float since_hit = (tick - static_cast<float>(enemy.hit_at)) * tick_seconds;
    if (enemy.alive()) cross_fade(rig, pose, body.hit_clip, since_hit, walking);
    aim_part(rig, pose, body.pitch_part, 0, enemy.aim.pitch);
    aim_part(rig, pose, body.yaw_part, enemy.aim.yaw - enemy.heading, 0);
    for (std::size_t part = 0; part < enemy.parts.size(); ++part)
        aim_part(rig, pose, body.parts[part].rig_part, enemy.parts[part].aim.yaw, enemy.parts[part].aim.pitch);
    if (!enemy.alive() && body.death_clip != rig_none) fade_into(rig, pose, body.death_clip, since_hit);

    glm::mat4 placement = glm::translate(glm::mat4(1), enemy.position);
    if (const float speed = glm::length(velocity); kind.behaviour == Behaviour::hover && speed > 0.01f) {
        // A wide one banks less, which keeps its tips near its hull.
        const float full_bank = std::min(22.0f, 80 / body.hull.radius);
        placement = rotated(placement, full_bank * std::min(speed, 1.0f), glm::vec3(left_of(velocity), 0));
    }
    placement = rotated(placement, body_yaw(arena, enemy) - kind.facing, glm::vec3(0, 0, 1));
    return pose_rig(rig, pose, glm::scale(placement, glm::vec3(kind.scale)));
}

}  // namespace scorchcore::mech
