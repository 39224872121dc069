#include <numeric>

#include <fmt/core.h>

#include "game/client/artillery/view.hpp"
#include "game/client/hud/hud.hpp"
#include "game/client/menus/widgets.hpp"
#include "game/engine/imgui_releases.hpp"
#include "game/engine/landmarks.hpp"

namespace scorchcore::client {
namespace {

std::string figures_of(const artillery::Rules& rules, std::size_t product) {
    if (product >= rules.weapons.size()) {
        constexpr std::array units{"damage", "health", "m of driving", "m/s down"};
        const std::size_t item = product - rules.weapons.size();
        return fmt::format("{:g} {}", rules.items.at(item).amount, units.at(item));
    }
    const artillery::Weapon& weapon = rules.weapons[product];
    if (weapon.damage > 0) return fmt::format("{:g} within {:g} m", weapon.damage, weapon.blast);
    if (weapon.burn > 0) return fmt::format("{:g} a second each", weapon.burn);
    const float radius = std::max(weapon.crater, weapon.earth);
    return radius > 0 ? fmt::format("{:g} m across", 2 * radius) : "";
}

std::optional<artillery::Input> draw_shop(const MatchView& view, const Widgets& widgets, Audio& audio) {
    const artillery::Rules& rules = view.config.rules;
    const artillery::Player& player = view.state.players[view.state.turn];
    std::optional<artillery::Input> chosen;
    widgets.begin_panel(fmt::format("Shop {}", view.state.turn).c_str(), 860, 640);
    widgets.text(widgets.fonts().heading, to_color(view.acting_player().color), view.acting_player().name);
    ImGui::SameLine();
    widgets.text(widgets.fonts().heading, theme::text, fmt::format("has ${} to spend", player.cash));
    widgets.gap(4);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {widgets.pixels(8), widgets.pixels(6)});
    gui::begin_child("Wares", {0, -widgets.pixels(56)}, {.shares_focus = true});
    if (ImGui::BeginTable("Wares", 5,
                          ImGuiTableFlags_RowBg | ImGuiTableFlags_SizingStretchProp | ImGuiTableFlags_PadOuterX)) {
        for (const float width : {1.15f, 3.2f, 1.35f, 0.65f, 1.4f})
            ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthStretch, width);
        for (std::size_t index = 1; index < rules.product_count(); ++index) {
            const artillery::Product& product = rules.product(index);
            const ImU32 color = index < rules.weapons.size()
                                    ? to_color(glm::mix(rules.weapons[index].color, glm::vec3(1), 0.3f))
                                    : theme::cool;
            widgets.cell(widgets.fonts().bold, color, product.title);
            widgets.cell(widgets.fonts().body, theme::text, product.about);
            widgets.cell(widgets.fonts().body, theme::text_dim, figures_of(rules, index));
            widgets.cell(widgets.fonts().bold, theme::good,
                         player.stock[index] > 0 ? fmt::format("{} held", player.stock[index]) : "");
            ImGui::TableNextColumn();
            ImGui::BeginDisabled(!artillery::can_buy(rules, player, index));
            const bool clicked = ImGui::Button(
                fmt::format("{} for ${}###{}", product.bundle, product.price, index).c_str(), {-FLT_MIN, 0});
            mark_item("Buy " + product.name);
            if (clicked || (ImGui::GetIO().NavVisible && ImGui::IsItemFocused() && gui::key_pressed(ImGuiKey_Enter))) {
                chosen = artillery::Input{.buy = index};
                audio.play("menu-move");
            }
            ImGui::EndDisabled();
        }
        ImGui::EndTable();
    }
    ImGui::EndChild();
    ImGui::PopStyleVar();
    if (widgets.button("Done", true, 180)) chosen = artillery::Input{.fire = true};
    ImGui::SameLine(0, widgets.pixels(20));
    widgets.wrapped(theme::text_dim, fmt::format("Round {} of {} is next.\nWhat you do not spend or fire, you keep.",
                                                 view.state.round + 1, view.config.setup.rounds));
    ImGui::End();
    return chosen;
}

std::optional<artillery::Input> draw_scoreboard(const MatchView& view, const Widgets& widgets) {
    widgets.begin_panel("Scoreboard", 520, 174 + 27 * static_cast<float>(view.state.players.size()), {0.97f, 0.9f});
    widgets.text(widgets.fonts().heading, theme::text,
                 fmt::format("Round {} of {}: {}", view.state.round + 1, view.config.setup.rounds, winners_text(view)));
    widgets.gap(4);
    widgets.standings(standings_of(view));
    widgets.gap(8);
    const bool done = widgets.button("Go on", true, 180);
    ImGui::End();
    return done ? std::optional(artillery::Input{.fire = true}) : std::nullopt;
}

}  // namespace

std::string winners_text(const MatchView& view) {
    if (view.state.winners.empty()) return "A draw";
    const artillery::PlayerSetup& first = view.config.setup.players[view.state.winners.front()];
    return view.state.winners.size() == 1 ? first.name + " wins" : fmt::format("Team {} wins", first.team);
}

Standings standings_of(const MatchView& view) {
    const std::vector<artillery::Player>& players = view.state.players;
    std::vector<std::size_t> order(players.size());
    std::iota(order.begin(), order.end(), 0);
    std::sort(order.begin(), order.end(), [&](std::size_t a, std::size_t b) {
        return std::tuple(players[a].wins, players[a].damage_dealt, b) >
               std::tuple(players[b].wins, players[b].damage_dealt, a);
    });
    Standings standings{{"Player", "Wins", "Kills", "Damage", "Cash"}};
    for (const std::size_t index : order) {
        const artillery::Player& player = players[index];
        const artillery::PlayerSetup& acting_player = view.config.setup.players[index];
        standings.rows.push_back({acting_player.color,
                                  {acting_player.name, std::to_string(player.wins), std::to_string(player.kills),
                                   fmt::format("{:.0f}", player.damage_dealt), fmt::format("${}", player.cash)}});
    }
    return standings;
}

std::optional<artillery::Input> draw_intermission(const MatchView& view, Game& game) {
    const Widgets widgets(game);
    return view.state.phase == artillery::Phase::shopping ? draw_shop(view, widgets, game.audio())
                                                          : draw_scoreboard(view, widgets);
}

}  // namespace scorchcore::client
