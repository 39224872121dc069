#include <numeric>

#include <fmt/core.h>

#include "game/client/artillery/hud/match_hud.hpp"
#include "game/client/menus/widgets.hpp"

namespace scorchcore::client {

std::optional<artillery::Input> draw_scoreboard(const MatchView& view, Game& game) {
    const Widgets widgets(game);
    widgets.begin_panel("Scoreboard", 520, 174 + 27 * static_cast<float>(view.state.players.size()), {0.97f, 0.9f});
    widgets.text(widgets.fonts().heading, theme::text,
                 fmt::format("Round {} of {}: {}", view.state.round + 1, view.config.setup.rounds, winners_text(view)));
    widgets.gap(4);
    widgets.standings(standings_of(view));
    widgets.gap(8);
    const Seating& seating = view.feedback.seating;
    const bool may_go_on = seating.role == Role::alone || view.is_awaited(view.seat());
    if (!may_go_on && seating.is_online())
        widgets.text(widgets.fonts().body, theme::text_dim, "Waiting for the others");
    const bool done = may_go_on && widgets.button("Go on", true, 180);
    ImGui::End();
    return done ? std::optional(artillery::Input{.fire = true}) : std::nullopt;
}

std::string winners_text(const MatchView& view) {
    if (view.state.winners.empty()) return "A draw";
    const artillery::PlayerSetup& first = view.config.setup.players[view.state.winners.front()];
    return view.state.winners.size() == 1 ? view.name_of(view.state.winners.front()) + " wins"
                                          : fmt::format("Team {} wins", first.team);
}

std::string verdict_text(const MatchView& view) {
    const std::vector<int>& winners = view.state.winners;
    if (winners.empty()) return "DRAW";
    if (have_people_lost(view)) return "DEFEAT";
    int people = 0;
    for (int seat = 0; seat < std::ssize(view.state.players); ++seat) people += view.is_own(seat) ? 1 : 0;
    const auto people_who_won = std::ranges::count_if(winners, [&](int seat) { return view.is_own(seat); });
    return people > 0 && people == people_who_won ? "VICTORY" : winners_text(view);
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
        standings.rows.push_back(
            {view.config.setup.players[index].color,
             {view.name_of(static_cast<int>(index)), std::to_string(player.wins), std::to_string(player.kills),
              fmt::format("{:.0f}", player.damage_dealt), fmt::format("${}", player.cash)}});
    }
    return standings;
}

}  // namespace scorchcore::client
