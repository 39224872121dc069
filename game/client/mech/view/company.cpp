#include "game/client/mech/view/company.hpp"

#include <fmt/core.h>

namespace scorchcore::client {

glm::vec3 color_of(const mech::State& state, std::size_t seat) {
    const int team = state.players[seat].team;
    return mech_style(team > 0 ? static_cast<std::size_t>(team) - 1 : seat).color;
}

void Company::follow(const mech::State& state, mech::Actor shown, Effects& effects, Audio& audio) {
    tick_ = state.tick - 1;
    for (std::size_t seat = 0; seat < state.players.size(); ++seat) {
        const mech::Player& player = state.players[seat];
        Member& member = members.at(seat);
        const float speed = glm::length(glm::vec2(player.velocity));
        // The legs face the way that it goes, or the other way when it backs off, so that the waist never turns far.
        const float way = speed > 1 ? yaw_of(player.velocity) : player.aim.yaw;
        const bool backs_off = std::abs(wrap_degrees(way - player.aim.yaw)) > 100;
        if (!player.destroyed)
            member.legs = turn_towards(member.legs, backs_off ? way + 180 : way, speed > 1 ? 9.0f : 3.0f);
        member.pace = player.on_floor ? speed / (7 + speed * 0.3f) * (backs_off ? -tick_seconds : tick_seconds) : 0;
        const float before = std::exchange(member.stride, glm::fract(member.stride + member.pace));
        if (mech::player_actor(seat) == shown) continue;
        if ((before < 0.5f) != (member.stride < 0.5f)) audio.play("step", player.position);
        if (player.thrusting)
            effects.exhaust(player.position + world_up * 2.5f, player.velocity - world_up * 22.0f, {0.45f, 0.7f, 1});
        if (player.destroyed && state.tick % 12 == 0) effects.smoke(player.position + world_up * 2.0f, 1.2f);
    }
}

void Company::note(const mech::State& state, const mech::Event& event) {
    constexpr std::size_t most_news = 4;
    if (!mech::is_player(event.actor)) return;
    Member& member = members.at(mech::seat_of(event.actor));
    if (event.type == mech::EventType::launched) member.fired_at = tick_;
    if (event.type == mech::EventType::player_hit) member.hit_at = tick_;
    const bool is_by_another = mech::is_player(event.by) && event.by != event.actor;
    const bool has_fallen = event.type == mech::EventType::player_destroyed;
    if (state.players.size() == 1 || !(has_fallen || (event.type == mech::EventType::player_returned && is_by_another)))
        return;
    const std::string name = name_of(mech::seat_of(event.actor));
    news.push_back({is_by_another ? fmt::format("{} {} {}", name_of(mech::seat_of(event.by)),
                                                has_fallen ? "destroyed" : "brought back", name)
                                  : name + " is down",
                    tick_});
    if (news.size() > most_news) news.pop_front();
}

}  // namespace scorchcore::client
