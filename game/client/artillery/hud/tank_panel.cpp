#include <fmt/core.h>

#include "game/client/artillery/hud/icons.hpp"
#include "game/client/artillery/hud/match_hud.hpp"

namespace scorchcore::client {
namespace {

constexpr glm::vec2 tank_panel_size{290, 148};

void meter_row(Hud& hud, glm::vec2 at, const char* label, float share, const std::string& value, ImU32 color) {
    hud.text(at, Hud::left, 13, theme::text, label);
    hud.meter(at + glm::vec2(58, -5), at + glm::vec2(188, 5), share, color);
    hud.mark(label, at + glm::vec2(58, -5), at + glm::vec2(188, 5));
    hud.text(at + glm::vec2(tank_panel_size.x - 24, 0), Hud::right, 15, theme::text, value);
}

void hud_icon(const MatchHud& match, glm::vec2 middle, float size, std::size_t product, float opacity = 1) {
    const float unit = ImGui::GetIO().DisplaySize.x / match.hud.size().x;
    draw_icon(*ImGui::GetBackgroundDrawList(), middle * unit, size * unit, match.view.config.rules, product, opacity);
}

void arrow_button(const MatchHud& match, const char* name, HudArea area, TankAction action, glm::vec2 direction) {
    match.button(name, area, HudAction::key(action));
    match.hud.arrow(area.middle() + direction * 5.0f, direction, 10, theme::text);
}

void draw_weapon_row(const MatchHud& match, glm::vec2 corner) {
    const MatchView& view = match.view;
    const artillery::Player& player = view.state.players[view.seat()];
    const std::size_t weapon =
        player.shot_stage == artillery::ShotStage::none ? view.tank().weapon : player.shot.weapon;
    if (view.awaits_person()) {
        match.button("Arsenal", HudArea::at(corner + 6.0f, {222, 34}), HudAction::key(TankAction::arsenal));
        arrow_button(match, "Previous weapon", HudArea::at(corner + glm::vec2(231, 6), {25, 34}),
                     TankAction::previous_weapon, {-1, 0});
        arrow_button(match, "Next weapon", HudArea::at(corner + glm::vec2(259, 6), {25, 34}), TankAction::next_weapon,
                     {1, 0});
    }
    hud_icon(match, corner + glm::vec2(25, 23), 28, weapon);
    match.hud.text(corner + glm::vec2(46, 23), Hud::left, 19, to_color(view.acting_player().color),
                   match.hud.wrapped(19, view.config.rules.weapons[weapon].title, 140, 1).front());
    if (weapon > 0 && player.stock[weapon] > 0)
        match.hud.text(corner + glm::vec2(221, 23), Hud::right, 15, theme::text,
                       fmt::format("×{}", player.stock[weapon]));
}

/// A row of the items that are held, from the bottom left `corner`. Returns the y above it.
float draw_items(const MatchHud& match, glm::vec2 corner) {
    constexpr float side = 38;
    constexpr int most_in_a_row = 10;
    const MatchView& view = match.view;
    const artillery::Rules& rules = view.config.rules;
    const artillery::Player& player = view.state.players[view.seat()];
    std::vector<std::size_t> held;
    for (std::size_t item = 0; item < rules.items.size() && held.size() < most_in_a_row; ++item) {
        if (player.stock[rules.product_of(item)] > 0) held.push_back(item);
    }
    if (held.empty()) return corner.y;
    corner.y -= side + 6;
    match.panel(HudArea::at(corner, {side * static_cast<float>(held.size()) + 6, side + 6}));
    glm::vec2 at = corner + 3.0f;
    for (const std::size_t item : held) {
        const bool usable = view.awaits_person() && can_use(rules, player, item);
        if (usable)
            match.button("Use " + rules.items[item].name, {at + 1.0f, at + side - 1.0f}, {HudAction::Kind::item, item});
        hud_icon(match, at + side / 2, 28, rules.product_of(item),
                 usable || rules.items[item].works_by_itself() ? 1 : 0.5f);
        match.hud.text(at + glm::vec2(side - 3, side - 8), Hud::right, 12, theme::text,
                       std::to_string(player.stock[rules.product_of(item)]));
        at.x += side;
    }
    return corner.y - 6;
}

/// What the item under the pointer does, or else what ails the tank.
std::string tank_notice(const MatchHud& match) {
    const MatchView& view = match.view;
    const artillery::Rules& rules = view.config.rules;
    const artillery::Tank& tank = view.tank();
    if (!view.awaits_person()) return "";
    if (const HudAction hovered = match.buttons.hovered();
        hovered.kind == HudAction::Kind::item && can_use(rules, view.state.players[view.seat()], hovered.index))
        return rules.items[hovered.index].title + ": " + rules.items[hovered.index].about;
    if (tank.buried()) return "Buried. Firing blows the earth off, but takes your shot if the barrel is covered.";
    if (is_drowning(view.state, tank) && rules.drowning > 0)
        return fmt::format("In deep water. Ending the turn here costs {:g} health.", rules.drowning);
    return tank.fuel == 0 && view.state.players[view.seat()].ticks_used < 3 * ticks_per_second ? "No fuel in this turn."
                                                                                               : "";
}

void draw_triggers(const MatchHud& match, glm::vec2 corner) {
    constexpr float width = 104;
    Hud& hud = match.hud;
    if (!match.view.awaits_person()) {
        if (match.view.feedback.seating.role != Role::alone) return;
        const HudArea area = HudArea::at(corner + glm::vec2(0, tank_panel_size.y - 40), {width, 40});
        match.panel(area);
        match.button("Hurry", {area.min + 5.0f, area.max - 5.0f}, {HudAction::Kind::hurry}, match.hurries);
        return hud.text(
            area.middle(), Hud::center, 15, theme::text,
            hud.wrapped(15, fmt::format("Hurry [{}]", match.key_of(TankAction::hurry)), width - 14, 1).front());
    }
    constexpr glm::vec2 key{29, 29};
    match.panel(HudArea::at(corner, {width, tank_panel_size.y}));
    arrow_button(match, "Forward", HudArea::at(corner + glm::vec2(37.5f, 6), key), TankAction::forward, {0, -1});
    arrow_button(match, "Left", HudArea::at(corner + glm::vec2(6, 37), key), TankAction::left, {-1, 0});
    arrow_button(match, "Reverse", HudArea::at(corner + glm::vec2(37.5f, 37), key), TankAction::back, {0, 1});
    arrow_button(match, "Right", HudArea::at(corner + glm::vec2(69, 37), key), TankAction::right, {1, 0});
    hud.text(corner + glm::vec2(width / 2, 77), Hud::center, 12, theme::text_dim, "DRIVE");
    const HudArea trigger{corner + glm::vec2(6, 92), corner + glm::vec2(width, tank_panel_size.y) - 6.0f};
    match.button("Fire", trigger, HudAction::key(TankAction::fire), true);
    hud.text(trigger.middle(), Hud::center, 22, theme::text,
             match.view.config.setup.turns == artillery::TurnOrder::simultaneous ? "READY" : "FIRE");
}

}  // namespace

void draw_tank_panel(const MatchHud& match) {
    const MatchView& view = match.view;
    Hud& hud = match.hud;
    const artillery::Rules& rules = view.config.rules;
    const artillery::Player& player = view.state.players[view.seat()];
    const artillery::Tank& tank = view.tank();
    const glm::vec2 corner(hud_margin, hud.size().y - hud_margin - tank_panel_size.y);
    match.panel(HudArea::at(corner, tank_panel_size));
    draw_weapon_row(match, corner);

    const glm::vec2 at = corner + glm::vec2(12, 57);
    hud.text(at, Hud::left, 16, theme::text, fmt::format("Elevation {:.1f}°", tank.aim.pitch));
    hud.text(at + glm::vec2(tank_panel_size.x - 24, 0), Hud::right, 16, theme::text,
             fmt::format("Heading {:.1f}°", std::fmod(tank.aim.yaw + 360, 360.0f)));
    const float power = tank.power / artillery::most_power(view.state.world, air_of(rules, view.state));
    meter_row(hud, at + glm::vec2(0, 27), "POWER", power, fmt::format("{:.1f} m/s", tank.power),
              to_color(view.acting_player().color));
    if (view.awaits_person()) {
        match.buttons.add({at + glm::vec2(58, 17), at + glm::vec2(188, 37)}, {HudAction::Kind::power_slider});
        hud.disc(at + glm::vec2(58 + 130 * std::min(power, 1.0f), 27), 7, theme::text);
    }
    const std::string shield = tank.shield > 0 ? fmt::format(" + {:.0f}", std::ceil(tank.shield)) : "";
    meter_row(hud, at + glm::vec2(0, 49), "HEALTH", tank.health / full_health(rules, player),
              fmt::format("{:.0f}{}", std::ceil(tank.health), shield), theme::good);
    meter_row(hud, at + glm::vec2(0, 71), "FUEL", tank.fuel / std::max(full_fuel(rules, player), 1.0f),
              fmt::format("{:.0f} m", tank.fuel), theme::warning);
    draw_triggers(match, corner + glm::vec2(tank_panel_size.x + 6, 0));

    const float above = draw_items(match, corner - glm::vec2(0, 6));
    const std::string notice = tank_notice(match);
    if (notice.empty()) return;
    const std::vector<std::string> lines = hud.wrapped(14, notice, 376, 3);
    float width = 0;
    for (const std::string& line : lines) width = std::max(width, hud.text_width(14, line));
    const HudArea area{{hud_margin, above - 12 - 17 * static_cast<float>(lines.size())},
                       {hud_margin + width + 24, above}};
    match.panel(area);
    for (std::size_t line = 0; line < lines.size(); ++line)
        hud.text(area.min + glm::vec2(12, 14.5f + 17 * static_cast<float>(line)), Hud::left, 14, theme::warning,
                 lines[line]);
}

}  // namespace scorchcore::client
