#include <algorithm>
#include <set>

#include "game/destruction/site.hpp"

namespace scorchcore {
namespace {

/// Ticks for which a broken prop is on fire before it is wrecked, or explodes.
constexpr int burning_time = 150;
constexpr int fuse_time = 18;
/// A blow of this many times a prop's strength wrecks it at once.
constexpr float overwhelming_blow = 3;
constexpr float wreck_destroyed_at = 4;  ///< Wear.
/// A body tramples a prop whose strength is at most this much for each metre of its own height.
constexpr float trampling_a_metre = 12;
constexpr float prop_gravity = 20;  ///< Metres a second squared.
/// Metres. A prop this little above its floor rests on it.
constexpr float resting_gap = 0.35f;

Box lowered(const Box& box, float drop) {
    return {box.min - world_up * drop, box.max - world_up * drop};
}

DamagedProp state_of(const Destruction& destruction, std::uint32_t index) {
    const auto found = destruction.props.find(index);
    return found == destruction.props.end() ? DamagedProp() : found->second;
}

bool belongs_to_prop(const Solid& solid) {
    return solid.surface == Surface::prop || solid.surface == Surface::wreck;
}

/// The highest floor under the middle of a prop whose box is there.
float floor_under(const World& world, std::uint32_t index, const Box& box) {
    const glm::vec2 middle(box.center());
    const float radius = std::max(std::min(box.size().x, box.size().y) / 4, 0.2f);
    float floor = world.terrain().height_at(middle);
    world.grid().query(Box{{middle - radius, floor}, {middle + radius, box.min.z}}, [&](Grid::Id id) {
        const Solid& solid = world.solids()[id];
        if (belongs_to_prop(solid) && solid.source == index) return;
        // Only what starts lower can hold it, or two props that overlap would hold each other up.
        if (const auto heights = column_span(solid, middle, radius); heights && heights->low < box.min.z - 0.02f)
            floor = std::max(floor, heights->high);
    });
    return floor;
}

void set_stage(Site& site, DamagedProp& prop, PropStage stage) {
    if (prop.stage == PropStage::standing) prop.broke_at = site.destruction.tick;
    prop.stage = stage;
    prop.wear = 1;
    prop.changed_at = site.destruction.tick;
}

/// For a prop that is trampled or falls.
void flatten(Site& site, std::uint32_t index, DamagedProp& prop) {
    const bool explodes = site.breakables.props[index].breaks == Breaks::explodes && prop.stage <= PropStage::burning;
    const PropStage stage = explodes ? PropStage::burning : PropStage::flattened;
    if (stage != prop.stage) set_stage(site, prop, stage);
}

void store(Site& site, std::uint32_t index, const DamagedProp& prop) {
    site.destruction.props[index] = prop;
    std::vector<std::uint32_t>& active = site.destruction.active_props;
    const auto place = std::ranges::lower_bound(active, index);
    const bool is_listed = place != active.end() && *place == index;
    if (is_active(prop) && !is_listed) active.insert(place, index);
    if (!is_active(prop) && is_listed) active.erase(place);
    place_prop(site, index, prop);
}

/// Stores a prop whose solids may have shrunk, and lets fall what stood on it.
void store_broken(Site& site, std::uint32_t index, const DamagedProp& prop) {
    store(site, index, prop);
    drop_props(site, lowered(site.breakables.props[index].bounds, prop.drop), prop.culprit);
}

void burn_out(Site& site, std::uint32_t index, DamagedProp& prop) {
    const BreakableProp& whole = site.breakables.props[index];
    set_stage(site, prop, prop.drop > 0 || prop.fall_speed > 0 ? PropStage::flattened : PropStage::wrecked);
    store_broken(site, index, prop);
    if (whole.breaks != Breaks::explodes) return;
    const Blast blast{lowered(whole.bounds, prop.drop).center(), whole.blast_radius, whole.blast_damage, prop.culprit};
    site.aftermath.blasts.push_back(blast);
    set_off(site.destruction, site.world, blast, Shielding::by_walls);
}

void fall(Site& site, std::uint32_t index, DamagedProp& prop) {
    const Box& bounds = site.breakables.props[index].bounds;
    const float landing = bounds.min.z - floor_under(site.world, index, lowered(bounds, prop.drop));
    prop.fall_speed += prop_gravity * tick_seconds;
    prop.drop = std::max(std::min(prop.drop + prop.fall_speed * tick_seconds, landing), prop.drop);
    if (prop.drop >= landing) prop.fall_speed = 0;
    store(site, index, prop);
}

}  // namespace

bool is_active(const DamagedProp& prop) {
    return prop.stage == PropStage::burning || prop.fall_speed > 0;
}

void place_prop(Site& site, std::uint32_t index, const DamagedProp& prop) {
    const bool keeps_shape = prop.stage <= PropStage::burning;
    if (keeps_shape && prop.drop == 0 && prop.fall_speed == 0) return;
    const BreakableProp& whole = site.breakables.props[index];
    const bool has_landed = keeps_shape && prop.fall_speed == 0;
    bool has_changed = has_landed;
    for (Grid::Id id = whole.solids.first; id < whole.solids.end(); ++id) {
        const Solid& solid = site.world.solids()[id];
        has_changed |= belongs_to_prop(solid);
        if (solid.surface == Surface::prop) {
            site.destruction.removed.push_back(solid);
            site.work += 2;
        }
        site.world.remove_solid(id);
        if (!has_landed) continue;
        OrientedBox box = std::get<OrientedBox>(site.breakables.whole->solids()[id].shape);
        box.center.z -= prop.drop;
        site.world.set_solid(id, {box, Surface::wreck, index});
    }
    if (has_changed) site.aftermath.changed.push_back(lowered(whole.bounds, prop.drop));
    if (prop.stage != PropStage::wrecked || !whole.wreck_box) return;
    site.world.set_solid(whole.solids.first, {*whole.wreck_box, Surface::wreck, index});
    site.aftermath.changed.push_back(bounds_of(*whole.wreck_box));
}

void hit_prop(Site& site, const PendingHit& hit) {
    const BreakableProp& whole = site.breakables.props[hit.object];
    float distance = hit.blast.radius;
    for (Grid::Id id = whole.solids.first; id < whole.solids.end(); ++id) {
        if (const auto* box = std::get_if<OrientedBox>(&site.world.solids()[id].shape))
            distance = std::min(distance, glm::distance(closest_point(*box, hit.blast.center), hit.blast.center));
    }
    site.work += 1 + static_cast<int>(whole.solids.count / 16);
    const float blow = load_at(hit.blast, distance) / whole.strength;
    if (blow <= 0) return;
    DamagedProp prop = state_of(site.destruction, hit.object);
    const PropStage before = prop.stage;
    prop.wear = std::min(prop.wear + blow, wreck_destroyed_at);
    if (before == PropStage::standing) {
        prop.culprit = hit.blast.culprit;
        prop.away = unit_or(glm::vec2(whole.bounds.center() - hit.blast.center), {1, 0});
    }
    if (before == PropStage::wrecked) {
        if (prop.wear >= wreck_destroyed_at) set_stage(site, prop, PropStage::flattened);
    } else if (prop.wear >= 1) {
        const bool burns =
            whole.breaks == Breaks::explodes || (whole.breaks == Breaks::burns && prop.wear < overwhelming_blow);
        const PropStage stage = burns ? PropStage::burning : PropStage::wrecked;
        if (stage != before) set_stage(site, prop, stage);
    }
    if (prop.stage == before) {
        site.destruction.props[hit.object] = prop;
    } else {
        store_broken(site, hit.object, prop);
    }
}

void drop_props(Site& site, const Box& area, Culprit culprit) {
    const World& whole = *site.breakables.whole;
    // A prop that falls may have carried others.
    for (std::vector<Box> areas{area}; !areas.empty();) {
        const Box near = grown(areas.back(), resting_gap);
        areas.pop_back();
        std::set<std::uint32_t> candidates;
        whole.grid().query(Box{near.min, {glm::vec2(near.max), whole.bounds().max.z}}, [&](Grid::Id id) {
            if (whole.solids()[id].surface == Surface::prop) candidates.insert(whole.solids()[id].source);
        });
        for (const std::uint32_t index : candidates) {
            DamagedProp prop = state_of(site.destruction, index);
            const Box box = lowered(site.breakables.props[index].bounds, prop.drop);
            if (prop.fall_speed > 0 || !overlaps(box, near) ||
                floor_under(site.world, index, box) >= box.min.z - resting_gap)
                continue;
            prop.fall_speed = prop_gravity * tick_seconds;
            prop.culprit = culprit;
            if (site.breakables.props[index].strength > 0) flatten(site, index, prop);
            store(site, index, prop);
            areas.push_back(box);
        }
    }
}

void advance_props(Site& site) {
    for (const std::uint32_t index : std::vector(site.destruction.active_props)) {
        DamagedProp prop = state_of(site.destruction, index);
        if (prop.fall_speed > 0) fall(site, index, prop);
        const int wait = site.breakables.props[index].breaks == Breaks::explodes ? fuse_time : burning_time;
        if (prop.stage == PropStage::burning && site.destruction.tick - prop.broke_at >= wait &&
            site.work < work_a_tick)
            burn_out(site, index, prop);
    }
}

Aftermath trample(Destruction& destruction, World& world, const Cylinder& body, glm::vec2 direction, Culprit culprit) {
    constexpr float reach = 0.2f;
    const Box near = grown(bounds_of(body), reach);
    Site site{*destruction.breakables, destruction, world};
    std::set<std::uint32_t> touched;
    world.grid().query(near, [&](Grid::Id id) {
        const Solid& solid = world.solids()[id];
        if (!belongs_to_prop(solid)) return;
        const float strength = site.breakables.props[solid.source].strength;
        // Routes lead through wrecks, so any of those gives way.
        if (strength == 0 || (solid.surface == Surface::prop && strength > trampling_a_metre * body.height)) return;
        const auto heights = column_span(solid, body.foot, body.radius + reach);
        if (heights && heights->high > near.min.z && heights->low < near.max.z) touched.insert(solid.source);
    });
    for (const std::uint32_t index : touched) {
        DamagedProp prop = state_of(destruction, index);
        const PropStage before = prop.stage;
        flatten(site, index, prop);
        if (prop.stage == before) continue;
        prop.away = direction;
        prop.culprit = culprit;
        store_broken(site, index, prop);
    }
    return std::move(site.aftermath);
}

Aftermath undermine(Destruction& destruction, World& world, const Box& area, Culprit culprit) {
    Site site{*destruction.breakables, destruction, world};
    drop_props(site, area, culprit);
    return std::move(site.aftermath);
}

float load_to_break_prop(const Destruction& destruction, std::uint32_t index) {
    const DamagedProp prop = state_of(destruction, index);
    const float breaks_at = prop.stage == PropStage::standing ? 1 : wreck_destroyed_at;
    return destruction.breakables->props[index].strength * (breaks_at - prop.wear);
}

}  // namespace scorchcore
