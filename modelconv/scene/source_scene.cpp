#include "modelconv/scene/source_scene.hpp"

#include <algorithm>

#include "formats/error.hpp"
#include "formats/limits.hpp"
#include "formats/skin.hpp"
#include "modelconv/mesh/pbr_colors.hpp"

namespace scorchcore {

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

void SourceScene::add_material(SourceMaterial material, const SourceMaps& maps) {
    const auto add_image = [&](const SourceImage& image) {
        images.push_back(image);
        return static_cast<int>(images.size()) - 1;
    };
    if (maps.color) material.image = add_image(*maps.color);
    if (maps.opacity) {
        material.surface.texture_alpha = true;
        if (!maps.color) images[material.image = add_image(*maps.opacity)].is_blank = true;
        if (!maps.color || maps.color->name != maps.opacity->name) {
            const int mask = add_image(*maps.opacity);
            images[material.image].mask = mask;
        }
    }
    if (maps.glow) {
        material.glow_image = add_image(*maps.glow);
        const glm::vec3 factor = std::exchange(material.smf.emissive, glm::vec3{0});
        if (factor != glm::vec3{0}) images.back().tint = srgb_to_linear(factor);
    }
    materials.push_back(std::move(material));
}

glm::dvec3 origin_near(glm::dvec3 first) {
    constexpr double far = 1e4;  // where floats are a thousandth apart
    for (int axis = 0; axis < 3; ++axis)
        first[axis] = std::abs(first[axis]) > far && std::isfinite(first[axis]) ? std::round(first[axis]) : 0;
    return first;
}

void add_joint_weight(VertexWeights& vertex, std::size_t joint, float weight, Warnings& warnings) {
    if (joint < max_skin_bones && !add_weight(vertex, static_cast<std::uint16_t>(joint), weight))
        warnings.insert("a vertex with more than four bones keeps its four strongest");
}

std::optional<std::string> decode_base64(std::string_view text) {
    constexpr std::string_view alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::array<int, 256> digits;
    for (std::size_t code = 0; code < digits.size(); ++code)
        digits[code] = static_cast<int>(alphabet.find(static_cast<char>(code)));
    std::string bytes;
    std::uint32_t bits = 0;
    int held = 0;
    for (const unsigned char letter : text) {
        if (letter == '=' || letter <= ' ') continue;
        if (digits[letter] < 0) return std::nullopt;
        bits = bits << 6 | digits[letter];
        held += 6;
        if (held >= 8) bytes += static_cast<char>(bits >> (held -= 8));
    }
    return bytes;
}

glm::dvec4 channel_value(glm::dquat rotation) {
    return {rotation.x, rotation.y, rotation.z, rotation.w};
}

glm::dquat channel_rotation(glm::dvec4 value) {
    return glm::normalize(glm::dquat{value.w, value.x, value.y, value.z});
}

void check_triangle_count(double triangles, const std::filesystem::path& file) {
    if (triangles > static_cast<double>(limits::model_triangles)) {
        throw Error(file, "the model is above the limit of 20 million triangles");
    }
}

glm::u8vec3 color_bytes(glm::vec3 color) {
    glm::u8vec3 bytes{0};
    for (int channel = 0; channel < 3; ++channel) {
        if (color[channel] > 0)
            bytes[channel] = static_cast<std::uint8_t>(std::lround(std::min(color[channel], 1.0F) * 255));
    }
    return bytes;
}

float glossiness_of_exponent(float exponent) {
    return std::round(std::sqrt(std::clamp(exponent, 0.0F, 1000.0F) / 1000) * 1000) / 10;
}

}  // namespace scorchcore
