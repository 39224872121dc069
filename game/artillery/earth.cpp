// What digging does in play: it buries tanks, and lets water in.

#include "game/artillery/step.hpp"
#include "game/world/body.hpp"

namespace scorchcore::artillery {
namespace {

/// The level to which water at its rim fills a crater. Any more would spill over the lowest of its dry banks.
std::optional<float> flood_level(const State& state, const Dig& sphere) {
    constexpr int spokes = 24;
    const Terrain& terrain = state.world.terrain();
    std::optional<float> inflow;
    float spillway = std::numeric_limits<float>::max();
    for (int spoke = 0; spoke < spokes; ++spoke) {
        const glm::vec2 rim =
            glm::vec2(sphere.center) + heading_vector(static_cast<float>(spoke) * 360 / spokes) * sphere.radius;
        const float ground = terrain.height_at(rim);
        if (const auto water = water_level(state, rim); water > ground) {
            inflow = std::max(inflow, water);
        } else {
            spillway = std::min(spillway, ground);
        }
    }
    if (!inflow) return std::nullopt;
    const float level = std::min(*inflow, spillway);
    return level > terrain.height_at(sphere.center) ? std::optional(level) : std::nullopt;
}

/// The sea is everywhere, and needs no pond.
bool is_sea_level(const State& state, float level) {
    const auto& terrain = state.field->level.terrain;
    return terrain && terrain->water && level <= static_cast<float>(*terrain->water);
}

}  // namespace

std::optional<float> water_level(const State& state, glm::vec2 point) {
    std::optional<float> level = state.world.water().at(point);
    for (const Pond& pond : state.ponds) {
        if (glm::distance(pond.center, point) < pond.radius) level = std::max(level, std::optional(pond.level));
    }
    return level;
}

bool is_drowning(const State& state, const Tank& tank) {
    // A tank wades up to `wading_depth` by itself, and skims at that depth over anything deeper.
    constexpr float margin = 0.2f;
    const auto water = water_level(state, tank.position);
    return water && tank.position.z < *water - wading_depth + margin &&
           state.world.terrain().height_at(tank.position) < *water - wading_depth - margin;
}

void change_ground(State& state, const Dig& sphere) {
    dig(state.world.terrain(), *state.field, sphere);
    state.digs.push_back(sphere);
    if (sphere.adds) return;
    if (const auto level = flood_level(state, sphere); level && !is_sea_level(state, *level))
        state.ponds.push_back({sphere.center, sphere.radius, *level});
}

void dig(State& state, const Dig& sphere) {
    change_ground(state, sphere);
    if (sphere.adds) bury_tanks(state);
}

void dig_out(Step& step, int seat, float radius) {
    Tank& tank = step.state.players[seat].tank;
    dig(step.state, {.center = tank.position, .radius = radius, .levels = true});
    tank.cover = 0;
    blast_level(step, {tank.position, 0, 0, seat}, radius);
    step.events.push_back({EventType::dug_out, tank.position, radius, seat});
}

}  // namespace scorchcore::artillery
