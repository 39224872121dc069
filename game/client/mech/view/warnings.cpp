// What shows that an attack is coming: rings under lobs, aiming beams and burning fuses.

#include "game/client/mech/view/view.hpp"
#include "game/world/body.hpp"

namespace scorchcore::client {
namespace {

bool is_hostile_lob(const mech::State& state, const mech::Missile& missile) {
    return missile.landing && !mech::is_friendly(state, missile.owner);
}

void draw_lob_rings(const FightView& view, const Frame& frame, const Camera& camera, DrawList& list) {
    constexpr float range = 160;
    const World& world = world_of(view.arena, view.state);
    int rings_left = 12;
    for (const mech::Missile& missile : view.state.missiles) {
        if (!is_hostile_lob(view.state, missile) || glm::distance(missile.landing->point, camera.position) > range)
            continue;
        if (rings_left-- == 0) return;
        const float radius = view.arena.rules.weapons[missile.weapon].blast;
        const float left = std::max(static_cast<float>(missile.landing->at) - view.time(frame), 0.0f);
        const float spent = static_cast<float>(missile.age) / std::max(left + static_cast<float>(missile.age), 1.0f);
        const glm::vec3 color = frame.settings.colors.enemy;
        draw_ground_ring(world, missile.landing->point, radius, 0.5f,
                         {color, 0.8f + 0.2f * std::sin(view.time(frame) * 0.4f)}, list);
        // The inner one reaches the outer as the missile lands.
        draw_ground_ring(world, missile.landing->point, radius * spent, 0.3f, {color, 0.6f}, list);
    }
}

void draw_aiming_beam(const FightView& view, const mech::Enemy& enemy, float charge, const Frame& frame,
                      const Camera& camera, DrawList& list) {
    const mech::EnemyBody& body = view.arena.bodies[enemy.kind];
    const glm::vec3 muzzle =
        socket_frame(*body.rig, mech::pose_enemy(view.arena, enemy, view.time(frame)), body.muzzle).position;
    const glm::vec3 eye = mech::eye_of(view.arena, enemy);
    const float range = glm::distance(eye, enemy.mark.value_or(enemy.contact));
    const glm::vec3 way = unit_or(eye + direction_of(enemy.aim) * range - muzzle, direction_of(enemy.aim));
    const auto hit = world_of(view.arena, view.state).cast({muzzle, muzzle + way * (range + 60)});
    const float length = (range + 60) * (hit ? hit->t : 1);
    const glm::vec3 color =
        glm::mix(frame.settings.colors.enemy, glm::vec3(1, 0.9f, 0.7f), charge > 0.8f ? 0.6f : 0.0f);
    list.lines.push_back({muzzle, muzzle + way * length, {color, 1}});
    // In pieces that shorten near the camera, so that it keeps its width on the screen.
    for (float along = 0; along < length;) {
        const float distance = glm::distance(muzzle + way * along, camera.position);
        const float piece = std::min(std::max(distance * 0.15f, 1.0f), length - along + 0.01f);
        list.particles.push_back({muzzle + way * (along + piece / 2),
                                  (0.05f + distance * 0.003f) * (1 + charge),
                                  {color, 0.45f + 0.5f * charge},
                                  Sprite::glow,
                                  0.8f,
                                  0,
                                  way * piece});
        along += piece;
    }
    const float glare = (0.8f + glm::distance(muzzle, camera.position) * 0.022f) * (0.5f + charge);
    list.particles.push_back({muzzle + way, glare, {color, 1}, Sprite::flare, 1, view.time(frame) * 0.1f});
}

}  // namespace

void draw_ground_ring(const World& world, glm::vec3 center, float radius, float width, glm::vec4 color,
                      DrawList& list) {
    constexpr int pieces = 28;
    const bool is_on_ground = center.z < ground_height(world, center) + 1;
    const auto point = [&](int piece) {
        const glm::vec2 place =
            glm::vec2(center) + heading_vector(360.0f * static_cast<float>(piece) / pieces) * radius;
        const float floor = is_on_ground ? ground_height(world, place) : center.z;
        return glm::vec3(place, std::max(floor, world.water().at(place).value_or(floor)) + 0.45f);
    };
    for (int piece = 0; piece < pieces; ++piece) {
        const glm::vec3 from = point(piece);
        const glm::vec3 to = point(piece + 1);
        // It covers more than it adds, so that it shows on snow too.
        list.particles.push_back({(from + to) / 2.0f, width, color, Sprite::glow, 0.55f, 0, to - from});
    }
}

float seconds_to_lob(const mech::Arena& arena, const mech::State& state, const mech::Player& player) {
    constexpr float margin = 3;
    float soonest = std::numeric_limits<float>::infinity();
    for (const mech::Missile& missile : state.missiles) {
        if (is_hostile_lob(state, missile) &&
            glm::distance(missile.landing->point, player.position) < arena.rules.weapons[missile.weapon].blast + margin)
            soonest = std::min(soonest, to_seconds(missile.landing->at - state.tick));
    }
    return soonest;
}

void draw_warnings(const FightView& view, const Frame& frame, const Camera& camera, DrawList& list) {
    draw_lob_rings(view, frame, camera, list);
    for (const mech::Enemy& enemy : view.state.enemies) {
        if (!enemy.alive() || !enemy.charging_since) continue;
        const mech::EnemyKind& kind = view.arena.rules.enemies[enemy.kind];
        const float charge =
            std::min(view.seconds_since(*enemy.charging_since, frame) / std::max(kind.charge, tick_seconds), 1.0f);
        if (kind.behaviour != mech::Behaviour::melee) {
            draw_aiming_beam(view, enemy, charge, frame, camera, list);
        } else {
            list.particles.push_back(
                {mech::eye_of(view.arena, enemy), 1 + 2.5f * charge, {1, 0.7f, 0.3f, 1}, Sprite::flare});
        }
    }
}

}  // namespace scorchcore::client
