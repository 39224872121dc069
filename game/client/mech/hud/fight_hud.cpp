#include "game/client/mech/hud/fight_hud.hpp"

#include <fmt/core.h>

#include "game/client/hud/hud.hpp"
#include "game/client/mech/view/debriefing.hpp"
#include "game/mech/tick.hpp"
#include "game/mech/versus.hpp"

namespace scorchcore::client {
namespace {

constexpr float margin = 18;
constexpr float core_pitch = 27;
constexpr float cores_width = core_pitch * mech::core_count + 17;

void draw_core(const FightView& view, Hud& hud, const Frame& frame, std::size_t index, glm::vec2 corner) {
    constexpr glm::vec2 size{23, 44};
    const mech::Core& core = view.player().cores[index];
    const mech::PlayerRules& rules = view.arena.rules.player;
    const bool critical = core.health <= rules.critical_health;
    const ImU32 color = critical                               ? theme::danger
                        : core.health <= rules.core_health / 2 ? theme::warning
                                                               : to_color(frame.settings.colors.hud);
    const float pulse = critical ? 0.7f + 0.3f * std::sin(view.time(frame) * 0.3f) : 0.9f;
    hud.box(corner, corner + size, to_color({}, 0.4f), 3);
    hud.box(corner + glm::vec2(0, size.y * (1 - std::min(core.health / rules.core_health, 1.0f))), corner + size,
            theme::with_alpha(color, core.active ? pulse : 0.22f), 3);
    if (core.active) hud.outline(corner, corner + size, color, 3, 1.2f);
    hud.text(corner + glm::vec2(size.x / 2, -9), Hud::center, 12, core.active ? theme::text : theme::text_dim,
             fmt::format("{:.0f}", std::min(std::ceil(core.health), 999.0f)));

    const std::string key =
        binding_label(frame.settings, mech_actions(), static_cast<std::size_t>(MechAction::first_core) + index, false);
    const float fit = std::min(1.0f, size.x / hud.text_width(14, key));
    hud.text(corner + glm::vec2(size.x / 2, size.y + 11), Hud::center, 14 * fit,
             core.active ? theme::text : theme::text_dim, key);
}

/// What has just happened to the cores, or else what they lack.
std::string core_notice(const FightView& view, const Frame& frame) {
    const mech::Player& player = view.player();
    if (mech::active_cores(player.cores) == 0) return "NO POWER";
    if (view.seconds_since(view.feedback.shut_down_at, frame) < 2) return "CRITICAL CORES SHUT DOWN";
    if (view.seconds_since(view.feedback.swapped_at, frame) < 2) return "SPARE CORES SWAPPED IN";
    return mech::wading_share(*view.arena.world, player) > 0.5f && view.arena.rules.player.wading_speed < 1
               ? "SLOWED BY DEEP WATER"
               : "";
}

/// What the cores make possible, and the thrusters' heat.
void draw_thrusters(const FightView& view, Hud& hud, const Frame& frame, glm::vec2 at) {
    const mech::Player& player = view.player();
    const mech::PlayerRules& rules = view.arena.rules.player;
    const int active = mech::active_cores(player.cores);
    const auto ability = [&](float x, const std::string& name, int cores, bool is_ready) {
        if (cores > static_cast<int>(mech::core_count)) return;
        hud.text(at + glm::vec2(x, 0), Hud::left, 13,
                 active < cores ? theme::warning
                 : is_ready     ? to_color(frame.settings.colors.hud)
                                : theme::text_dim,
                 active < cores ? fmt::format("{} AT {}", name, cores) : name);
    };
    ability(0, "FLIGHT", rules.cores_to_fly, !player.overheated);
    ability(82, "DASH", rules.cores_to_dash, mech::can_dash(view.arena, view.state, player));
    hud.text(at + glm::vec2(196, 0), Hud::right, 13, player.overheated ? theme::danger : theme::text_dim, "HEAT");
    hud.meter(at + glm::vec2(203, -4), at + glm::vec2(cores_width - 22, 4), player.heat,
              player.overheated ? theme::danger : theme::warning);
}

void draw_cores(const FightView& view, Hud& hud, const Frame& frame) {
    constexpr float height = 134;
    const glm::vec2 corner(margin, hud.size().y - margin - height);
    const int active = mech::active_cores(view.player().cores);
    hud.panel(corner, corner + glm::vec2(cores_width, height));
    hud.text(corner + glm::vec2(11, 15), Hud::left, 15, to_color(frame.settings.colors.hud),
             fmt::format("CORES  {} / {}", active, mech::core_count));

    const std::string notice = core_notice(view, frame);
    const mech::Rules& rules = view.arena.rules;
    hud.text(corner + glm::vec2(cores_width - 11, 15), Hud::right, 15, notice.empty() ? theme::text : theme::warning,
             !notice.empty()
                 ? notice
                 : fmt::format("FIREPOWER {:.0f}%   {:.0f} m/s",
                               100 * mech::reload_rate(rules, active) / mech::reload_rate(rules, mech::core_count),
                               mech::top_speed(rules, active)));
    for (std::size_t index = 0; index < mech::core_count; ++index) {
        draw_core(view, hud, frame, index, corner + glm::vec2(10.5f + core_pitch * static_cast<float>(index), 46));
    }
    draw_thrusters(view, hud, frame, corner + glm::vec2(11, 121));
}

void draw_secondaries(const FightView& view, Hud& hud) {
    const mech::Player& player = view.player();
    std::vector<mech::WeaponId> shown = mech::secondaries_of(view.arena.rules, player);
    if (shown.empty()) return;
    if (std::find(shown.begin(), shown.end(), player.secondary) == shown.end()) shown.push_back(player.secondary);

    // Centered, unless that would run into the cores or the radar.
    const float room_from = 2 * margin + cores_width;
    const float room = hud.size().x - 216 - room_from;
    const float pitch = std::min(88.0f, room / static_cast<float>(shown.size()));
    const float width = pitch * static_cast<float>(shown.size());
    glm::vec2 corner(std::clamp((hud.size().x - width) / 2, room_from, std::max(room_from + room - width, room_from)),
                     hud.size().y - margin - 38);
    for (const mech::WeaponId id : shown) {
        const mech::Weapon& weapon = view.arena.rules.weapons[id];
        const bool chosen = id == player.secondary;
        const glm::vec2 far = corner + glm::vec2(pitch - 5, 38);
        const float wait = to_seconds(player.ready_at[id] - view.state.tick);
        const float charge = wait > 0 ? 1 - wait / std::max(cooldown_of(view, id), wait) : 1;
        const glm::vec3 color = view.arena.rules.weapons[weapon.launches].color;
        hud.panel(corner, far, chosen ? 1.35f : 0.9f);
        if (chosen) hud.outline(corner, far, to_color(color), 7, 2);
        const std::string name = capitals(weapon.name);
        hud.text({(corner.x + far.x) / 2, corner.y + 15}, Hud::center,
                 14 * std::min(1.0f, (pitch - 13) / hud.text_width(14, name)), chosen ? theme::text : theme::text_dim,
                 name);
        hud.box({corner.x + 9, far.y - 11}, {far.x - 9, far.y - 7}, to_color({}, 0.5f));
        hud.box({corner.x + 9, far.y - 11}, {corner.x + 9 + (pitch - 23) * charge, far.y - 7},
                to_color(color, charge < 1 ? 0.5f : 1));
        corner.x += pitch;
    }
}

std::string heading_of(const FightView& view) {
    const int left = mech::enemies_left(view.state);
    if (view.arena.is_versus)
        return fmt::format("{} OF {} KILLS", mech::side_kills(view.arena, view.state, view.feedback.actor),
                           mech::kills_to_win(view.arena, view.state));
    if (view.arena.is_siege)
        return fmt::format("WAVE {}   SCORE {}", std::max(view.state.siege.wave, 1), view.state.siege.score);
    if (!view.state.mission.goals.empty()) return "MISSION";
    return view.state.enemies.size() == view.arena.allies.size()
               ? "FREE ROAM"
               : fmt::format("{} {} LEFT", left, left == 1 ? "ENEMY" : "ENEMIES");
}

void draw_objective(const FightView& view, Hud& hud, const Frame& frame) {
    const bool decided = view.state.outcome != Outcome::playing;
    const std::string time = time_text(to_seconds(decided                ? view.feedback.ended_at
                                                  : view.arena.is_versus ? mech::ticks_left(view.arena, view.state)
                                                                         : view.state.tick));
    const std::string goal = heading_of(view);
    const float width = hud.text_width(18, goal) + 96;
    const glm::vec2 corner(margin, margin);
    const bool fresh_kill = view.seconds_since(view.feedback.killed_at, frame) < 0.6f;
    hud.panel(corner, corner + glm::vec2(width, 34));
    hud.text(corner + glm::vec2(12, 17), Hud::left, 18, fresh_kill ? theme::accent : theme::text, goal);
    hud.text(corner + glm::vec2(width - 12, 17), Hud::right, 15, to_color(frame.settings.colors.hud),
             time.substr(0, time.size() - 2));
}

void draw_hint(Hud& hud, const std::string& hint, float y) {
    const float height = 19 * std::min(1.0f, (hud.size().x - 80) / hud.text_width(19, hint));
    const glm::vec2 middle(hud.size().x / 2, y);
    const glm::vec2 half(hud.text_width(height, hint) / 2 + 18, 21);
    hud.panel(middle - half, middle + half, 1.25f);
    hud.box(middle - half, middle + glm::vec2(4 - half.x, half.y), theme::accent, 2);
    hud.text(middle, Hud::center, height, theme::text, hint);
}

}  // namespace

float cooldown_of(const FightView& view, mech::WeaponId weapon) {
    return view.arena.rules.weapons[weapon].cooldown /
           mech::reload_rate(view.arena.rules, mech::active_cores(view.player().cores));
}

void draw_fight_hud(const FightView& view, Hud& hud, const Frame& frame, const std::string& hint) {
    draw_sights(view, hud, frame);
    draw_cores(view, hud, frame);
    draw_secondaries(view, hud);
    draw_objective(view, hud, frame);
    draw_company_hud(view, hud, frame);
    if (view.state.outcome != Outcome::playing) {
        return hud.text({hud.size().x / 2, hud.size().y * 0.27f}, Hud::center, 60,
                        has_won(view.arena, view.state, view.feedback.actor) ? theme::good : theme::danger,
                        capitals(title_of_ending(view)));
    }
    if (const float age = view.seconds_since(view.feedback.announced_at, frame); age < 2.5f)
        hud.text({hud.size().x / 2, hud.size().y * 0.24f}, Hud::center, 26,
                 theme::with_alpha(theme::accent, std::min(5 - 2 * age, 1.0f)), view.feedback.announcement);
    // Clear of the objectives.
    if (!hint.empty()) draw_hint(hud, hint, view.state.mission.goals.empty() ? 96 : hud.size().y * 0.61f);
}

}  // namespace scorchcore::client
