#include "game/artillery/step.hpp"
#include "game/world/body.hpp"

namespace scorchcore::artillery {
namespace {

/// Metres: the ledge that a tank drives onto, and the drop that it follows without leaving the ground.
constexpr float ledge = 0.6f;
constexpr float steepest_climb = 1.1f;  ///< Rise over run.
constexpr float apart = 2 * 3.45f;      ///< Between the middles of two tanks, whichever way they face.

/// Against solids a tank is two cylinders, fore and aft, which clear the ledges that it can mount.
std::array<Cylinder, 2> hull_of(glm::vec3 position, float heading) {
    const glm::vec3 along(heading_vector(heading) * (tank_half_size.x - tank_half_size.y), 0);
    const glm::vec3 foot = position + glm::vec3(0, 0, ledge);
    return {{{foot + along, tank_half_size.y, 2}, {foot - along, tank_half_size.y, 2}}};
}

float ground_support(const World& world, const Tank& tank) {
    const glm::vec2 middle(tank.position);
    const glm::vec2 nose = heading_vector(tank.heading) * tank_half_size.x;
    return std::max(ground_height(world, middle),
                    (ground_height(world, middle + nose) + ground_height(world, middle - nose)) / 2);
}

/// Both tangents lie on a height field, so their cross product always points up.
glm::mat3 pose_of(const World& world, const Tank& tank) {
    const glm::vec2 middle(tank.position);
    const bool on_ground = tank.position.z < ground_support(world, tank) + 0.01f;
    const auto tangent = [&](glm::vec2 reach) {
        const float rise = on_ground ? ground_height(world, middle + reach) - ground_height(world, middle - reach) : 0;
        return glm::normalize(glm::vec3(reach, rise / 2));
    };
    const glm::vec3 forward = tangent(heading_vector(tank.heading) * tank_half_size.x);
    const glm::vec3 up =
        glm::normalize(glm::cross(forward, tangent(left_of(heading_vector(tank.heading)) * tank_half_size.y)));
    return {forward, glm::cross(up, forward), up};
}

/// The height of what holds a tank up: the ground, or a roof or a prop under it.
float support_height(const World& world, const Tank& tank) {
    float height = ground_support(world, tank);
    for (const Cylinder& part : hull_of(tank.position, tank.heading)) {
        const float floor = headroom(world, part).low;
        if (floor > ground_height(world, part.foot) && floor <= part.foot.z) height = std::max(height, floor);
    }
    return height;
}

bool tank_fits(const World& world, glm::vec3 position, float heading) {
    for (Cylinder part : hull_of(position, heading)) {
        part.foot.z = std::max(part.foot.z, ground_height(world, part.foot));
        if (!is_free(world, part)) return false;
    }
    return true;
}

bool may_move(const State& state, const Tank& from, const Tank& to) {
    const World& world = state.world;
    const float run = glm::distance(glm::vec2(from.position), glm::vec2(to.position));
    if (run > 0 &&
        ground_support(world, to) - std::max(ground_support(world, from), from.position.z) > steepest_climb * run)
        return false;
    const float depth = world.terrain().height_at(to.position);
    if (world.water() && depth < *world.water() - wading_depth && depth < world.terrain().height_at(from.position))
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
    int& parachutes = player.stock[step.rules.ware_of(parachute)];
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

bool settle_tanks(Step& step) {
    bool any_airborne = false;
    for (int index = 0; index < std::ssize(step.state.players); ++index) {
        Tank& tank = step.state.players[index].tank;
        const float floor = support_height(step.state.world, tank);
        if (!tank.airborne && tank.position.z > floor + ledge) {
            tank.airborne = true;
            tank.fell_from = tank.position.z;
        }
        if (tank.airborne) {
            fall(step, index, floor);
        } else {
            tank.position.z = floor;
        }
        if (!tank.airborne) tank.axes = pose_of(step.state.world, tank);
        any_airborne |= tank.airborne;
    }
    return any_airborne;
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
    if (by < 0 || are_allies(step.contest.setup, by, victim)) return;
    Player& dealer = step.state.players[by];
    dealer.damage_dealt += lost;
    pay(dealer, static_cast<int>(lost * static_cast<float>(step.rules.cash_per_damage)));
    dealer.kills += tank.alive() ? 0 : 1;
}

}  // namespace scorchcore::artillery
