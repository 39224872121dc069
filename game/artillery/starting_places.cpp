#include "formats/error.hpp"
#include "game/artillery/step.hpp"
#include "game/content/spawn_role.hpp"
#include "game/world/body.hpp"

namespace scorchcore::artillery {
namespace {

constexpr float least_distance = 8;

/// So that every level can hold a duel: in one half of it or the other, on a roof if need be.
Spawn last_resort(const World& world, std::size_t seat) {
    const Box& bounds = world.bounds();
    const glm::vec2 place(bounds.center().x + bounds.size().x * (seat == 0 ? -0.25f : 0.25f), bounds.center().y);
    const glm::vec3 foot = free_place_near(world, {{place, ground_height(world, place)}, tank_half_size.x, 3});
    return {.kind = kind_name(SpawnRole::tank), .position = foot, .heading = seat == 0 ? 0.0 : 180.0};
}

/// From 0 to 1: how many ways are open for a lob of middling height.
float openness(const World& world, glm::vec3 foot) {
    constexpr int ways = 8;
    const glm::vec3 pivot = Tank{.position = foot}.pivot();
    int open = 0;
    for (int way = 0; way < ways; ++way)
        open += world.in_sight(pivot, pivot + direction_of({static_cast<float>(way) * 360 / ways, 45}) * 150.0f);
    return static_cast<float>(open) / ways;
}

/// The share of the tanks that it could trade shots with, at a pitch that leaves room for error.
float share_in_reach(const World& world, glm::vec3 foot, const std::vector<Spawn>& others) {
    const auto in_reach = std::ranges::count_if(
        others, [&](const Spawn& other) { return arc_is_clear(world, foot, other.position, 52, 9.81f); });
    return others.empty() ? 1 : static_cast<float>(in_reach) / static_cast<float>(others.size());
}

/// The best of many random places: dry, level, free to fire, and a fair distance from all the others.
Spawn pick_place(const World& world, const std::vector<Spawn>& taken, Random& random) {
    const glm::vec2 size(world.bounds().max - world.bounds().min);
    const glm::vec2 middle((world.bounds().max + world.bounds().min) / 2.0f);
    // In a huge level, the fight keeps to the middle.
    const glm::vec2 reach = glm::min(size * 0.38f, 190.0f);
    const float fair = glm::length(reach) * 0.8f;
    // Among buildings, few places are any good.
    const int least_trials = world.solids().empty() ? 160 : 700;
    std::optional<Spawn> best;
    float best_merit = -1e9f;
    for (int trial = 0; trial < 20'000 && (trial < least_trials || best_merit < 0); ++trial) {
        const glm::vec2 offset = random.point({-1, -1}, {1, 1});
        const glm::vec2 place = middle + offset * (trial < 2000 ? reach : size * 0.48f);
        const glm::vec3 foot(place, ground_height(world, place));
        const float heading = yaw_of(middle - place);
        float nearest = fair;
        for (const Spawn& other : taken) nearest = std::min(nearest, glm::distance(place, glm::vec2(other.position)));
        if (nearest < least_distance || !is_free(world, {foot + glm::vec3(0, 0, 0.1f), 3.5f, 4})) continue;

        const bool wet = world.water().reaches(foot, 0.5f);
        const float upright = world.terrain().normal_at(place).z;
        const float cubed = upright * upright * upright;
        const float level = cubed * cubed;
        float merit = nearest * level - (wet ? 1e4f : 0);
        // These cost many casts and only lower the merit, so they are for a place that could still be the best.
        if (merit > std::max(best_merit, 0.0f)) merit *= 0.25f + 0.75f * openness(world, foot);
        if (merit > std::max(best_merit, 0.0f)) {
            const float share = share_in_reach(world, foot, taken);
            merit *= 0.1f + 0.9f * share * share;
        }
        if (merit > best_merit) {
            best = Spawn{.kind = kind_name(SpawnRole::tank), .position = foot, .heading = heading};
            best_merit = merit;
        }
    }
    if (best) return *best;
    if (std::ssize(taken) >= least_players) throw Error("the level has no room for that many tanks");
    return last_resort(world, taken.size());
}

}  // namespace

std::vector<Spawn> starting_places(const Battlefield& field, int players, Random& random) {
    const World& world = field.world;
    std::vector<Spawn> places = spawns_of(field.level, SpawnRole::tank);
    const int authored = std::min(static_cast<int>(places.size()), players);
    places.resize(authored);
    for (Spawn& place : places) {
        glm::vec3 foot = absolute_position(place.position, world.terrain());
        foot.z = std::max(foot.z, ground_height(world, foot));
        const bool walled_in = !is_free(world, {foot + glm::vec3(0, 0, 0.6f), 0.5f, 2});
        place.position = walled_in ? free_place_near(world, {foot, tank_half_size.x, 3}) : foot;
    }
    for (int index = authored; index < players; ++index) places.push_back(pick_place(world, places, random));
    // The first pick has the widest choice, so lots are drawn for it.
    for (int index = players - 1; index > authored; --index) {
        std::swap(places[index], places[authored + random.below(index - authored + 1)]);
    }
    return places;
}

}  // namespace scorchcore::artillery
