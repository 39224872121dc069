#include "game/mech/company.hpp"

#include "game/mech/step.hpp"
#include "game/world/body.hpp"

namespace scorchcore::mech {
namespace {

/// The living player with the lowest seat, or else the first.
const Player& leader_of(const State& state) {
    const auto living = std::ranges::find(state.players, false, &Player::destroyed);
    return living == state.players.end() ? state.players.front() : *living;
}

PlayerSpawn start_beside(const Arena& arena, const State& state, const Player& friendly) {
    const World& world = world_of(arena, state);
    const glm::vec2 way = heading_vector(friendly.aim.yaw);
    const glm::vec3 aside(left_of(way) * (4 * arena.rules.player.radius) - way * arena.rules.player.radius, 0);
    // It walks there from the friend, so that no wall is between them.
    const Motion motion = move_body(world, hull_of(arena, friendly), aside, arena.rules.player.step_height);
    return {motion.foot, friendly.aim.yaw};
}

void bring_back(Step& step, Actor actor, const PlayerSpawn& start, float health, Actor helper) {
    Player& player = player_at(step.state, actor);
    player.position = start.position;
    player.aim = {start.heading, 0};
    player.velocity = {};
    player.cores.fill({true, step.rules.player.core_health * health});
    player.destroyed = player.overheated = false;
    player.heat = 0;
    player.revival = 0;
    player.fell_at = long_ago;
    player.returned_at = step.state.tick;
    step.events.push_back(
        {.type = EventType::player_returned, .position = start.position, .actor = actor, .by = helper});
}

}  // namespace

void seat_player(const Arena& base, State& state, std::size_t seat, int team) {
    const Arena& arena = arena_of(base, state);
    if (seat > state.players.size() || seat >= most_players) return;
    const bool is_new = seat == state.players.size();
    if (is_new) {
        const Player& leader = leader_of(state);
        Player player = fresh_player(arena, world_of(arena, state),
                                     state.tick == 0 ? arena.player_starts[seat] : start_beside(arena, state, leader));
        player.granted = leader.granted;
        player.joined_at = state.tick;
        if (state.tick > 0) player.returned_at = state.tick;
        state.players.push_back(std::move(player));
    }
    if (!arena.is_versus) return;
    Player& player = state.players[seat];
    player.team = team;
    if (!is_new || (state.tick == 0 && seat < arena.player_spawns)) return;
    const PlayerSpawn start = versus_start(arena, state, player_actor(seat));
    player.position = start.position;
    player.aim.yaw = start.heading;
}

Actor reviver_of(const Arena& arena, const State& state, const Player& fallen) {
    for (std::size_t seat = 0; seat < state.players.size() && !arena.is_versus; ++seat) {
        const Player& other = state.players[seat];
        if (!other.destroyed && glm::distance(other.position, fallen.position) <= arena.rules.revival.range)
            return player_actor(seat);
    }
    return nobody;
}

float seconds_to_return(const Arena& arena, const State& state, const Player& fallen) {
    const float wait = arena.is_versus ? arena.rules.versus.wait : arena.rules.revival.wait;
    return wait - (fallen.fell_at == long_ago ? 0 : to_seconds(state.tick - fallen.fell_at));
}

void advance_company(Step& step) {
    State& state = step.state;
    if (!has_company(step.arena, state)) return;
    const RevivalRules& rules = step.rules.revival;
    for (std::size_t seat = 0; seat < state.players.size(); ++seat) {
        Player& player = state.players[seat];
        if (!player.destroyed) continue;
        if (player.fell_at == long_ago) {
            player.fell_at = state.tick;
            ++player.falls;
        }
        if (state.outcome != Outcome::playing) continue;
        const Actor actor = player_actor(seat);
        const Actor helper = reviver_of(step.arena, state, player);
        player.revival = helper == nobody ? std::max(player.revival - 1, 0) : player.revival + 1;
        const bool is_due = seconds_to_return(step.arena, state, player) <= 0;
        if (step.arena.is_versus) {
            if (is_due) bring_back(step, actor, versus_start(step.arena, state, actor), 1, nobody);
        } else if (player.revival > to_ticks(rules.seconds)) {
            bring_back(step, actor, {player.position, player.aim.yaw}, rules.health, helper);
        } else if (const Player& leader = leader_of(state); is_due && !leader.destroyed) {
            bring_back(step, actor, start_beside(step.arena, state, leader), rules.health, nobody);
        }
    }
}

}  // namespace scorchcore::mech
