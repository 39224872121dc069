#include "game/client/effects/damage_feedback.hpp"

#include <algorithm>

#include "game/geometry/angles.hpp"
#include "game/meshing/ruin.hpp"

namespace scorchcore::client {
namespace {

constexpr glm::vec3 fire_color{1, 0.5f, 0.16f};

/// Ticks into a collapse.
constexpr int cracking_ends = 22;
constexpr int rolling_begins = 42;
constexpr int dust_ends = 160;
/// The chance in a tick of a cloud of each kind. That of the trailing ones is for each metre that falls.
constexpr float cracking_chance = 0.45f;
constexpr float billowing_chance = 0.12f;
constexpr float trailing_chance = 0.0035f;
constexpr float rolling_chance = 0.24f;
/// With more collapses at once than this, each raises less dust.
constexpr float most_dusty_collapses = 5;

/// Seconds for which things burn after they were last hit.
constexpr float building_burns = 50;
constexpr float wreck_burns = 25;
constexpr float burning_wear = 0.35f;
constexpr int fire_search_ticks = 10;

/// From 1 at the place to 0 at `reach` metres from it.
float nearness(glm::vec3 listener, const Box& place, float reach) {
    return std::max(1 - place.distance_to(listener) / reach, 0.0f);
}

/// A fire's share of its full size: it dies down over the last quarter of its life.
float vigour_of(int ticks_burnt, float seconds) {
    return std::min(4 * (1 - to_seconds(ticks_burnt) / seconds), 1.0f);
}

Box lowered(const Box& box, float metres) {
    return {box.min - world_up * metres, box.max - world_up * metres};
}

}  // namespace

float DamageFeedback::tick(const Scene& scene) {
    const Destruction& destruction = scene.destruction;
    float shake = 0;
    // What happened on one tick is shown on the next, by when a blast from the console is in the state too.
    if (std::exchange(tick_, destruction.tick) != destruction.tick) {
        for (const Collapse& collapse : destruction.collapses) shake = std::max(shake, show_collapse(scene, collapse));
        for (const auto& [index, state] : destruction.props) {
            if (state.changed_at == tick_ - 1)
                shake = std::max(shake, show_prop(scene, destruction.breakables->props[index], state));
        }
        if (tick_ % fire_search_ticks == 0) find_fires(scene);
    }
    for (const Fire& fire : fires_) scene.effects.blaze(fire.position, fire.radius);
    renew_marks(scene);
    return shake;
}

void DamageFeedback::play_sparingly(const Scene& scene, const std::string& sound, glm::vec3 place, float gain) {
    constexpr int least_gap = 18;
    const auto [last, is_first] = played_at_.try_emplace(sound, tick_);
    if (!is_first && tick_ - last->second < least_gap) return;
    last->second = tick_;
    scene.audio.play(sound, place, gain);
}

float DamageFeedback::show_collapse(const Scene& scene, const Collapse& collapse) {
    const int age = tick_ - collapse.began_at;
    Box space = space_of(scene.destruction, collapse);
    if (space.empty()) return 0;
    // Only a bridge's deck raises dust, and not the piers under it.
    if (collapse.is_bridge) space.min.z = space.max.z - 2;
    const float fallen = collapse.is_bridge ? 12 : space.size().z;
    if (age == 1) play_sparingly(scene, "collapse", space.center(), std::min(0.55f + fallen / 50, 1.0f));
    if (age < dust_ends) raise_dust(scene, collapse, space, fallen);

    const float ebb = 1 - static_cast<float>(age) / Collapse::duration;
    const float violence = age < Collapse::impact_delay ? 0.55f : std::min(2.2f * ebb, 1.0f);
    return violence * std::min(0.55f + fallen / 80, 1.0f) * nearness(scene.listener, space, 110 + 4 * fallen);
}

void DamageFeedback::raise_dust(const Scene& scene, const Collapse& collapse, const Box& space, float metres_fallen) {
    Effects& effects = scene.effects;
    const int age = tick_ - collapse.began_at;
    const float share = std::min(most_dusty_collapses / static_cast<float>(scene.destruction.collapses.size()), 1.0f);
    // Where there are fewer clouds they are larger.
    const float radius = std::min(4 + metres_fallen / 8, 13.0f) * std::min(1 / std::cbrt(share), 3.0f);
    const glm::vec3 out(heading_vector(random_.between(0, 360)), 0);
    const glm::vec3 edge = glm::vec3(glm::vec2(space.center()), space.min.z) + out * space.size() * 0.48f;

    if (age < cracking_ends) {
        if (!random_.chance(cracking_chance * share)) return;
        const glm::vec3 crack = edge + world_up * 2.0f;
        effects.dust_cloud(crack, crack + out * (radius + 3), radius * 0.5f, 2.5f);
        return effects.fragments(crack, out, 5, 14, masonry_color);
    }
    if (random_.chance(billowing_chance * share)) {
        const glm::vec3 start = edge + world_up * (radius / 2);
        const float rise = random_.between(0.3f, 2) * radius;
        effects.dust_cloud(start, start + out * radius + world_up * rise, radius, random_.between(4, 7));
        effects.fragments(start, out + world_up, 4, 16, masonry_color);
    }
    // The sinking top leaves a column of dust in the air where it stood.
    const float sunk = static_cast<float>(age - cracking_ends) / (dust_ends - cracking_ends);
    if (!collapse.is_bridge && random_.chance(std::min(metres_fallen, 100.0f) * trailing_chance * sunk * share)) {
        const glm::vec3 axis = glm::vec3(collapse.lean * (0.3f * sunk), 1) * (space.size().z * (1 - sunk * sunk));
        const glm::vec3 top = edge - out * space.size() * 0.2f + axis * random_.between(0.75f, 1);
        effects.dust_cloud(top, top + (out - world_up) * (radius / 2), radius * (0.55f + 0.4f * sunk),
                           random_.between(3, 5.5f));
    }
    if (age < rolling_begins || !random_.chance(rolling_chance * share)) return;
    const glm::vec3 foot(glm::vec2(edge), scene.world.terrain().height_at(edge));
    if (const auto water = scene.world.water().at(foot); water && *water > foot.z) {
        if (random_.chance(0.3f)) effects.splash({glm::vec2(foot), *water}, 9);
    } else {
        roll_dust(scene, foot, out, radius * random_.between(0.6f, 0.95f), metres_fallen);
    }
}

void DamageFeedback::roll_dust(const Scene& scene, glm::vec3 from, glm::vec2 way, float radius, float metres_fallen) {
    const float reach = std::min(16 + metres_fallen, 75.0f) * random_.between(0.3f, 1);
    const auto above_ground = [&](glm::vec2 point) {
        return glm::vec3(point, scene.world.terrain().height_at(point) + radius * 0.45f + 1);
    };
    from = above_ground(from);
    glm::vec2 goal = glm::vec2(from) + way * reach;
    // A wall turns it aside, so it runs along the street.
    const std::optional<Hit> wall = scene.world.cast({from, above_ground(goal)});
    if (wall && wall->t > 0 && wall->surface == Surface::building) {
        const glm::vec2 along = left_of(wall->normal);
        goal = glm::vec2(wall->point + wall->normal * (radius / 2)) +
               along * std::copysign(reach * (1 - wall->t), glm::dot(along, way));
    }
    scene.effects.dust_cloud(from, above_ground(goal), radius, random_.between(4.5f, 7.5f));
}

float DamageFeedback::show_prop(const Scene& scene, const BreakableProp& prop, const DamagedProp& state) {
    const Box space = lowered(prop.bounds, state.drop);
    if (space.empty() || state.stage == PropStage::standing) return 0;
    Effects& effects = scene.effects;
    const glm::vec3 middle = space.center();
    const glm::vec3 foot(glm::vec2(middle), space.min.z);
    const float size = std::min(glm::length(space.size()), 12.0f);
    const bool is_wrecked = state.stage == PropStage::wrecked;
    if (state.stage == PropStage::burning) {
        effects.sparks(middle, world_up, 10, 12, fire_color);
        play_sparingly(scene, "glass", middle);
    } else if (is_wrecked && prop.breaks == Breaks::explodes) {
        effects.ground_burst(foot, prop.blast_radius, fire_color);
        effects.mushroom(foot, prop.blast_radius * 1.3f, 0);
        scorch(scene.world, {foot, prop.blast_radius * 0.7f});
        play_sparingly(scene, "explosion-large", middle);
        return nearness(scene.listener, space, 10 * prop.blast_radius);
    } else if (is_wrecked && prop.breaks == Breaks::burns) {
        effects.explosion(middle, world_up, 2 + size * 0.6f, fire_color);
        effects.fragments(middle, world_up, 8, 13, glm::vec3(0.18f));
        scorch(scene.world, {foot, size * 0.8f});
        play_sparingly(scene, "explosion", middle, 0.8f);
    } else if (is_wrecked && prop.breaks == Breaks::topples) {
        effects.fragments(foot + world_up, world_up, 6, 8, {0.45f, 0.36f, 0.26f});
        play_sparingly(scene, "topple", middle);
    } else {
        effects.fragments(middle, glm::vec3(state.away, 1) * 0.6f, 6 + static_cast<int>(size * 2), 11, masonry_color);
        effects.dust(foot, 1 + size / 2);
        play_sparingly(scene, "crunch", middle);
    }
    return 0;
}

void DamageFeedback::add_section_fires(const Scene& scene, const DamagedBuilding& building, std::size_t section) {
    constexpr int most_in_a_section = 4;
    const SectionState& state = building.sections[section];
    const float vigour = vigour_of(tick_ - state.hit_at, building_burns);
    if (state.hit_at < 0 || vigour <= 0) return;
    const BreakableBuilding& whole = scene.destruction.breakables->buildings[building.index];
    const Section& shape = (*building.shapes)[section];
    if (tick_ - state.hit_at <= fire_search_ticks && state.storeys > 0)
        play_sparingly(scene, "glass", shape.bounds.center());

    // The same section always burns in the same places.
    const auto roll = [&](int number) { return cell_noise({building.index, section, number}); };
    if (state.storeys < whole.storeys && roll(-1) < 0.6f && tick_ - state.hit_at > Collapse::impact_delay) {
        const glm::vec2 place =
            glm::mix(shape.bounds.min, shape.bounds.max, glm::vec3(roll(-2), roll(-3), 0) / 2.0f + 0.25f);
        const float floor =
            state.storeys > 0 ? whole.floor_of(state.storeys) : scene.world.terrain().height_at(place) + 1;
        if (covers(shape.walls, place)) fires_.push_back({{place, floor + 0.5f}, (1.5f + roll(-4)) * vigour});
    }
    int left = most_in_a_section;
    for (int storey = 0; storey < state.storeys && left > 0; ++storey) {
        if (state.wear[storey] < burning_wear) continue;
        for (int number = 0; number < std::ssize(shape.walls.walls) && left > 0; ++number) {
            const Prism::Wall& wall = shape.walls.walls[number];
            const int spot = storey * 1000 + 2 * number;
            if (roll(spot) > state.wear[storey] || is_cut(shape, wall)) continue;
            const glm::vec2 place = glm::mix(wall.from, wall.to, 0.15f + 0.7f * roll(spot + 1)) -
                                    left_of(unit_or(wall.to - wall.from, {1, 0})) * 0.7f;
            fires_.push_back({{place, whole.floor_of(storey) + 1.4f}, (1 + state.wear[storey]) * vigour});
            --left;
        }
    }
}

void DamageFeedback::find_fires(const Scene& scene) {
    fires_.clear();
    for (const DamagedBuilding& building : scene.destruction.buildings) {
        for (std::size_t section = 0; section < building.sections.size(); ++section)
            add_section_fires(scene, building, section);
    }
    for (const auto& [index, state] : scene.destruction.props) {
        const BreakableProp& prop = scene.destruction.breakables->props[index];
        const bool is_alight = state.stage == PropStage::burning || state.stage == PropStage::wrecked;
        const float vigour = vigour_of(tick_ - state.changed_at, wreck_burns);
        if (!is_alight || vigour <= 0 || (prop.breaks != Breaks::burns && prop.breaks != Breaks::explodes)) continue;
        const Box space = lowered(prop.bounds, state.drop);
        fires_.push_back({space.center(), std::clamp(glm::length(space.size()) / 4, 0.8f, 2.4f) * vigour});
    }
    std::ranges::sort(fires_, {}, [&](const Fire& fire) { return glm::distance(fire.position, scene.listener); });
    fires_.resize(std::min(fires_.size(), most_fires));
}

void DamageFeedback::scorch(const World& world, const Scorch& scorch) {
    // Marks on top of each other would cost more and show no more.
    const auto is_covered = [&](const Mark& mark) {
        return glm::distance(mark.scorch.center, scorch.center) < mark.scorch.radius * 0.4f &&
               scorch.radius < mark.scorch.radius * 1.5f;
    };
    if (std::ranges::any_of(marks_, is_covered)) return;
    MeshData mesh = scorch_mesh(world, scorch);
    if (mesh.indices.empty()) return;
    if (marks_.size() == most_scorches) marks_.pop_front();
    marks_.push_back({scorch, std::move(mesh)});
}

void DamageFeedback::renew_marks(const Scene& scene) {
    const std::vector<Solid>& removed = scene.destruction.removed;
    Box gone;
    for (; removed_seen_ < removed.size(); ++removed_seen_) gone.add(bounds_of(removed[removed_seen_]));
    if (gone.empty()) return;
    for (Mark& mark : marks_) {
        if (overlaps(mark.scorch.bounds(), gone)) mark.mesh = scorch_mesh(scene.world, mark.scorch);
    }
    std::erase_if(marks_, [](const Mark& mark) { return mark.mesh.indices.empty(); });
}

void DamageFeedback::draw(DrawList& list, glm::vec3 eye) const {
    constexpr float radii_in_sight = 90;
    constexpr std::size_t most_lights = 3;
    for (const Mark& mark : marks_) {
        if (glm::distance(mark.scorch.center, eye) < radii_in_sight * mark.scorch.radius)
            append(list.decals, mark.mesh);
    }
    // All flicker together, or the renderer's choice of the brightest would jump from one to another.
    const float flicker = 0.8f + 0.2f * std::sin(list.seconds * 11) * std::sin(list.seconds * 7);
    for (std::size_t index = 0; index < std::min(fires_.size(), most_lights); ++index) {
        const Fire& fire = fires_[index];
        list.lights.push_back({fire.position + world_up * fire.radius, 9 * fire.radius,
                               fire_color * (flicker * (0.45f + 0.5f * list.sky.darkness))});
    }
}

void DamageFeedback::keep_up_sounds(Audio& audio) const {
    if (!fires_.empty()) audio.loop("fire", fires_.front().position, std::min(fires_.front().radius / 1.5f, 1.0f));
}

Box space_of(const Destruction& destruction, const Collapse& collapse) {
    Box space;
    if (collapse.is_bridge) {
        const SolidRun run = destruction.breakables->bridges.at(collapse.object);
        for (Grid::Id id = run.first; id < run.end(); ++id) {
            const Solid& solid = destruction.breakables->whole->solids()[id];
            if (solid.part == collapse.part) space.add(bounds_of(solid));
        }
    } else if (const DamagedBuilding* building = destruction.find_building(collapse.object)) {
        const Box& bounds = (*building->shapes)[collapse.part].bounds;
        space = {{glm::vec2(bounds.min), collapse.heights.low}, {glm::vec2(bounds.max), collapse.heights.high}};
    }
    return space;
}

}  // namespace scorchcore::client
