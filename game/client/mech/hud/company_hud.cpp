#include <fmt/core.h>

#include "game/client/hud/hud.hpp"
#include "game/client/mech/hud/fight_hud.hpp"
#include "game/mech/company.hpp"
#include "game/mech/versus.hpp"

namespace scorchcore::client {
namespace {

float health_of(const FightView& view, const mech::Player& player) {
    float sum = 0;
    for (const mech::Core& core : player.cores) sum += std::max(core.health, 0.0f);
    return player.destroyed ? 0 : std::min(sum / (view.arena.rules.player.core_health * mech::core_count), 1.0f);
}

float revival_share(const FightView& view, const mech::Player& fallen) {
    return std::min(to_seconds(fallen.revival) / std::max(view.arena.rules.revival.seconds, tick_seconds), 1.0f);
}

/// A friend's shows through walls, and a rival's only in plain sight.
void draw_name_tag(const FightView& view, Hud& hud, const Frame& frame, std::size_t seat) {
    const mech::Player& player = view.state.players[seat];
    const mech::Actor actor = mech::player_actor(seat);
    const glm::vec3 eye = hud.camera().position;
    const bool is_rival = mech::are_rivals(view.arena, view.state, view.feedback.actor, actor);
    const float height = view.arena.rules.player.height * (player.destroyed ? 0.7f : 1.25f);
    const auto at =
        hud.project(player.position - player.velocity * ((1 - frame.blend) * tick_seconds) + world_up * height);
    if (!at ||
        (is_rival && (player.destroyed ||
                      !world_of(view.arena, view.state).in_sight(eye, mech::center_of(view.arena, view.state, actor)))))
        return;
    const ImU32 color = to_color(color_of(view.state, seat));
    const std::string name = view.feedback.company.name_of(seat);
    const bool needs_help = player.destroyed && !view.arena.is_versus;
    hud.text(*at - glm::vec2(0, 18), Hud::center, 15, color,
             needs_help
                 ? fmt::format("{} is down  {:.0f} m", name, glm::distance(view.player().position, player.position))
                 : name);
    hud.meter(*at - glm::vec2(22, 7), *at + glm::vec2(22, -2),
              needs_help ? revival_share(view, player) : health_of(view, player),
              needs_help ? theme::good
              : is_rival ? to_color(frame.settings.colors.enemy)
                         : color);
}

void draw_player_list(const FightView& view, Hud& hud, const Frame& frame) {
    constexpr glm::vec2 row{214, 20};
    const std::size_t count = view.state.players.size();
    std::vector<std::size_t> seats(count);
    for (std::size_t seat = 0; seat < count; ++seat) seats[seat] = seat;
    if (view.arena.is_versus) {
        std::ranges::stable_sort(seats, std::greater(), [&](std::size_t seat) {
            const mech::Player& player = view.state.players[seat];
            return std::tuple(mech::side_kills(view.arena, view.state, mech::player_actor(seat)), player.team,
                              player.score.kills);
        });
    }
    glm::vec2 corner(hud.size().x - 18 - row.x, 64);
    hud.panel(corner, corner + glm::vec2(row.x, row.y * static_cast<float>(count) + 10));
    corner.y += 5 + row.y / 2;
    for (const std::size_t seat : seats) {
        const mech::Player& player = view.state.players[seat];
        const ImU32 color = to_color(color_of(view.state, seat));
        if (mech::player_actor(seat) == view.feedback.actor)
            hud.arrow(corner + glm::vec2(13, 0), {1, 0}, 7, theme::text);
        hud.text(corner + glm::vec2(18, 0), Hud::left, 14, color,
                 hud.wrapped(14, view.feedback.company.name_of(seat), 104, 1).front());
        if (player.destroyed) {
            hud.text(corner + glm::vec2(152, 0), Hud::center, 12, theme::danger, "DOWN");
        } else {
            hud.meter(corner + glm::vec2(128, -3), corner + glm::vec2(176, 4), health_of(view, player), color);
        }
        hud.text(corner + glm::vec2(row.x - 10, 0), Hud::right, 14, theme::text, std::to_string(player.score.kills));
        corner.y += row.y;
    }
    corner += glm::vec2(row.x, 10);
    for (const Company::News& news : view.feedback.company.news) {
        const float left = 5 - view.seconds_since(news.tick, frame);
        if (left <= 0) continue;
        hud.text(corner, Hud::right, 14, theme::with_alpha(theme::text, std::min(left, 1.0f)), news.text);
        corner.y += 19;
    }
}

void draw_revival(const FightView& view, Hud& hud) {
    const auto panel = [&](const std::string& title, const std::string& line, float share) {
        const glm::vec2 middle(hud.size().x / 2, hud.size().y * 0.36f);
        const glm::vec2 half(std::max(hud.text_width(22, title), hud.text_width(15, line)) / 2 + 24, 38);
        hud.panel(middle - half, middle + half, 1.25f);
        hud.text(middle - glm::vec2(0, 17), Hud::center, 22, theme::accent, title);
        hud.text(middle + glm::vec2(0, 8), Hud::center, 15, theme::text, line);
        if (share > 0)
            hud.meter(middle + glm::vec2(14 - half.x, 23), middle + half - glm::vec2(14, 9), share, theme::good);
    };
    const Company& company = view.feedback.company;
    const mech::Player& own = mech::player_at(view.state, view.feedback.actor);
    if (own.destroyed) {
        const mech::Actor helper = mech::reviver_of(view.arena, view.state, own);
        const float seconds = std::max(std::ceil(mech::seconds_to_return(view.arena, view.state, own)), 1.0f);
        return panel("YOUR MECH IS DOWN",
                     helper != mech::nobody ? company.name_of(mech::seat_of(helper)) + " is bringing you back"
                     : view.arena.is_versus
                         ? fmt::format("Back in {:.0f} s", seconds)
                         : fmt::format("A friend who stands by it brings you back. Or wait {:.0f} s", seconds),
                     revival_share(view, own));
    }
    for (std::size_t seat = 0; seat < view.state.players.size(); ++seat) {
        const mech::Player& other = view.state.players[seat];
        if (other.destroyed && mech::reviver_of(view.arena, view.state, other) == view.feedback.actor)
            return panel("STAY IN THE RING", "Bringing back " + company.name_of(seat), revival_share(view, other));
    }
}

}  // namespace

void draw_company_hud(const FightView& view, Hud& hud, const Frame& frame) {
    if (!mech::has_company(view.arena, view.state)) return;
    for (std::size_t seat = 0; seat < view.state.players.size(); ++seat) {
        if (mech::player_actor(seat) != view.feedback.actor) draw_name_tag(view, hud, frame, seat);
    }
    draw_player_list(view, hud, frame);
    if (view.state.outcome == Outcome::playing) draw_revival(view, hud);
}

}  // namespace scorchcore::client
