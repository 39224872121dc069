// Keeps a fight going: when nobody has been hurt for a while, enemies come to the players.

#include "game/mech/parts.hpp"
#include "game/mech/step.hpp"

namespace scorchcore::mech {
namespace {

bool can_be_called(const Step& step, const Enemy& enemy) {
    const EnemyKind& kind = step.rules.enemies[enemy.kind];
    return enemy.alive() && !enemy.ally && !enemy.alert && !enemy.called && kind.armed && !kind.boss &&
           kind.sight > 0 && kind.speed > 0 && kind.behaviour != Behaviour::turret &&
           (!step.arena.script || step.arena.script->commands[enemy.command].orders.kind == OrdersKind::none);
}

}  // namespace

void call_stragglers(Step& step) {
    State& state = step.state;
    const int overdue = state.tick - state.last_hit_at - to_ticks(step.rules.lull);
    if (step.rules.lull <= 0 || overdue < 0 || overdue % (2 * ticks_per_second) != 0) return;
    // Only a few are on their way at once, or a long walk would bring the whole map down on the players.
    constexpr int most_called = 4;
    const auto is_coming = [](const Enemy& enemy) {
        return enemy.called && enemy.alive() && glm::length(glm::vec2(enemy.velocity)) > 0.5f;
    };
    if (std::ranges::count_if(state.enemies, is_coming) >= most_called) return;
    Enemy* nearest = nullptr;
    Actor quarry = nobody;
    float least_distance = std::numeric_limits<float>::max();
    for (Actor actor = 0; actor < std::ssize(state.enemies); ++actor) {
        Enemy& enemy = enemy_at(state, actor);
        const Actor player = can_be_called(step, enemy) ? nearest_opponent(step, actor, least_distance) : nobody;
        if (player == nobody) continue;
        nearest = &enemy;
        quarry = player;
        least_distance = glm::distance(enemy.position, position_of(state, player));
    }
    if (!nearest) return;
    nearest->called = true;
    nearest->target = quarry;
    nearest->planned_at = long_ago;
}

float speed_of(const Step& step, const Enemy& enemy) {
    constexpr float far = 80;
    constexpr float haste = 1.8f;
    const EnemyKind& kind = step.rules.enemies[enemy.kind];
    const bool hurries = step.rules.lull > 0 && (enemy.called || enemy.alert) && !enemy.sees_target && !kind.boss &&
                         kind.armed && enemy.errand == Errand::none &&
                         glm::distance(enemy.position, position_of(step.state, enemy.target)) > far;
    return kind.speed * drive_of(kind, enemy) * (hurries ? haste : 1);
}

}  // namespace scorchcore::mech
