#include <fmt/core.h>

#include "game/client/hud/hud.hpp"
#include "game/client/mech/hud/fight_hud.hpp"
#include "game/mech/tick.hpp"

// The part of the HUD that sits on the fight itself.
namespace scorchcore::client {
namespace {

constexpr std::array<glm::vec2, 4> diagonals{{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}};

void draw_crosshair(const FightView& view, Hud& hud, const Frame& frame) {
    const glm::vec2 middle = hud.size() / 2.0f;
    const float kick = 4 * std::max(1 - view.seconds_since(view.feedback.fired_at, frame) * 6, 0.0f);
    for (const auto& [color, extra] :
         {std::pair{to_color({}, 0.45f), 1.0f}, {to_color(frame.settings.colors.crosshair), 0.0f}}) {
        hud.disc(middle, 1.5f + extra, color);
        for (const glm::vec2 way : {glm::vec2(1, 0), {-1, 0}, {0, 1}}) {
            hud.line(middle + way * (7 + kick - extra), middle + way * (14 + kick + extra), color, 1.6f + 2 * extra);
        }
    }
    const mech::Player& player = view.player();
    const float wait = to_seconds(player.ready_at[player.secondary] - view.state.tick);
    if (const float cooldown = cooldown_of(view, player.secondary); wait > 0 && cooldown > 0) {
        hud.arc(middle, 27, 45, 135, to_color({}, 0.35f), 3);
        hud.arc(middle, 27, 45 + 90 * std::min(wait / cooldown, 1.0f), 135, to_color(frame.settings.colors.hud, 0.9f),
                3);
    }
    if (player.heat > 0) {
        const ImU32 color = player.overheated ? theme::danger : player.heat > 0.7f ? theme::warning : theme::text;
        hud.arc(middle, 27, 225, 315, to_color({}, 0.35f), 3);
        hud.arc(middle, 27, 225, 225 + 90 * player.heat, color, 3);
    }

    const bool kill = view.feedback.killed_at == view.feedback.hit_at;
    const float fade = 1 - view.seconds_since(view.feedback.hit_at, frame) / (kill ? 0.55f : 0.25f);
    for (const glm::vec2 way : diagonals) {
        if (fade <= 0) break;
        hud.line(middle + way * 8.0f, middle + way * (kill ? 19.0f : 14.0f),
                 to_color(kill ? frame.settings.colors.enemy : glm::vec3(1), std::min(2 * fade, 1.0f)),
                 kill ? 3.2f : 2.2f);
    }
}

void draw_lock(const FightView& view, Hud& hud, const Frame& frame, mech::Actor actor, glm::vec2 at, float reach) {
    const mech::Player& player = view.player();
    const bool locked = player.locked == actor;
    const float closing =
        locked ? 0 : 1 - to_seconds(player.sighted_for) / std::max(view.arena.rules.lock.seconds, tick_seconds);
    const ImU32 color = locked ? to_color(frame.settings.colors.enemy) : to_color(frame.settings.colors.hud, 0.85f);
    const float half = reach + 26 * std::max(closing, 0.0f);
    for (const glm::vec2 way : diagonals) {
        const glm::vec2 corner = at + way * half;
        hud.line(corner + glm::vec2(way.x, 0), corner - glm::vec2(way.x * 9, 0), color, 2.2f);
        hud.line(corner, corner - glm::vec2(0, way.y * 9), color, 2.2f);
    }
    if (locked) {
        const mech::Rules& rules = view.arena.rules;
        const float distance = glm::distance(mech::position_of(view.state, actor), player.position);
        const float share = mech::falloff_share(rules.weapons[rules.weapons[rules.player.primary].launches],
                                                distance - mech::hull_of(view.arena, view.state, actor).radius / 2);
        const std::string weakening = share < 0.9f ? fmt::format("  {:.0f}% damage", 100 * share) : "";
        hud.text(at + glm::vec2(0, half + 12), Hud::center, 14, weakening.empty() ? theme::text : theme::warning,
                 fmt::format("{}  {:.0f} m{}",
                             mech::is_player(actor) ? "" : rules.enemies[mech::enemy_at(view.state, actor).kind].name,
                             distance, weakening));
    }
}

/// A mark over each enemy in plain sight, with its health once it is hurt, and the lock round one.
void draw_enemy_marks(const FightView& view, Hud& hud, const Frame& frame) {
    const glm::vec3 eye = hud.camera().position;
    for (mech::Actor actor = 0; actor < std::ssize(view.state.enemies); ++actor) {
        const mech::Enemy& enemy = mech::enemy_at(view.state, actor);
        const Cylinder hull = mech::hull_of(view.arena, enemy);
        const glm::vec3 center =
            hull.foot + glm::vec3(0, 0, hull.height / 2) - enemy.velocity * ((1 - frame.blend) * tick_seconds);
        const auto at = hud.project(center);
        if (!enemy.alive() || !at || glm::distance(eye, center) > view.arena.rules.lock.range ||
            !world_of(view.arena, view.state).in_sight(eye, mech::center_of(view.arena, view.state, actor))) {
            continue;
        }
        const float units_a_metre = hud.size().y / hud.camera().height_covered_at(center);
        const float reach = std::clamp(std::max(hull.radius, hull.height / 2) * units_a_metre + 5, 13.0f, 170.0f);
        const ImU32 color =
            enemy.ally ? to_color(ally_color) : to_color(frame.settings.colors.enemy, enemy.alert ? 1 : 0.65f);
        const glm::vec2 over = *at - glm::vec2(0, reach + 5);
        const mech::EnemyKind& kind = view.arena.rules.enemies[enemy.kind];
        if (const float share = enemy.health / kind.health; share < 1 && (!kind.boss || enemy.ally)) {
            hud.box(over - glm::vec2(20, 6), over + glm::vec2(20, 0), to_color({}, 0.6f));
            hud.box(over - glm::vec2(19, 5), over + glm::vec2(38 * share - 19, -1), color);
        } else {
            hud.arrow(over, {0, 1}, 8, color);
        }
        if (!enemy.ally) draw_part_marks(view, hud, enemy);
        if (actor == view.player().sighted) draw_lock(view, hud, frame, actor, *at, reach);
    }
}

void draw_lock_on_rival(const FightView& view, Hud& hud, const Frame& frame) {
    const mech::Actor rival = view.player().sighted;
    if (!mech::is_player(rival)) return;
    const glm::vec3 center = mech::center_of(view.arena, view.state, rival);
    const float reach = view.arena.rules.player.height * 0.6f * hud.size().y / hud.camera().height_covered_at(center);
    if (const auto at = hud.project(center))
        draw_lock(view, hud, frame, rival, *at, std::clamp(reach + 5, 13.0f, 170.0f));
}

void draw_wounds(const FightView& view, Hud& hud, const Frame& frame) {
    float flash = 0;
    for (const FightFeedback::DamageMark& mark : view.feedback.damage_marks) {
        const float age = view.seconds_since(mark.tick, frame);
        const float bearing = hud.camera().yaw - yaw_of(mark.direction);
        const glm::vec2 way = heading_vector(bearing - 90);
        const ImU32 color = theme::with_alpha(theme::danger, std::clamp(1.6f - age, 0.0f, 0.85f));
        hud.arc(hud.size() / 2.0f, 120, bearing - 16, bearing + 16, color, 5);
        hud.arrow(hud.size() / 2.0f + way * 136.0f, way, 11, color);
        flash = std::max(flash, 1 - age / 0.45f);
    }
    if (flash > 0) hud.vignette(to_color({0.9f, 0.08f, 0.03f}, 0.55f * flash), 90);
}

void draw_warning_words(const FightView& view, Hud& hud, const Frame& frame) {
    const mech::Player& player = view.player();
    const bool is_lobbed_at = std::isfinite(seconds_to_lob(view.arena, view.state, player));
    const bool is_aimed_at = std::ranges::any_of(view.state.enemies, [&](const mech::Enemy& enemy) {
        return enemy.alive() && enemy.charging_since && enemy.sees_target && enemy.target == view.feedback.actor &&
               !enemy.mark && view.arena.rules.enemies[enemy.kind].behaviour != mech::Behaviour::melee;
    });
    const std::string words = is_lobbed_at  ? "INCOMING: LEAVE THE RING"
                              : is_aimed_at ? "TARGETED: OUTRUN THE BEAM"
                              : view.seconds_since(view.feedback.blocked_at, frame) < 0.8f
                                  ? "SHIELDED: GO ROUND IT OR OVER IT"
                              : player.overheated ? "THRUSTERS OVERHEATED"
                                                  : "";
    if (words.empty() || view.state.outcome != Outcome::playing) return;
    const glm::vec2 middle = hud.size() / 2.0f - glm::vec2(0, 88);
    const glm::vec2 half(hud.text_width(17, words) / 2 + 10, 13);
    const ImU32 color =
        to_color(is_lobbed_at || is_aimed_at ? glm::vec3(0.72f, 0.1f, 0.06f) : glm::vec3(0.62f, 0.36f, 0));
    hud.box(middle - half, middle + half, theme::with_alpha(color, 0.8f + 0.15f * std::sin(view.time(frame) * 0.4f)),
            4);
    hud.mark("warning", middle - half, middle + half);
    hud.text(middle, Hud::center, 17, theme::text, words);
}

}  // namespace

void draw_sights(const FightView& view, Hud& hud, const Frame& frame) {
    draw_wounds(view, hud, frame);
    if (view.player().destroyed) return;
    draw_enemy_marks(view, hud, frame);
    draw_lock_on_rival(view, hud, frame);
    draw_crosshair(view, hud, frame);
    draw_warning_words(view, hud, frame);
}

}  // namespace scorchcore::client
