#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include <glm/mat4x4.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

namespace scorchcore {

/// In model space and the rest pose: metres, Z up. v = 0 is the image's bottom.
struct SmfVertex {
    glm::vec3 position{0};
    glm::vec3 normal{0, 0, 1};
    glm::vec2 uv{0};

    bool operator==(const SmfVertex&) const = default;
};

/// Colors run from 0 to 1 and are display (sRGB) values, like a texture's
/// pixels.
struct SmfMaterial {
    std::string texture;  ///< UTF-8, with '/', relative to the SMF file; empty for none
    glm::vec3 ambient{0.2F};
    glm::vec3 diffuse{0.8F};
    glm::vec3 emissive{0};
    glm::vec3 specular{0};
    float glossiness = 25;  ///< 0 to 100

    bool operator==(const SmfMaterial&) const = default;
};

/// The bones that move one vertex, strongest first. The weights add up to 1, and an unused slot is all zero.
struct VertexWeights {
    std::array<std::uint16_t, 4> bones{};  ///< indices into `Skin::bones`
    std::array<float, 4> weights{};

    bool operator==(const VertexWeights&) const = default;
};

struct SkinBone {
    std::string part;  ///< of the model file
    /// From the pose that the mesh was bound in to the rest pose. They are mostly the same.
    glm::mat4 bind_to_rest{1};

    bool operator==(const SkinBone&) const = default;
};

/// How an object bends with several parts. See formats/skin.hpp.
struct Skin {
    std::vector<SkinBone> bones;
    std::vector<VertexWeights> vertices;  ///< one for each of the object's; none if it is rigid

    bool empty() const { return vertices.empty(); }
    bool operator==(const Skin&) const = default;
};

struct SmfObject {
    std::string name;
    SmfMaterial material;
    std::vector<SmfVertex> vertices;
    std::vector<std::uint32_t> indices;  ///< three a face, anticlockwise, from 0 (the file's are from 1)
    Skin skin;  ///< no part of the SMF's text: read_model_files() brings it from `name.weights`

    bool operator==(const SmfObject&) const = default;
};

/// A Simple Model File, version 2.0.
struct Smf {
    std::vector<SmfObject> objects;

    bool operator==(const Smf&) const = default;
};

struct SmfBounds {
    glm::vec3 min{0};
    glm::vec3 max{0};
};

/// Reads every spelling of the format. Normals come back of unit length. `file`
/// names it in errors.
Smf parse_smf(std::string_view text, const std::filesystem::path& file);
Smf read_smf(const std::filesystem::path& file);

/// Hands the canonical text to `sink` in order, a piece at a time. For a large mesh, several threads take turns.
/// Throws Error, naming `file`, for what could not be read back, such as a number that is not finite.
void stream_smf(const Smf& smf, const std::filesystem::path& file, const std::function<void(std::string_view)>& sink);
std::string smf_text(const Smf& smf);
/// A safe write: the old file stays whole if this fails.
void write_smf(const std::filesystem::path& file, const Smf& smf);

/// XXH3-64 of the canonical text, as 16 hexadecimal digits. A model file
/// records it.
std::string smf_hash(const Smf& smf);

/// `normal` at unit length; one that is already so, within a float's error,
/// keeps its bits. Zero gives +Z.
glm::vec3 unit_normal(glm::vec3 normal);

/// All zero where there are no vertices.
SmfBounds smf_bounds(const SmfObject& object);
SmfBounds smf_bounds(const Smf& smf);
std::size_t smf_triangle_count(const Smf& smf);
std::size_t smf_vertex_count(const Smf& smf);
/// Each texture once, in order of first use.
std::vector<std::string> smf_textures(const Smf& smf);

}  // namespace scorchcore
