#include "game/engine/mesh.hpp"

#include <cstddef>

#include <glad/gl.h>
#include <glm/geometric.hpp>

namespace scorchcore {
namespace {

constexpr unsigned first_instance_attribute = 5;

void set_attribute(unsigned index, int size, GLenum type, int stride, std::size_t offset) {
    glEnableVertexAttribArray(index);
    glVertexAttribPointer(index, size, type, type != GL_FLOAT, stride, reinterpret_cast<const void*>(offset));
}

template <typename T>
void fill_buffer(GLenum kind, unsigned buffer, const std::vector<T>& items, GLenum usage = GL_STATIC_DRAW) {
    glBindBuffer(kind, buffer);
    glBufferData(kind, static_cast<GLsizeiptr>(items.size() * sizeof(T)), items.data(), usage);
}

}  // namespace

void Mesh::upload(const MeshData& data) {
    if (!layout_) {
        layout_ = {glGenVertexArrays, glDeleteVertexArrays};
        vertices_ = {glGenBuffers, glDeleteBuffers};
        indices_ = {glGenBuffers, glDeleteBuffers};
    }
    glBindVertexArray(layout_);
    fill_buffer(GL_ARRAY_BUFFER, vertices_, data.vertices);
    fill_buffer(GL_ELEMENT_ARRAY_BUFFER, indices_, data.indices);
    set_attribute(0, 3, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, position));
    set_attribute(1, 2, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, uv));
    set_attribute(2, 4, GL_BYTE, sizeof(Vertex), offsetof(Vertex, normal));
    set_attribute(3, 4, GL_UNSIGNED_BYTE, sizeof(Vertex), offsetof(Vertex, color));
    set_attribute(4, 4, GL_UNSIGNED_BYTE, sizeof(Vertex), offsetof(Vertex, glow));
    glBindVertexArray(0);
    index_count_ = static_cast<std::uint32_t>(data.indices.size());
    bounds_ = data.bounds();
}

void Mesh::replace_vertices(const std::vector<Vertex>& vertices) {
    fill_buffer(GL_ARRAY_BUFFER, vertices_, vertices, GL_STREAM_DRAW);
}

void Mesh::draw(std::uint32_t first_index, std::uint32_t index_count, unsigned instance_buffer, std::size_t first,
                std::size_t count) const {
    glBindVertexArray(layout_);
    glBindBuffer(GL_ARRAY_BUFFER, instance_buffer);
    for (unsigned column = 0; column < sizeof(Instance) / sizeof(glm::vec4); ++column) {
        set_attribute(first_instance_attribute + column, 4, GL_FLOAT, sizeof(Instance),
                      first * sizeof(Instance) + column * sizeof(glm::vec4));
        glVertexAttribDivisor(first_instance_attribute + column, 1);
    }
    glDrawElementsInstanced(GL_TRIANGLES, static_cast<GLsizei>(index_count), GL_UNSIGNED_INT,
                            reinterpret_cast<const void*>(first_index * sizeof(std::uint32_t)),
                            static_cast<GLsizei>(count));
}

void Mesh::draw_triangles(std::uint32_t index_count) const {
    glBindVertexArray(layout_);
    glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(index_count), GL_UNSIGNED_INT, nullptr);
}

void Mesh::draw_lines() const {
    glBindVertexArray(layout_);
    glDrawElements(GL_LINES, static_cast<GLsizei>(index_count_), GL_UNSIGNED_INT, nullptr);
}

}  // namespace scorchcore
