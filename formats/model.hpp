#pragma once

#include <optional>

#include "formats/json.hpp"
#include "formats/smf.hpp"

// What SMF cannot hold: `name.model.json`, beside `name.smf`. See
// docs/model-formats.md.
//
// Every position and rotation here is in model space and the rest pose, so
// giving a part another parent or pivot moves nothing. Rotations are degrees
// about X, then Y, then Z. Each `unknown` holds the keys that this version does
// not know, which a save writes back.
namespace scorchcore {

inline constexpr int model_version = 1;
inline constexpr int max_shape_segments = 256;
inline constexpr float max_shape_taper = 10;
inline constexpr std::size_t max_shape_points = 1024;

enum class ShapeKind : std::uint8_t { box, wedge, cylinder, cone, sphere, torus, extrude, lathe, mesh };
inline constexpr int shape_kind_count = 9;

/// A primitive of the builder. It fills a box of `size`, centred on `position`;
/// round ones stand on Z.
struct ModelShape {
    ShapeKind kind = ShapeKind::box;
    glm::vec3 position{0};
    glm::vec3 rotation{0};
    glm::vec3 size{1};
    glm::bvec3 flip{false};   ///< reflects it along its own axes
    float bevel = 0;          ///< metres; box, cylinder and extrude
    glm::vec2 taper{1};       ///< the top's size as a share of the bottom's
    glm::vec2 lean{0};        ///< metres that the top is moved along X and Y
    int segments = 12;        ///< around Z
    bool smooth = false;      ///< shades curved faces as one surface
    float thickness = 0.25F;  ///< torus: the tube's width as a share of the whole
    /// As shares of `size`. Extrude: the outline (x, y). Lathe: the profile
    /// (radius, z).
    std::vector<glm::vec2> points;
    int object = 0;  ///< mesh: which object of `name.source.smf`, from 0
    Json::Object unknown;

    bool operator==(const ModelShape&) const = default;
};

/// How an object is drawn, beyond SMF's material.
struct ModelSurface {
    float opacity = 1;
    bool two_sided = false;
    bool tinted = false;         ///< multiplied by its player's colour
    bool texture_alpha = false;  ///< the texture's alpha makes it see-through

    bool operator==(const ModelSurface&) const = default;
};

struct ModelMaterial {
    SmfMaterial smf;
    ModelSurface surface;
    glm::vec2 uv_scale{1};  ///< repeats a metre; for a mesh, a factor on its own coordinates
    glm::vec2 uv_offset{0};
    Json::Object unknown;

    bool operator==(const ModelMaterial&) const = default;
};

/// A named place that rides on a part. It points along its own +X.
struct ModelSocket {
    std::string name;
    glm::vec3 position{0};
    glm::vec3 rotation{0};
    Json::Object unknown;

    bool operator==(const ModelSocket&) const = default;
};

/// A collision box, centred on `position`.
struct ModelBox {
    glm::vec3 position{0};
    glm::vec3 rotation{0};
    glm::vec3 size{1};
    Json::Object unknown;

    bool operator==(const ModelBox&) const = default;
};

struct ModelPart {
    std::string name;    ///< not empty, and no other part's
    std::string parent;  ///< empty at the top
    glm::vec3 pivot{0};
    glm::vec3 axes{0};  ///< the rotation of the frame that this part's keys are measured in
    std::vector<ModelSocket> sockets;
    std::vector<ModelBox> boxes;

    // The rest is the builder's source; the game ignores it.
    std::optional<ModelShape> shape;
    ModelMaterial material;
    bool welded = false;  ///< baked into its parent's objects, which saves draw calls
    std::string twin;     ///< the part that the builder keeps as this one's mirror image
    int twin_axis = 1;    ///< 0, 1 or 2: the model's axis that the mirror reverses
    Json::Object unknown;

    bool operator==(const ModelPart&) const = default;
};

/// One for each object of the SMF, in its order.
struct ModelObject {
    std::string part;  ///< what it moves with; empty for nothing
    ModelSurface surface;
    bool baked = false;  ///< made from the parts' shapes, so that baking may replace it
    Json::Object unknown;

    bool operator==(const ModelObject&) const = default;
};

enum class KeyEasing : std::uint8_t { linear, step, smooth };
inline constexpr int key_easing_count = 3;

struct ModelKey {
    float time = 0;  ///< seconds
    glm::vec3 value{0};
    KeyEasing easing = KeyEasing::linear;  ///< from this key to the next

    bool operator==(const ModelKey&) const = default;
};

/// Changes from the rest pose, about the part's pivot and along its axes. Keys
/// rise in time.
struct ModelTrack {
    std::string part;
    std::vector<ModelKey> position;  ///< metres
    std::vector<ModelKey> rotation;  ///< degrees; each angle moves by itself, so 0 to 360 is a turn
    std::vector<ModelKey> scale;
    bool shortest_turn = false;  ///< rotation takes the shortest arc between keys
                                 ///< instead, as in glTF
    Json::Object unknown;

    bool operator==(const ModelTrack&) const = default;
};

struct ModelClip {
    std::string name;
    float duration = 1;  ///< seconds
    bool loop = true;
    std::vector<ModelTrack> tracks;
    Json::Object unknown;

    bool operator==(const ModelClip&) const = default;
};

struct Model {
    std::string smf_hash;  ///< of the SMF that `objects` describes
    std::vector<ModelPart> parts;
    std::vector<ModelObject> objects;
    std::vector<ModelClip> clips;
    Json::Object unknown;

    bool operator==(const Model&) const = default;
};

/// Checks names, parents, ranges and key order as it reads. `file` names it in
/// errors.
Model parse_model(std::string_view text, const std::filesystem::path& file);
Model read_model(const std::filesystem::path& file);
/// Canonical: one part, object or track a line, with defaults left out.
std::string model_text(const Model& model);
void write_model(const std::filesystem::path& file, const Model& model);

/// A model's three files, from the path of its SMF or its model file.
struct ModelPaths {
    std::filesystem::path smf;
    std::filesystem::path model;
    std::filesystem::path source;  ///< imported geometry that the builder bakes from
};
ModelPaths model_paths(const std::filesystem::path& file);
bool is_model_file(const std::filesystem::path& file);

struct ModelFiles {
    Smf smf;
    Model model;          ///< empty where the SMF has no model file
    std::string warning;  ///< set where the model file was not written for this SMF
};
/// Reads an SMF and its optional model file, from the path of either.
ModelFiles read_model_files(const std::filesystem::path& file);
/// Records the SMF's hash in the model and writes both. Where one cannot be
/// written, neither changes.
void write_model_files(const std::filesystem::path& file, const Smf& smf, Model model);

/// Each part's parent as an index; -1 at the top, or where the parent is
/// unknown.
std::vector<int> part_parents(const Model& model);
/// Indices with every parent before its children. Parts caught in a loop of
/// parents are left out.
std::vector<int> parts_top_down(const std::vector<int>& parents);

std::string_view shape_kind_name(ShapeKind kind);
std::string_view key_easing_name(KeyEasing easing);

}  // namespace scorchcore
