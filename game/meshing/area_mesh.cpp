#include "game/meshing/area_mesh.hpp"

#include <algorithm>
#include <cmath>

#include "game/geometry/angles.hpp"
#include "game/geometry/clipping.hpp"
#include "game/geometry/polygon.hpp"
#include "game/meshing/facade.hpp"
#include "game/world/building_solids.hpp"
#include "game/world/waters.hpp"

namespace scorchcore {
namespace {

/// Convex and anticlockwise.
using Patch = std::vector<glm::vec2>;

/// An area has no more patches than this, however large and rough its ground.
constexpr int most_patches = 150'000;
constexpr double most_trees = 4000;
constexpr double tree_spacing = 9;  ///< metres

/// A rectangle of the squares of a grid.
struct Squares {
    glm::vec2 origin;
    glm::vec2 size;

    glm::ivec2 at(glm::vec2 point) const { return glm::floor((point - origin) / size); }
};

Patch within(Patch patch, glm::vec2 low, glm::vec2 high) {
    for (const int axis : {0, 1}) {
        patch = clipped(patch, [&](glm::vec2 corner) { return corner[axis] - low[axis]; });
        patch = clipped(patch, [&](glm::vec2 corner) { return high[axis] - corner[axis]; });
    }
    return patch;
}

/// Halves a patch along the grid's lines until `will_do(patch, first, last)` for the squares under it, which must
/// hold for one square.
template <typename WillDo>
void divide(const Patch& patch, const Squares& grid, const WillDo& will_do) {
    if (patch.size() < 3) return;
    glm::vec2 low = patch.front();
    glm::vec2 high = low;
    for (const glm::vec2 corner : patch) {
        low = glm::min(low, corner);
        high = glm::max(high, corner);
    }
    const glm::ivec2 first = grid.at(low + grid.size * 0.01f);
    const glm::ivec2 last = glm::max(grid.at(high - grid.size * 0.01f), first);
    if (will_do(patch, first, last)) return;
    const int axis = last.x - first.x >= last.y - first.y ? 0 : 1;
    const int middle = (first[axis] + last[axis] + 1) / 2;
    const float line = grid.origin[axis] + static_cast<float>(middle) * grid.size[axis];
    for (const float side : {-1.0f, 1.0f})
        divide(clipped(patch, [&](glm::vec2 corner) { return (corner[axis] - line) * side; }), grid, will_do);
}

glm::vec2 far_corner(const Terrain& terrain) {
    return terrain.position(terrain.columns() - 1, terrain.rows() - 1);
}

std::vector<Patch> patches_of(const Area& area, const Terrain& terrain) {
    const Ring corners = triangulate(area.outline, area.holes);
    std::vector<Patch> patches;
    for (std::size_t i = 0; i < corners.size(); i += 3)
        patches.push_back(within({corners[i], corners[i + 1], corners[i + 2]}, terrain.origin(), far_corner(terrain)));
    return patches;
}

/// Whether the samples round some cells lie within `tolerance` metres of one plane.
bool is_even(const Terrain& terrain, glm::ivec2 first, glm::ivec2 last, float tolerance) {
    const glm::ivec2 limit(terrain.columns() - 1, terrain.rows() - 1);
    first = glm::clamp(first, glm::ivec2(0), limit - 1);
    last = glm::clamp(last + 1, first + 1, limit);
    const float start = terrain.sample(first.x, first.y);
    const glm::vec2 slope =
        (glm::vec2(terrain.sample(last.x, first.y), terrain.sample(first.x, last.y)) - start) / glm::vec2(last - first);
    for (int row = last.y; row >= first.y; --row) {
        for (int column = last.x; column >= first.x; --column) {
            if (std::abs(terrain.sample(column, row) - start -
                         glm::dot(slope, glm::vec2(glm::ivec2(column, row) - first))) > tolerance)
                return false;
        }
    }
    return true;
}

template <typename VertexAt>
void add_fan(MeshData& mesh, const Patch& patch, const VertexAt& vertex_at) {
    if (patch.size() < 3) return;
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    for (const glm::vec2 corner : patch) mesh.vertices.push_back(vertex_at(corner));
    for (std::uint32_t corner = 2; corner < patch.size(); ++corner)
        mesh.indices.insert(mesh.indices.end(), {first, first + corner - 1, first + corner});
}

Coat coat_of(AreaKind kind, GroundLayers layers) {
    switch (kind) {
        case AreaKind::water:
            return {CoatRank::bare, {0.16f, 0.34f, 0.4f}, layers.plain};
        case AreaKind::paving:
            return {CoatRank::bare, {0.92f, 0.88f, 0.84f}, layers.paving};
        case AreaKind::sand:
            return {CoatRank::bare, glm::vec3(1), layers.sand};
        case AreaKind::forest:
            return {CoatRank::forest, {0.72f, 0.72f, 0.7f}, layers.grass};
        case AreaKind::grass:
            break;
    }
    return {CoatRank::grass, glm::vec3(1), layers.grass};
}

}  // namespace

void add_area(MeshData& mesh, const Area& area, const Terrain& terrain, GroundLayers layers, Detail detail) {
    const Coat coat = coat_of(area.kind, layers);
    const int rank = static_cast<int>(coat.rank) + (terrain.is_flat() ? 0 : 1);
    const float lift = terrain.is_flat() ? 0 : 0.02f * static_cast<float>(rank);
    const float repeat = coat.layer == layers.paving ? surface_repeat : 2 * surface_repeat;
    const auto water = area.kind == AreaKind::water ? std::optional(WaterSurface(area, terrain)) : std::nullopt;
    const auto depth_at = [&](glm::vec2 at) { return water->height_at(at) - terrain.height_at(at); };
    // A pale rim, half of it under the water.
    const auto add_shore = [&](glm::vec2 from, glm::vec2 to) {
        if (glm::distance(from, to) < 0.05f) return;
        const glm::vec2 along = glm::normalize(to - from) * 0.2f;
        const glm::vec2 side = left_of(along) * 3.5f;
        add_fan(mesh, {from - along - side, to + along - side, to + along + side, from - along + side},
                [&](glm::vec2 at) {
                    return city_vertex({at, terrain.height_at(at) + lift * 1.5f}, at / surface_repeat,
                                       terrain.normal_at(at), {0.95f, 1, 1.15f}, layers.sand, rank + 1);
                });
    };
    const auto add = [&](Patch patch) {
        if (water) patch = clipped(patch, depth_at);
        for (std::size_t corner = 0; water && patch.size() > 2 && corner < patch.size(); ++corner) {
            const glm::vec2 next = patch[(corner + 1) % patch.size()];
            if (std::max(depth_at(patch[corner]), depth_at(next)) < 0.02f) add_shore(patch[corner], next);
        }
        add_fan(mesh, patch, [&](glm::vec2 at) {
            return city_vertex({at, terrain.height_at(at) + lift}, at / repeat, terrain.normal_at(at), coat.paint,
                               coat.layer, rank);
        });
    };
    const Extent extent = extent_of(area.outline);
    const glm::vec2 cells =
        glm::min(glm::vec2(extent.max - extent.min) / terrain.spacing(), glm::vec2(terrain.columns(), terrain.rows()));
    const int coarsest = static_cast<int>(std::sqrt(cells.x * cells.y / most_patches));
    int patches_left = 2 * most_patches;
    const Squares grid{terrain.origin(), terrain.spacing()};
    const auto will_do = [&](const Patch& patch, glm::ivec2 first, glm::ivec2 last) {
        const int side = std::max(last.x - first.x, last.y - first.y);
        // Large triangles lose the precision of their depth.
        const bool even = side < 64 && is_even(terrain, first, last, detail == Detail::far ? 0.12f : 0.02f);
        if (!even && side > coarsest && patches_left > 0) return false;
        --patches_left;
        if (even || side > 0) {
            add(patch);
            return true;
        }
        // A cell is two triangles.
        for (const float half : {-1.0f, 1.0f}) {
            add(clipped(patch, [&](glm::vec2 at) {
                const glm::vec2 in = (at - grid.origin) / grid.size - glm::vec2(first);
                return (in.x - in.y) * half;
            }));
        }
        return true;
    };
    for (const Patch& patch : patches_of(area, terrain)) divide(patch, grid, will_do);
    if (!water) return;

    // Where the ground is too low to make a waterline, the outline is the shore.
    const auto add_outline = [&](const Ring& ring) {
        for (std::size_t corner = 0; corner < ring.size(); ++corner) {
            const glm::vec2 from = ring[corner];
            const glm::vec2 way = glm::vec2(ring[(corner + 1) % ring.size()]) - from;
            const int pieces = terrain.is_flat() ? 1 : std::clamp(static_cast<int>(glm::length(way) / 5), 1, 50);
            for (int piece = 0; piece < pieces; ++piece) {
                const glm::vec2 step = way / static_cast<float>(pieces);
                const glm::vec2 start = from + step * static_cast<float>(piece);
                const glm::vec2 middle = start + step / 2.0f;
                const bool is_inland =
                    middle == glm::clamp(middle, terrain.origin() + 1.0f, far_corner(terrain) - 1.0f);
                if (is_inland && depth_at(middle) > 0 && depth_at(middle) < 0.6f) add_shore(start, start + step);
            }
        }
    };
    add_outline(area.outline);
    for (const Ring& hole : area.holes) add_outline(hole);
}
void add_water_surface(MeshData& mesh, const Area& area, const Terrain& terrain) {
    const WaterSurface surface(area, terrain);
    const Squares grid{terrain.origin(), glm::vec2(surface.spacing().value_or(500))};
    int patches_left = most_patches;
    const auto will_do = [&](const Patch& patch, glm::ivec2 first, glm::ivec2 last) {
        if (first != last && patches_left > 0) return false;
        --patches_left;
        add_fan(mesh, patch, [&](glm::vec2 at) { return Vertex{.position = {at, surface.height_at(at)}}; });
        return true;
    };
    for (const Patch& patch : patches_of(area, terrain)) divide(patch, grid, will_do);
}

std::vector<Plant> forest_trees(const Area& area, const Terrain& terrain, const std::function<bool(glm::vec2)>& taken) {
    const Prism outline = prism_of(area.outline, area.holes, {});
    const Extent extent = extent_of(area.outline);
    const glm::dvec2 low = glm::max(extent.min, glm::dvec2(terrain.origin()));
    const glm::dvec2 size = glm::max(glm::min(extent.max, glm::dvec2(far_corner(terrain))) - low, 0.0);
    const double spacing = std::max(tree_spacing, std::sqrt(size.x * size.y / most_trees));
    // The lattice keeps to the world, so that moving a corner leaves the other trees where they are.
    const glm::ivec2 first = glm::floor(low / spacing);
    const glm::ivec2 last = (low + size) / spacing;
    std::vector<Plant> trees;
    for (int row = first.y; row <= last.y; ++row) {
        for (int column = first.x; column <= last.x; ++column) {
            Random random{static_cast<std::uint64_t>(row) * 1'000'003 + static_cast<std::uint64_t>(column)};
            const glm::vec2 at =
                (glm::vec2(column, row) + random.point({0.1f, 0.1f}, {0.9f, 0.9f})) * static_cast<float>(spacing);
            if (at != glm::clamp(at, terrain.origin(), far_corner(terrain)) || !covers(outline, at) || taken(at))
                continue;
            const bool is_pine = random.chance(0.45f);
            trees.push_back(random_plant({at, terrain.height_at(at)}, {8, 15}, is_pine, random));
        }
    }
    return trees;
}

}  // namespace scorchcore
