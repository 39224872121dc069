#include "game/artillery/ballistics.hpp"

namespace scorchcore::artillery {
namespace {

float width_of(const World& world) {
    return glm::length(glm::vec2(world.bounds().max - world.bounds().min));
}

}  // namespace

Air air_of(const Rules& rules, const State& state) {
    if (state.wind_mode == WindMode::none) return {state.gravity};
    // Over a very large level the air is thinner, or no shell would cross it.
    const double drag = rules.drag * std::min(1.0, 900.0 / width_of(state.world));
    return {state.gravity, drag, state.wind};
}

glm::dvec3 fly_a_tick(glm::dvec3 position, glm::dvec3& velocity, const Air& air) {
    constexpr double time = 1.0 / ticks_per_second;
    const auto acceleration_at = [&](glm::dvec3 speed) {
        const glm::dvec3 through_air = speed - glm::dvec3(air.wind, 0);
        return glm::dvec3(0, 0, -air.gravity) - air.drag * glm::length(through_air) * through_air;
    };
    // Taken at the middle of the tick, which makes the error of the drag second order.
    const glm::dvec3 acceleration = acceleration_at(velocity + acceleration_at(velocity) * (time / 2));
    position += velocity * time + acceleration * (time * time / 2);
    velocity += acceleration * time;
    return position;
}

float most_power(const World& world, const Air& air) {
    const double width = width_of(world);
    const double enough = std::sqrt(air.gravity * width) * 1.25 * portable::exp(air.drag * width * 0.7);
    return static_cast<float>(std::max(std::ceil(enough / 10) * 10, 150.0));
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
