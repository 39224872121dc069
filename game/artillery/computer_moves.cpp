// Where a computer drives or jumps: out of the water, out from behind a tower, or away from a near miss.

#include "game/artillery/computer.hpp"
#include "game/world/body.hpp"

namespace scorchcore::artillery {
namespace {

/// How far a tank could drive straight along a heading, as far as it can tell, up to `most` metres.
glm::vec3 drive_as_far_as(const State& state, const Tank& tank, float heading, float most) {
    constexpr float stride = 3;
    const World& world = state.world;
    glm::vec3 place = tank.position;
    // On a deck or a roof it keeps its height, and stops at the brink when it gets there.
    const bool on_ground = place.z < ground_height(world, place) + 1;
    for (int strides = 1; static_cast<float>(strides) * stride <= most; ++strides) {
        const glm::vec2 next = glm::vec2(place) + heading_vector(heading) * stride;
        const glm::vec3 foot(next, on_ground ? ground_height(world, next) : place.z);
        const bool sinks = is_drowning(state, {.position = foot}) && !is_drowning(state, {.position = place});
        if (std::abs(foot.z - place.z) > stride * 0.9f || sinks ||
            !is_free(world, {foot + world_up * 0.7f, tank_half_size.y + 0.5f, 2}))
            break;
        place = foot;
    }
    return place;
}

/// Higher for a dry place with a flat shot at its target.
float merit_of(const Gunner& gunner, glm::vec3 place) {
    if (is_drowning(gunner.step.state, {.position = place})) return -200;
    const auto pitch = clear_pitch(gunner, place, gunner.target().position);
    // With no shot from anywhere, nearer is better.
    if (!pitch) return -100 - glm::distance(place, gunner.target().position) * 0.5f / 10;
    return -std::max(*pitch, 55.0f);
}

bool plan_jump(Gunner& gunner, float merit_to_beat) {
    constexpr float pitch = 62;
    const State& state = gunner.step.state;
    const auto jet = held_item(gunner.step.rules, gunner.player, jump_jet);
    if (!jet || !can_use(gunner.step.rules, gunner.player, *jet)) return false;
    const Tank& tank = gunner.player.tank;
    const float speed = std::clamp(gunner.step.rules.items[*jet].amount, least_power, 60.0f);
    bool found = false;
    for (int way = 0; way < 8; ++way) {
        const Laying jump{{wrap_degrees(45 * static_cast<float>(way)), pitch}, speed};
        const auto landing =
            first_obstacle(state.world, tank.position + world_up, jump, {state.gravity}, state.world.bounds().min.z);
        if (!landing || landing->normal.z < 0.8f || landing->surface == Surface::barrier) continue;
        const float merit = merit_of(gunner, landing->point);
        if (merit <= merit_to_beat) continue;
        merit_to_beat = merit;
        gunner.plan.aim = jump.aim;
        gunner.plan.power = jump.power;
        found = true;
    }
    if (found) gunner.plan.stage = ShotPlan::Stage::jumping;
    return found;
}

}  // namespace

bool plan_move(Gunner& gunner) {
    constexpr float dodge_length = 16;
    /// The merit by which a place must be better than the present one, to be worth the way.
    constexpr float least_gain = 0.5f;
    State& state = gunner.step.state;
    const Tank& tank = gunner.player.tank;
    if (tank.buried()) return false;
    const float here = merit_of(gunner, tank.position);
    const bool is_stranded = here < -awkward_pitch;
    if (!is_stranded && !gunner.plan.restless) return false;

    const float reach = std::min(tank.fuel * 0.9f, is_stranded ? 45 : dodge_length);
    float best = gunner.plan.restless ? here - 8 : here + least_gain;
    std::optional<glm::vec3> goal;
    const float veer = state.random.between(-20, 20);
    // Straight ahead and straight back come first, since they need no turning.
    for (const float turn :
         {0.0f, 180.0f, 30.0f, -30.0f, 150.0f, -150.0f, 60.0f, -60.0f, 120.0f, -120.0f, 90.0f, -90.0f}) {
        for (const float share : {1.0f, 0.5f}) {
            if (!is_stranded && (goal || share < 1)) break;
            const glm::vec3 place = drive_as_far_as(state, tank, tank.heading + veer + turn, reach * share);
            const float merit = glm::distance(place, tank.position) < 5 ? best : merit_of(gunner, place);
            if (merit <= best) continue;
            best = merit;
            goal = place;
        }
    }
    if ((best < -awkward_pitch || !goal) && plan_jump(gunner, best)) return true;
    if (!goal) return false;
    gunner.plan.goal = *goal;
    gunner.plan.fuel_was = -1;
    gunner.plan.stage = ShotPlan::Stage::driving;
    return true;
}

std::optional<Input> drive_to_goal(Gunner& gunner) {
    constexpr float straight_enough = 12;
    Tank tank = gunner.player.tank;
    const glm::vec2 way = gunner.plan.goal - glm::vec2(tank.position);
    const bool reverses = std::abs(wrap_degrees(yaw_of(way) - tank.heading)) > 90;
    if (reverses) tank.heading += 180;
    const float turn = wrap_degrees(yaw_of(way) - tank.heading);
    const bool drives = std::abs(turn) < straight_enough;
    if (std::exchange(gunner.plan.fuel_was, tank.fuel) == tank.fuel || glm::length(way) < 1.5f ||
        (drives && is_at_brink(gunner.step.state.world, tank)))
        return std::nullopt;
    return Input{.drive = !drives    ? 0.0f
                          : reverses ? -1.0f
                                     : 1.0f,
                 .steer = std::abs(turn) < 1 ? 0 : std::clamp(turn / 3, -1.0f, 1.0f)};
}

}  // namespace scorchcore::artillery
