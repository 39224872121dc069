#include "modelconv/read/source_scene.hpp"

#include <algorithm>

#include "formats/error.hpp"
#include "formats/limits.hpp"

namespace scorchcore {

void SourceWeights::add(int joint, float weight) {
    int weakest = 0;
    for (int slot = 1; slot < 4; ++slot) {
        if (weights[slot] < weights[weakest]) weakest = slot;
    }
    if (weight > weights[weakest]) {
        joints[weakest] = joint;
        weights[weakest] = weight;
    }
}

void SourceNode::set_matrix(const glm::dmat4& local) {
    matrix = local;
    position = local[3];
    glm::dmat3 axes(local);
    scale = {glm::length(axes[0]), glm::length(axes[1]), glm::length(axes[2])};
    if (glm::determinant(axes) < 0) scale.x = -scale.x;
    if (scale.x * scale.y * scale.z == 0) return;
    for (int axis = 0; axis < 3; ++axis) axes[axis] /= scale[axis];
    rotation = glm::normalize(glm::quat_cast(axes));
}

void SourceNode::set_parts(glm::dvec3 new_position, glm::dquat new_rotation, glm::dvec3 new_scale) {
    position = new_position;
    rotation = glm::normalize(new_rotation);
    scale = new_scale;
    matrix = glm::mat4_cast(rotation);
    for (int axis = 0; axis < 3; ++axis) matrix[axis] *= scale[axis];
    matrix[3] = glm::dvec4(position, 1);
}

glm::dmat3 to_z_up(UpAxis up) {
    if (up == UpAxis::x) return {{0, 0, 1}, {0, 1, 0}, {-1, 0, 0}};
    if (up == UpAxis::y) return {{1, 0, 0}, {0, 0, 1}, {0, -1, 0}};
    return glm::dmat3{1};
}

void SourceScene::add_lone_mesh(std::string name, SourceMesh mesh) {
    nodes.push_back({.name = std::move(name), .meshes = {{static_cast<int>(meshes.size())}}});
    meshes.push_back(std::move(mesh));
}

void check_triangle_count(double triangles, const std::filesystem::path& file) {
    if (triangles > static_cast<double>(limits::model_triangles)) {
        throw Error(file, "the model is above the limit of 20 million triangles");
    }
}

glm::u8vec3 colour_bytes(glm::vec3 colour) {
    glm::u8vec3 bytes{0};
    for (int channel = 0; channel < 3; ++channel) {
        if (colour[channel] > 0)
            bytes[channel] = static_cast<std::uint8_t>(std::lround(std::min(colour[channel], 1.0F) * 255));
    }
    return bytes;
}

float glossiness_of_exponent(float exponent) {
    return std::round(std::sqrt(std::clamp(exponent, 0.0F, 1000.0F) / 1000) * 1000) / 10;
}

}  // namespace scorchcore
