#include "game/mech/versus.hpp"

#include "game/content/spawn_role.hpp"
#include "game/mech/step.hpp"
#include "game/world/body.hpp"

namespace scorchcore::mech {

Level versus_level(Level level) {
    level.mission = {};
    level.zones.clear();
    std::erase_if(level.spawns, [](const Spawn& spawn) { return role_of(spawn) == SpawnRole::enemy; });
    for (Spawn& spawn : level.spawns) spawn.orders = {};
    return level;
}

int side_kills(const Arena& arena, const State& state, Actor player) {
    double kills = 0;
    for (std::size_t seat = 0; seat < state.players.size(); ++seat) {
        if (!are_rivals(arena, state, player, player_actor(seat))) kills += state.players[seat].score.kills;
    }
    return static_cast<int>(std::clamp(kills, 0.0, Archive::usual_limit));
}

int kills_to_win(const Arena& arena, const State& state) {
    std::ptrdiff_t largest = 1;
    for (int team = 1; team <= most_teams; ++team)
        largest = std::max(largest, std::ranges::count(state.players, team, &Player::team));
    return arena.rules.versus.kills * static_cast<int>(largest);
}

int ticks_left(const Arena& arena, const State& state) {
    const int played = state.players.size() > 1 ? state.tick - state.players[1].joined_at : 0;
    return std::max(to_ticks(arena.rules.versus.minutes * 60) - std::max(played, 0), 0);
}

std::vector<std::size_t> leading_seats(const Arena& arena, const State& state) {
    std::vector<std::size_t> seats;
    int most = 0;
    for (std::size_t seat = 0; seat < state.players.size(); ++seat) {
        const int kills = side_kills(arena, state, player_actor(seat));
        if (kills > most) seats.clear();
        if (kills >= most) seats.push_back(seat);
        most = std::max(most, kills);
    }
    const auto is_rival = [&](std::size_t seat) {
        return are_rivals(arena, state, player_actor(seats.front()), player_actor(seat));
    };
    return std::ranges::any_of(seats, is_rival) ? std::vector<std::size_t>() : seats;
}

Outcome versus_outcome(const Arena& arena, const State& state) {
    const std::vector<std::size_t> leaders = leading_seats(arena, state);
    if (leaders.empty()) return ticks_left(arena, state) == 0 ? Outcome::draw : Outcome::playing;
    const bool has_enough = side_kills(arena, state, player_actor(leaders.front())) >= kills_to_win(arena, state);
    return has_enough || ticks_left(arena, state) == 0 ? Outcome::won : Outcome::playing;
}

PlayerSpawn versus_start(const Arena& arena, State& state, Actor player) {
    constexpr int tries = 24;
    // Metres: how far from a spawn it looks, and how far from the nearest rival it would like to be.
    constexpr float reach = 130;
    constexpr float best_gap = 90;
    const World& world = world_of(arena, state);
    const Cylinder hull = hull_of(arena, Player());
    PlayerSpawn best = arena.player_starts[seat_of(player)];
    best.position = free_origin(world, hull, best.position);
    float least_miss = std::numeric_limits<float>::max();
    for (int attempt = 0; attempt < tries; ++attempt) {
        const auto spawns = static_cast<int>(std::min(arena.player_spawns, most_players));
        const glm::vec2 middle(arena.player_starts[state.random.below(spawns)].position);
        const glm::vec2 point = state.random.point(glm::max(middle - reach, glm::vec2(world.bounds().min)),
                                                   glm::min(middle + reach, glm::vec2(world.bounds().max)));
        const glm::vec3 place(point, ground_height(world, point));
        // With room to turn round, and on dry land.
        if (!is_free(world, {place + world_up, 2 * hull.radius, hull.height}) || world.water().reaches(place, 0))
            continue;
        glm::vec3 nearest(middle, place.z);
        float gap = std::numeric_limits<float>::max();
        each_rival(arena, state, player, [&](Actor rival) {
            if (glm::distance(position_of(state, rival), place) >= gap) return;
            nearest = position_of(state, rival);
            gap = glm::distance(nearest, place);
        });
        const float miss = std::abs(glm::distance(nearest, place) - best_gap);
        if (miss >= least_miss) continue;
        least_miss = miss;
        best = {free_origin(world, hull, place), yaw_of(unit_or(glm::vec2(nearest - place), {1, 0}))};
    }
    return best;
}

}  // namespace scorchcore::mech
