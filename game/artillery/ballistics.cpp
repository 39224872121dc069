#include "game/artillery/ballistics.hpp"

namespace scorchcore::artillery {
namespace {

float width_of(const World& world) {
    return glm::length(glm::vec2(world.bounds().max - world.bounds().min));
}

/// Follows a shot in long strides until it comes down through `height`, or `visit(segment)` returns true. Gives the
/// point at which it came down.
template <typename Visit>
std::optional<glm::vec2> follow(const Shot& shot, const Air& air, float height, Visit visit) {
    const double longest_stride = 0.45 / std::sqrt(air.gravity);
    glm::dvec3 position = shot.origin;
    glm::dvec3 velocity = shot.velocity;
    while (velocity.z > 0 || position.z > height) {
        // The drag on a fast shell changes too much within a long stride.
        const double stride = std::min(longest_stride, 0.1 / std::max(air.drag * glm::length(velocity), 1e-3));
        const glm::dvec3 from = std::exchange(position, fly(position, velocity, air, stride));
        const bool arrives = from.z > height && position.z <= height;
        if (arrives) position = glm::mix(from, position, (from.z - height) / (from.z - position.z));
        if (visit(Segment{from, position})) break;
        if (arrives) return glm::vec2(position);
    }
    return std::nullopt;
}

}  // namespace

Air air_of(const Rules& rules, const State& state) {
    if (state.wind_mode == WindMode::none) return {state.gravity};
    // Over a very large level the air is thinner, or no shell would cross it.
    const double drag = rules.drag * std::min(1.0, 900.0 / width_of(state.world));
    return {state.gravity, drag, state.wind};
}

Air air_of(const Rules& rules, const State& state, std::size_t weapon) {
    Air air = air_of(rules, state);
    air.drag *= rules.weapons[weapon].windage;
    return air;
}

glm::dvec3 fly(glm::dvec3 position, glm::dvec3& velocity, const Air& air, double seconds) {
    const auto acceleration_at = [&](glm::dvec3 speed) {
        const glm::dvec3 through_air = speed - glm::dvec3(air.wind, 0);
        return glm::dvec3(0, 0, -air.gravity) - air.drag * glm::length(through_air) * through_air;
    };
    // Taken at the middle of the step, which makes the error of the drag second order.
    const glm::dvec3 acceleration = acceleration_at(velocity + acceleration_at(velocity) * (seconds / 2));
    position += velocity * seconds + acceleration * (seconds * seconds / 2);
    velocity += acceleration * seconds;
    return position;
}

float most_power(const World& world, const Air& air) {
    const double width = width_of(world);
    const double enough = std::sqrt(air.gravity * width) * 1.25 * portable::exp(air.drag * width * 0.7);
    return static_cast<float>(std::max(std::ceil(enough / 10) * 10, 150.0));
}

Shot shot_from(glm::vec3 pivot, Laying laying) {
    const glm::vec3 direction = direction_of(laying.aim);
    return {pivot + direction * barrel_length, direction * laying.power};
}

std::optional<glm::vec2> descent_point(const Shot& shot, const Air& air, float height) {
    return follow(shot, air, height, [](const Segment&) { return false; });
}

std::optional<Laying> lay_gun(glm::vec3 pivot, glm::vec3 spot, float pitch, const Air& air, float strongest) {
    const glm::vec2 wanted(spot - pivot);
    const float range = std::max(glm::length(wanted), 1.0f);
    const glm::vec2 barrel = heading_vector(pitch);
    const float drop = range * barrel.y / barrel.x - (spot.z - pivot.z);
    if (drop <= 0) return std::nullopt;
    Laying laying{{yaw_of(wanted), pitch}, range * std::sqrt(static_cast<float>(air.gravity) / (2 * drop)) / barrel.x};
    for (int refinement = 0; refinement < 20; ++refinement) {
        laying.power = std::clamp(laying.power, least_power, strongest);
        const auto landing = descent_point(shot_from(pivot, laying), air, spot.z);
        if (!landing) {
            laying.power *= 1.15f;
            continue;
        }
        const glm::vec2 reached = *landing - glm::vec2(pivot);
        if (glm::distance(reached, wanted) < 0.5f + range * 0.002f) return laying;
        const float turn = std::clamp(wrap_degrees(yaw_of(wanted) - yaw_of(reached)), -25.0f, 25.0f);
        laying.aim.yaw = wrap_degrees(laying.aim.yaw + turn);
        laying.power *= std::sqrt(std::clamp(range / std::max(glm::length(reached), 1.0f), 0.5f, 2.0f));
    }
    return std::nullopt;
}

std::optional<Hit> first_obstacle(const World& world, glm::vec3 pivot, Laying laying, const Air& air, float height) {
    const Shot shot = shot_from(pivot, laying);
    std::optional<Hit> hit = world.cast({pivot, shot.origin});
    if (!hit) follow(shot, air, height, [&](const Segment& stride) { return (hit = world.cast(stride)).has_value(); });
    return hit;
}

std::optional<ArcTrace> trace_arc(const World& world, glm::vec3 shooter, glm::vec3 target, float pitch, float gravity) {
    const glm::vec3 from = Tank{.position = shooter}.pivot();
    const OrientedBox box = Tank{.position = target}.box();
    const glm::vec3 way = box.center - from;
    const float run = glm::length(glm::vec2(way));
    const glm::vec2 barrel = heading_vector(pitch);
    // How far the shell falls below the barrel's line by the time that it arrives.
    const float drop = run * barrel.y / barrel.x - way.z;
    if (drop <= 0) return std::nullopt;
    const float speed = run * std::sqrt(gravity / (2 * drop)) / barrel.x;
    if (speed > most_power(world, {gravity})) return std::nullopt;

    constexpr int pieces = 48;
    Segment piece{from, from};
    for (int index = 1; index <= pieces; ++index) {
        const float share = static_cast<float>(index) / pieces;
        piece = {piece.to, from + way * share + glm::vec3(0, 0, drop * share * (1 - share))};
        const auto obstacle = world.cast(piece);
        if (const auto contact = cast(piece, box); contact && (!obstacle || contact->t <= obstacle->t)) break;
        if (obstacle) return ArcTrace{obstacle};
    }
    return ArcTrace{};
}

bool arc_is_clear(const World& world, glm::vec3 shooter, glm::vec3 target, float pitch, float gravity) {
    const auto arc = trace_arc(world, shooter, target, pitch, gravity);
    return arc && !arc->obstacle;
}

bool can_hit(const World& world, glm::vec3 shooter, glm::vec3 target, float gravity) {
    // From 45 degrees outwards, since most shots are found there.
    for (int step = 0; step < 150; ++step) {
        const auto pitch = static_cast<float>(step % 2 == 0 ? 45 + step / 2 : 44 - step / 2);
        if (pitch < barrel_pitches.high && arc_is_clear(world, shooter, target, pitch, gravity)) return true;
    }
    return false;
}

}  // namespace scorchcore::artillery
