#include "game/client/mech/view/music_cue.hpp"

namespace scorchcore::client {

MusicCue music_cue(const mech::Arena& arena, const mech::State& state, const mech::Player& player) {
    // Metres.
    constexpr float close = 80;
    constexpr float earshot = 260;
    MusicCue cue{.intensity = Intensity::calm, .is_over = state.outcome != Outcome::playing};
    if (arena.script && state.mission.music >= 0) cue.file = arena.script->steps[state.mission.music].deed.text;
    if (cue.is_over) return cue;
    for (const mech::Enemy& enemy : state.enemies) {
        if (!enemy.alive() || enemy.ally || !enemy.alert) continue;
        const float distance = glm::distance(enemy.position, player.position);
        if (arena.rules.enemies[enemy.kind].boss && distance < 2 * earshot) cue.intensity = Intensity::boss;
        if (distance < (enemy.sees_target ? earshot : close)) cue.intensity = std::max(cue.intensity, Intensity::fight);
    }
    return cue;
}

}  // namespace scorchcore::client
