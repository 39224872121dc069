#include "game/scene/terrain_view.hpp"

#include <algorithm>
#include <bit>

namespace scorchcore {
namespace {

/// A level of detail will do where its error is below this share of the picture's height.
constexpr float tolerated_error = 1.0f / 300;

}  // namespace

TerrainView::TerrainView(const Terrain& terrain, const Terrain* undug, bool only_dug)
    : terrain_(terrain), mesher_{terrain, undug, only_dug} {
    const glm::ivec2 cells(terrain.columns() - 1, terrain.rows() - 1);
    // At most 16 by 16 chunks, to bound the draw calls.
    chunk_cells_ = static_cast<int>(std::bit_ceil(static_cast<unsigned>(std::max({cells.x, cells.y, 512}))) / 16);
    for (int row = 0; row < cells.y; row += chunk_cells_) {
        for (int column = 0; column < cells.x; column += chunk_cells_) {
            chunks_.push_back({{column, row}, glm::min(glm::ivec2(column, row) + chunk_cells_, cells)});
        }
    }
}

void TerrainView::invalidate(const Extent& area) {
    // Normals and shading depend on the heights around.
    const glm::dvec2 margin = glm::max(terrain_.spacing() * 2.0f, 9.0f);
    const glm::ivec2 cells(terrain_.columns() - 1, terrain_.rows() - 1);
    for (Chunk& chunk : chunks_) {
        const Extent covered{terrain_.position(chunk.first.x, chunk.first.y),
                             terrain_.position(chunk.last.x, chunk.last.y)};
        if (!overlaps(covered, {area.min - margin, area.max + margin})) continue;
        chunk = {chunk.first, chunk.last};
        if (chunk.first.x == 0 || chunk.first.y == 0 || chunk.last.x == cells.x || chunk.last.y == cells.y) apron_ = {};
    }
}

void TerrainView::measure(Chunk& chunk) const {
    for (int row = chunk.first.y; row <= chunk.last.y; ++row) {
        for (int column = chunk.first.x; column <= chunk.last.x; ++column) {
            const float height = terrain_.sample(column, row);
            chunk.bounds.add(glm::vec3(terrain_.position(column, row), height));
            chunk.dug = chunk.dug || mesher_.change_at({column, row}) != 0;
            for (int level = 1; level < levels; ++level) {
                const glm::ivec2 at(column, row);
                const glm::ivec2 low = chunk.first + (at - chunk.first) / step_of(level) * step_of(level);
                const glm::ivec2 high = glm::min(low + step_of(level), chunk.last);
                const glm::vec2 in = glm::vec2(at - low) / glm::vec2(glm::max(high - low, 1));
                const float third = in.x > in.y ? terrain_.sample(high.x, low.y) : terrain_.sample(low.x, high.y);
                const float coarse = glm::mix(terrain_.sample(low.x, low.y), third, std::max(in.x, in.y)) +
                                     (terrain_.sample(high.x, high.y) - third) * std::min(in.x, in.y);
                chunk.errors[level] = std::max(chunk.errors[level], std::abs(coarse - height));
            }
        }
    }
}

void TerrainView::collect(const Frustum& frustum, const Camera& camera, Scenery::Purpose purpose,
                          const Material& material, std::vector<DrawItem>& items) {
    for (Chunk& chunk : chunks_) {
        if (chunk.bounds.empty()) measure(chunk);
        if (!frustum.may_see(chunk.bounds) || (mesher_.only_dug && !chunk.dug)) continue;
        const float covered = camera.height_covered_at(glm::clamp(camera.position, chunk.bounds.min, chunk.bounds.max));
        const float tolerance = purpose == Scenery::Purpose::view          ? covered * tolerated_error
                                : purpose == Scenery::Purpose::near_shadow ? 0.15f
                                                                           : 0.5f;
        int level = mesher_.only_dug ? 0 : levels - 1;
        // Light is worked out for vertices, so even an even slope needs a few.
        const auto spacing = [&] { return static_cast<float>(step_of(level)) * terrain_.spacing().x; };
        while (level > 0 && (chunk.errors[level] > tolerance || spacing() > std::max(tolerance * 14, 6.0f))) --level;
        Mesh& mesh = chunk.meshes[level];
        if (mesh.index_count() == 0) {
            // Along a shared edge, any two levels lie within the heights of this chunk.
            const float skirt_depth = chunk.errors[level] + *std::ranges::max_element(chunk.errors) + 0.05f;
            mesh.upload(mesher_.chunk(chunk.first, chunk.last, step_of(level), skirt_depth));
        }
        items.push_back({&mesh, &material, 0, mesh.index_count(), chunk.bounds});
    }
    if (mesher_.only_dug || purpose != Scenery::Purpose::view) return;
    if (apron_.bounds().empty())
        apron_.upload(mesher_.apron(step_of(2)), terrain_.spacing().x * static_cast<float>(terrain_.columns()) * 1.3f);
    apron_.collect(frustum, material, items);
}

}  // namespace scorchcore
