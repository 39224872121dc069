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
        : position(foot), forward(facing), ramp(ramp_gradient(world, foot, facing)) {
        /// Metres by which a corner may press into the ground.
        constexpr float give = 0.25f;
        const glm::vec2 along = facing * tank_half_size.x;
        const glm::vec2 across = left_of(facing) * tank_half_size.y;
        const auto height_at = [&](glm::vec2 offset) { return ground_height(world, glm::vec2(foot) + offset); };
        const float nose = height_at(along);
        const float tail = height_at(-along);
        rise = nose - tail;
        const glm::vec2 left(height_at(along + across), height_at(across - along));
        const glm::vec2 right(height_at(along - across), height_at(-along - across));
        tilt = (left.x + left.y - right.x - right.y) / 2;
        const float diagonal = std::max(left.x + right.y, left.y + right.x) / 2;
        ground = std::max({height_at({0, 0}), (nose + tail) / 2, diagonal - give});
    }

    glm::vec3 position;
    glm::vec2 forward;
    float rise;      ///< Of the ground, from its tail to its nose.
    float tilt;      ///< The same from its right side to its left.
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
glm::mat3 pose_of(const Footing& footing, float height) {
    const bool on_ground = height < footing.ground + 0.01f;
    const glm::vec2 side = left_of(footing.forward) * tank_half_size.y;
    const float rise = on_ground ? footing.rise : 2 * tank_half_size.x * glm::dot(footing.ramp, footing.forward);
    const float tilt = on_ground ? footing.tilt : 2 * glm::dot(footing.ramp, side);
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

/// Carries a tank that has jumped or been thrown a tick further, until it meets something.
void carry(const World& world, Tank& tank) {
    if (tank.drift != glm::vec2(0)) {
        Tank moved = tank;
        moved.position += glm::vec3(tank.drift * tick_seconds, 0);
        if (tank_fits(world, moved.position, tank.heading) && ground_support(world, moved) < tank.position.z + ledge) {
            tank.position = moved.position;
        } else if (tank.fall_speed >= 0) {
            tank.drift = {0, 0};
        }
    }
    const glm::vec3 risen = tank.position - world_up * (tank.fall_speed * tick_seconds);
    if (tank.fall_speed < 0 && !tank_fits(world, risen, tank.heading)) tank.fall_speed = 0;
}

/// Slides a tank off any other that it has come down on.
void part_from_others(State& state, Tank& tank) {
    for (const Player& player : state.players) {
        const glm::vec3 gap = tank.position - player.tank.position;
        if (&player.tank == &tank || !player.tank.alive() || glm::length(gap) >= apart) continue;
        const float bearing = yaw_of(unit_or(glm::vec2(gap), -heading_vector(tank.heading)));
        for (const float turn : {0.0f, 60.0f, -60.0f, 120.0f, -120.0f, 180.0f}) {
            Tank moved = tank;
            moved.position = {glm::vec2(player.tank.position) + heading_vector(bearing + turn) * apart,
                              tank.position.z};
            moved.position.z = std::max(moved.position.z, ground_support(state.world, moved));
            if (!tank_fits(state.world, moved.position, tank.heading)) continue;
            tank.position = moved.position;
            break;
        }
    }
}

/// Lets a tank slip a tick further down the wall of a crater. False once it lies flat enough, or can go no lower.
bool slide(const State& state, Tank& tank) {
    constexpr float steady_tilt = 0.94f;  ///< The cosine of 20 degrees.
    constexpr float stride = 4.5f * tick_seconds;
    if (tank.axes[2].z > steady_tilt || is_on_solid(state.world, tank)) return false;
    const float downhill = yaw_of(tank.axes[2]);
    for (const float turn : {0.0f, 50.0f, -50.0f}) {
        Tank moved = tank;
        moved.position += glm::vec3(heading_vector(downhill + turn) * stride, 0);
        if (ground_support(state.world, moved) > tank.position.z - stride / 10 || !may_move(state, tank, moved))
            continue;
        tank.position = moved.position;
        return true;
    }
    return false;
}

/// Who is credited with a tank's fall: whoever's turn it is or, where all fire at once, whose shot landed nearest.
int cause_of_fall(const Step& step, const Tank& tank) {
    if (step.config.setup.turns == TurnOrder::sequential) return step.state.turn;
    int cause = -1;
    float nearest = std::numeric_limits<float>::max();
    for (int seat = 0; seat < std::ssize(step.state.players); ++seat) {
        const Player& player = step.state.players[seat];
        const float distance = glm::distance(player.shot.impact, tank.position);
        if (player.shot_stage != ShotStage::landed || distance >= nearest) continue;
        nearest = distance;
        cause = seat;
    }
    return cause;
}

void fall(Step& step, int index, float floor) {
    Player& player = step.state.players[index];
    Tank& tank = player.tank;
    const bool dropping = step.state.phase == Phase::dropping;
    const bool harmless = dropping || tank.jumping;
    const float safe_fall = step.rules.safe_fall * kind_of(step.rules, player).safe_fall;
    if (!harmless && !tank.parachute_open && tank.alive() && tank.fall_speed >= 0 && tank.fell_from - floor > safe_fall)
        tank.parachute_open = spend_item(step.rules, player, parachute).has_value();
    tank.fall_speed += std::max(step.state.gravity, dropping ? 45.0f : 0) * tick_seconds;
    if (tank.parachute_open) tank.fall_speed = std::min(tank.fall_speed, step.rules.items[parachute].amount);
    tank.position.z -= tank.fall_speed * tick_seconds;
    if (tank.fall_speed < 0) {
        tank.position.z = std::max(tank.position.z, floor);
        tank.fell_from = std::max(tank.fell_from, tank.position.z);
        return;
    }
    if (tank.position.z > floor) return;

    tank.position.z = floor;
    tank.airborne = false;
    if (std::exchange(tank.drift, {0, 0}) != glm::vec2(0) || tank.jumping) part_from_others(step.state, tank);
    tank.jumping = false;
    tank.sliding = !dropping;
    step.events.push_back({EventType::tank_landed, tank.position, std::exchange(tank.fall_speed, 0.0f), index});
    const float excess = tank.fell_from - floor - safe_fall;
    if (!std::exchange(tank.parachute_open, false) && !harmless && excess > 0)
        damage_tank(step, index, excess * step.rules.fall_damage, cause_of_fall(step, tank));
}

}  // namespace

void drive_tank(Step& step, int seat, const Input& input) {
    /// Metres of fuel for a degree of turning.
    constexpr float fuel_a_degree = 0.04f;
    Tank& tank = step.state.players[seat].tank;
    if (tank.airborne || tank.buried() || tank.fuel <= 0 || (input.drive == 0 && input.steer == 0)) return;
    tank.position.z += std::exchange(tank.cover, 0.0f);
    const float pace = kind_of(step.rules, step.state.players[seat]).speed * tick_seconds;
    const float turn = std::clamp(input.steer, -1.0f, 1.0f) * step.rules.turn * pace;
    Tank moved = tank;
    moved.heading = wrap_degrees(tank.heading + turn);
    if (turn != 0 && may_move(step.state, tank, moved)) {
        tank.heading = moved.heading;
        tank.fuel = std::max(tank.fuel - std::abs(turn) * fuel_a_degree, 0.0f);
    }
    const float distance =
        std::clamp(std::clamp(input.drive, -1.0f, 1.0f) * step.rules.speed * pace, -tank.fuel, tank.fuel);
    moved = tank;
    moved.position += glm::vec3(heading_vector(tank.heading) * distance, 0);
    if (distance != 0 && may_move(step.state, tank, moved)) {
        tank.position = moved.position;
        tank.fuel -= std::abs(distance);
        tank.driven += distance;
    }
}

void launch_tank(Tank& tank, glm::vec3 velocity) {
    if (tank.buried()) return;
    tank.position.z += std::exchange(tank.cover, 0.0f);
    if (!std::exchange(tank.airborne, true)) tank.fell_from = tank.position.z;
    tank.drift = velocity;
    tank.fall_speed = -velocity.z;
}

void bury_tanks(State& state) {
    for (Player& player : state.players) {
        Tank& tank = player.tank;
        if (!tank.airborne) tank.cover = std::max(ground_support(state.world, tank) - tank.position.z, 0.0f);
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
    bool any_moving = false;
    for (int index = 0; index < std::ssize(step.state.players); ++index) {
        Tank& tank = step.state.players[index].tank;
        if (tank.airborne) carry(step.state.world, tank);
        tank.sliding = tank.sliding && (tank.airborne || (tank.cover == 0 && slide(step.state, tank)));
        const Footing footing(step.state.world, tank);
        if (tank.cover > 0) tank.cover = std::max(footing.ground - tank.position.z, 0.0f);
        if (tank.cover > 0) continue;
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
        if (!tank.airborne) tank.axes = pose_of(footing, tank.position.z);
        any_moving |= tank.airborne || tank.sliding;
    }
    return any_moving;
}

void teleport_tank(State& state, int seat, glm::vec3 position) {
    const World& world = state.world;
    Tank& tank = state.players[seat].tank;
    position.z = std::max(position.z, ground_height(world, position));
    tank.position =
        tank_fits(world, position, tank.heading) ? position : free_place_near(world, {position, tank_half_size.x, 3});
    part_from_others(state, tank);
    const Footing footing(world, tank);
    const float floor = support_height(world, footing);
    tank.airborne = tank.position.z > floor + ledge;
    tank.parachute_open = false;
    tank.fall_speed = tank.cover = 0;
    tank.drift = {0, 0};
    tank.fell_from = floor;
    if (!tank.airborne) tank.position.z = floor;
    tank.axes = pose_of(footing, tank.position.z);
}

}  // namespace scorchcore::artillery
