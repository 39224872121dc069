// What the computers say. It has no effect on the rules.

#include "game/client/artillery/view/view.hpp"

namespace scorchcore::client {

void cue_banter(const artillery::MatchConfig& config, const artillery::State& state,
                const std::vector<artillery::Event>& events, MatchFeedback& feedback) {
    using artillery::Cue;
    using artillery::EventType;
    /// Ticks for which a computer keeps quiet after a line, unless someone dies.
    constexpr int reticence = 8 * ticks_per_second;
    constexpr float grudge_worth_a_word = 25;
    // Where all aim at once, fewer of them speak.
    const float speakers =
        config.setup.turns == artillery::TurnOrder::simultaneous ? static_cast<float>(state.players.size()) / 2 : 1;
    Random random{config.seed + static_cast<std::uint64_t>(state.tick)};
    const auto say = [&](int seat, Cue cue, float chance) {
        if (seat < 0 || !config.setup.players[seat].skill) return;
        MatchFeedback::PlayerFeedback& player = feedback.players.at(seat);
        const auto& lines =
            config.rules.characters[state.players[seat].character].says.at(static_cast<std::size_t>(cue));
        if (lines.empty() || (chance < 1 && state.tick - player.said_at < reticence) || !random.chance(chance)) return;
        player.line = lines[random.below(static_cast<int>(lines.size()))];
        player.said_at = state.tick;
    };
    for (int seat = 0; seat < std::ssize(state.players); ++seat) {
        const artillery::Player& player = state.players[seat];
        // By its second tick it has chosen a target.
        if (!may_act(config, state, seat) || player.ticks_used != 2 || player.plan.target < 0) continue;
        const bool avenges = player.grudges.at(player.plan.target) > grudge_worth_a_word;
        say(seat, avenges ? Cue::revenge : Cue::attack,
            (state.turns < std::ssize(state.players) ? 0.8f : 0.3f) / speakers);
    }
    for (const artillery::Event& event : events) {
        if (event.type == EventType::tank_hit && event.by >= 0 && event.amount > 10) say(event.player, Cue::hurt, 0.6f);
        if (event.type != EventType::tank_destroyed) continue;
        say(event.player, Cue::death, 1);
        if (event.by >= 0 && !are_allies(config.setup, event.by, event.player)) say(event.by, Cue::kill, 1);
    }
}

}  // namespace scorchcore::client
