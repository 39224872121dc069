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
    glm::vec3 tint{1};             ///< linear; painted into it
    int mask = -1;                 ///< the image whose alpha, or else brightness, becomes this one's alpha
    bool is_blank = false;         ///< it is white, and only there to carry its mask
};

enum class TextureWrap : std::uint8_t { repeat, clamp, mirror };

struct SourceMaterial {
    std::string name;
    SmfMaterial smf;
    ModelSurface surface;
    int image = -1;
    std::array<TextureWrap, 2> wrap{};  ///< along u and v; painted into the texture where it matters
    bool repeats = true;                ///< false where the file clamps or mirrors it in a way that is not painted in
    int glow_image = -1;

    /// Once the textures have been prepared.
    bool has_texture() const { return !smf.texture.empty() || !surface.glow_texture.empty(); }
};

/// A material's maps, in the formats that name files for them.
struct SourceMaps {
    std::optional<SourceImage> color;
    std::optional<SourceImage> glow;
    std::optional<SourceImage> opacity;
};

struct SourceMesh {
    /// Its vertices and indices; a missing normal is zero. Its weights count through the joints of the node's skin.
    SmfObject shape;
    int material = -1;
    std::vector<glm::u8vec3> colors;  ///< sRGB; one a vertex, or none
    glm::dvec3 origin{0};             ///< what its positions are measured from; see origin_near()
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
    std::vector<double> times;       ///< seconds
    std::vector<glm::dvec4> values;  ///< x, y, z and, for a rotation, w
    std::vector<bool> steps;         ///< whether each key holds until the next
};

struct SourceClip {
    std::string name;
    std::optional<bool> loop;  ///< only our own exports state it
    std::vector<SourceChannel> channels;
    std::optional<double> duration;  ///< seconds, where the file states it; else it ends at its last key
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
    std::set<std::string> dropped_maps;  ///< their kinds, such as "normal"
    bool states_alpha_modes = false;     ///< otherwise a texture's pixels tell a cut-out from a blend

    /// Adds a mesh with a node of its own, for formats without a hierarchy.
    void add_lone_mesh(std::string name, SourceMesh mesh);
    /// A glow map is multiplied by the material's emissive color, unless that is black, and takes its place.
    void add_material(SourceMaterial material, const SourceMaps& maps);
};

/// Floats cannot hold a scan in map coordinates, so a reader measures such a mesh from this point near its `first`
/// vertex. It is zero for a mesh near the origin.
glm::dvec3 origin_near(glm::dvec3 first);
/// Gives a vertex a joint of the skin, and warns if it then has too many.
void add_joint_weight(VertexWeights& vertex, std::size_t joint, float weight, Warnings& warnings);
/// Nothing if it is not base64. Spaces and padding are skipped.
std::optional<std::string> decode_base64(std::string_view text);
/// A rotation as a channel's value, and back.
glm::dvec4 channel_value(glm::dquat rotation);
glm::dquat channel_rotation(glm::dvec4 value);

/// Throws Error above the limit of triangles.
void check_triangle_count(double triangles, const std::filesystem::path& file);
/// A color whose channels run from 0 to 1, as bytes.
glm::u8vec3 color_bytes(glm::vec3 color);
/// SMF's glossiness for a Phong exponent of up to 1000, as Blender relates the two.
float glossiness_of_exponent(float exponent);

inline constexpr const char* points_and_lines_warning = "points and lines are left out: SMF holds only triangles";
inline constexpr const char* cameras_and_lights_warning = "cameras and lights are left out";
inline constexpr const char* morph_animation_warning = "morph animation is left out";
inline constexpr const char* morph_targets_warning = "morph targets are left out, apart from the default shape";

}  // namespace scorchcore
