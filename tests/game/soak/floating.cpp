#include "tests/game/soak/floating.hpp"

#include <set>
#include <vector>

namespace scorchcore::test {
namespace {

// Metres.
constexpr float part_gap = 1.05f;
constexpr float prop_gap = 0.4f;

bool is_prop(const Solid& solid) {
    return solid.surface == Surface::prop || solid.surface == Surface::wreck;
}

bool is_on_ground(const World& world, const Box& box, float gap) {
    for (const float x : {box.min.x, box.center().x, box.max.x}) {
        for (const float y : {box.min.y, box.center().y, box.max.y}) {
            if (world.terrain().height_at({x, y}) >= box.min.z - gap) return true;
        }
    }
    return false;
}

/// Whether a chain of solids that touch leads from one to the ground. A prop's boxes hold each other, since what joins
/// them may only be drawn, like the frame under a crane's boom.
bool is_joined(const World& world, const Breakables& all, Grid::Id start) {
    std::set<Grid::Id> seen{start};
    for (std::vector<Grid::Id> open{start}; !open.empty();) {
        const Solid& solid = world.solids()[open.back()];
        open.pop_back();
        const Box box = bounds_of(solid);
        const float gap = is_prop(solid) ? prop_gap : part_gap;
        if (solid.surface == Surface::bridge || is_on_ground(world, box, gap)) return true;
        world.grid().query(Box{box.min - gap, box.max + gap}, [&](Grid::Id id) {
            const Solid& other = world.solids()[id];
            if (is_prop(other) && !is_prop(solid)) return;
            const auto heights = column_span(other, box.center(), glm::length(glm::vec2(box.size())) / 2 + gap);
            if (heights && heights->high >= box.min.z - gap && seen.insert(id).second) open.push_back(id);
        });
        if (!is_prop(solid)) continue;
        Box column = all.props[solid.source].bounds;
        column.min.z = world.bounds().min.z;
        world.grid().query(column, [&](Grid::Id id) {
            const Solid& other = world.solids()[id];
            if (is_prop(other) && other.source == solid.source && seen.insert(id).second) open.push_back(id);
        });
    }
    return false;
}

/// Whether walls are near others but touch none, as a mapped canopy in a courtyard may.
bool is_loose(const World& world, Grid::Id own) {
    const auto* walls = std::get_if<Prism>(&world.solids()[own].shape);
    if (!walls) return false;
    const Box box = bounds_of(*walls);
    bool touches = is_on_ground(world, box, part_gap);
    world.grid().query(Box{box.min - part_gap, box.max + part_gap}, [&](Grid::Id id) {
        for (const Prism::Wall& wall : walls->walls)
            touches |= id != own && column_span(world.solids()[id], wall.from, 0.5f);
    });
    return !touches;
}

}  // namespace

std::optional<std::string> find_floating(const Destruction& destruction, const World& world) {
    const Breakables& all = *destruction.breakables;
    std::optional<std::string> found;
    world.grid().query(world.bounds(), [&](Grid::Id id) {
        const Solid& solid = world.solids()[id];
        if (found || (solid.surface != Surface::building && !is_prop(solid)) || is_joined(world, all, id)) return;
        const Grid::Id at_first =
            is_prop(solid) ? all.props[solid.source].solids.first : all.buildings[solid.source].solids.first;
        if (is_joined(*all.whole, all, at_first) && !is_loose(*all.whole, at_first))
            found = is_prop(solid) ? all.props[solid.source].id : all.buildings[solid.source].id;
    });
    // What is no longer solid is still drawn.
    for (const auto& [index, prop] : destruction.props) {
        const BreakableProp& whole = all.props[index];
        const Box box{whole.bounds.min - world_up * prop.drop, whole.bounds.max - world_up * prop.drop};
        bool touches = is_on_ground(world, box, prop_gap);
        world.grid().query(Box{box.min - prop_gap, box.max + prop_gap}, [&](Grid::Id) { touches = true; });
        if (!touches && is_joined(*all.whole, all, whole.solids.first)) found = whole.id;
    }
    return found;
}

}  // namespace scorchcore::test
