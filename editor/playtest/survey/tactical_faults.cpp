#include <array>
#include <map>
#include <queue>
#include <set>

#include <fmt/core.h>

#include "editor/playtest/survey/survey.hpp"
#include "formats/file.hpp"
#include "game/content/spawn_role.hpp"
#include "game/mech/tick.hpp"
#include "game/world/body.hpp"

namespace scorchcore {
namespace {

/// The ground of one size of walker, cut into regions by the terrain alone and again with what stands on it.
class EnclosedRegions {
public:
    EnclosedRegions(const World& world, const Navigation& navigation)
        : navigation_(navigation),
          bare_world_(world.bounds(), world.terrain(), {}, world.water()),
          land_(bare_world_, navigation.walker()),
          samples_({glm::vec2(world.bounds().min), glm::vec2(world.bounds().max)}, 3, 400) {
        samples_.each_cell(samples_.area(), [&](glm::ivec2 cell) {
            const glm::vec2 point = samples_.center_of(cell);
            const Navigation::Region region = navigation.ground_region_at(point);
            if (region == Navigation::no_region) return;
            Navigation::Region& largest = largest_[land_.ground_region_at(point)];
            if (++cells_[region] > cells_[largest]) largest = region;
        });
    }

    /// The largest region on the same land, if solids keep the place out of it and leave it much less room.
    std::optional<Navigation::Region> cut_off_from(glm::vec3 place) {
        const Navigation::Region largest = largest_[land_.ground_region_at(place)];
        return 2 * cells_[navigation_.region_at(place)] < cells_[largest] ? std::optional(largest) : std::nullopt;
    }

private:
    const Navigation& navigation_;
    World bare_world_;
    Navigation land_;
    HeatMap samples_;
    std::map<Navigation::Region, int> cells_;
    std::map<Navigation::Region, Navigation::Region> largest_;
};

/// Whether nothing that flies can get from `eye` to the open, nor to a view of the player's start. It searches a
/// lattice fine enough for any opening that the player fits through, outwards first.
bool is_enclosed(const mech::Arena& arena, glm::vec3 eye, float highest_solid) {
    constexpr float spacing = 2;
    constexpr float open_distance = 150;
    constexpr std::size_t most_points = 60'000;
    constexpr std::array<std::array<int, 3>, 6> steps{
        {{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}}};
    const World& world = *arena.world;
    const float sky = highest_solid + arena.rules.player.height;
    if (sky < world.bounds().max.z && world.in_sight(eye, {glm::vec2(eye), std::max(sky, eye.z)})) return false;

    using Point = std::array<int, 3>;
    const auto place_of = [&](const Point& point) { return eye + glm::vec3(point[0], point[1], point[2]) * spacing; };
    const glm::vec3 start = arena.player_starts.front().position + glm::vec3(0, 0, arena.rules.player.eye_height);
    std::set<Point> seen{Point{}};
    std::priority_queue<std::pair<float, Point>> waiting;
    for (waiting.emplace(0, Point{}); !waiting.empty();) {
        const auto [distance, point] = waiting.top();
        waiting.pop();
        const glm::vec3 place = place_of(point);
        if (distance > open_distance || seen.size() > most_points || world.in_sight(place, start)) return false;
        for (const Point& step : steps) {
            const Point next{point[0] + step[0], point[1] + step[1], point[2] + step[2]};
            if (seen.contains(next) || world.cast({place, place_of(next)})) continue;
            seen.insert(next);
            waiting.emplace(glm::distance(eye, place_of(next)), next);
        }
    }
    return true;
}

Spawn moved_to(Spawn spawn, glm::vec2 place, double height) {
    spawn.position = glm::round(glm::dvec3(place, height) * 10.0) / 10.0;
    return spawn;
}

void find_sealed_in(const Level& level, const LevelArena& loaded, std::vector<TacticalFault>& faults) {
    const mech::Arena& arena = loaded.arena;
    const World& world = *arena.world;
    float highest_solid = world.terrain().lowest();
    for (const Solid& solid : world.solids()) highest_solid = std::max(highest_solid, bounds_of(solid).max.z);
    find_zones_out_of_reach(
        level, arena, [&](glm::vec3 eye) { return is_enclosed(arena, eye, highest_solid); }, faults);

    std::map<const Navigation*, EnclosedRegions> enclosures;
    for (std::size_t index = 0; index < placed_enemies(arena); ++index) {
        const mech::EnemySpawn& enemy = arena.enemies[index];
        const Spawn& spawn = level.spawns[loaded.spawns[index]];
        if (is_enclosed(arena, mech::eye_of(arena, mech::Enemy{.kind = enemy.kind, .position = enemy.position}),
                        highest_solid)) {
            const auto roof = world.cast({{glm::vec2(enemy.position), world.bounds().max.z - 0.01f}, enemy.position});
            TacticalFault& fault = faults.emplace_back(TacticalFault{
                loaded.spawns[index], fmt::format("the {} is sealed in: the player cannot get at it", spawn.kind)});
            if (!roof || roof->point.z + arena.bodies[enemy.kind].hull.height > world.bounds().max.z - 1) continue;
            fault.fix_label = "Put it on the roof";
            fault.mended =
                moved_to(spawn, enemy.position, roof->point.z - world.terrain().height_at(enemy.position) + 0.1);
            continue;
        }

        // A mech on a roof or a deck was put there to stay.
        const Navigation* navigation = arena.bodies[enemy.kind].navigation.get();
        if (!navigation || arena.bodies[enemy.kind].obstacles || !stands_on_ground(arena, enemy)) continue;
        const glm::vec3 place = walker_footing(arena, enemy).value_or(enemy.position);
        const Navigation::Region region = navigation->region_at(place);
        if (region != Navigation::no_region &&
            navigation->footing_near(arena.player_starts.front().position, 15, region))
            continue;
        const auto open = enclosures.try_emplace(navigation, world, *navigation).first->second.cut_off_from(place);
        if (!open) continue;
        TacticalFault& fault = faults.emplace_back(TacticalFault{
            loaded.spawns[index], fmt::format("the {} is sealed in: it has no way to walk out", spawn.kind)});
        if (const auto outside = navigation->ground_near(place, 200, *open)) {
            fault.fix_label = "Move it outside";
            fault.mended = moved_to(spawn, *outside, 0);
        }
    }
}

/// The prop that a body stands on, if it does.
const Prop* prop_under(const Level& level, const World& world, const Cylinder& body) {
    const Prop* found = nullptr;
    world.grid().query(bounds_of(Cylinder{body.foot - glm::vec3(0, 0, 0.1f), body.radius, 0.2f}), [&](Grid::Id id) {
        const Solid& solid = world.solids()[id];
        const auto heights = solid.surface == Surface::prop ? column_span(solid, body.foot, body.radius) : std::nullopt;
        if (heights && std::abs(heights->high - body.foot.z) < 0.1f) found = &level.props[solid.source];
    });
    return found;
}

/// The nearest place on the ground, or on the roof that is there, with room for the body.
std::optional<Spawn> moved_off_props(const Spawn& spawn, const Level& level, const World& world, Cylinder body) {
    for (int ring = 1; ring <= 20; ++ring) {
        for (int spoke = 0; spoke < 12; ++spoke) {
            const glm::vec2 place =
                glm::vec2(spawn.position) + heading_vector(30 * static_cast<float>(spoke)) * static_cast<float>(ring);
            Cylinder trial{{place, body.foot.z}, body.radius + 0.2f, body.height};
            if (!is_free(world, trial)) continue;
            trial.foot.z = headroom(world, trial).low;
            if (!prop_under(level, world, trial))
                return moved_to(spawn, place, std::max(trial.foot.z - world.terrain().height_at(place), 0.0f));
        }
    }
    return std::nullopt;
}

void check_footing(const Level& level, const World& world, std::size_t index, Cylinder hull,
                   std::vector<TacticalFault>& faults) {
    constexpr float harmless_drop = 2;
    const Spawn& spawn = level.spawns[index];
    const glm::vec3 wanted = absolute_position(spawn.position, world.terrain()) + hull.foot;
    hull.foot = wanted;
    if (!is_free(world, hull)) hull.foot = free_place_near(world, hull);
    hull.foot.z = headroom(world, hull).low;
    const float ground = ground_height(world, hull.foot);

    // Standing on a tower or a container is a choice. Being lifted onto one, or perched on a tree, is not.
    const Prop* prop = hull.foot.z > ground + harmless_drop ? prop_under(level, world, hull) : nullptr;
    const std::string model = prop ? std::filesystem::path(prop->model).stem().string() : "";
    const bool is_tree = lower_case(model).find("tree") != model.npos || lower_case(model).find("pine") != model.npos;
    if (prop && (is_tree || hull.foot.z > wanted.z + harmless_drop)) {
        const auto beside = moved_off_props(spawn, level, world, hull);
        faults.push_back({index, fmt::format("the {} spawn ends up on top of a {}", spawn.kind, model),
                          beside ? "Move it aside" : "", beside});
    } else if (const float drop = wanted.z - hull.foot.z;
               drop > harmless_drop && !world.water().reaches(hull.foot, -wading_depth)) {
        Spawn lowered = spawn;
        lowered.position.z = std::max(std::round((spawn.position.z - drop) * 100) / 100, 0.0);
        faults.push_back({index,
                          fmt::format("the {} spawn is in mid-air, {:.0f} m above what is under it", spawn.kind, drop),
                          "Put it down", lowered});
    }
}

void find_bad_footing(const Level& level, const LevelArena& loaded, std::vector<TacticalFault>& faults) {
    const mech::Arena& arena = loaded.arena;
    for (std::size_t index = 0; index < level.spawns.size(); ++index) {
        if (role_of(level.spawns[index]) != SpawnRole::enemy)
            check_footing(level, *arena.world, index, mech::hull_of(arena, mech::Player()), faults);
    }
    for (std::size_t index = 0; index < placed_enemies(arena); ++index) {
        const std::size_t kind = arena.enemies[index].kind;
        if (arena.rules.enemies[kind].behaviour != mech::Behaviour::hover && !arena.bodies[kind].obstacles)
            check_footing(level, *arena.world, loaded.spawns[index], arena.bodies[kind].hull, faults);
    }
}

void find_fire_on_start(const Level& level, const LevelArena& loaded, std::vector<TacticalFault>& faults) {
    // Long enough for every enemy to have looked round once.
    constexpr int first_glance = 8;
    const mech::Arena& arena = loaded.arena;
    mech::State state = mech::start_state(arena, 1);
    std::vector<mech::Event> events;
    while (state.tick < first_glance) mech::tick(arena, state, {.aim = state.players.front().aim}, events);
    for (std::size_t index = 0; index < state.enemies.size(); ++index) {
        const mech::Enemy& enemy = state.enemies[index];
        // One that has orders to fight is meant to.
        if (!enemy.sees_target || !mech::is_player(enemy.target) || !arena.rules.enemies[enemy.kind].armed ||
            arena.enemies[index].waits || level.spawns[loaded.spawns[index]].orders.kind >= OrdersKind::attack)
            continue;
        const glm::vec3 away = arena.enemies[index].position - arena.player_starts.front().position;
        Spawn turned = level.spawns[loaded.spawns[index]];
        turned.heading = std::round(yaw_of(away));
        faults.push_back({loaded.spawns[index],
                          fmt::format("the player's start is under fire: this {} sees it from {:.0f} m", turned.kind,
                                      glm::length(away)),
                          "Turn it away", turned});
    }
}

}  // namespace

std::vector<TacticalFault> tactical_faults(const Level& level, const std::filesystem::path& file) {
    if (level.spawns.empty()) return {};

    const LevelArena loaded = load_arena(level, file);
    std::vector<TacticalFault> faults;
    find_bad_footing(level, loaded, faults);
    find_sealed_in(level, loaded, faults);
    find_fire_on_start(level, loaded, faults);
    return faults;
}

void mend_tactical_faults(Level& level, const std::filesystem::path& file) {
    // One that has been let out may then see the start.
    for (int pass = 0; pass < 2; ++pass) {
        const std::vector<TacticalFault> faults = tactical_faults(level, file);
        if (faults.empty()) return;
        for (const TacticalFault& fault : faults) {
            if (fault.mended) level.spawns[fault.spawn] = *fault.mended;
        }
    }
}

}  // namespace scorchcore
