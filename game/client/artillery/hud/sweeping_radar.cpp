#include "game/client/artillery/hud/match_hud.hpp"
#include "game/world/terrain_layers.hpp"

namespace scorchcore::client {
namespace {

constexpr float sweep_rate = 120;  ///< Degrees a second.
constexpr int rings = 13;
constexpr int sectors = 44;

/// The share of a turn since the sweeper passed a bearing.
float since_swept(float bearing, float sweeper) {
    return glm::fract((sweeper - bearing) / 360);
}

/// As on a map: tinted by elevation, and shaded by slope.
glm::vec3 map_color(const World& world, glm::vec2 point, bool has_ruins) {
    constexpr std::array<glm::vec3, 4> tints{
        {{0.1f, 0.24f, 0.14f}, {0.27f, 0.42f, 0.2f}, {0.56f, 0.5f, 0.32f}, {0.86f, 0.84f, 0.78f}}};
    const Terrain& terrain = world.terrain();
    const float height = terrain.height_at(point);
    if (!contains(world.bounds(), {point, height})) return glm::vec3(0.04f);
    if (has_ruins) {
        const std::optional<Hit> top = world.cast({{point, height + 30}, {point, height}});
        if (top && top->surface == Surface::rubble) return {0.36f, 0.25f, 0.18f};
    }
    if (!world.solids().empty() && !world.in_sight({point, height + 2}, {point, height + 30}))
        return {0.6f, 0.62f, 0.68f};
    if (world.water().reaches({point, height})) return {0.06f, 0.17f, 0.34f};
    const float share = (height - terrain.lowest()) / std::max(terrain.highest() - terrain.lowest(), 20.0f);
    glm::vec3 color(0);
    for (int tint = 0; tint < std::ssize(tints); ++tint)
        color += tints.at(tint) * layer_weight(tint, tints.size(), share);
    return color * std::clamp(1 + (height - terrain.height_at(point + glm::vec2(-4, 4))) * 0.09f, 0.6f, 1.3f);
}

}  // namespace

float blip_opacity(float bearing, float sweeper) {
    return std::clamp(2.6f - 3.2f * since_swept(bearing, sweeper), 0.0f, 1.0f);
}

void draw_sweeping_radar(const MatchView& view, Hud& hud, const Frame& frame) {
    const artillery::State& state = view.state;
    const glm::vec3 color = view.acting_player().color;
    const glm::vec2 middle = hud.size() - (radar_radius + hud_margin);
    const glm::vec2 here(view.tank().position);
    float range = 120;
    for (const artillery::Player& player : state.players) {
        if (player.tank.alive()) range = std::max(range, 1.12f * glm::distance(here, glm::vec2(player.tank.position)));
    }
    // Bearings run clockwise from the camera's direction, which is up.
    const float yaw = hud.camera().yaw;
    const auto on_disc = [&](float bearing, float share) {
        return middle + heading_vector(bearing - 90) * (share * radar_radius);
    };
    const float sweeper = std::fmod(view.seconds_since(0, frame) * sweep_rate, 360.0f);

    // The grid keeps to the land, so that the map does not shimmer as the camera turns.
    const bool has_ruins = state.destruction && !state.destruction->removed.empty();
    std::vector<Hud::Corner> map;
    for (int ring = 0; ring <= rings; ++ring) {
        for (int sector = 0; sector <= sectors; ++sector) {
            const float heading = 360.0f * static_cast<float>(sector) / sectors;
            const float share = static_cast<float>(ring) / rings;
            const glm::vec3 ground =
                map_color(state.world, here + heading_vector(heading) * (range * share), has_ruins);
            map.push_back({on_disc(yaw - heading, share), to_color(ground, 0.85f)});
        }
    }
    hud.grid(map, sectors + 1);
    std::vector<Hud::Corner> trail;
    for (int step = 0; step <= 12; ++step) {
        const float faded = static_cast<float>(step) / 12;
        const ImU32 glow = to_color(color, 0.5f * (1 - faded) * (1 - faded));
        trail.insert(trail.end(), {{middle, glow}, {on_disc(sweeper - 100 * faded, 1), glow}});
    }
    hud.grid(trail, 2);
    hud.arc(middle, radar_radius / 2, 0, 360, to_color(color, 0.3f), 1);
    hud.line(middle, on_disc(sweeper, 1), to_color(color), 1.5f);
    hud.line(middle, on_disc(yaw - view.tank().aim.yaw, 1), to_color(glm::vec3(1), 0.55f), 1);
    hud.arc(middle, radar_radius, 0, 360, to_color(color), 2);
    hud.text(on_disc(yaw - 90, 0.88f), Hud::center, 13, theme::text, "N");

    for (int index = 0; index < std::ssize(state.players); ++index) {
        if (!state.players[index].tank.alive() || index == view.seat()) continue;
        const glm::vec2 offset = glm::vec2(state.players[index].tank.position) - here;
        const float bearing = yaw - yaw_of(offset);
        const float opacity = blip_opacity(bearing, sweeper);
        hud.disc(on_disc(bearing, glm::length(offset) / range), 6, to_color({}, opacity));
        hud.disc(on_disc(bearing, glm::length(offset) / range), 4.5f,
                 to_color(view.config.setup.players[index].color, opacity));
    }
    const glm::vec2 nose = heading_vector(yaw - view.tank().heading - 90);
    hud.arrow(middle + nose * 7.0f, nose, 11, theme::text);
}

}  // namespace scorchcore::client
