#include "game/client/mech/hud/mission_hud.hpp"

#include <fmt/core.h>

#include "game/client/hud/hud.hpp"
#include "game/client/mech/view/mission_view.hpp"
#include "game/mech/mission.hpp"

namespace scorchcore::client {
namespace {

constexpr float mission_margin = 18;

float seconds_ago(const MissionProgress& progress, int moment) {
    return to_seconds(progress.tick - moment);
}

void draw_status(Hud& hud, glm::vec2 at, ObjectiveStatus status, ImU32 color) {
    if (status == ObjectiveStatus::active) return hud.diamond(at, 7, color);
    if (status == ObjectiveStatus::done) {
        hud.line(at + glm::vec2(-5, 0), at + glm::vec2(-1, 4), color, 2.4f);
        return hud.line(at + glm::vec2(-2, 4), at + glm::vec2(6, -5), color, 2.4f);
    }
    hud.line(at - 4.5f, at + 4.5f, color, 2.4f);
    hud.line(at + glm::vec2(-4.5f, 4.5f), at + glm::vec2(4.5f, -4.5f), color, 2.4f);
}

/// Such as "2 of 5" or "0:40", for a test whose progress can be told.
std::string progress_of(const FightView& view, const MissionScript::Test& test) {
    const MissionProgress& progress = view.state.mission;
    if (test.kind == ConditionKind::time) {
        const int left = std::max(static_cast<int>(std::ceil(test.number - to_seconds(progress.tick))), 0);
        return fmt::format("{}:{:02}", left / 60, left % 60);
    }
    if (test.kind == ConditionKind::counter)
        return fmt::format("{:g} of {:g}", progress.counters[test.subject], test.number);
    if (test.kind != ConditionKind::dead && test.kind != ConditionKind::destroyed) return "";
    const Named& named = view.arena.script->cast[test.subject];
    const float gone = 1 - mech::FightFacts(view.arena, view.state).tally(named).standing;
    if (named.spawns.empty())
        return fmt::format("{:.0f}%", std::min(gone * (test.kind == ConditionKind::dead ? 100 : 200), 100.0f));
    const auto count = static_cast<float>(named.spawns.size());
    return count < 2 ? "" : fmt::format("{:.0f} of {}", gone * count, count);
}

/// How far from failing the thing that an objective guards is, from 1 to 0.
float safety_of(const FightView& view, std::uint32_t ward) {
    const Named& named = view.arena.script->cast[ward];
    const MissionFacts::Tally tally = mech::FightFacts(view.arena, view.state).tally(named);
    return named.spawns.empty() ? 2 * tally.standing - 1 : tally.health;
}

float draw_goal(const FightView& view, Hud& hud, std::size_t index, glm::vec2 corner) {
    constexpr float width = 300;
    const Objective& objective = view.arena.script->mission.objectives[index];
    const MissionScript::Goal& goal = view.arena.script->goals[index];
    const MissionProgress::Goal& now = view.state.mission.goals[index];
    const bool is_active = now.status == ObjectiveStatus::active;
    std::string progress = is_active && goal.done ? progress_of(view, *goal.done) : "";
    if (is_active && goal.failed && goal.failed->kind == ConditionKind::time)
        progress += (progress.empty() ? "" : "   ") + progress_of(view, *goal.failed);
    const std::string words =
        (objective.text.empty() ? goal.id : objective.text) + (objective.optional ? " (optional)" : "");
    const float size = objective.optional ? 14 : 16;
    const std::vector<std::string> lines = hud.wrapped(size, words, width - 46 - hud.text_width(14, progress), 3);
    const auto ward = mech::ward_of(*view.arena.script, index);
    const float safety = ward ? safety_of(view, *ward) : 0;
    const bool has_meter = ward && is_active;
    const float height = 10 + 19 * static_cast<float>(lines.size()) + (has_meter ? 8.0f : 0.0f);
    const ImU32 color = !is_active           ? (now.status == ObjectiveStatus::done ? theme::good : theme::danger)
                        : objective.optional ? theme::text_dim
                                             : theme::warning;
    hud.panel(corner, corner + glm::vec2(width, height));
    hud.mark("objective " + goal.id, corner, corner + glm::vec2(width, height));
    if (const float age = seconds_ago(view.state.mission, std::max(now.shown_at, now.ended_at)); age < 2.5f)
        hud.outline(corner, corner + glm::vec2(width, height), theme::with_alpha(color, 1 - age / 2.5f), 7, 2);
    draw_status(hud, corner + glm::vec2(16, 15), now.status, color);
    glm::vec2 at = corner + glm::vec2(30, 14.5f);
    hud.text({corner.x + width - 10, at.y}, Hud::right, 14, theme::text_dim, progress);
    for (const std::string& line : lines) {
        hud.text(at, Hud::left, size, is_active ? theme::text : color, line);
        at.y += 19;
    }
    if (has_meter)
        hud.meter({at.x, at.y - 6}, {corner.x + width - 10, at.y - 2}, safety,
                  safety < 0.35f ? theme::danger : to_color(ally_color));
    return height;
}

void draw_goals(const FightView& view, Hud& hud) {
    constexpr float lingering = 6;
    glm::vec2 corner(mission_margin, mission_margin + 40);
    for (const bool optional : {false, true}) {
        for (std::size_t index = 0; index < view.state.mission.goals.size() && corner.y < hud.size().y * 0.5f;
             ++index) {
            const MissionProgress::Goal& goal = view.state.mission.goals[index];
            if (view.arena.script->mission.objectives[index].optional != optional ||
                goal.status == ObjectiveStatus::waiting)
                continue;
            if (goal.status == ObjectiveStatus::active || seconds_ago(view.state.mission, goal.ended_at) < lingering)
                corner.y += draw_goal(view, hud, index, corner) + 4;
        }
    }
}

/// One that is out of view keeps to an oval round the crosshair, and points the way.
void draw_marker(Hud& hud, const Waypoint& waypoint) {
    constexpr std::array verbs{"GO", "DESTROY", "DESTROY", "ESCORT", "DEFEND"};
    const float distance = glm::distance(hud.camera().position, waypoint.task.position);
    // Close by, it comes down so that it still seems to belong to its target.
    const glm::vec3 place = waypoint.task.position + world_up * std::min(1.5f + distance * 0.08f, 7.0f);
    const ImU32 color = to_color(color_of(waypoint), waypoint.is_optional ? 0.7f : 1);
    const glm::vec2 middle = hud.size() / 2.0f;
    const glm::vec2 oval = middle * glm::vec2(0.62f, 0.56f);
    const auto seen = hud.project(place);
    glm::vec2 at = seen.value_or(middle);
    if (seen && glm::all(glm::lessThan(glm::abs(*seen - middle), middle * 0.9f))) {
        hud.diamond(at, waypoint.is_optional ? 10 : 14, theme::with_alpha(theme::backdrop, 0.6f));
        hud.diamond(at, waypoint.is_optional ? 7 : 11, color);
    } else if (waypoint.is_optional) {
        return;
    } else {
        const glm::vec2 way = seen ? glm::normalize(*seen - middle)
                                   : heading_vector(hud.camera().yaw - yaw_of(place - hud.camera().position) - 90);
        at = middle + way * oval;
        hud.arrow(at + way * 8.0f, way, 15, color);
    }
    const std::string label =
        waypoint.is_optional
            ? fmt::format("{:.0f} m", distance)
            : fmt::format("{}  {:.0f} m", verbs.at(static_cast<std::size_t>(waypoint.task.kind)), distance);
    const glm::vec2 half(hud.text_width(14, label) / 2 + 7, 10);
    at.y -= 28;
    hud.panel(at - half, at + half);
    hud.text(at, Hud::center, 14, color, label);
}

void draw_radio(const FightView& view, Hud& hud) {
    constexpr float width = 560;
    constexpr float letters_a_second = 14;
    const MissionProgress& progress = view.state.mission;
    glm::vec2 foot((hud.size().x - width) / 2 + 30, hud.size().y - 156);
    for (auto message = progress.messages.rbegin(); message != progress.messages.rend() && foot.y > hud.size().y - 216;
         ++message) {
        const std::string& words = view.arena.script->steps[message->step].deed.text;
        const float left = 4 + static_cast<float>(words.size()) / letters_a_second - seconds_ago(progress, message->at);
        if (left <= 0) break;
        const float opacity = std::min(left * 2, 1.0f);
        const std::vector<std::string> lines = hud.wrapped(17, words, width - 150, 4);
        float widest = 0;
        for (const std::string& line : lines) widest = std::max(widest, hud.text_width(17, line));
        glm::vec2 at((hud.size().x - widest - 84) / 2, foot.y - 12 - 21 * static_cast<float>(lines.size()));
        const glm::vec2 far(at.x + widest + 84, foot.y);
        hud.panel(at, far, 1.2f * opacity);
        hud.mark("radio", at, far);
        foot.y = at.y - 4;
        hud.text(at + glm::vec2(12, 17), Hud::left, 13, theme::with_alpha(theme::cool, opacity), "RADIO");
        for (const std::string& line : lines) {
            hud.text(at + glm::vec2(68, 16.5f), Hud::left, 17, theme::with_alpha(theme::text, opacity), line);
            at.y += 21;
        }
    }
}

}  // namespace

void draw_mission_hud(const FightView& view, Hud& hud) {
    for (const Waypoint& waypoint : waypoints_of(view.arena, view.state, view.player().position))
        draw_marker(hud, waypoint);
    draw_goals(view, hud);
    if (view.state.outcome == Outcome::playing) draw_radio(view, hud);
}

void draw_radio_log(const FightView& view, Hud& hud) {
    constexpr float width = 600;
    constexpr std::size_t most_lines = 18;
    const MissionScript& script = *view.arena.script;
    // Each with its time. The oldest give way.
    std::vector<std::pair<std::string, std::string>> rows;
    const auto prepend = [&](const std::string& label, const std::string& words) {
        const std::vector<std::string> lines = hud.wrapped(16, words, width - 110, most_lines - rows.size());
        for (auto line = lines.rbegin(); line != lines.rend(); ++line)
            rows.emplace(rows.begin(), line + 1 == lines.rend() ? label : "", *line);
    };
    const std::vector<MissionProgress::Message>& messages = view.state.mission.messages;
    for (auto message = messages.rbegin(); message != messages.rend() && rows.size() < most_lines; ++message) {
        const int seconds = message->at / ticks_per_second;
        prepend(fmt::format("{}:{:02}", seconds / 60, seconds % 60), script.steps[message->step].deed.text);
    }
    if (rows.size() < most_lines && !script.mission.briefing.empty()) prepend("Briefing", script.mission.briefing);
    if (rows.empty()) rows.emplace_back("", "The radio has been silent.");
    glm::vec2 at((hud.size().x - width) / 2, 110);
    const glm::vec2 far = at + glm::vec2(width, 56 + 21 * static_cast<float>(rows.size()));
    hud.panel(at, far, 1.5f);
    hud.mark("log", at, far);
    hud.text(at + glm::vec2(16, 22), Hud::left, 18, theme::accent, "RADIO LOG");
    for (const auto& [label, line] : rows) {
        hud.text(at + glm::vec2(16, 52), Hud::left, 14, theme::text_dim, label);
        hud.text(at + glm::vec2(90, 52), Hud::left, 16, theme::text, line);
        at.y += 21;
    }
}

void draw_trigger_list(const FightView& view, Hud& hud) {
    constexpr float width = 310;
    constexpr std::size_t most_rows = 12;
    constexpr std::size_t fired_kept = 3;
    const MissionScript& script = *view.arena.script;
    const MissionProgress& progress = view.state.mission;
    if (script.rules.empty()) return;
    // A long list scrolls on as its triggers fire.
    const auto waiting = static_cast<std::size_t>(
        std::ranges::find(progress.rules, -1, &MissionProgress::Rule::fired_at) - progress.rules.begin());
    const std::size_t count = std::min(script.rules.size(), most_rows);
    const std::size_t first = std::min(waiting - std::min(waiting, fired_kept), script.rules.size() - count);
    glm::vec2 at(hud.size().x - mission_margin - width, mission_margin);
    const glm::vec2 far = at + glm::vec2(width, 32 + 31 * static_cast<float>(count));
    hud.panel(at, far);
    hud.mark("triggers", at, far);
    hud.text(at + glm::vec2(10, 15), Hud::left, 13, theme::accent,
             count == script.rules.size()
                 ? "TRIGGERS"
                 : fmt::format("TRIGGERS {} TO {} OF {}", first + 1, first + count, script.rules.size()));
    for (std::size_t index = first; index < first + count; ++index) {
        const std::string why = explain_trigger(script, progress, mech::FightFacts(view.arena, view.state), index);
        hud.text(at + glm::vec2(10, 35), Hud::left, 13, progress.rules[index].fired_at >= 0 ? theme::good : theme::text,
                 hud.wrapped(13, script.rules[index].id, width - 20, 1).front());
        hud.text(at + glm::vec2(18, 49), Hud::left, 13, theme::with_alpha(theme::text, 0.7f),
                 hud.wrapped(13, why, width - 28, 1).front());
        at.y += 31;
    }
}

}  // namespace scorchcore::client
