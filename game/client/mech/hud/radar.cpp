#include "game/client/mech/hud/radar.hpp"

#include "game/client/hud/hud.hpp"
#include "game/client/mech/view/mission_view.hpp"
#include "game/geometry/polygon.hpp"
#include "game/meshing/plan.hpp"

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

float blip_size(const mech::EnemyKind& kind) {
    return kind.boss ? 8 : std::array{3.6f, 2.8f, 5.2f, 3.2f}.at(static_cast<std::size_t>(kind.behaviour));
}

}  // namespace

Radar::Radar(const Level& level) : level_(level), triangles_(level.buildings.size()) {
    for (const Area& area : level.areas) {
        if (area.kind != AreaKind::water) continue;
        const std::vector<glm::dvec2> corners = triangulate(area.outline, area.holes);
        water_.insert(water_.end(), corners.begin(), corners.end());
    }
}

RadarPicture Radar::scan(const mech::Arena& arena, const mech::State& state, glm::vec3 eye, float yaw,
                         mech::Actor own) const {
    const World& world = mech::world_of(arena, state);
    const float range = arena.rules.radar_range;
    const glm::vec2 forward = heading_vector(yaw);
    const auto on_disc = [&](glm::vec2 point) {
        const glm::vec2 offset = (point - glm::vec2(eye)) / range;
        return -glm::vec2(glm::dot(offset, left_of(forward)), glm::dot(offset, forward));
    };
    RadarPicture picture;

    const glm::vec3 reach(range, range, world.bounds().max.z - world.bounds().min.z);
    world.grid().query(Box{eye - reach, eye + reach}, [&](Grid::Id id) {
        const Solid& solid = world.solids()[id];
        if (solid.surface == Surface::bridge) {
            // A block's first two faces are its top.
            const auto& block = std::get<Polyhedron>(solid.shape);
            const std::vector<Face>& faces = block.faces();
            auto patch =
                clip_to_disc({on_disc(faces[0][0]), on_disc(faces[0][1]), on_disc(faces[0][2]), on_disc(faces[1][2])});
            if (!patch.empty())
                picture.buildings.push_back({std::move(patch), brightness_at(block.bounds().max.z - eye.z)});
        }
        if (solid.surface != Surface::building && solid.surface != Surface::rubble) return;
        if (const DamagedBuilding* damaged =
                state.destruction ? state.destruction->find_building(solid.source) : nullptr) {
            auto& patches = solid.surface == Surface::rubble ? picture.rubble : picture.buildings;
            for (const auto& [a, b, c, d] : plan_of((*damaged->shapes)[solid.part].walls)) {
                auto patch = clip_to_disc({on_disc(a), on_disc(b), on_disc(c), on_disc(d)});
                if (!patch.empty())
                    patches.push_back({std::move(patch), brightness_at(bounds_of(solid).max.z - eye.z)});
            }
            return;
        }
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
    for (std::size_t first = 0; first < water_.size(); first += 3) {
        const Extent near{glm::dvec2(eye - reach), glm::dvec2(eye + reach)};
        if (!overlaps(extent_of(std::span(water_).subspan(first, 3)), near)) continue;
        auto patch = clip_to_disc({on_disc(water_[first]), on_disc(water_[first + 1]), on_disc(water_[first + 2])});
        if (!patch.empty()) picture.water.push_back({std::move(patch)});
    }
    std::sort(picture.buildings.begin(), picture.buildings.end(),
              [](const auto& a, const auto& b) { return a.brightness < b.brightness; });

    for (const mech::Enemy& enemy : state.enemies) {
        if (!enemy.alive()) continue;
        const glm::vec2 position = on_disc(enemy.position);
        picture.enemies.push_back({position / std::max(glm::length(position), 1.0f),
                                   brightness_at(enemy.position.z - eye.z), glm::length(position) <= 1,
                                   blip_size(arena.rules.enemies[enemy.kind]), enemy.ally});
    }
    for (std::size_t seat = 0; seat < state.players.size(); ++seat) {
        const mech::Player& player = state.players[seat];
        if (mech::player_actor(seat) == own || (player.destroyed && arena.is_versus)) continue;
        const glm::vec2 position = on_disc(player.position);
        picture.enemies.push_back(
            {position / std::max(glm::length(position), 1.0f), player.destroyed ? 0 : 0.7f, glm::length(position) <= 1,
             4.4f, !mech::are_rivals(arena, state, own, mech::player_actor(seat)), color_of(state, seat)});
    }
    for (const mech::Pickup& pickup : state.pickups) {
        if (pickup.status == mech::PickupStatus::lying && glm::length(on_disc(pickup.position)) < 1)
            picture.marks.push_back({on_disc(pickup.position), arena.rules.pickups[pickup.kind].color, 4.5f});
    }
    for (const Waypoint& waypoint : waypoints_of(arena, state, mech::position_of(state, own))) {
        const glm::vec2 position = on_disc(waypoint.task.position);
        picture.marks.push_back(
            {position / std::max(glm::length(position), 1.0f), color_of(waypoint), waypoint.is_optional ? 5.0f : 8.0f});
    }

    const Box& box = world.bounds();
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
    const auto draw_patch = [&](const RadarPicture::Patch& patch, glm::vec3 color) {
        corners.clear();
        for (const glm::vec2 corner : patch.corners) corners.push_back(middle + corner * radius);
        hud.tile(corners, to_color(color));
    };
    for (const RadarPicture::Patch& patch : picture.water) draw_patch(patch, {0.08f, 0.22f, 0.42f});
    for (const RadarPicture::Patch& patch : picture.rubble) draw_patch(patch, {0.25f, 0.16f, 0.1f});
    for (const RadarPicture::Patch& patch : picture.buildings)
        draw_patch(patch, glm::vec3(0.2f + 0.75f * patch.brightness * patch.brightness));

    for (const auto& [from, to] : picture.barrier)
        hud.line(middle + from * radius, middle + to * radius, theme::with_alpha(theme::good, 0.7f), 1.5f);
    hud.arc(middle, radius / 2, 0, 360, to_color(hud_color, 0.2f), 1);
    hud.arc(middle, radius + 1, 0, 360, to_color(hud_color, 0.85f), 2);
    hud.arrow(middle + picture.north * (radius + 15), picture.north, 12, theme::good);

    for (const RadarPicture::Blip& blip : picture.enemies) {
        const glm::vec3 plain = blip.color.value_or(blip.is_ally ? ally_color : enemy_color);
        const ImU32 color = to_color(plain * (0.45f + 0.8f * blip.brightness));
        const float size = blip.size;
        if (blip.in_range) {
            hud.disc(middle + blip.position * radius, size + 1.3f,
                     !blip.color    ? theme::backdrop
                     : blip.is_ally ? theme::text
                                    : to_color(enemy_color));
            hud.disc(middle + blip.position * radius, size, color);
        } else {
            hud.arrow(middle + blip.position * (radius + 11), blip.position, 8, to_color(plain));
        }
    }
    for (const RadarPicture::Mark& mark : picture.marks) {
        hud.diamond(middle + mark.position * radius, mark.size + 2.5f, theme::backdrop);
        hud.diamond(middle + mark.position * radius, mark.size, to_color(mark.color));
    }
    hud.arrow(middle + glm::vec2(0, -8), {0, -1}, 13, theme::backdrop);
    hud.arrow(middle + glm::vec2(0, -6), {0, -1}, 10, to_color(hud_color));
}

}  // namespace scorchcore::client
