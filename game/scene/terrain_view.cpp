#include "game/scene/terrain_view.hpp"

#include <algorithm>
#include <bit>

#include <stb_perlin.h>

#include "game/scene/apron.hpp"

namespace scorchcore {
namespace {

/// A level of detail will do where its error is below this share of the picture's height.
constexpr float tolerated_error = 1.0f / 300;

constexpr glm::vec3 soot{0.19f, 0.16f, 0.13f};
constexpr glm::vec3 deep_earth{0.5f, 0.36f, 0.24f};
constexpr glm::vec3 fresh_earth{0.52f, 0.38f, 0.24f};

/// From `first` to `last` in steps, ending on `last` however short the final one is.
std::vector<int> stops(int first, int last, int step) {
    std::vector<int> all;
    for (int at = first; at < last; at += step) all.push_back(at);
    all.push_back(last);
    return all;
}

/// The samples round a rectangle, anticlockwise and back to the start.
std::vector<glm::ivec2> rim_of(const std::vector<int>& columns, const std::vector<int>& rows) {
    std::vector<glm::ivec2> rim;
    rim.reserve(2 * (columns.size() + rows.size()));
    for (const int column : columns) rim.emplace_back(column, rows.front());
    for (const int row : rows) rim.emplace_back(columns.back(), row);
    for (auto column = columns.rbegin(); column != columns.rend(); ++column) rim.emplace_back(*column, rows.back());
    for (auto row = rows.rbegin(); row != rows.rend(); ++row) rim.emplace_back(columns.front(), *row);
    rim.erase(std::unique(rim.begin(), rim.end()), rim.end());
    return rim;
}

}  // namespace

TerrainView::TerrainView(const Terrain& terrain, const Terrain* undug, bool only_dug)
    : terrain_(terrain), undug_(undug), only_dug_(only_dug) {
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
            chunk.dug = chunk.dug || change_at({column, row}) != 0;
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

float TerrainView::change_at(glm::ivec2 sample) const {
    if (!undug_) return 0;
    sample = glm::clamp(sample, {0, 0}, {terrain_.columns() - 1, terrain_.rows() - 1});
    const float change = terrain_.sample(sample.x, sample.y) - undug_->height_at(terrain_.position(sample.x, sample.y));
    return std::abs(change) < 0.01f ? 0 : change;
}

Vertex TerrainView::vertex_at(glm::ivec2 sample) const {
    const glm::vec2 at = terrain_.position(sample.x, sample.y);
    const float height = terrain_.sample(sample.x, sample.y);
    // Broad patches of lighter and darker ground hide the textures' repeats. Hollows see less sky than ridges.
    const float patch = stb_perlin_noise3(at.x / 47, at.y / 47, 0.5f, 0, 0, 0) +
                        0.5f * stb_perlin_noise3(at.x / 15, at.y / 15, 3.5f, 0, 0, 0);
    float prominence = 0;
    for (const glm::vec2 way : {glm::vec2(9, 0), {-9, 0}, {0, 9}, {0, -9}})
        prominence += height - terrain_.height_at(at + way);
    const glm::vec3 tint =
        plain_tint + patch * glm::vec3(0.13f, 0.08f, 0.04f) + std::clamp(prominence * 0.016f, -0.13f, 0.09f);
    // Cliffs show their strata.
    const glm::vec3 normal = terrain_.normal_at(at);
    const float stratum =
        (1 - glm::smoothstep(0.55f, 0.8f, normal.z)) * stb_perlin_noise3(0.5f, 0.5f, height / 3.7f, 0, 0, 0);
    Vertex vertex{
        .position = {at, height}, .normal = pack_normal(normal), .colour = to_bytes({tint + stratum * 0.22f, 1})};
    if (!undug_) return vertex;

    const float change = change_at(sample);
    if (change != 0) {
        const float depth = std::clamp(-change / 4, 0.0f, 1.0f);
        const glm::vec3 earth = change > 0 ? fresh_earth : glm::mix(soot, deep_earth, std::sqrt(depth));
        vertex.glow = to_bytes({earth, 1});
        return vertex;
    }
    float burnt = only_dug_ ? 1 : 0;
    for (const glm::ivec2 way : {glm::ivec2(1, 0), {-1, 0}, {0, 1}, {0, -1}, {2, 1}, {-1, 2}, {-2, -1}, {1, -2}}) {
        if (change_at(sample + way) < 0) burnt += 0.24f;
    }
    vertex.glow = to_bytes({soot, std::min(burnt, 1.0f)});
    return vertex;
}

MeshData TerrainView::build(const Chunk& chunk, int level) const {
    const std::vector<int> columns = stops(chunk.first.x, chunk.last.x, step_of(level));
    const std::vector<int> rows = stops(chunk.first.y, chunk.last.y, step_of(level));
    const auto width = static_cast<std::uint32_t>(columns.size());
    MeshData mesh;
    for (const int row : rows) {
        for (const int column : columns) {
            const auto corner = static_cast<std::uint32_t>(mesh.vertices.size());
            mesh.vertices.push_back(vertex_at({column, row}));
            if (row == rows.front() || column == columns.front()) continue;
            const auto is_dug = [&](int x, int y) { return change_at({column - x, row - y}) != 0; };
            if (only_dug_ && !is_dug(0, 0) && !is_dug(1, 0) && !is_dug(0, 1) && !is_dug(1, 1)) continue;
            const std::uint32_t below = corner - width;
            mesh.indices.insert(mesh.indices.end(), {below - 1, below, corner, below - 1, corner, corner - 1});
        }
    }
    if (only_dug_) return mesh;
    // Along a shared edge, any two levels lie within the heights of this chunk.
    const std::vector<glm::ivec2> rim = rim_of(columns, rows);
    const float depth = chunk.errors[level] + *std::ranges::max_element(chunk.errors) + 0.05f;
    for (std::size_t i = 1; i < rim.size(); ++i) {
        Vertex corners[] = {vertex_at(rim[i - 1]), vertex_at(rim[i]), vertex_at(rim[i]), vertex_at(rim[i - 1])};
        corners[0].position.z -= depth;
        corners[1].position.z -= depth;
        mesh.add_quad(corners[0], corners[1], corners[2], corners[3]);
    }
    return mesh;
}

MeshData TerrainView::build_apron() const {
    const glm::ivec2 cells(terrain_.columns() - 1, terrain_.rows() - 1);
    return apron_mesh(terrain_, rim_of(stops(0, cells.x, step_of(2)), stops(0, cells.y, step_of(2))),
                      [this](glm::ivec2 sample) { return vertex_at(sample); });
}

void TerrainView::collect(const Frustum& frustum, const Camera& camera, Scenery::Purpose purpose,
                          const Material& material, std::vector<DrawItem>& items) {
    for (Chunk& chunk : chunks_) {
        if (chunk.bounds.empty()) measure(chunk);
        if (!frustum.may_see(chunk.bounds) || (only_dug_ && !chunk.dug)) continue;
        const float covered = camera.height_covered_at(glm::clamp(camera.position, chunk.bounds.min, chunk.bounds.max));
        const float tolerance = purpose == Scenery::Purpose::view          ? covered * tolerated_error
                                : purpose == Scenery::Purpose::near_shadow ? 0.15f
                                                                           : 0.5f;
        int level = only_dug_ ? 0 : levels - 1;
        // Light is worked out for vertices, so even an even slope needs a few.
        const auto spacing = [&] { return static_cast<float>(step_of(level)) * terrain_.spacing().x; };
        while (level > 0 && (chunk.errors[level] > tolerance || spacing() > std::max(tolerance * 14, 6.0f))) --level;
        Mesh& mesh = chunk.meshes[level];
        if (mesh.index_count() == 0) mesh.upload(build(chunk, level));
        items.push_back({&mesh, &material, 0, mesh.index_count(), chunk.bounds});
    }
    if (only_dug_) return;
    if (apron_.index_count() == 0) apron_.upload(build_apron());
    items.push_back({.mesh = &apron_,
                     .material = &material,
                     .index_count = apron_.index_count(),
                     .bounds = apron_.bounds(),
                     .casts_shadow = false});
}

}  // namespace scorchcore
