#pragma once

#include <cstdint>
#include <limits>
#include <vector>

#include <glm/common.hpp>
#include <glm/mat4x4.hpp>

#include "game/engine/gpu.hpp"
#include "game/geometry/mesh_data.hpp"

namespace scorchcore {

/// One copy of a mesh in the world.
struct Instance {
    glm::mat4 matrix{1};
    glm::vec4 tint{1};   ///< multiplies the color; alpha counts on translucent materials only
    glm::vec4 flash{0};  ///< a color, and how far to mix the result towards it
};

class Mesh {
public:
    Mesh() = default;
    explicit Mesh(const MeshData& data) { upload(data); }

    void upload(const MeshData& data);
    /// For a mesh that changes in each frame. Its indices and bounds stay.
    void replace_vertices(const std::vector<Vertex>& vertices);
    std::uint32_t index_count() const { return index_count_; }
    const Box& bounds() const { return bounds_; }

    /// Draws a range of the indices once for each of `count` Instances, from the `first` in `instance_buffer`.
    void draw(std::uint32_t first_index, std::uint32_t index_count, unsigned instance_buffer, std::size_t first,
              std::size_t count) const;
    /// For a shader that takes no instances.
    void draw_triangles(std::uint32_t index_count) const;
    void draw_lines() const;

private:
    GpuName layout_;
    GpuName vertices_;
    GpuName indices_;
    std::uint32_t index_count_ = 0;
    Box bounds_;
};

}  // namespace scorchcore
