#include "game/geometry/mesh_data.hpp"

namespace scorchcore {

void MeshData::add_triangle(const Vertex& a, const Vertex& b, const Vertex& c) {
    const auto first = static_cast<std::uint32_t>(vertices.size());
    vertices.insert(vertices.end(), {a, b, c});
    indices.insert(indices.end(), {first, first + 1, first + 2});
}

void MeshData::add_quad(const Vertex& a, const Vertex& b, const Vertex& c, const Vertex& d) {
    const auto first = static_cast<std::uint32_t>(vertices.size());
    vertices.insert(vertices.end(), {a, b, c, d});
    indices.insert(indices.end(), {first, first + 1, first + 2, first, first + 2, first + 3});
}

Box MeshData::bounds() const {
    Box box;
    for (const Vertex& vertex : vertices) box.add(vertex.position);
    return box;
}

}  // namespace scorchcore
