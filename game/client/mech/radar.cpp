#include "game/client/mech/radar.hpp"

#include "game/client/hud.hpp"
#include "game/world/polygon.hpp"

namespace scorchcore::client {
namespace {

/// Metres above or below the player at which the shading ends.
constexpr float height_range = 40;

float brightness_at(float height_above_player) {
    return std::clamp(0.5f + height_above_player / (2 * height_range), 0.0f, 1.0f);
}

/// The part of a convex shape within the disc, whose rim is taken as a polygon.
std::vector<glm::vec2> clip_to_disc(std::vector<glm::vec2> corners) {
    constexpr int sides = 36;
    if (std::all_of(corners.begin(), corners.end(), [](glm::vec2 corner) { return glm::length(corner) < 1; }))
        return corners;
    std::vector<glm::vec2> kept;
    for (int side = 0; side < sides && !corners.empty(); ++side) {
        const glm::vec2 outward = heading_vector(360.0f * static_cast<float>(side) / sides);
        glm::vec2 from = corners.back();
        for (const glm::vec2 to : corners) {
            const float from_beyond = glm::dot(from, outward) - 1;
            const float to_beyond = glm::dot(to, outward) - 1;
            if ((from_beyond > 0) != (to_beyond > 0))
                kept.push_back(glm::mix(from, to, from_beyond / (from_beyond - to_beyond)));
            if (to_beyond <= 0) kept.push_back(to);
            from = to;
        }
        corners.swap(kept);
        kept.clear();
    }
    return corners;
}

}  // namespace

RadarPicture Radar::scan(const mech::Arena& arena, const mech::State& state, glm::vec3 eye, float yaw) const {
    const World& world = *arena.world;
    const float range = arena.rules.radar_range;
    const glm::vec2 forward = heading_vector(yaw);
    const auto on_disc = [&](glm::vec2 point) {
        const glm::vec2 offset = (point - glm::vec2(eye)) / range;
        return -glm::vec2(glm::dot(offset, left_of(forward)), glm::dot(offset, forward));
    };
    RadarPicture picture;

    const glm::vec3 reach(range, range, world.bounds().max.z - world.bounds().min.z);
    world.grid().query(Aabb{eye - reach, eye + reach}, [&](Grid::Id id) {
        const Solid& solid = world.solids()[id];
        if (solid.surface != Surface::building) return;
        std::vector<glm::dvec2>& corners = triangles_[solid.source];
        if (corners.empty())
            corners = triangulate(level_.buildings[solid.source].footprint, level_.buildings[solid.source].holes);
        const float brightness = brightness_at(std::get<Prism>(solid.shape).heights.high - eye.z);
        for (std::size_t first = 0; first < corners.size(); first += 3) {
            auto patch =
                clip_to_disc({on_disc(corners[first]), on_disc(corners[first + 1]), on_disc(corners[first + 2])});
            if (!patch.empty()) picture.buildings.push_back({std::move(patch), brightness});
        }
    });
    std::sort(picture.buildings.begin(), picture.buildings.end(),
              [](const auto& a, const auto& b) { return a.brightness < b.brightness; });

    for (const mech::Enemy& enemy : state.enemies) {
        if (!enemy.alive()) continue;
        const glm::vec2 position = on_disc(enemy.position);
        picture.enemies.push_back({position / std::max(glm::length(position), 1.0f),
                                   brightness_at(enemy.position.z - eye.z), glm::length(position) <= 1,
                                   arena.rules.enemies[enemy.kind].behaviour});
    }

    const Aabb& box = world.bounds();
    const std::array<glm::vec2, 4> corners{{box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}}};
    for (std::size_t side = 0; side < corners.size(); ++side) {
        const glm::vec2 from = on_disc(corners[side]);
        const glm::vec2 along = on_disc(corners[(side + 1) % corners.size()]) - from;
        const float nearest = -glm::dot(from, along) / glm::dot(along, along);
        const float miss = glm::length(from + along * nearest);
        if (miss >= 1) continue;
        const float half_chord = std::sqrt(1 - miss * miss) / glm::length(along);
        picture.barrier.emplace_back(from + along * std::clamp(nearest - half_chord, 0.0f, 1.0f),
                                     from + along * std::clamp(nearest + half_chord, 0.0f, 1.0f));
    }
    picture.north = glm::normalize(on_disc(glm::vec2(eye) + glm::vec2(0, range)));
    return picture;
}

void draw_radar(const RadarPicture& picture, Hud& hud, glm::vec3 hud_color, glm::vec3 enemy_color) {
    constexpr float radius = 84;
    const glm::vec2 middle = hud.size() - (radius + 26);
    hud.disc(middle, radius + 1, theme::with_alpha(theme::backdrop, 0.78f));
    std::vector<glm::vec2> corners;
    for (const RadarPicture::Patch& patch : picture.buildings) {
        corners.clear();
        for (const glm::vec2 corner : patch.corners) corners.push_back(middle + corner * radius);
        hud.tile(corners, to_color(glm::vec3(0.2f + 0.75f * patch.brightness * patch.brightness)));
    }
    for (const auto& [from, to] : picture.barrier)
        hud.line(middle + from * radius, middle + to * radius, theme::with_alpha(theme::good, 0.7f), 1.5f);
    hud.arc(middle, radius / 2, 0, 360, to_color(hud_color, 0.2f), 1);
    hud.arc(middle, radius + 1, 0, 360, to_color(hud_color, 0.85f), 2);
    hud.arrow(middle + picture.north * (radius + 15), picture.north, 12, theme::good);

    for (const RadarPicture::Blip& blip : picture.enemies) {
        const ImU32 color = to_color(enemy_color * (0.45f + 0.8f * blip.brightness));
        const float size = std::array{3.6f, 2.8f, 5.2f}.at(static_cast<std::size_t>(blip.behaviour));
        if (blip.in_range) {
            hud.disc(middle + blip.position * radius, size + 1.3f, theme::backdrop);
            hud.disc(middle + blip.position * radius, size, color);
        } else {
            hud.arrow(middle + blip.position * (radius + 11), blip.position, 8, to_color(enemy_color));
        }
    }
    hud.arrow(middle + glm::vec2(0, -8), {0, -1}, 13, theme::backdrop);
    hud.arrow(middle + glm::vec2(0, -6), {0, -1}, 10, to_color(hud_color));
}

}  // namespace scorchcore::client
