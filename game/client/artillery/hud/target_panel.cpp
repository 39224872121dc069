#include "game/client/artillery/hud/match_hud.hpp"
#include "game/client/artillery/view/sighting.hpp"

namespace scorchcore::client {
namespace {

/// The upright plane through a tank and its target, as it is drawn in an area. Both axes have one scale.
struct CrossSection {
    HudArea area;
    glm::vec3 origin{0};
    glm::vec2 way{1, 0};
    float scale = 1;      ///< The HUD's units to a metre.
    glm::vec2 anchor{0};  ///< Where the origin is drawn.

    glm::vec2 project(glm::vec3 point) const {
        return anchor + glm::vec2(glm::dot(glm::vec2(point - origin), way), origin.z - point.z) * scale;
    }
};

CrossSection section_through(HudArea area, glm::vec3 tank, glm::vec3 target) {
    constexpr float floor = 9;
    const float range = std::max(glm::distance(glm::vec2(tank), glm::vec2(target)), 20.0f);
    const float scale =
        std::min(area.size().x * 0.74f / range, area.size().y * 0.6f / std::max(std::abs(target.z - tank.z), 1.0f));
    return {area,
            tank,
            unit_or(glm::vec2(target - tank), {1, 0}),
            scale,
            {area.min.x + area.size().x * 0.06f, area.max.y - floor - std::max(tank.z - target.z, 0.0f) * scale}};
}

void draw_skyline(const artillery::State& state, const CrossSection& section, Hud& hud) {
    constexpr int columns = 80;
    const HudArea& area = section.area;
    const float width = area.size().x / columns;
    for (int column = 0; column < columns; ++column) {
        const float left = area.min.x + width * static_cast<float>(column);
        const glm::vec2 place =
            glm::vec2(section.origin) + section.way * ((left + width / 2 - section.anchor.x) / section.scale);
        const float ground = state.world.terrain().height_at(place);
        if (!contains(state.world.bounds(), {place, ground})) continue;
        const auto fill_to = [&](float height, ImU32 color) {
            const float top = std::clamp(section.project({place, height}).y, area.min.y, area.max.y - 1);
            const std::array corners{glm::vec2(left, top), glm::vec2(left + width, top),
                                     glm::vec2(left + width, area.max.y), glm::vec2(left, area.max.y)};
            hud.tile(corners, color);
        };
        if (const auto water = water_level(state, place); water > ground) fill_to(*water, IM_COL32(50, 105, 170, 255));
        const auto roof = state.world.solids().empty()
                              ? std::nullopt
                              : state.world.cast({{place, ground + 1000}, {place, ground + 1}});
        constexpr ImU32 masonry = IM_COL32(120, 124, 136, 255);
        if (roof && roof->surface != Surface::bridge) fill_to(roof->point.z, masonry);
        if (const glm::vec2 deck(left, roof ? section.project(roof->point).y : 0); roof && area.holds(deck))
            hud.line(deck, deck + glm::vec2(width, 0), masonry, 1.5f);
        fill_to(ground, IM_COL32(112, 100, 76, 255));
    }
}

void draw_path(const std::vector<glm::vec3>& path, const CrossSection& section, ImU32 color, float thickness,
               Hud& hud) {
    for (std::size_t point = 1; point < path.size(); ++point) {
        const glm::vec2 from = section.project(path[point - 1]);
        const glm::vec2 to = section.project(path[point]);
        if (section.area.holds(from) && section.area.holds(to) && !is_trail_break(path[point - 1], path[point]))
            hud.line(from, to, color, thickness);
    }
}

}  // namespace

void draw_target_panel(const MatchHud& match) {
    constexpr glm::vec2 size{262, 148};
    const MatchView& view = match.view;
    Hud& hud = match.hud;
    if (!view.target()) return;
    const int seat = view.seat();
    const MatchFeedback::PlayerFeedback& shooter = view.feedback.players.at(seat);
    const glm::vec3 tank = view.tank().position;
    const glm::vec3 target = view.target()->position;
    const ImU32 own_color = to_color(view.acting_player().color);
    const ImU32 target_color = to_color(view.config.setup.players[shooter.target].color);
    const glm::vec2 corner = hud.size() - size - glm::vec2(hud_margin + 2 * radar_radius + 8, hud_margin);
    match.panel(HudArea::at(corner, size));
    const std::string range = range_text(tank, target);
    hud.text(corner + glm::vec2(10, 16), Hud::left, 15, target_color,
             hud.wrapped(15, view.name_of(shooter.target), size.x - 38 - hud.text_width(14, range), 1).front());
    hud.text(corner + glm::vec2(size.x - 10, 16), Hud::right, 14, theme::text, range);

    const CrossSection section =
        section_through({corner + glm::vec2(8, 29), corner + size - glm::vec2(8, 28)}, tank, target);
    hud.box(section.area.min, section.area.max, to_color({}, 0.3f));
    draw_skyline(view.state, section, hud);
    draw_path(shooter.trail, section, theme::with_alpha(own_color, 0.8f), 1.5f, hud);
    if (view.state.phase == artillery::Phase::acting) draw_path(aim_guide(view), section, theme::text, 2, hud);
    for (const auto& [place, color] : {std::pair(tank, own_color), std::pair(target, target_color)}) {
        hud.disc(section.project(place) - glm::vec2(0, 2), 4.5f, to_color({}));
        hud.disc(section.project(place) - glm::vec2(0, 2), 3.5f, color);
    }
    const std::string miss = last_miss_text(view, seat);
    const glm::vec2 foot = corner + glm::vec2(10, size.y - 14);
    hud.text(foot, Hud::left, 13, theme::text_dim, "Last shot");
    hud.text(foot + glm::vec2(size.x - 20, 0), Hud::right, 14, miss.empty() ? theme::text_dim : theme::warning,
             !miss.empty()                                                         ? miss
             : view.state.players[seat].shot_stage == artillery::ShotStage::flying ? "in the air"
                                                                                   : "none yet");
}

}  // namespace scorchcore::client
