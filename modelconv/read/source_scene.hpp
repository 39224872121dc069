#pragma once

#include <array>
#include <set>

#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_precision.hpp>

#include "formats/model.hpp"

// What every reader gives: a model as its file has it, in the file's own axes and units, with its indices checked.
namespace scorchcore {

/// What could not be kept. Each thing is said once.
using Warnings = std::set<std::string>;

struct SourceImage {
    std::string name;              ///< as the file spells it
    std::filesystem::path folder;  ///< of the file that names it
    std::string embedded;          ///< its bytes, where the model holds them
    float alpha_cutoff = 0;        ///< above 0, alpha becomes all or nothing at this value
};

enum class TextureWrap : std::uint8_t { repeat, clamp, mirror };

struct SourceMaterial {
    std::string name;
    SmfMaterial smf;
    ModelSurface surface;
    int image = -1;
    std::array<TextureWrap, 2> wrap{};  ///< along u and v; painted into the texture where it matters
    bool repeats = true;                ///< false where the file clamps or mirrors it in a way that is not painted in
};

struct SourceWeights {
    glm::ivec4 joints{0};  ///< into the skin's list
    glm::vec4 weights{0};  ///< the four strongest

    void add(int joint, float weight);
};

struct SourceMesh {
    SmfObject shape;  ///< its vertices and indices; a missing normal is zero
    int material = -1;
    std::vector<glm::u8vec3> colours;    ///< sRGB; one a vertex, or none
    std::vector<SourceWeights> weights;  ///< one a vertex, or none
};

struct SourceJoint {
    int node = 0;
    glm::dmat4 inverse_bind{1};
};

struct SourceMeshUse {
    int mesh = 0;
    int skin = -1;
};

enum class NodeRole : std::uint8_t {
    part,
    helper,  ///< the importer's own, or not the artist's concern: a part only if it is animated or holds geometry
    socket,  ///< an empty with no children
    box,     ///< a collision box that we exported: a unit cube, scaled
};

struct SourceNode {
    std::string name;
    int parent = -1;
    glm::dvec3 position{0};
    glm::dquat rotation{1, 0, 0, 0};
    glm::dvec3 scale{1};
    glm::dmat4 matrix{1};  ///< the three above as one, with any shear that they cannot hold
    NodeRole role = NodeRole::part;
    std::vector<SourceMeshUse> meshes;
    std::vector<glm::dmat4> instances;  ///< if any, its meshes stand at each of these instead

    void set_matrix(const glm::dmat4& local);
    void set_parts(glm::dvec3 new_position, glm::dquat new_rotation, glm::dvec3 new_scale);
};

enum class ChannelKind : std::uint8_t { position, rotation, scale };

struct SourceChannel {
    int node = 0;
    ChannelKind kind = ChannelKind::position;
    bool stepped = false;
    std::vector<double> times;       ///< seconds
    std::vector<glm::dvec4> values;  ///< x, y, z and, for a rotation, w
};

struct SourceClip {
    std::string name;
    bool loop = true;
    std::vector<SourceChannel> channels;
};

enum class UpAxis : std::uint8_t { x, y, z };

/// The rotation that brings `up` to +Z. A Y-up point (x, y, z) becomes (x, -z, y).
glm::dmat3 to_z_up(UpAxis up);

struct SourceScene {
    glm::dmat3 axes{1};             ///< from the file's to ours
    double unit = 1;                ///< metres
    std::vector<SourceNode> nodes;  ///< parents first
    std::vector<SourceMesh> meshes;
    std::vector<SourceMaterial> materials;
    std::vector<SourceImage> images;
    std::vector<std::vector<SourceJoint>> skins;
    std::vector<SourceClip> clips;
    Warnings warnings;

    /// Adds a mesh with a node of its own, for formats without a hierarchy.
    void add_lone_mesh(std::string name, SourceMesh mesh);
};

/// Throws Error above the limit of triangles.
void check_triangle_count(double triangles, const std::filesystem::path& file);
/// A colour whose channels run from 0 to 1, as bytes.
glm::u8vec3 colour_bytes(glm::vec3 colour);
/// SMF's glossiness for a Phong exponent of up to 1000, as Blender relates the two.
float glossiness_of_exponent(float exponent);

inline constexpr const char* points_and_lines_warning = "points and lines are left out: SMF holds only triangles";
inline constexpr const char* cameras_and_lights_warning = "cameras and lights are left out";
inline constexpr const char* morph_animation_warning = "morph animation is left out";
inline constexpr const char* morph_targets_warning = "morph targets are left out, apart from the default shape";
inline constexpr const char* extra_maps_warning =
    "extra maps (normal, roughness, emissive and the like) are left out: SMF holds one texture an object";

}  // namespace scorchcore
