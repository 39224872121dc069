#pragma once

#include <cstdint>
#include <vector>

#include <glm/vec2.hpp>
#include <glm/vec4.hpp>

#include "game/geometry/box.hpp"

namespace scorchcore {

using Bytes4 = glm::vec<4, std::uint8_t>;

/// The vertex format of every mesh. The shading that draws the mesh decides what the fourth components mean.
struct Vertex {
    glm::vec3 position{0};
    glm::vec2 uv{0};
    glm::vec<4, std::int8_t> normal{0, 0, 127, 0};
    Bytes4 color{255};
    Bytes4 glow{0};
};

inline Bytes4 to_bytes(glm::vec4 color) {
    // glm clamps a vector through pointers to functions, which shows when a texture is painted.
    const auto byte = [](float share) { return glm::clamp(share, 0.0f, 1.0f) * 255.0f + 0.5f; };
    return {byte(color.r), byte(color.g), byte(color.b), byte(color.a)};
}

inline glm::vec<4, std::int8_t> pack_normal(glm::vec3 normal, int fourth = 0) {
    return {glm::clamp(normal, -1.0f, 1.0f) * 127.0f, fourth};
}

/// Indexed triangles in memory, before they go to the GPU or into a file.
struct MeshData {
    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;

    /// Corners go anticlockwise, seen from the front.
    void add_triangle(const Vertex& a, const Vertex& b, const Vertex& c);
    void add_quad(const Vertex& a, const Vertex& b, const Vertex& c, const Vertex& d);
    Box bounds() const;
};

}  // namespace scorchcore
