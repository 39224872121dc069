#include <fmt/core.h>

#include "game/client/artillery/view.hpp"
#include "game/client/hud/hud.hpp"

namespace scorchcore::client {
namespace {

constexpr float tag_height = 31;

struct Tag {
    int player;
    glm::vec2 tip;
    float half_width;
    float lift = 0;  ///< To clear the tags below it.

    glm::vec2 bottom() const { return tip - glm::vec2(0, 8 + lift); }
};

void draw_damage(const MatchView& view, int player, glm::vec2 at, Hud& hud, const Frame& frame) {
    const MatchFeedback::PlayerFeedback& feedback = view.feedback.players.at(player);
    const float age = view.seconds_since(feedback.hurt_at, frame);
    if (age > 2.2f) return;
    hud.text(at - glm::vec2(0, 58 + 12 * age), Hud::center, 30,
             theme::with_alpha(theme::warning, std::min(4.4f - 2 * age, 1.0f)),
             fmt::format("-{:.0f}", std::ceil(feedback.hurt)));
}

void draw_tag(const MatchView& view, const Tag& tag, const std::string& label, Hud& hud) {
    const artillery::Tank& tank = view.state.players[tag.player].tank;
    const ImU32 color = to_color(view.config.setup.players[tag.player].color);
    const glm::vec2 bottom = tag.bottom();
    if (tag.lift > 0) hud.line(bottom, tag.tip, color, 1);
    hud.arrow(tag.tip, {0, 1}, 8, color);
    hud.panel(bottom - glm::vec2(tag.half_width, tag_height), bottom + glm::vec2(tag.half_width, 0), 1.15f);
    hud.text(bottom - glm::vec2(0, 20), Hud::center, 15, color, label);
    const float share = tank.health / view.config.rules.health;
    hud.meter(bottom + glm::vec2(6 - tag.half_width, -10), bottom + glm::vec2(tag.half_width - 6, -5), share,
              tank.shield > 0    ? theme::cool
              : share < 1.0f / 3 ? theme::danger
                                 : theme::good);
}

}  // namespace

void draw_name_tags(const MatchView& view, Hud& hud, const Frame& frame) {
    const artillery::State& state = view.state;
    const auto label_of = [&](int index) {
        return fmt::format("{}  {:.0f}", view.config.setup.players[index].name,
                           std::ceil(state.players[index].tank.health));
    };
    std::vector<Tag> tags;
    for (int index = 0; index < std::ssize(state.players); ++index) {
        const artillery::Tank& tank = state.players[index].tank;
        const auto tip =
            hud.project(tank.position + glm::vec3(0, 0, 4.2f * tank_enlargement(tank.position, hud.camera())));
        if (!tip) continue;
        draw_damage(view, index, *tip, hud, frame);
        // The tank that acts has its panel, and a tag would hide its aim.
        const bool acts = index == state.turn &&
                          (state.phase == artillery::Phase::acting || state.phase == artillery::Phase::dropping);
        if (tank.alive() && !acts) tags.push_back({index, *tip, hud.text_width(15, label_of(index)) / 2 + 8});
    }
    std::sort(tags.begin(), tags.end(), [](const Tag& a, const Tag& b) { return a.tip.y > b.tip.y; });
    for (auto tag = tags.begin(); tag != tags.end(); ++tag) {
        for (auto lower = tags.begin(); lower != tag; ++lower) {
            const glm::vec2 apart = lower->bottom() - tag->bottom();
            if (std::abs(apart.x) < lower->half_width + tag->half_width && std::abs(apart.y) < tag_height + 2)
                tag->lift += tag_height + 2 - apart.y;
        }
        draw_tag(view, *tag, label_of(tag->player), hud);
    }
}

}  // namespace scorchcore::client
