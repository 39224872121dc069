#include "game/meshing/apron.hpp"

#include <algorithm>
#include <array>

#include <stb_perlin.h>

namespace scorchcore {
namespace {

/// How far each ring lies beyond the rim, as a share of the terrain's width. The last is at the horizon.
constexpr std::array reaches{0.0f, 0.04f, 0.1f, 0.18f, 0.28f, 0.42f, 0.58f, 0.76f, 0.96f, 1.2f, 1.5f, 1.9f, 2.5f, 4.0f};
constexpr float horizon = 8000;
/// Rings from this one on have only every second vertex.
constexpr std::size_t first_sparse_ring = 3;

}  // namespace

Apron::Apron(const Terrain& terrain)
    : terrain_(terrain),
      size_(glm::vec2(terrain.columns() - 1, terrain.rows() - 1) * terrain.spacing()),
      center_(terrain.origin() + size_ / 2.0f),
      bed_(terrain.lowest() + (terrain.highest() - terrain.lowest()) / 100),
      relief_(std::max(size_.x, size_.y) * 0.16f) {
    // A town on a plain gets no mountains round it.
    if (!terrain.is_flat()) relief_ = std::min(relief_, (terrain.highest() - terrain.lowest()) * 3);
    constexpr int points_a_side = 64;
    std::vector<float> rim;
    for (int point = 0; point < points_a_side; ++point) {
        const float along = static_cast<float>(point) / points_a_side - 0.5f;
        for (const glm::vec2 way : {glm::vec2(along, -0.5f), {0.5f, along}, {-along, 0.5f}, {-0.5f, -along}})
            rim.push_back(terrain.height_at(center_ + way * size_));
    }
    // Where part of the rim lies at the very bottom, that is a sea's bed, and the sea goes on to the horizon.
    const auto is_bed = [&](float height) { return height < bed_; };
    const auto bed_count = static_cast<std::size_t>(std::ranges::count_if(rim, is_bed));
    has_coast_ = bed_count > rim.size() / 10 && bed_count < rim.size() * 4 / 5;
    if (has_coast_) std::erase_if(rim, is_bed);
    for (const float height : rim) plain_ += height / static_cast<float>(rim.size());
}

float Apron::sea_share(glm::vec2 point) const {
    float share = 0;
    for (int step = -4; has_coast_ && step <= 4; ++step) {
        const glm::vec2 way = (point - center_) / size_;
        const glm::vec2 near = way + glm::vec2(-way.y, way.x) * (0.06f * static_cast<float>(step));
        const glm::vec2 on_rim = center_ + near / std::max({std::abs(near.x), std::abs(near.y), 1e-6f}) * size_ / 2.0f;
        share += terrain_.height_at(on_rim) < bed_ ? 1.0f / 9 : 0;
    }
    return glm::smoothstep(0.0f, 0.6f, share);
}

float Apron::height_at(glm::vec2 point) const {
    const glm::vec2 out = glm::abs(point - center_) / size_ - 0.5f;
    const float beyond = std::max(out.x, out.y);
    const glm::vec2 at = (point - center_) / (std::max(size_.x, size_.y) * 0.75f);
    const float hill = stb_perlin_noise3(at.x, at.y, 7.5f, 0, 0, 0) +
                       0.4f * stb_perlin_noise3(at.x * 2.3f, at.y * 2.3f, 1.5f, 0, 0, 0);
    const float far_land =
        relief_ * std::max(hill + 0.15f, 0.0f) * glm::smoothstep(0.25f, 1.2f, beyond) * (beyond < 3 ? 1.6f : 0);
    const float sea = sea_share(point);
    return glm::mix(terrain_.height_at(point), glm::mix(plain_, terrain_.lowest(), sea),
                    glm::smoothstep(0.0f, 0.3f, beyond)) +
           far_land * (1 - sea);
}

MeshData apron_mesh(const Terrain& terrain, const std::vector<glm::ivec2>& rim,
                    const std::function<Vertex(glm::ivec2)>& vertex_at) {
    const glm::vec2 size = glm::vec2(terrain.columns() - 1, terrain.rows() - 1) * terrain.spacing();
    const glm::vec2 center = terrain.origin() + size / 2.0f;
    const float width = std::max(size.x, size.y);
    const auto height_at = [apron = Apron(terrain)](glm::vec2 point) { return apron.height_at(point); };

    MeshData mesh;
    const auto count = static_cast<std::uint32_t>(rim.size());
    for (std::size_t ring = 0; ring <= reaches.size(); ++ring) {
        for (const glm::ivec2 sample : rim) {
            Vertex vertex = vertex_at(sample);
            const float reach = ring < reaches.size() ? reaches.at(ring) : reaches.back() + horizon / width;
            const glm::vec2 at = center + (glm::vec2(vertex.position) - center) * (1 + 2 * reach);
            const float step = width * (0.01f + reach * 0.06f);
            const glm::vec2 slope(height_at(at - glm::vec2(step, 0)) - height_at(at + glm::vec2(step, 0)),
                                  height_at(at - glm::vec2(0, step)) - height_at(at + glm::vec2(0, step)));
            const float patch = stb_perlin_noise3(at.x / 130, at.y / 130, 0.5f, 0, 0, 0);
            if (ring > 0) {
                vertex = {.position = {at, height_at(at)},
                          .normal = pack_normal(glm::normalize(glm::vec3(slope, 2 * step))),
                          .color = to_bytes({plain_tint + patch * glm::vec3(0.13f, 0.08f, 0.04f), 1})};
            }
            mesh.vertices.push_back(vertex);
        }
    }
    const auto corner = [&](std::size_t ring, std::uint32_t index) {
        const bool skipped = ring >= first_sparse_ring && index % 2 != 0 && index + 1 < count;
        return static_cast<std::uint32_t>(ring) * count + (skipped ? index - 1 : index);
    };
    for (std::size_t ring = 1; ring <= reaches.size(); ++ring) {
        for (std::uint32_t index = 1; index < count; ++index) {
            const std::array quad{corner(ring, index - 1), corner(ring, index), corner(ring - 1, index),
                                  corner(ring - 1, index - 1)};
            if (quad[0] != quad[1]) mesh.indices.insert(mesh.indices.end(), {quad[0], quad[1], quad[2]});
            if (quad[2] != quad[3]) mesh.indices.insert(mesh.indices.end(), {quad[0], quad[2], quad[3]});
        }
    }
    // Where the apron's edge passes above a chunk's, this closes the gap.
    for (std::uint32_t index = 1; index < count; ++index) {
        const std::array top{mesh.vertices[index - 1], mesh.vertices[index]};
        std::array below{top[1], top[0]};
        for (Vertex& vertex : below) vertex.position.z = terrain.lowest();
        mesh.add_quad(below[0], below[1], top[0], top[1]);
    }
    return mesh;
}

}  // namespace scorchcore
