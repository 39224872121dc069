#include "game/artillery/ramps.hpp"
#include "game/artillery/step.hpp"
#include "game/world/body.hpp"

namespace scorchcore::artillery {
namespace {

/// Metres: the ledge that a tank drives onto, and the drop that it follows without leaving the ground.
constexpr float ledge = 0.6f;
constexpr float steepest_climb = 1.1f;  ///< Rise over run.
constexpr float apart = 2 * 3.45f;      ///< Between the middles of two tanks, whichever way they face.

/// Where a tank stands and the way that it faces, which every look at the ground under it needs.
struct Footing {
    explicit Footing(const World& world, const Tank& tank)
        : Footing(world, tank.position, heading_vector(tank.heading)) {}

    Footing(const World& world, glm::vec3 foot, glm::vec2 facing)
        : position(foot),
          forward(facing),
          nose_ground(ground_height(world, glm::vec2(foot) + facing * tank_half_size.x)),
          tail_ground(ground_height(world, glm::vec2(foot) - facing * tank_half_size.x)),
          ground(std::max(ground_height(world, foot), (nose_ground + tail_ground) / 2)),
          ramp(ramp_gradient(world, foot, facing)) {}

    glm::vec3 position;
    glm::vec2 forward;
    float nose_ground;
    float tail_ground;
    float ground;    ///< The height at which the ground alone holds it up: under its middle, or across a dip.
    glm::vec2 ramp;  ///< The gradient of a sloping solid that it is on.
};

/// How far a ramp rises from under a tank's middle to the highest point under a cylinder of its hull at `offset`.
float ramp_rise(glm::vec2 ramp, glm::vec2 offset) {
    return glm::dot(ramp, offset) + glm::length(ramp) * tank_half_size.y;
}

/// Against solids a tank is two cylinders, fore and aft, which clear the ramp that it is on and the ledges that it can
/// mount.
std::array<Cylinder, 2> hull_of(glm::vec3 position, glm::vec2 forward, glm::vec2 ramp) {
    const auto part_at = [&](glm::vec2 offset) {
        return Cylinder{position + glm::vec3(offset, ledge + ramp_rise(ramp, offset)), tank_half_size.y, 2};
    };
    const glm::vec2 along = forward * (tank_half_size.x - tank_half_size.y);
    return {part_at(along), part_at(-along)};
}

float ground_support(const World& world, const Tank& tank) {
    return Footing(world, tank).ground;
}

/// The hull's axes when its underside is at `height`. Both tangents lie on a height field, so their cross product
/// always points up.
glm::mat3 pose_of(const World& world, const Footing& footing, float height) {
    const bool on_ground = height < footing.ground + 0.01f;
    const glm::vec2 middle(footing.position);
    const glm::vec2 side = left_of(footing.forward) * tank_half_size.y;
    const float rise = on_ground ? footing.nose_ground - footing.tail_ground
                                 : 2 * tank_half_size.x * glm::dot(footing.ramp, footing.forward);
    const float tilt = on_ground ? ground_height(world, middle + side) - ground_height(world, middle - side)
                                 : 2 * glm::dot(footing.ramp, side);
    const glm::vec3 forward = glm::normalize(glm::vec3(footing.forward * tank_half_size.x, rise / 2));
    const glm::vec3 up = glm::normalize(glm::cross(forward, glm::normalize(glm::vec3(side, tilt / 2))));
    return {forward, glm::cross(up, forward), up};
}

/// The height of what holds a tank up: the ground, or a roof or a prop under it.
float support_height(const World& world, const Footing& footing) {
    float height = footing.ground;
    for (const Cylinder& part : hull_of(footing.position, footing.forward, footing.ramp)) {
        const float floor = headroom(world, part).low;
        if (floor > ground_height(world, part.foot) && floor <= part.foot.z)
            height = std::max(height, floor - ramp_rise(footing.ramp, glm::vec2(part.foot - footing.position)));
    }
    return height;
}

bool tank_fits(const World& world, glm::vec3 position, float heading) {
    const glm::vec2 forward = heading_vector(heading);
    for (Cylinder part : hull_of(position, forward, ramp_gradient(world, position, forward))) {
        part.foot.z = std::max(part.foot.z, ground_height(world, part.foot));
        if (!is_free(world, part)) return false;
    }
    return true;
}

/// Whether a solid holds it above the ground.
bool is_on_solid(const World& world, const Tank& tank) {
    const Footing footing(world, tank);
    const float floor = support_height(world, footing);
    return floor > footing.ground && floor >= tank.position.z - ledge;
}

bool may_move(const State& state, const Tank& from, const Tank& to) {
    const World& world = state.world;
    const float run = glm::distance(glm::vec2(from.position), glm::vec2(to.position));
    if (run > 0 &&
        ground_support(world, to) - std::max(ground_support(world, from), from.position.z) > steepest_climb * run)
        return false;
    const float depth = world.terrain().height_at(to.position);
    if (world.water().reaches({glm::vec2(to.position), depth}, -wading_depth) && !is_on_solid(world, to) &&
        (depth < world.terrain().height_at(from.position) || is_on_solid(world, from)))
        return false;
    for (const Player& player : state.players) {
        const Tank& other = player.tank;
        const float distance = glm::distance(glm::vec2(other.position), glm::vec2(to.position));
        const bool nearer = distance < glm::distance(glm::vec2(other.position), glm::vec2(from.position));
        const bool level = std::abs(other.position.z - to.position.z) < apart;
        if (&other != &from && other.alive() && distance < apart && nearer && level) return false;
    }
    if (tank_fits(world, to.position, to.heading)) return true;
    // One that a spawn or a fall left touching a wall may still drive off it.
    return !tank_fits(world, from.position, from.heading) &&
           is_free(world, {to.position + glm::vec3(0, 0, ledge), 0.5f, 2});
}

void fall(Step& step, int index, float floor) {
    Player& player = step.state.players[index];
    Tank& tank = player.tank;
    const bool harmless = step.state.phase == Phase::dropping;
    int& parachutes = player.stock[step.rules.product_of(parachute)];
    if (!harmless && !tank.parachute_open && tank.alive() && parachutes > 0 &&
        tank.fell_from - floor > step.rules.safe_fall) {
        --parachutes;
        tank.parachute_open = true;
    }
    tank.fall_speed += std::max(step.state.gravity, harmless ? 45.0f : 0) * tick_seconds;
    if (tank.parachute_open) tank.fall_speed = std::min(tank.fall_speed, step.rules.items[parachute].amount);
    tank.position.z -= tank.fall_speed * tick_seconds;
    if (tank.position.z > floor) return;

    tank.position.z = floor;
    tank.airborne = false;
    step.events.push_back({EventType::tank_landed, tank.position, std::exchange(tank.fall_speed, 0.0f), index});
    const float excess = tank.fell_from - floor - step.rules.safe_fall;
    if (!std::exchange(tank.parachute_open, false) && !harmless && excess > 0) {
        damage_tank(step, index, excess * step.rules.fall_damage, step.state.turn);
    }
}

}  // namespace

void drive_tank(Step& step, const Input& input) {
    /// Metres of fuel for a degree of turning.
    constexpr float fuel_a_degree = 0.04f;
    Tank& tank = step.state.tank();
    if (tank.airborne || tank.fuel <= 0) return;
    const float turn = std::clamp(input.steer, -1.0f, 1.0f) * step.rules.turn * tick_seconds;
    Tank moved = tank;
    moved.heading = wrap_degrees(tank.heading + turn);
    if (turn != 0 && may_move(step.state, tank, moved)) {
        tank.heading = moved.heading;
        tank.fuel = std::max(tank.fuel - std::abs(turn) * fuel_a_degree, 0.0f);
    }
    const float distance =
        std::clamp(std::clamp(input.drive, -1.0f, 1.0f) * step.rules.speed * tick_seconds, -tank.fuel, tank.fuel);
    moved = tank;
    moved.position += glm::vec3(heading_vector(tank.heading) * distance, 0);
    if (distance != 0 && may_move(step.state, tank, moved)) {
        tank.position = moved.position;
        tank.fuel -= std::abs(distance);
        tank.driven += distance;
    }
}

bool is_at_brink(const World& world, const Tank& tank) {
    if (!is_on_solid(world, tank)) return false;
    // As much as a ramp could fall or rise under half of its length, and a ledge.
    constexpr float drop = ledge + steepest_ramp * tank_half_size.x;
    const glm::vec3 nose = tank.position + glm::vec3(heading_vector(tank.heading) * tank_half_size.x, drop);
    return headroom(world, {nose, 0.1f, 0}).low < tank.position.z - drop;
}

void free_tank(const World& world, Tank& tank) {
    constexpr float highest_heap = 3;
    if (tank_fits(world, tank.position, tank.heading)) return;
    for (int lifts = 1; static_cast<float>(lifts) * ledge <= highest_heap; ++lifts) {
        const glm::vec3 lifted = tank.position + world_up * (static_cast<float>(lifts) * ledge);
        if (!tank_fits(world, lifted, tank.heading)) continue;
        tank.position = lifted;
        return;
    }
    tank.position = free_place_near(world, {tank.position, tank_half_size.x, 3});
}

bool settle_tanks(Step& step) {
    bool any_airborne = false;
    for (int index = 0; index < std::ssize(step.state.players); ++index) {
        Tank& tank = step.state.players[index].tank;
        const Footing footing(step.state.world, tank);
        const float floor = support_height(step.state.world, footing);
        if (!tank.airborne && tank.position.z > floor + ledge) {
            tank.airborne = true;
            tank.fell_from = tank.position.z;
        }
        if (tank.airborne) {
            fall(step, index, floor);
        } else {
            tank.position.z = floor;
        }
        if (!tank.airborne) tank.axes = pose_of(step.state.world, footing, tank.position.z);
        any_airborne |= tank.airborne;
    }
    return any_airborne;
}

void teleport_tank(State& state, glm::vec3 position) {
    const World& world = state.world;
    Tank& tank = state.tank();
    position.z = std::max(position.z, ground_height(world, position));
    tank.position =
        tank_fits(world, position, tank.heading) ? position : free_place_near(world, {position, tank_half_size.x, 3});
    const Footing footing(world, tank);
    const float floor = support_height(world, footing);
    tank.airborne = tank.position.z > floor + ledge;
    tank.parachute_open = false;
    tank.fall_speed = 0;
    tank.fell_from = floor;
    if (!tank.airborne) tank.position.z = floor;
    tank.axes = pose_of(world, footing, tank.position.z);
}

void damage_tank(Step& step, int victim, float damage, int by) {
    Tank& tank = step.state.players[victim].tank;
    if (!tank.alive() || damage <= 0) return;
    const float absorbed = std::min(tank.shield, damage);
    const float lost = std::min(tank.health, damage - absorbed);
    tank.shield -= absorbed;
    tank.health -= lost;
    step.events.push_back({EventType::tank_hit, tank.pivot(), absorbed + lost, victim});
    if (!tank.alive()) step.events.push_back({EventType::tank_destroyed, tank.pivot(), 0, victim});
    if (by < 0 || are_allies(step.config.setup, by, victim)) return;
    Player& dealer = step.state.players[by];
    dealer.damage_dealt += lost;
    pay(dealer, static_cast<int>(lost * static_cast<float>(step.rules.cash_per_damage)));
    dealer.kills += tank.alive() ? 0 : 1;
}

}  // namespace scorchcore::artillery
