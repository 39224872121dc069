// A boss's health and its parts, at the top of the screen and on the boss itself.

#include "game/client/hud/hud.hpp"
#include "game/client/mech/hud/fight_hud.hpp"
#include "game/mech/parts.hpp"

namespace scorchcore::client {
namespace {

/// Returns the height of the rows.
float draw_part_meters(const mech::EnemyKind& kind, const mech::Enemy& enemy, Hud& hud, glm::vec2 corner, float width) {
    constexpr float row_height = 23;
    const std::size_t rows = (enemy.parts.size() + 5) / 6;
    for (std::size_t index = 0; index < enemy.parts.size(); ++index) {
        const std::size_t columns = (enemy.parts.size() + rows - 1) / rows;
        const float pitch = (width + 5) / static_cast<float>(columns);
        const glm::vec2 at =
            corner + glm::vec2(glm::uvec2(index % columns, index / columns)) * glm::vec2(pitch, row_height);
        const mech::Part& part = enemy.parts[index];
        const std::string title = hud.wrapped(13, kind.parts[index].title, pitch - 5, 1).front();
        const glm::vec2 label = at + glm::vec2((pitch - 5) / 2, 13);
        hud.meter(at, at + glm::vec2(pitch - 5, 5), part.health / kind.parts[index].health, theme::warning);
        hud.text(label, Hud::center, 13, part.alive() ? theme::text : theme::text_dim, title);
        hud.mark("part " + kind.parts[index].name, at, at + glm::vec2(pitch - 5, row_height));
        const glm::vec2 half(hud.text_width(13, title) / 2, 0);
        if (!part.alive()) hud.line(label - half, label + half, theme::danger, 1.5f);
    }
    return row_height * static_cast<float>(rows);
}

}  // namespace

void draw_boss_bars(const FightView& view, Hud& hud, const Frame& frame) {
    if (view.state.outcome != Outcome::playing) return;
    glm::vec2 at(hud.size().x / 2, 30);
    for (std::size_t index = 0; index < view.state.enemies.size() && at.y < 130; ++index) {
        const mech::Enemy& enemy = view.state.enemies[index];
        const mech::EnemyKind& kind = view.arena.rules.enemies[enemy.kind];
        const bool is_met = enemy.alert || enemy.arrived_at != mech::long_ago || enemy.health < kind.health;
        if (!kind.boss || !enemy.alive() || enemy.ally || !is_met) continue;
        // Clear of the objectives.
        const float half = std::min(enemy.parts.empty() ? 190.0f : 240.0f, hud.size().x / 2 - 335);
        const std::size_t rows = (enemy.parts.size() + 5) / 6;
        hud.panel(at - glm::vec2(half + 10, 12), at + glm::vec2(half + 10, 31 + 23 * static_cast<float>(rows)));
        const std::string& name = view.arena.enemies[index].name;
        hud.text(at, Hud::center, 17, theme::text,
                 hud.wrapped(17, capitals(name.empty() ? kind.name : name), 2 * half, 1).front());
        hud.meter(at + glm::vec2(-half, 12), at + glm::vec2(half, 23), enemy.health / kind.health,
                  to_color(frame.settings.colors.enemy));
        hud.mark("boss", at + glm::vec2(-half, 12), at + glm::vec2(half, 23));
        at.y += 47 + draw_part_meters(kind, enemy, hud, at + glm::vec2(-half, 29), 2 * half);
    }
}

void draw_part_marks(const FightView& view, Hud& hud, const mech::Enemy& enemy) {
    for (std::size_t index = 0; index < enemy.parts.size(); ++index) {
        const auto at = hud.project(mech::part_center(view.arena, enemy, index));
        if (!at || !enemy.parts[index].alive()) continue;
        const float share = enemy.parts[index].health / view.arena.rules.enemies[enemy.kind].parts[index].health;
        hud.arc(*at, 10, 0, 360, to_color({}, 0.45f), 4);
        hud.arc(*at, 10, 0, 360 * std::min(share, 1.0f), theme::warning, 2);
    }
}

}  // namespace scorchcore::client
