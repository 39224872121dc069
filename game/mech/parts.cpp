#include "game/mech/parts.hpp"

#include <fmt/core.h>

#include "formats/error.hpp"

namespace scorchcore::mech {
namespace {

bool hangs_from(const Rig& rig, int part, int ancestor) {
    while (part != rig_none && part != ancestor) part = rig.parts[part].parent;
    return part != rig_none;
}

}  // namespace

void fit_parts(const EnemyKind& kind, EnemyBody& body) {
    if (kind.parts.empty()) return;
    const Rig& rig = *body.rig;
    body.owners.assign(rig.parts.size(), no_part);
    for (const PartKind& part : kind.parts) {
        const int found = find_part(rig, part.name);
        if (found == rig_none)
            throw Error(rig.file,
                        fmt::format(R"(it has no part "{}", which the kind "{}" names)", part.name, kind.name));
        body.owners[found] = static_cast<int>(body.parts.size());
        body.parts.push_back({.rig_part = found, .turns_with_aim = hangs_from(rig, found, body.yaw_part)});
    }
    for (const int index : rig.top_down) {
        if (body.owners[index] == no_part) body.owners[index] = body.owner_of(rig.parts[index].parent);
    }
    const std::vector<OrientedBox> boxes = posed_boxes(rig, pose_rig(rig, rest_pose(rig)));
    for (int index = 0; index < std::ssize(body.parts); ++index) {
        PartBody& part = body.parts[index];
        Box extent;
        for (std::size_t box = 0; box < boxes.size(); ++box) {
            if (body.owner_of(rig.boxes[box].part) == index) extent.add(bounds_of(boxes[box]));
        }
        if (extent.empty())
            throw Error(rig.file, fmt::format(R"(its part "{}" has no collision box, so it could not be shot off)",
                                              kind.parts[index].name));
        part.center = extent.center() * kind.scale;
        part.radius = glm::length(extent.size()) * kind.scale / 3;
        for (int socket = 0; socket < std::ssize(rig.sockets) && part.muzzle == rig_none; ++socket) {
            if (body.owner_of(rig.sockets[socket].part) == index) part.muzzle = socket;
        }
    }
}

std::vector<Part> fresh_parts(const EnemyKind& kind) {
    std::vector<Part> parts;
    parts.reserve(kind.parts.size());
    for (const PartKind& part : kind.parts) parts.push_back({part.health});
    return parts;
}

glm::vec3 part_center(const Arena& arena, const Enemy& enemy, std::size_t part) {
    const PartBody& body = arena.bodies[enemy.kind].parts[part];
    const glm::vec2 forward = heading_vector((body.turns_with_aim ? enemy.aim.yaw : body_yaw(arena, enemy)) -
                                             arena.rules.enemies[enemy.kind].facing);
    return enemy.position + glm::vec3(forward * body.center.x + left_of(forward) * body.center.y, body.center.z);
}

glm::vec3 weak_point(const Arena& arena, const State& state, Actor actor, glm::vec3 from, glm::vec3 direction) {
    glm::vec3 best = center_of(arena, state, actor);
    if (is_player(actor)) return best;
    const Enemy& enemy = enemy_at(state, actor);
    float best_alignment = -2;
    for (std::size_t part = 0; part < enemy.parts.size(); ++part) {
        if (!enemy.parts[part].alive()) continue;
        const glm::vec3 center = part_center(arena, enemy, part);
        const float alignment = glm::dot(unit_or(center - from, direction), direction);
        if (alignment <= best_alignment) continue;
        best = center;
        best_alignment = alignment;
    }
    return best;
}

float drive_of(const EnemyKind& kind, const Enemy& enemy) {
    float drive = 1;
    for (std::size_t part = 0; part < enemy.parts.size(); ++part)
        drive -= enemy.parts[part].alive() ? 0 : kind.parts[part].slows;
    return std::max(drive, 0.0f);
}

float unarmored_share(const EnemyKind& kind, const Enemy& enemy) {
    if (enemy.parts.empty()) return 1;
    const auto left = static_cast<float>(std::ranges::count_if(enemy.parts, &Part::alive));
    return 1 - kind.armor * left / static_cast<float>(enemy.parts.size());
}

bool is_shielded(const EnemyKind& kind, const Enemy& enemy, glm::vec3 direction) {
    constexpr float steepest = 30;  ///< Degrees. A missile that dives more steeply comes in over the top.
    if (kind.shield <= 0) return false;
    const Aim source = aim_along(-direction);
    return source.pitch < steepest && std::abs(wrap_degrees(source.yaw - enemy.aim.yaw)) <= kind.shield / 2;
}

}  // namespace scorchcore::mech
