#include "game/client/artillery/view/view.hpp"

#include "game/client/artillery/view/sighting.hpp"
#include "game/scene/scene_assets.hpp"

namespace scorchcore::client {
namespace {

using artillery::Phase;

/// A dashed line that keeps its width on the screen.
void draw_trail(const std::vector<glm::vec3>& trail, glm::vec4 color, const Camera& camera, DrawList& list) {
    for (std::size_t point = 1; point < trail.size(); ++point) {
        const glm::vec3 middle = (trail[point - 1] + trail[point]) / 2.0f;
        if (is_trail_break(trail[point - 1], trail[point])) continue;
        const float distance = glm::distance(middle, camera.position);
        const glm::vec4 faded(glm::vec3(color), color.a * glm::smoothstep(12.0f, 30.0f, distance));
        list.particles.push_back(
            {middle, 0.04f + distance * 0.0036f, faded, Sprite::spark, 0.2f, 0, (trail[point] - middle) * 1.1f});
    }
}

/// The start of the shot, and its bearing along the ground as far as the target.
void draw_aim(const MatchView& view, const Frame& frame, const Camera& camera, DrawList& list) {
    constexpr int bearing_dots = 28;
    const artillery::Tank& tank = view.tank();
    const glm::vec3 color = glm::mix(view.acting_player().color, glm::vec3(1), 0.35f);
    draw_dotted(aim_guide(view), color, view.seconds_since(0, frame), camera, list);
    if (!view.target() || !view.is_own(view.seat())) return;
    const float range = glm::distance(glm::vec2(tank.position), glm::vec2(view.target()->position));
    for (int dot = 1; dot <= bearing_dots; ++dot) {
        const glm::vec2 place =
            glm::vec2(tank.position) + heading_vector(tank.aim.yaw) * (range * static_cast<float>(dot) / bearing_dots);
        const float ground =
            std::max(view.state.world.terrain().height_at(place), water_level(view.state, place).value_or(-1e9f));
        const float radius = 0.12f + glm::distance(glm::vec3(place, ground), camera.position) * 0.004f;
        list.particles.push_back({{place, ground + radius}, radius, {1, 1, 1, 0.6f}, Sprite::spark, 0.2f});
    }
}

/// A ray stays for a moment after it has struck.
void draw_beam(const MatchView& view, int seat, const Frame& frame, DrawList& list) {
    constexpr float seconds = 0.9f;
    const artillery::Shot& shot = view.state.players[seat].shot;
    const artillery::Weapon& weapon = view.config.rules.weapons[shot.weapon];
    const float left = 1 - view.seconds_since(view.feedback.players.at(seat).fired_at, frame) / seconds;
    if (weapon.beam == 0 || left <= 0) return;
    constexpr int pieces = 60;
    const glm::vec3 stride = (shot.impact - glm::vec3(shot.origin)) / static_cast<float>(pieces);
    for (int piece = 0; piece < pieces; ++piece) {
        const glm::vec3 at = glm::vec3(shot.origin) + stride * (static_cast<float>(piece) + 0.5f);
        list.particles.push_back({at, 1.3f * left, {weapon.color, left}, Sprite::spark, 0.5f, 0, stride * 1.5f});
        list.particles.push_back({at, 0.4f * left, {1, 1, 1, left}, Sprite::spark, 1, 0, stride * 1.5f});
    }
}

void draw_shell(const artillery::Shell& shell, const artillery::Weapon& weapon, const ModelView& model,
                const Frame& frame, DrawList& list) {
    const glm::vec3 position = shell.position - shell.velocity * static_cast<double>((1 - frame.blend) * tick_seconds);
    const Aim aim = aim_along(shell.velocity);
    if (weapon.burn > 0 && shell.is_piece) return list.lights.push_back({position, 26, weapon.color * 0.7f});
    if (weapon.tunnels > 0 && shell.grounded >= 0) return;
    if (weapon.fills && shell.is_piece)
        return list.particles.push_back({position, 1.8f, {weapon.color, 1}, Sprite::smoke, 0});
    glm::mat4 placement = frame_matrix(position, {0, -aim.pitch, aim.yaw});
    for (int axis = 0; axis < 3; ++axis) placement[axis] *= 1.6f + std::min(weapon.blast / 25, 2.0f);
    model.add_to(list.items, placement, {.casts_shadow = false});
    list.particles.push_back({position - direction_of(aim) * 1.0f, 1.2f, {weapon.color, 0.8f}});
}

/// A solid arrow at the top right of the view, which points where the wind blows.
void draw_wind(const MatchView& view, const ModelView& model, const Frame& frame, const Camera& camera,
               DrawList& list) {
    if (view.state.wind == glm::vec2(0)) return;
    // The same scale as the HUD's, so that it stays over its label.
    const float size = std::min(frame.settings.hud_scale, frame.aspect * 0.75f);
    const float half_height = std::tan(glm::radians(camera.field_of_view / 2));
    const glm::vec3 sight = camera.forward() + camera.right() * (half_height * (frame.aspect - 0.225f * size)) +
                            camera.up() * (half_height * (1 - 0.175f * size));
    // Its depth runs along the line of sight, so that the corner does not skew it. It is tipped up like a compass.
    const glm::vec3 ahead = camera.up() * 0.72f + sight * 0.7f;
    const glm::vec3 upwards = camera.up() * 0.7f - sight * 0.72f;
    const glm::vec2 blown = heading_vector(yaw_of(view.state.wind) - camera.yaw);
    const glm::mat3 axes(ahead * blown.x - camera.right() * blown.y, -ahead * blown.y - camera.right() * blown.x,
                         upwards * 2.2f);
    glm::mat4 placement(axes * (0.38f * size));
    placement[3] = {camera.position + sight * 6.0f, 1};
    model.add_to(list.foreground, placement,
                 {.flash = {view.acting_player().color, 0.45f + 0.2f * list.sky.darkness}, .casts_shadow = false});
}

}  // namespace

const std::string& MatchView::name_of(int seat) const {
    const artillery::PlayerSetup& player = config.setup.players[seat];
    const std::string& title = config.rules.characters[state.players[seat].character].title;
    return player.skill && !title.empty() && player.name == artillery::default_player(seat).name ? title : player.name;
}

void draw_dotted(const std::vector<glm::vec3>& path, glm::vec3 color, float seconds, const Camera& camera,
                 DrawList& list) {
    const float crawl = glm::fract(seconds * 1.5f);
    for (std::size_t point = 1; point < path.size(); ++point) {
        const glm::vec3 at = glm::mix(path[point - 1], path[point], crawl);
        const float opacity = std::min((static_cast<float>(path.size() - point) - crawl) / 3, 1.0f);
        list.particles.push_back(
            {at, 0.14f + glm::distance(at, camera.position) * 0.0075f, {color, opacity}, Sprite::spark, 0.3f});
    }
}

bool shows_instruments(const artillery::State& state) {
    return state.phase != Phase::shopping && state.phase < Phase::round_over;
}

void draw_match(const MatchView& view, SceneAssets& assets, const Frame& frame, const Camera& camera, DrawList& list) {
    const artillery::State& state = view.state;
    if (state.phase == Phase::shopping) return;
    for (int index = 0; index < std::ssize(state.players); ++index) {
        draw_tank(view, index, assets, frame, camera, list);
        draw_beam(view, index, frame, list);
        if (!state.players[index].tank.alive()) continue;
        const glm::vec4 color(view.config.setup.players[index].color, index == view.seat() ? 0.95f : 0.45f);
        draw_trail(view.feedback.players.at(index).trail, color, camera, list);
    }
    if (state.phase == Phase::acting) draw_aim(view, frame, camera, list);
    for (const artillery::Shell& shell : state.shells) {
        draw_shell(shell, view.config.rules.weapons[shell.weapon], assets.model(shell_model), frame, list);
    }
    for (const MatchFeedback::Wave& wave : view.feedback.waves) {
        const float age =
            std::min(view.seconds_since(wave.began_at, frame) / to_seconds(MatchFeedback::Wave::ticks), 1.0f);
        const float spread = wave.closes ? 1 - age * age : std::sqrt(age);
        for (const float share : {1.0f, 0.6f})
            list.particles.push_back({wave.center + world_up * 2.0f,
                                      wave.radius * spread * share,
                                      {wave.color, 1 - age * age},
                                      Sprite::ring,
                                      0.6f});
    }
    if (shows_instruments(state)) {
        draw_wind(view, assets.model(wind_model), frame, camera, list);
        list.lights.push_back({view.tank().pivot(), 24, glm::vec3(0.5f, 0.42f, 0.28f) * list.sky.darkness});
    }
    if (state.destruction) {
        list.decal_texture = assets.texture(scorch_texture);
        view.feedback.damage.draw(list, camera.position);
    }
    view.feedback.effects.draw(list, frame.blend, camera.position, frame.settings.quality, 0.5f);
}

}  // namespace scorchcore::client
