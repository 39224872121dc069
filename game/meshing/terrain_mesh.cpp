#include "game/meshing/terrain_mesh.hpp"

#include <algorithm>

#include <stb_perlin.h>

#include "game/meshing/apron.hpp"

namespace scorchcore {
namespace {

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

float TerrainMesher::change_at(glm::ivec2 sample) const {
    if (!undug) return 0;
    sample = glm::clamp(sample, {0, 0}, {terrain.columns() - 1, terrain.rows() - 1});
    const float change = terrain.sample(sample.x, sample.y) - undug->height_at(terrain.position(sample.x, sample.y));
    return std::abs(change) < 0.01f ? 0 : change;
}

Vertex TerrainMesher::vertex_at(glm::ivec2 sample) const {
    const glm::vec2 at = terrain.position(sample.x, sample.y);
    const float height = terrain.sample(sample.x, sample.y);
    // Broad patches of lighter and darker ground hide the textures' repeats. Hollows see less sky than ridges.
    const float patch = stb_perlin_noise3(at.x / 47, at.y / 47, 0.5f, 0, 0, 0) +
                        0.5f * stb_perlin_noise3(at.x / 15, at.y / 15, 3.5f, 0, 0, 0);
    float prominence = 0;
    for (const glm::vec2 way : {glm::vec2(9, 0), {-9, 0}, {0, 9}, {0, -9}})
        prominence += height - terrain.height_at(at + way);
    const glm::vec3 tint =
        plain_tint + patch * glm::vec3(0.13f, 0.08f, 0.04f) + std::clamp(prominence * 0.016f, -0.13f, 0.09f);
    // Cliffs show their strata.
    const glm::vec3 normal = terrain.normal_at(at);
    const float stratum =
        (1 - glm::smoothstep(0.55f, 0.8f, normal.z)) * stb_perlin_noise3(0.5f, 0.5f, height / 3.7f, 0, 0, 0);
    Vertex vertex{
        .position = {at, height}, .normal = pack_normal(normal), .color = to_bytes({tint + stratum * 0.22f, 1})};
    if (!undug) return vertex;

    const float change = change_at(sample);
    if (change != 0) {
        const float depth = std::clamp(-change / 4, 0.0f, 1.0f);
        const glm::vec3 earth = change > 0 ? fresh_earth : glm::mix(soot, deep_earth, std::sqrt(depth));
        vertex.glow = to_bytes({earth, 1});
        return vertex;
    }
    float burnt = only_dug ? 1 : 0;
    for (const glm::ivec2 way : {glm::ivec2(1, 0), {-1, 0}, {0, 1}, {0, -1}, {2, 1}, {-1, 2}, {-2, -1}, {1, -2}}) {
        if (change_at(sample + way) < 0) burnt += 0.24f;
    }
    vertex.glow = to_bytes({soot, std::min(burnt, 1.0f)});
    return vertex;
}

MeshData TerrainMesher::chunk(glm::ivec2 first, glm::ivec2 last, int step, float skirt_depth) const {
    const std::vector<int> columns = stops(first.x, last.x, step);
    const std::vector<int> rows = stops(first.y, last.y, step);
    const auto width = static_cast<std::uint32_t>(columns.size());
    MeshData mesh;
    for (const int row : rows) {
        for (const int column : columns) {
            const auto corner = static_cast<std::uint32_t>(mesh.vertices.size());
            mesh.vertices.push_back(vertex_at({column, row}));
            if (row == rows.front() || column == columns.front()) continue;
            const auto is_dug = [&](int x, int y) { return change_at({column - x, row - y}) != 0; };
            if (only_dug && !is_dug(0, 0) && !is_dug(1, 0) && !is_dug(0, 1) && !is_dug(1, 1)) continue;
            const std::uint32_t below = corner - width;
            mesh.indices.insert(mesh.indices.end(), {below - 1, below, corner, below - 1, corner, corner - 1});
        }
    }
    if (only_dug) return mesh;
    const std::vector<glm::ivec2> rim = rim_of(columns, rows);
    for (std::size_t i = 1; i < rim.size(); ++i) {
        Vertex corners[] = {vertex_at(rim[i - 1]), vertex_at(rim[i]), vertex_at(rim[i]), vertex_at(rim[i - 1])};
        corners[0].position.z -= skirt_depth;
        corners[1].position.z -= skirt_depth;
        mesh.add_quad(corners[0], corners[1], corners[2], corners[3]);
    }
    return mesh;
}

MeshData TerrainMesher::apron(int step) const {
    const glm::ivec2 cells(terrain.columns() - 1, terrain.rows() - 1);
    return apron_mesh(terrain, rim_of(stops(0, cells.x, step), stops(0, cells.y, step)),
                      [this](glm::ivec2 sample) { return vertex_at(sample); });
}

}  // namespace scorchcore
