#include "game/client/artillery/hud/match_hud.hpp"

#include <fmt/core.h>

namespace scorchcore::client {
namespace {

using artillery::Phase;

/// Whose turn it is, and how all the others fare. A click on an opponent turns the turret to them.
void draw_roster(const MatchHud& match) {
    constexpr float row_height = 19;
    const MatchView& view = match.view;
    Hud& hud = match.hud;
    const artillery::State& state = view.state;
    const std::vector<artillery::PlayerSetup>& entrants = view.config.setup.players;
    const auto count = static_cast<int>(entrants.size());
    const bool sudden_death = is_sudden_death(view.config.rules, state);
    const std::string title = hud.wrapped(22, view.name_of(view.seat()), 150, 1).front();
    const std::string round =
        sudden_death ? "SUDDEN DEATH" : fmt::format("Round {} of {}", state.round + 1, view.config.setup.rounds);
    const auto label_of = [&](int seat) {
        const std::string name = hud.wrapped(14, view.name_of(seat), 110, 1).front();
        return entrants[seat].team > 0 ? fmt::format("{}  (team {})", name, entrants[seat].team) : name;
    };
    float width = hud.text_width(22, title) + hud.text_width(13, round) + 44;
    for (int seat = 0; seat < count; ++seat) width = std::max(width, hud.text_width(14, label_of(seat)) + 126);

    const glm::vec2 corner(hud_margin);
    match.panel(HudArea::at(corner, {width, 44 + row_height * static_cast<float>(count)}));
    hud.text(corner + glm::vec2(12, 20), Hud::left, 22, to_color(view.acting_player().color), title);
    hud.text(corner + glm::vec2(width - 12, 21), Hud::right, 13, sudden_death ? theme::warning : theme::text, round);
    for (int seat = 0; seat < count; ++seat) {
        const artillery::Player& player = state.players[seat];
        const glm::vec2 at = corner + glm::vec2(12, 47 + row_height * static_cast<float>(seat));
        if (view.awaits_person() && player.tank.alive() && !are_allies(view.config.setup, seat, view.seat())) {
            match.button(fmt::format("Seat {}", seat), HudArea::at(at - glm::vec2(7, 9), {width - 10, row_height - 1}),
                         {HudAction::Kind::target, static_cast<std::size_t>(seat)},
                         seat == view.feedback.players.at(view.seat()).target);
        }
        hud.text(at, Hud::left, 14, theme::with_alpha(theme::text, player.tank.alive() ? 1 : 0.35f), label_of(seat));
        hud.meter(at + glm::vec2(width - 102, -3), at + glm::vec2(width - 24, 4),
                  player.tank.health / full_health(view.config.rules, player), to_color(entrants[seat].color));
        if (player.ready && state.phase == Phase::acting)
            hud.disc(at + glm::vec2(width - 111, 0.5f), 3.5f, theme::good);
    }
}

/// Under the arrow, which is part of the 3D view.
void draw_wind_speed(const MatchHud& match) {
    const glm::vec2 wind = match.view.state.wind;
    const bool calm = wind == glm::vec2(0);
    const glm::vec2 middle(match.hud.size().x - hud_margin - 63, calm ? hud_margin + 14 : 126);
    if (!calm) match.buttons.add({{middle.x - 63, hud_margin}, middle + glm::vec2(63, 0)});
    match.panel({middle - glm::vec2(63, 14), middle + glm::vec2(63, 14)});
    match.hud.text(middle, Hud::center, 15, theme::text,
                   calm ? "No wind" : fmt::format("Wind {:.1f} m/s", glm::length(wind)));
}

void draw_vantages(const MatchHud& match) {
    constexpr glm::vec2 size{58, 24};
    const glm::vec2 corner(match.hud.size().x / 2 - size.x * vantage_names.size() / 2, hud_margin + 3);
    match.panel({corner - 3.0f, corner + glm::vec2(size.x * vantage_names.size(), size.y) + 3.0f});
    for (std::size_t index = 0; index < vantage_names.size(); ++index) {
        const HudArea area =
            HudArea::at(corner + glm::vec2(size.x * static_cast<float>(index) + 1, 0), size - glm::vec2(2, 0));
        match.button(std::string("View ") + vantage_names.at(index), area, {HudAction::Kind::vantage, index},
                     match.vantage == static_cast<Vantage>(index));
        match.hud.text(area.middle(), Hud::center, 14, theme::text, vantage_names.at(index));
    }
}

/// From above, the level's edge is otherwise hard to make out.
void draw_bounds(const MatchHud& match) {
    const World& world = match.view.state.world;
    const Box& bounds = world.bounds();
    const std::array<glm::vec2, 4> corners{
        {bounds.min, {bounds.max.x, bounds.min.y}, bounds.max, {bounds.min.x, bounds.max.y}}};
    const float height = match.view.tank().position.z;
    for (std::size_t corner = 0; corner < corners.size(); ++corner) {
        const auto from = match.hud.project({corners.at(corner), height});
        const auto to = match.hud.project({corners.at((corner + 1) % corners.size()), height});
        if (from && to) match.hud.line(*from, *to, theme::with_alpha(theme::text, 0.6f), 1.5f);
    }
}

/// Returns the y below it.
float draw_clock(const MatchHud& match, float top) {
    const MatchView& view = match.view;
    if (view.config.setup.clock == 0 || !view.awaits_person()) return top;
    const float left =
        static_cast<float>(view.config.setup.clock) - to_seconds(view.state.players[view.seat()].ticks_used);
    const ImU32 color = left <= 5 ? theme::danger : theme::text;
    const glm::vec2 middle(match.hud.size().x / 2, top + 25);
    match.buttons.add({middle - 25.0f, middle + 25.0f});
    match.hud.disc(middle, 25, theme::with_alpha(theme::backdrop, 0.7f));
    match.hud.arc(middle, 22, 0, 360 * std::max(left, 0.0f) / static_cast<float>(view.config.setup.clock), color, 3);
    match.hud.text(middle, Hud::center, 22, color, fmt::format("{:.0f}", std::max(std::ceil(left), 0.0f)));
    return top + 56;
}

void draw_keys(const MatchHud& match, float top) {
    using enum TankAction;
    const auto key = [&](TankAction action) { return match.key_of(action); };
    const std::string keys = fmt::format(
        "[{}] [{}] turret   [{}] [{}] barrel   [{}] [{}] power   [{}] view   [{}] fire", key(turret_left),
        key(turret_right), key(raise), key(lower), key(less_power), key(more_power), key(next_view), key(fire));
    const std::string mouse = "Click to point, drag to aim, wheel for power, right-drag to look";
    Hud& hud = match.hud;
    const float widest = std::max(hud.text_width(13, keys), hud.text_width(13, mouse));
    const float shrink = std::min(1.0f, (hud.size().x - 590) / widest);
    const HudArea area = HudArea::at({(hud.size().x - widest * shrink) / 2 - 10, top},
                                     {widest * shrink + 20, match.frame.gamepad ? 24 : 42});
    match.buttons.add(area);
    hud.panel(area.min, area.max);
    if (!match.frame.gamepad) hud.text({area.middle().x, top + 12}, Hud::center, 13 * shrink, theme::text, mouse);
    hud.text({area.middle().x, area.max.y - 12}, Hud::center, 13 * shrink, theme::text, keys);
}

}  // namespace

void MatchHud::panel(HudArea area) const {
    const glm::vec3 color = view.acting_player().color;
    buttons.add(area);
    hud.box(area.min, area.max, to_color(color * 0.13f + 0.02f, 0.72f), 7);
    hud.outline(area.min, area.max, to_color(color, 0.85f), 7, 1.5f);
}

void MatchHud::button(const std::string& name, HudArea area, HudAction action, bool is_on) const {
    const float light = buttons.held() == action ? 0.34f : buttons.hovered() == action ? 0.22f : 0.07f;
    buttons.add(area, action);
    hud.mark(name, area.min, area.max);
    if (is_on) hud.box(area.min, area.max, to_color(view.acting_player().color * 0.62f, 0.8f), 5);
    hud.box(area.min, area.max, to_color(glm::vec3(1), light), 5);
}

std::string MatchHud::key_of(TankAction action) const {
    return binding_label(frame.settings, tank_actions(), static_cast<std::size_t>(action), frame.gamepad);
}

void draw_match_hud(const MatchHud& match) {
    const MatchView& view = match.view;
    const artillery::State& state = view.state;
    Hud& hud = match.hud;
    match.buttons.begin_frame(hud);
    if (state.phase == Phase::shopping) {
        if (view.is_awaited(view.seat()) || view.feedback.seating.role == Role::alone) return;
        const std::string line = view.name_of(state.turn) + " is still in the shop";
        const glm::vec2 half(hud.text_width(20, line) / 2 + 20, 22);
        hud.panel(hud.size() / 2.0f - half, hud.size() / 2.0f + half);
        return hud.text(hud.size() / 2.0f, Hud::center, 20, theme::text, line);
    }
    if (state.phase == Phase::match_over) {
        const glm::vec3 color = state.winners.empty() || have_people_lost(view)
                                    ? glm::vec3(1)
                                    : view.config.setup.players[state.winners.front()].color;
        const glm::vec2 middle(hud.size().x / 2, hud.size().y * 0.16f);
        const glm::vec2 half(hud.text_width(60, verdict_text(view)) / 2, 32);
        match.buttons.add({middle - half, middle + half});
        hud.text(middle, Hud::center, 60, to_color(color), verdict_text(view));
    }
    if (shows_instruments(state)) {
        if (match.vantage == Vantage::map || match.vantage == Vantage::top) draw_bounds(match);
        draw_roster(match);
        draw_wind_speed(match);
        draw_vantages(match);
        const float below_clock = draw_clock(match, hud_margin + 36);
        if (view.awaits_person() && match.frame.settings.hints && state.round == 0 &&
            state.turns < 2 * std::ssize(state.players))
            draw_keys(match, below_clock);
        draw_tank_panel(match);
        draw_target_panel(match);
        draw_sweeping_radar(view, hud, match.frame);
        match.buttons.add({hud.size() - (2 * radar_radius + hud_margin), hud.size() - hud_margin});
    } else {
        // The scoreboard stands here.
        match.buttons.add(
            {{hud.size().x - 560, hud.size().y * 0.88f - 230 - 27 * static_cast<float>(state.players.size())},
             hud.size()});
    }
    draw_name_tags(match);
}

}  // namespace scorchcore::client
