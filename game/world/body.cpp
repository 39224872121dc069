#include "game/world/body.hpp"

#include "game/geometry/angles.hpp"
#include "platform/assert.hpp"

namespace scorchcore {
namespace {

/// Metres left between a body and a wall, so that rounding cannot put it inside.
constexpr float skin = 0.01f;
/// Metres by which a body may seem to sink into what it stands on.
constexpr float rounding = 0.002f;

/// Calls `visit(solid, heights)` for each solid in the body's column between two heights.
template <typename Visit>
void each_in_column(const World& world, const Cylinder& body, Span range, Visit visit) {
    Box area = bounds_of(body);
    area.min.z = range.low;
    area.max.z = range.high;
    world.grid().query(area, [&](Grid::Id id) {
        const Solid& solid = world.solids()[id];
        const auto heights = column_span(solid, body.foot, body.radius);
        if (heights && heights->high > range.low && heights->low < range.high) visit(solid, *heights);
    });
}

Span heights_of(const Cylinder& body) {
    return {body.foot.z + rounding, body.foot.z + body.height - rounding};
}

/// The top of the highest solid that the body overlaps.
std::optional<float> top_of_overlap(const World& world, const Cylinder& body) {
    std::optional<float> top;
    each_in_column(world, body, heights_of(body),
                   [&](const Solid&, Span heights) { top = std::max(top.value_or(heights.high), heights.high); });
    return top;
}

glm::vec2 within_barrier(const World& world, glm::vec2 point, float radius) {
    const glm::vec2 middle((world.bounds().min + world.bounds().max) * 0.5f);
    return glm::clamp(point, glm::min(glm::vec2(world.bounds().min) + radius, middle),
                      glm::max(glm::vec2(world.bounds().max) - radius, middle));
}

/// The sideways move that takes the body out of a solid that its axis is outside of.
glm::vec2 push_out(const Solid& solid, const Cylinder& body, Span heights) {
    glm::vec2 nearest;
    if (const auto* prism = std::get_if<Prism>(&solid.shape)) {
        nearest = closest_wall_point(*prism, body.foot);
    } else if (const auto* faces = std::get_if<Polyhedron>(&solid.shape)) {
        nearest = closest_point_between(*faces, body.foot, {body.foot.z, body.foot.z + body.height});
    } else {
        const float z = std::clamp((heights.low + heights.high) / 2, body.foot.z, body.foot.z + body.height);
        nearest = closest_point(std::get<OrientedBox>(solid.shape), {glm::vec2(body.foot), z});
    }
    const glm::vec2 away = glm::vec2(body.foot) - nearest;
    return unit_or(away, {0, 0}) * (std::max(body.radius - glm::length(away), 0.0f) + skin);
}

/// Pushes the body out of the walls that it cannot step onto, and up onto the rest.
/// False where that leaves it in something.
bool resolve(const World& world, Cylinder& body, float step_height, Motion& motion) {
    constexpr int most_passes = 5;
    const float start_z = body.foot.z;
    for (int pass = 0; pass < most_passes; ++pass) {
        const glm::vec2 inside = within_barrier(world, body.foot, body.radius);
        if (inside != glm::vec2(body.foot)) {
            motion.hit_barrier = true;
            motion.wall_normal = unit_or(inside - glm::vec2(body.foot), {0, 0});
        }
        body.foot = {inside, std::max(body.foot.z, ground_height(world, inside))};
        bool touched = false;
        each_in_column(world, body, heights_of(body), [&](const Solid& solid, Span heights) {
            touched = true;
            if (heights.high <= start_z + step_height) {
                body.foot.z = std::max(body.foot.z, heights.high);
                return;
            }
            const glm::vec2 push = push_out(solid, body, heights);
            body.foot += glm::vec3(push, 0);
            motion.wall_normal = unit_or(push, motion.wall_normal);
        });
        if (!touched) {
            return body.foot.z <= start_z || body.foot.z + body.height <= world.bounds().max.z;
        }
    }
    return false;
}

Span headroom_within(const World& world, const Cylinder& body, float below, float above) {
    Span room{ground_height(world, body.foot), world.bounds().max.z};
    const float middle = body.foot.z + body.height / 2;
    each_in_column(world, body, {body.foot.z - below, body.foot.z + body.height + above},
                   [&](const Solid&, Span heights) {
                       if (heights.high < middle) {
                           room.low = std::max(room.low, heights.high);
                       } else {
                           room.high = std::min(room.high, heights.low);
                       }
                   });
    return room;
}

void move_vertically(const World& world, Cylinder& body, float rise, Motion& motion) {
    const Span room = headroom_within(world, body, std::max(-rise, 0.0f) + skin, std::max(rise, 0.0f) + skin);
    const float wanted = body.foot.z + rise;
    const float highest = std::max(room.high - body.height, body.foot.z);
    motion.on_floor = wanted <= room.low;
    motion.hit_ceiling = wanted > highest;
    motion.hit_barrier |= motion.hit_ceiling && room.high == world.bounds().max.z;
    body.foot.z = std::max(std::min(wanted, highest), room.low);
}

/// Lifts the body onto whatever it overlaps.
Cylinder lifted_clear(const World& world, Cylinder body) {
    body.foot.z = std::max(body.foot.z, ground_height(world, body.foot));
    while (const auto top = top_of_overlap(world, body)) {
        body.foot.z = *top;
    }
    return body;
}

/// Searches rings round the body, nearest first, for a free place at most `rise` higher.
std::optional<glm::vec3> search_rings(const World& world, const Cylinder& body, float spacing, int rings, float rise) {
    constexpr int spokes = 16;
    for (int ring = 0; ring <= rings; ++ring) {
        for (int spoke = 0; spoke < (ring == 0 ? 1 : spokes); ++spoke) {
            const float yaw = 360 * static_cast<float>(spoke) / spokes;
            Cylinder trial = body;
            trial.foot += glm::vec3(heading_vector(yaw), 0) * (spacing * static_cast<float>(ring));
            trial = lifted_clear(world, trial);
            if (trial.foot.z <= body.foot.z + rise && is_free(world, trial)) return trial.foot;
        }
    }
    return std::nullopt;
}

}  // namespace

float ground_height(const World& world, glm::vec2 point) {
    const float ground = world.terrain().height_at(point);
    const auto water = world.water().at(point);
    return water ? std::max(ground, *water - wading_depth) : ground;
}

Span headroom(const World& world, const Cylinder& body) {
    const float all = world.bounds().max.z - world.bounds().min.z;
    return headroom_within(world, body, all, all);
}

bool is_free(const World& world, const Cylinder& body) {
    return within_barrier(world, body.foot, body.radius) == glm::vec2(body.foot) &&
           heights_of(body).high <= world.bounds().max.z && heights_of(body).low >= ground_height(world, body.foot) &&
           !top_of_overlap(world, body);
}

Motion move_body(const World& world, Cylinder body, glm::vec3 delta, float step_height) {
    SCORCHCORE_ASSERT(body.radius > 0 && std::isfinite(delta.x + delta.y + delta.z));
    constexpr float most_strides = 256;
    Motion motion;
    // With strides of half its radius the body's axis never reaches a wall, let alone crosses it.
    const float distance = glm::length(glm::vec2(delta));
    const float strides = std::min(std::ceil(2 * distance / body.radius), most_strides);
    for (int stride = 0; stride < static_cast<int>(strides); ++stride) {
        const float length = std::min(distance / strides, body.radius / 2);
        Cylinder trial = body;
        trial.foot += glm::vec3(glm::vec2(delta) * (length / distance), 0);
        if (!resolve(world, trial, step_height, motion) ||
            glm::distance(glm::vec2(trial.foot), glm::vec2(body.foot)) > body.radius) {
            motion.wall_normal = glm::vec2(delta) / -distance;
            break;
        }
        body = trial;
    }
    move_vertically(world, body, delta.z, motion);
    motion.foot = body.foot;
    return motion;
}

glm::vec3 free_place_near(const World& world, Cylinder body) {
    const glm::vec2 inside = within_barrier(world, body.foot, body.radius);
    body.foot = {inside,
                 std::max(std::min(body.foot.z, world.bounds().max.z - body.height), ground_height(world, inside))};
    constexpr int near_rings = 6;
    constexpr int far_rings = 64;
    if (const auto beside = search_rings(world, body, body.radius / 4, near_rings, 1)) {
        return *beside;
    }
    return search_rings(world, body, 2 * body.radius, far_rings, world.bounds().max.z - body.foot.z)
        .value_or(body.foot);
}

}  // namespace scorchcore
