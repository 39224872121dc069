#include "game/mech/siege.hpp"

#include <fmt/core.h>

#include "game/mech/step.hpp"
#include "game/mech/versus.hpp"
#include "game/world/body.hpp"

namespace scorchcore::mech {
namespace {

struct Reserve {
    const char* kind;
    int count;
    int first_wave;
    float a_wave;  ///< How many more come with each wave after that.
};
constexpr std::array reserves{Reserve{"hover", 30, 1, 0.9f}, Reserve{"crawler", 20, 1, 0.7f},
                              Reserve{"mech", 10, 3, 0.4f}, Reserve{"warlord", 4, 6, 0.2f}};

// Ticks.
constexpr int first_wave_at = 3 * ticks_per_second;
constexpr int breather = 7 * ticks_per_second;
constexpr int longest_wave = 75 * ticks_per_second;

/// Somewhere round a player from which it can get at them.
glm::vec3 way_in(Step& step, const EnemyKind& kind, const EnemyBody& body, float bearing) {
    constexpr Span distances{100, 170};
    const glm::vec3 player =
        step.state.players[step.state.random.below(static_cast<int>(step.state.players.size()))].position;
    const Box& bounds = step.world.bounds();
    const Navigation* navigation = body.navigation ? &navigation_of(step.state, body) : nullptr;
    const auto beside = navigation ? navigation->ground_near(player, 40) : std::nullopt;
    glm::vec3 place = player;
    for (int attempt = 0; attempt < 30; ++attempt) {
        const float spread = 25 + 12 * static_cast<float>(attempt);
        const glm::vec2 draw =
            step.state.random.point({bearing - spread, distances.low}, {bearing + spread, distances.high});
        const glm::vec2 point = glm::clamp(glm::vec2(player) + heading_vector(draw.x) * draw.y, glm::vec2(bounds.min),
                                           glm::vec2(bounds.max));
        place = {point, ground_height(step.world, point) + (navigation ? 0 : kind.altitude)};
        if (!navigation && is_free(step.world, {place, body.hull.radius, body.hull.height})) break;
        const auto footing =
            navigation
                ? navigation->ground_near(point, 12, beside ? navigation->region_at(*beside) : Navigation::no_region)
                : std::nullopt;
        if (footing) return *footing;
    }
    return place;
}

void send_wave(Step& step) {
    Siege& siege = step.state.siege;
    ++siege.wave;
    siege.next_at = step.state.tick + longest_wave;
    const float bearing = step.state.random.between(0, 360);
    Actor first = 0;
    for (const Reserve& reserve : reserves) {
        const float base = reserve.first_wave == 1 ? 2 : 1;
        int wanted =
            siege.wave < reserve.first_wave
                ? 0
                : static_cast<int>(base + reserve.a_wave * static_cast<float>(siege.wave - reserve.first_wave));
        for (Actor actor = first; actor < first + reserve.count && wanted > 0; ++actor) {
            const Enemy& enemy = enemy_at(step.state, actor);
            if (enemy.alive()) continue;
            --wanted;
            // Later waves come from two sides.
            const float side = siege.wave >= 4 && wanted % 2 == 1 ? 140 : 0;
            const glm::vec3 place =
                way_in(step, step.rules.enemies[enemy.kind], step.arena.bodies[enemy.kind], bearing + side);
            arrive(step, actor, place, wrap_degrees(bearing + side + 180));
        }
        first += reserve.count;
    }
    step.events.push_back({.type = EventType::wave_began, .amount = static_cast<float>(siege.wave)});
}

}  // namespace

Level siege_level(Level level) {
    level = versus_level(std::move(level));
    const glm::dvec3 middle(glm::dvec2(level.bounds.min + level.bounds.max) / 2.0, 0);
    for (const Reserve& reserve : reserves) {
        for (int number = 1; number <= reserve.count; ++number) {
            level.spawns.push_back({.info = {fmt::format("{}-{}", reserve.kind, number)},
                                    .kind = reserve.kind,
                                    .position = middle,
                                    .waits = true,
                                    .orders = {OrdersKind::hunt}});
        }
    }
    return level;
}

void advance_siege(Step& step) {
    State& state = step.state;
    Siege& siege = state.siege;
    if (!step.arena.is_siege || state.outcome != Outcome::playing) return;
    if (siege.wave > 0 && siege.next_at > state.tick + breather && std::ranges::none_of(state.enemies, &Enemy::alive)) {
        siege.next_at = state.tick + breather;
        for (std::size_t seat = 0; seat < state.players.size(); ++seat)
            repair_cores(step, player_actor(seat), core_count, step.rules.player.core_health / 4);
    }
    if (state.tick >= std::max(siege.next_at, first_wave_at)) send_wave(step);
}

}  // namespace scorchcore::mech
