#pragma once

#include <cstdint>
#include <limits>
#include <vector>

#include <glm/common.hpp>
#include <glm/mat4x4.hpp>

#include "game/engine/gpu.hpp"

namespace scorchcore {

/// An axis-aligned box for culling. It starts empty.
struct Bounds {
    glm::vec3 min{std::numeric_limits<float>::max()};
    glm::vec3 max{std::numeric_limits<float>::lowest()};

    bool empty() const { return min.x > max.x; }
    glm::vec3 centre() const { return (min + max) / 2.0f; }
    glm::vec3 size() const { return max - min; }
    void add(glm::vec3 point) { add({point, point}); }
    void add(const Bounds& other) {
        min = glm::min(min, other.min);
        max = glm::max(max, other.max);
    }
    float distance_to(glm::vec3 point) const;
    Bounds transformed(const glm::mat4& matrix) const;
};

using Bytes4 = glm::vec<4, std::uint8_t>;

/// The one vertex of every mesh. What the fourth components mean is up to its Shading.
struct Vertex {
    glm::vec3 position{0};
    glm::vec2 uv{0};
    glm::vec<4, std::int8_t> normal{0, 0, 127, 0};
    Bytes4 colour{255};
    Bytes4 glow{0};
};

inline Bytes4 to_bytes(glm::vec4 colour) {
    return glm::clamp(colour, 0.0f, 1.0f) * 255.0f + 0.5f;
}

inline glm::vec<4, std::int8_t> pack_normal(glm::vec3 normal, int fourth = 0) {
    return {glm::clamp(normal, -1.0f, 1.0f) * 127.0f, fourth};
}

struct MeshData {
    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;

    /// Corners go anticlockwise.
    void add_triangle(const Vertex& a, const Vertex& b, const Vertex& c);
    void add_quad(const Vertex& a, const Vertex& b, const Vertex& c, const Vertex& d);
    Bounds bounds() const;
};

/// One copy of a mesh in the world.
struct Instance {
    glm::mat4 matrix{1};
    glm::vec4 tint{1};   ///< multiplies the colour; alpha counts on translucent materials only
    glm::vec4 flash{0};  ///< a colour, and how far to mix the result towards it
};

class Mesh {
public:
    Mesh() = default;
    explicit Mesh(const MeshData& data) { upload(data); }

    void upload(const MeshData& data);
    std::uint32_t index_count() const { return index_count_; }
    const Bounds& bounds() const { return bounds_; }

    /// Draws a range of the indices once for each of `count` Instances, from the `first` in `instance_buffer`.
    void draw(std::uint32_t first_index, std::uint32_t index_count, unsigned instance_buffer, std::size_t first,
              std::size_t count) const;
    /// Draws it all, for a shader that takes no instances.
    void draw_triangles() const;
    void draw_lines() const;

private:
    GpuName layout_;
    GpuName vertices_;
    GpuName indices_;
    std::uint32_t index_count_ = 0;
    Bounds bounds_;
};

}  // namespace scorchcore
