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

/// The best of many random places: dry, level, free to fire, and a fair distance from all the others.
Spawn pick_place(const World& world, const std::vector<Spawn>& taken, Random& random) {
    const glm::vec2 size(world.bounds().max - world.bounds().min);
    const glm::vec2 middle((world.bounds().max + world.bounds().min) / 2.0f);
    // In a huge level, the fight keeps to the middle.
    const glm::vec2 reach = glm::min(size * 0.38f, 240.0f);
    const float fair = glm::length(reach) * 0.8f;
    std::optional<Spawn> best;
    float best_merit = -1e9f;
    for (int trial = 0; trial < 20'000 && (trial < 160 || best_merit < 0); ++trial) {
        const glm::vec2 offset = random.point({-1, -1}, {1, 1});
        const glm::vec2 place = middle + offset * (trial < 2000 ? reach : size * 0.48f);
        const glm::vec3 foot(place, ground_height(world, place));
        const float heading = yaw_of(middle - place);
        float nearest = fair;
        for (const Spawn& other : taken) nearest = std::min(nearest, glm::distance(place, glm::vec2(other.position)));
        if (nearest < least_distance || !is_free(world, {foot + glm::vec3(0, 0, 0.1f), 3.5f, 4})) continue;

        const bool wet = world.water().reaches(foot, 0.5f);
        const glm::vec3 pivot = foot + glm::vec3(0, 0, 2);
        const bool open = world.in_sight(pivot, pivot + direction_of({heading, 55}) * 150.0f);
        const float upright = world.terrain().normal_at(place).z;
        const float cubed = upright * upright * upright;
        const float level = cubed * cubed;
        const float merit = nearest * level * (open ? 1 : 0.3f) - (wet ? 1e4f : 0);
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
