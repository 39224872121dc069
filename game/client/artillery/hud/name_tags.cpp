// Labels on things in the world. They keep clear of the panels, of each other and of the screen's edge.

#include <fmt/core.h>

#include "game/client/artillery/hud/match_hud.hpp"
#include "game/client/artillery/view/sighting.hpp"

namespace scorchcore::client {
namespace {

constexpr float tag_height = 31;
constexpr float edge_room = 20;  ///< Between a label and the screen's edge, for its arrow.

/// Where a point of the world shows, or else the point of the screen's edge towards it.
struct Sighting {
    glm::vec2 at{0};
    bool on_screen = false;
};

Sighting sight_point(const Hud& hud, glm::vec3 point) {
    const auto shown = hud.project(point);
    if (shown && HudArea{{0, 0}, hud.size()}.holds(*shown)) return {*shown, true};
    const glm::vec2 half = hud.size() / 2.0f;
    if (shown) {
        const glm::vec2 way = *shown - half;
        return {half + way / std::max(std::abs(way.x) / half.x, std::abs(way.y) / half.y)};
    }
    // What is behind the camera is marked on the side that is the shorter turn, and lower the further round it is.
    const float turn = wrap_degrees(yaw_of(point - hud.camera().position) - hud.camera().yaw);
    return {{turn > 0 ? 0 : hud.size().x, half.y * (0.7f + 0.5f * std::max(std::abs(turn) / 90 - 1, 0.0f))}};
}

/// Finds room for a label above a point, and takes it.
HudArea place_label(const MatchHud& match, glm::vec2 foot, glm::vec2 size, HudAction action = {}) {
    const HudArea area = find_room(HudArea::at(foot - glm::vec2(size.x / 2, size.y), size),
                                   {{edge_room, edge_room / 2}, match.hud.size() - edge_room}, match.buttons.areas());
    match.buttons.add(area, action);
    return area;
}

void draw_pointer(Hud& hud, const HudArea& label, Sighting sighting, ImU32 color) {
    const glm::vec2 nearest = glm::clamp(sighting.at, label.min, label.max);
    const glm::vec2 way = unit_or(sighting.at - nearest, {0, 1});
    if (!sighting.on_screen) return hud.arrow(nearest + way * 15.0f, way, 13, color);
    const float gap = glm::distance(sighting.at, nearest);
    if (gap > 10) hud.line(nearest, sighting.at, color, 1);
    if (gap > 0) hud.arrow(nearest + way * 8.0f, way, 8, color);
}

std::string tag_text(const MatchView& view, int seat, bool on_screen) {
    const artillery::Tank& tank = view.state.players[seat].tank;
    std::string text = fmt::format("{}  {:.0f}", view.name_of(seat), std::ceil(tank.health));
    if (tank.shield > 0) text += fmt::format("+{:.0f}", std::ceil(tank.shield));
    if (tank.buried()) text += "  buried";
    if (!on_screen && seat != view.seat())
        text += fmt::format("  ·  {:.0f} m", glm::length(glm::vec2(tank.position - view.tank().position)));
    return text;
}

HudArea draw_tag(const MatchHud& match, int seat, Sighting sighting) {
    const MatchView& view = match.view;
    Hud& hud = match.hud;
    const artillery::Player& player = view.state.players[seat];
    const ImU32 color = to_color(view.config.setup.players[seat].color);
    const std::string text = tag_text(view, seat, sighting.on_screen);
    const float height = sighting.on_screen ? 15 : 13;
    const HudAction action{HudAction::Kind::target, static_cast<std::size_t>(seat)};
    const HudArea area =
        place_label(match, sighting.at - glm::vec2(0, 8), {hud.text_width(height, text) + 16, tag_height}, action);
    hud.mark(fmt::format("Tag {}", seat), area.min, area.max);
    draw_pointer(hud, area, sighting, color);
    hud.panel(area.min, area.max, 1.15f);
    if (shows_instruments(view.state) &&
        (seat == view.feedback.players.at(view.seat()).target || match.buttons.hovered() == action))
        hud.outline(area.min, area.max, color, 7, 1.5f);
    hud.text({area.middle().x, area.min.y + 11}, Hud::center, height, color, text);
    const float share = player.tank.health / full_health(view.config.rules, player);
    hud.meter({area.min.x + 6, area.max.y - 10}, area.max - glm::vec2(6, 5), share,
              player.tank.shield > 0 ? theme::cool
              : share < 1.0f / 3     ? theme::danger
                                     : theme::good);
    return area;
}

/// From above a tank is too small to see, so it gets a disc, with a line along its barrel.
void draw_map_marker(const MatchHud& match, int seat) {
    const artillery::Tank& tank = match.view.state.players[seat].tank;
    const auto at = match.hud.project(tank.position);
    const auto ahead = match.hud.project(tank.position + glm::vec3(heading_vector(tank.aim.yaw), 0));
    if (!at || !ahead ||
        std::ranges::any_of(match.buttons.areas(), [&](const HudArea& area) { return area.holds(*at); }))
        return;
    match.hud.line(*at, *at + unit_or(*ahead - *at, {0, 0}) * 15.0f, theme::text, 2.5f);
    match.hud.disc(*at, 8, seat == match.view.seat() ? theme::text : to_color({}));
    match.hud.disc(*at, 6, to_color(match.view.config.setup.players[seat].color));
}

void draw_damage(const MatchHud& match, int seat, glm::vec2 foot) {
    const MatchFeedback::PlayerFeedback& feedback = match.view.feedback.players.at(seat);
    const float age = match.view.seconds_since(feedback.hurt_at, match.frame);
    if (age > 2.2f) return;
    const std::string text = fmt::format("-{:.0f}", std::ceil(feedback.hurt));
    const HudArea area = place_label(match, foot - glm::vec2(0, 4 * age), {match.hud.text_width(30, text), 30});
    match.hud.text(area.middle(), Hud::center, 30, theme::with_alpha(theme::warning, std::min(4.4f - 2 * age, 1.0f)),
                   text);
}

void draw_speech(const MatchHud& match, int seat, glm::vec2 foot) {
    constexpr float seconds = 3.5f;
    const MatchFeedback::PlayerFeedback& feedback = match.view.feedback.players.at(seat);
    const float opacity = std::min((seconds - match.view.seconds_since(feedback.said_at, match.frame)) * 3, 1.0f);
    if (opacity <= 0) return;
    Hud& hud = match.hud;
    const std::string text = hud.wrapped(15, "“" + feedback.line + "”", 420, 1).front();
    const HudArea area = place_label(match, foot - glm::vec2(0, 4), {hud.text_width(15, text) + 20, 26});
    hud.panel(area.min, area.max, 1.4f * opacity);
    hud.outline(area.min, area.max, to_color(match.view.config.setup.players[seat].color, opacity), 7, 1.5f);
    hud.text(area.middle(), Hud::center, 15, theme::with_alpha(theme::text, opacity), text);
}

/// Where a person's shot has just landed, how far off it was.
void draw_miss(const MatchHud& match, int seat) {
    const artillery::Player& player = match.view.state.players[seat];
    const std::string text = last_miss_text(match.view, seat);
    if (player.shot_stage != artillery::ShotStage::landed || match.view.config.setup.players[seat].skill ||
        text.empty())
        return;
    Hud& hud = match.hud;
    const glm::vec2 size(hud.text_width(20, text) + 24, 32);
    const HudArea area = place_label(match, sight_point(hud, player.shot.impact).at + glm::vec2(0, size.y + 26), size);
    hud.panel(area.min, area.max, 1.3f);
    hud.outline(area.min, area.max, to_color(match.view.config.setup.players[seat].color), 7, 1.5f);
    hud.text(area.middle(), Hud::center, 20, theme::text, text);
}

}  // namespace

void draw_name_tags(const MatchHud& match) {
    const MatchView& view = match.view;
    const artillery::State& state = view.state;
    const auto count = static_cast<int>(state.players.size());
    const bool from_above =
        shows_instruments(state) && (match.vantage == Vantage::top || match.vantage == Vantage::map);
    const bool is_aiming = state.phase == artillery::Phase::acting || state.phase == artillery::Phase::dropping;
    std::array<std::optional<glm::vec2>, artillery::most_players> tops;
    for (int seat = 0; seat < count && from_above; ++seat) {
        if (state.players[seat].tank.alive()) draw_map_marker(match, seat);
    }
    // Those in view choose their places first.
    for (const bool in_view : {true, false}) {
        for (int seat = 0; seat < count; ++seat) {
            const artillery::Tank& tank = state.players[seat].tank;
            const float height =
                from_above ? 0 : tank.cover + 4.2f * tank_enlargement(tank.position, match.hud.camera());
            Sighting sighting = sight_point(match.hud, tank.position + world_up * height);
            if (sighting.on_screen != in_view) continue;
            if (from_above && in_view) sighting.at.y -= 10;
            if (in_view) tops.at(seat) = sighting.at;
            // The tank that acts has its panel, and a tag would hide its aim.
            const bool acts = seat == view.seat() && is_aiming && match.vantage == Vantage::tank && !tank.buried();
            if (!tank.alive() || acts || (!in_view && !is_aiming)) continue;
            const HudArea tag = draw_tag(match, seat, sighting);
            tops.at(seat) = {tag.middle().x, tag.min.y};
        }
    }
    for (int seat = 0; seat < count; ++seat) {
        if (tops.at(seat)) draw_damage(match, seat, *tops.at(seat));
        if (tops.at(seat)) draw_speech(match, seat, *tops.at(seat));
        if (shows_instruments(state)) draw_miss(match, seat);
    }
}

}  // namespace scorchcore::client
