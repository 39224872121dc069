#include "editor/import/town/spawn_places.hpp"

#include <algorithm>

#include "editor/generate/open_ground.hpp"
#include "editor/generate/town_mission.hpp"
#include "editor/import/features/map_feature.hpp"
#include "game/content/level_object.hpp"
#include "game/geometry/angles.hpp"
#include "game/sim/random.hpp"
#include "game/world/body.hpp"
#include "game/world/level_world.hpp"

namespace scorchcore {
namespace {

// Metres.
/// No shipped enemy sees further.
constexpr float enemy_sight = 210;
constexpr float tank_ring = 130;

/// Where most of the buildings are; on bare terrain, gentle dry ground near the middle, with hills to look at.
glm::vec2 heart_of(const Level& level, const World& world) {
    const glm::vec2 low = world.bounds().min;
    const glm::vec2 size = glm::vec2(world.bounds().max) - low;
    glm::vec2 best = low + size / 2.0f;
    float best_score = -HUGE_VALF;
    constexpr int steps = 40;
    for (int i = 0; i < steps * steps; ++i) {
        const glm::vec2 share = (glm::vec2(glm::ivec2(i % steps, i / steps)) + 0.5f) / float{steps};
        const glm::vec2 point = low + size * share;
        const glm::vec2 reach = glm::min(size / 4.0f, 200.0f);
        float score = -glm::distance(share, glm::vec2(0.5f)) * 6;
        for (int spoke = 0; spoke < 8; ++spoke) {
            const glm::vec2 near = point + heading_vector(45.0f * static_cast<float>(spoke)) * reach * 0.7f;
            const bool wet = world.water().reaches({near, world.terrain().height_at(near)});
            score -= wet ? 1 : (1 - world.terrain().normal_at(near).z) * 12;
        }
        float built = 0;
        world.grid().query(
            Box{{point - reach, world.bounds().min.z}, {point + reach, world.bounds().max.z}},
            [&](Grid::Id id) { built += world.solids()[id].surface == Surface::building ? 1.0f : 0.0f; });
        float hills = 0;
        for (int spoke = 0; spoke < 8; ++spoke)
            hills +=
                world.terrain().height_at(point + heading_vector(45.0f * static_cast<float>(spoke)) * reach * 4.0f) / 8;
        hills = std::clamp((hills - world.terrain().height_at(point)) / reach.x * 20, 0.0f, 6.0f);
        score += level.buildings.empty() ? hills : std::log(std::min(built, 60.0f) + 0.1f) * 2;
        if (score <= best_score) continue;
        best_score = score;
        best = point;
    }
    return best;
}

World arena_of(const Level& level, glm::vec2& heart) {
    World whole = make_world(level, rigs_from(AssetPaths::for_level()));
    heart = heart_of(level, whole);
    return world_around(std::move(whole), heart);
}

class SpawnPlacer {
public:
    SpawnPlacer(Level& level, std::uint64_t seed) : level_(level), world_(arena_of(level, heart_)), random_{seed} {
        const glm::vec3 size = world_.bounds().max - world_.bounds().min;
        scale_ = std::min(std::min(size.x, size.y) / (fight_radius * 1.6f), 1.0f);
        std::ranges::copy_if(level.streets, std::back_inserter(streets_), [&](const Street& street) {
            return overlaps(extent_of(std::span(street.path)),
                            {glm::dvec2(world_.bounds().min), glm::dvec2(world_.bounds().max)});
        });
        spots_ = open_ground(world_, enemy_mech);
        has_room_for_mechs_ = spots_.size() >= 150;
        if (!has_room_for_mechs_) spots_ = open_ground(world_, {2, 4, 1});
        is_on_ground_ = !spots_.empty();
        // All is roofs, water or cliffs.
        if (spots_.empty()) find_roofs(spots_, HUGE_VALF);
        if (spots_.empty()) spots_.push_back(free_place_near(world_, {{heart_, ground_height(world_, heart_)}, 3, 5}));
    }

    void place_player() {
        const glm::vec2 wanted = heart_ + heading_vector(random_.between(0, 360)) * 150.0f * scale_;
        start_ = *best_of(spots_, [&](glm::vec3 spot) {
            const float distance = glm::distance(glm::vec2(spot), wanted);
            return distance + steepness(spot) +
                   (distance < 150 ? walled_share(spot) + (is_on_street(spot) ? 0.0f : 1.0f) : 2) * 100;
        });
        // Down the longest street that leads towards the fight.
        float heading = 0;
        float best_view = -1;
        for (int degrees = 0; degrees < 360; degrees += 5) {
            const glm::vec2 way = heading_vector(static_cast<float>(degrees));
            const glm::vec3 eye = start_ + glm::vec3(0, 0, 3);
            const auto hit = world_.cast({eye, eye + glm::vec3(way * 200.0f, 8)});
            const float view = (hit ? hit->t : 1) * (1.5f + glm::dot(way, unit_or(heart_ - glm::vec2(start_), way)));
            if (view <= best_view) continue;
            best_view = view;
            heading = static_cast<float>(degrees);
        }
        add("player", start_, heading);
    }

    void place_enemies() {
        std::vector<glm::vec3> perches;
        find_roofs(perches, 26);
        const auto around = [&](float degrees, float radius) {
            return heart_ + heading_vector(yaw_of(heart_ - glm::vec2(start_)) + degrees) * radius * scale_;
        };
        for (const float degrees : {-110.0f, -70.0f, -25.0f, 25.0f, 70.0f, 110.0f}) {
            const bool on_roof = std::abs(degrees) < 50 && !perches.empty();
            post("turret", on_roof ? perches : spots_, around(degrees, 110), 0);
        }
        post("turret", spots_, heart_, 0);
        for (const float degrees : {-75.0f, -68.0f, -60.0f, 60.0f, 68.0f, 75.0f})
            post("hover", spots_, around(degrees, 190), 14);
        if (has_room_for_mechs_) post("mech", spots_, around(-20, 220), 0);
        if (has_room_for_mechs_ && scale_ == 1) post("mech", spots_, around(40, 260), 0);
    }

    /// In an order that spreads any number of them evenly.
    void place_tanks() {
        const float first = random_.between(0, 360);
        for (const float degrees : {0.0f, 180.0f, 90.0f, 270.0f, 45.0f, 225.0f, 135.0f, 315.0f}) {
            const glm::vec2 wanted = heart_ + heading_vector(first + degrees) * tank_ring * std::max(scale_, 0.6f);
            const auto spot = best_of(spots_, [&](glm::vec3 at) {
                const float distance = glm::distance(glm::vec2(at), wanted);
                if (is_near(at, "", 10)) return HUGE_VALF;
                return distance + steepness(at) + (is_near(at, "tank", 50) ? 300.0f : 0.0f) +
                       (distance < 120 ? walled_share(at) : 1) * 200;
            });
            if (spot) add("tank", *spot, yaw_of(heart_ - glm::vec2(*spot)));
        }
    }

    void add_mission(std::uint64_t seed) {
        if (is_on_ground_) add_town_mission(level_, world_, spots_, has_room_for_mechs_, seed);
    }

private:
    /// Near their edges, where a turret sees the street and is seen from it.
    void find_roofs(std::vector<glm::vec3>& out, float highest) const {
        constexpr float radius = 2.6f;
        for (const Solid& solid : world_.solids()) {
            const auto* prism = std::get_if<Prism>(&solid.shape);
            if (!prism) continue;
            for (const Prism::Wall& wall : prism->walls) {
                if (glm::distance(wall.from, wall.to) < 8) continue;
                const glm::vec2 middle = (wall.from + wall.to) / 2.0f;
                const glm::vec2 aside = left_of(glm::normalize(wall.to - wall.from)) * radius;
                const glm::vec2 inwards = covers(*prism, middle + aside) ? aside : -aside;
                const glm::vec3 spot(glm::round((middle + inwards) * 10.0f) / 10.0f, prism->heights.high + 0.01f);
                const auto faces = [&](glm::vec3 street) {
                    return glm::distance(glm::vec2(street), middle - inwards * 3.0f) < 6;
                };
                if (spot.z - world_.terrain().height_at(spot) <= highest && covers(*prism, spot) &&
                    glm::distance(closest_wall_point(*prism, spot), glm::vec2(spot)) > radius * 0.9f &&
                    is_free(world_, {spot, radius, 5}) &&
                    (spots_.empty() || &out == &spots_ || std::ranges::any_of(spots_, faces)))
                    out.push_back(spot);
            }
        }
    }

    template <typename Cost>
    static std::optional<glm::vec3> best_of(const std::vector<glm::vec3>& spots, Cost cost) {
        std::optional<glm::vec3> best;
        float lowest = HUGE_VALF;
        for (const glm::vec3 spot : spots) {
            const float price = cost(spot);
            if (price < lowest) best = spot;
            lowest = std::min(lowest, price);
        }
        return best;
    }

    /// As metres of detour that level ground is worth.
    float steepness(glm::vec3 spot) const { return (1 - world_.terrain().normal_at(spot).z) * 1500; }

    /// Of the directions round a tank, those in which a shell at 45 degrees meets a wall.
    float walled_share(glm::vec3 spot) const {
        const glm::vec3 muzzle = spot + glm::vec3(0, 0, 2);
        float walled = 0;
        for (int spoke = 0; spoke < 8; ++spoke)
            walled += world_.in_sight(muzzle, muzzle + direction_of({45.0f * static_cast<float>(spoke), 45}) * 70.0f)
                          ? 0.0f
                          : 1.0f;
        return walled / 8;
    }

    bool is_on_street(glm::dvec2 point) const {
        return std::ranges::any_of(streets_, [&](const Street& street) {
            const auto under = [&](glm::dvec2 from, glm::dvec2 to) {
                return glm::distance(point, nearest_on_segment(from, to, point)) < street.width / 2;
            };
            return std::ranges::adjacent_find(street.path, under) != street.path.end();
        });
    }

    /// An empty `kind` is any.
    bool is_near(glm::vec3 spot, std::string_view kind, float distance) const {
        return std::ranges::any_of(level_.spawns, [&](const Spawn& spawn) {
            return (kind.empty() || spawn.kind == kind) &&
                   glm::distance(glm::vec2(spawn.position), glm::vec2(spot)) < distance;
        });
    }

    bool sees_start(glm::vec3 foot) const {
        if (glm::distance(foot, start_) > enemy_sight) return false;
        const auto sees_from = [&](float height) {
            return world_.in_sight(foot + glm::vec3(0, 0, height), start_ + glm::vec3(0, 0, 2));
        };
        return glm::distance(foot, start_) < 70 * scale_ || sees_from(0.5f) || sees_from(3.5f) || sees_from(9);
    }

    void post(const char* kind, const std::vector<glm::vec3>& spots, glm::vec2 wanted, float altitude) {
        const glm::vec3 lift(0, 0, altitude);
        const auto spot = best_of(spots, [&](glm::vec3 at) {
            if (is_near(at, "", 20) || (altitude > 0 && !is_free(world_, {at + lift - glm::vec3(0, 0, 3), 3, 6})))
                return HUGE_VALF;
            // In a level too small to hide in, as far away as can be.
            return sees_start(at + lift) ? 5000 - glm::distance(at, start_) : glm::distance(glm::vec2(at), wanted);
        });
        if (!spot) return;
        const float facing = yaw_of(glm::vec2(start_ - *spot));
        add(kind, *spot + lift, sees_start(*spot + lift) ? wrap_degrees(facing + 180) : facing);
    }

    void add(const char* kind, glm::vec3 absolute, float heading) {
        const glm::dvec3 position = absolute - glm::vec3(0, 0, world_.terrain().height_at(absolute));
        level_.spawns.push_back({{}, kind, to_centimetres(position), std::round(heading) + 0.0});
    }

    Level& level_;
    glm::vec2 heart_{0};
    World world_;
    Random random_;
    /// Below 1 in a small level.
    float scale_ = 1;
    std::vector<Street> streets_;
    std::vector<glm::vec3> spots_;
    bool has_room_for_mechs_ = false;
    bool is_on_ground_ = false;
    glm::vec3 start_{0};
};

}  // namespace

void add_spawns(Level& level, std::uint64_t seed, Progress& progress) {
    SpawnPlacer placer(level, seed);
    progress.report(0.6);
    placer.place_player();
    placer.place_enemies();
    progress.report(0.8);
    placer.place_tanks();
    placer.add_mission(seed);
}

}  // namespace scorchcore
