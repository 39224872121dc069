#include <fmt/core.h>

#include "game/client/artillery/view.hpp"
#include "game/client/hud/hud.hpp"

namespace scorchcore::client {
namespace {

using artillery::Phase;

constexpr float panel_width = 290;

std::string key_of(const Frame& frame, TankAction action) {
    return binding_label(frame.settings, tank_actions(), static_cast<std::size_t>(action), frame.gamepad);
}

void tinted_panel(Hud& hud, glm::vec2 min, glm::vec2 max, glm::vec3 color) {
    hud.box(min, max, to_color(color * 0.13f + 0.02f, 0.72f), 7);
    hud.outline(min, max, to_color(color, 0.85f), 7, 1.5f);
}

void meter_row(Hud& hud, glm::vec2 at, const char* label, float share, const std::string& value, ImU32 color) {
    hud.text(at, Hud::left, 13, theme::text, label);
    hud.meter(at + glm::vec2(58, -5), at + glm::vec2(188, 5), share, color);
    hud.mark(label, at + glm::vec2(58, -5), at + glm::vec2(188, 5));
    hud.text(at + glm::vec2(panel_width - 24, 0), Hud::right, 15, theme::text, value);
}

/// The items that the player holds, each with its key.
std::string items_text(const artillery::Rules& rules, const artillery::Player& player, const Frame& frame) {
    constexpr std::array keys{TankAction::use_shield, TankAction::use_battery, TankAction::use_fuel};
    std::string text;
    for (std::size_t item = 0; item < rules.items.size(); ++item) {
        const int held = player.stock[rules.weapons.size() + item];
        if (held == 0) continue;
        const std::string key = item < keys.size() ? fmt::format("[{}] ", key_of(frame, keys.at(item))) : "";
        text += fmt::format("{}{}{} ×{}", text.empty() ? "" : "   ", key, rules.items.at(item).title, held);
    }
    return text;
}

void draw_tank_panel(const MatchView& view, Hud& hud, const Frame& frame) {
    constexpr float height = 140;
    const artillery::Rules& rules = view.config.rules;
    const artillery::Player& player = view.state.players[view.state.turn];
    const artillery::Tank& tank = player.tank;
    const glm::vec3 color = view.acting_player().color;
    const glm::vec2 corner(hud_margin, hud.size().y - hud_margin - height);
    tinted_panel(hud, corner, corner + glm::vec2(panel_width, height), color);

    const glm::vec2 at = corner + glm::vec2(12, 20);
    const glm::vec2 across(panel_width - 24, 0);
    const std::size_t weapon = view.state.phase > Phase::acting ? view.feedback.fired_weapon : tank.weapon;
    hud.text(at, Hud::left, 20, to_color(color), rules.weapons[weapon].title);
    hud.text(at + across, Hud::right, 15, theme::text,
             weapon == 0 ? "unlimited" : fmt::format("{} left", player.stock[weapon]));
    hud.text(at + glm::vec2(0, 28), Hud::left, 16, theme::text, fmt::format("Elevation {:.1f}°", tank.aim.pitch));
    hud.text(at + across + glm::vec2(0, 28), Hud::right, 16, theme::text,
             fmt::format("Heading {:.1f}°", std::fmod(tank.aim.yaw + 360, 360.0f)));
    const float strongest = artillery::most_power(view.state.world, air_of(rules, view.state));
    meter_row(hud, at + glm::vec2(0, 56), "POWER", tank.power / strongest, fmt::format("{:.1f} m/s", tank.power),
              to_color(color));
    const std::string shield = tank.shield > 0 ? fmt::format(" + {:.0f}", std::ceil(tank.shield)) : "";
    meter_row(hud, at + glm::vec2(0, 78), "HEALTH", tank.health / rules.health,
              fmt::format("{:.0f}{}", std::ceil(tank.health), shield), theme::good);
    meter_row(hud, at + glm::vec2(0, 100), "FUEL", tank.fuel / std::max(rules.fuel, 1.0f),
              fmt::format("{:.0f} m", tank.fuel), theme::warning);

    if (const std::string items = items_text(rules, player, frame); !items.empty()) {
        tinted_panel(hud, corner - glm::vec2(0, 34), corner + glm::vec2(hud.text_width(14, items) + 24, -6), color);
        hud.text(corner + glm::vec2(12, -20), Hud::left, 14, theme::text, items);
    }
}

/// Whose turn it is, and how all the others fare.
void draw_roster(const MatchView& view, Hud& hud) {
    constexpr float row_height = 18;
    const artillery::State& state = view.state;
    const std::vector<artillery::PlayerSetup>& entrants = view.config.setup.players;
    const bool sudden_death = is_sudden_death(view.config.rules, state);
    const std::string title = view.acting_player().name;
    const std::string round =
        sudden_death ? "SUDDEN DEATH" : fmt::format("Round {} of {}", state.round + 1, view.config.setup.rounds);
    const auto label_of = [](const artillery::PlayerSetup& acting_player) {
        return acting_player.team > 0 ? fmt::format("{}  (team {})", acting_player.name, acting_player.team)
                                      : acting_player.name;
    };
    float width = hud.text_width(22, title) + hud.text_width(13, round) + 44;
    for (const artillery::PlayerSetup& acting_player : entrants)
        width = std::max(width, hud.text_width(14, label_of(acting_player)) + 114);

    const glm::vec2 corner(hud_margin);
    tinted_panel(hud, corner, corner + glm::vec2(width, 46 + row_height * static_cast<float>(entrants.size())),
                 view.acting_player().color);
    hud.text(corner + glm::vec2(12, 20), Hud::left, 22, to_color(view.acting_player().color), title);
    hud.text(corner + glm::vec2(width - 12, 21), Hud::right, 13, sudden_death ? theme::warning : theme::text, round);
    for (std::size_t index = 0; index < entrants.size(); ++index) {
        const artillery::Tank& tank = state.players[index].tank;
        const glm::vec2 at = corner + glm::vec2(12, 47 + row_height * static_cast<float>(index));
        hud.text(at, Hud::left, 14, theme::with_alpha(theme::text, tank.alive() ? 1 : 0.35f),
                 label_of(entrants[index]));
        hud.meter(at + glm::vec2(width - 102, -3), at + glm::vec2(width - 24, 4),
                  tank.health / view.config.rules.health, to_color(entrants[index].color));
    }
}

/// Under the arrow, which is part of the 3D view.
void draw_wind_speed(const MatchView& view, Hud& hud) {
    const bool calm = view.state.wind == glm::vec2(0);
    const glm::vec2 middle(hud.size().x - hud_margin - 63, calm ? hud_margin + 14 : 126);
    tinted_panel(hud, middle - glm::vec2(63, 14), middle + glm::vec2(63, 14), view.acting_player().color);
    hud.text(middle, Hud::center, 15, theme::text,
             calm ? "No wind" : fmt::format("Wind {:.1f} m/s", glm::length(view.state.wind)));
}

void draw_keys(const MatchView& view, Hud& hud, const Frame& frame) {
    using enum TankAction;
    const auto key = [&](TankAction action) { return key_of(frame, action); };
    const std::string text =
        view.acting_player().skill
            ? fmt::format("Hold [{}] to hurry", key(hurry))
            : fmt::format(
                  "[{}] [{}] turret    [{}] [{}] barrel    [{}] [{}] power    [{}] drive    [{}] weapon    [{}] fire",
                  key(turret_left), key(turret_right), key(raise), key(lower), key(less_power), key(more_power),
                  key(forward), key(next_weapon), key(fire));
    const float height = 14 * std::min(1.0f, (hud.size().x - 550) / hud.text_width(14, text));
    const glm::vec2 middle(hud.size().x / 2 + 59, hud.size().y - hud_margin - 14);
    const glm::vec2 half(hud.text_width(height, text) / 2 + 10, 14);
    hud.panel(middle - half, middle + half);
    hud.text(middle, Hud::center, height, theme::text, text);
}

}  // namespace

void draw_match_hud(const MatchView& view, Hud& hud, const Frame& frame) {
    const artillery::State& state = view.state;
    if (state.phase == Phase::shopping) return;
    draw_name_tags(view, hud, frame);
    if (state.phase == Phase::match_over) {
        const glm::vec3 color =
            state.winners.empty() ? glm::vec3(1) : view.config.setup.players[state.winners.front()].color;
        hud.text({hud.size().x / 2, hud.size().y * 0.16f}, Hud::center, 60, to_color(color),
                 state.winners.empty() ? "DRAW" : "VICTORY");
    }
    if (!shows_instruments(state)) return;
    draw_roster(view, hud);
    draw_wind_speed(view, hud);
    draw_tank_panel(view, hud, frame);
    draw_sweeping_radar(view, hud, frame);
    if (state.phase == Phase::acting && frame.settings.hints && state.round == 0) draw_keys(view, hud, frame);
}

}  // namespace scorchcore::client
