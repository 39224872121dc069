#pragma once

#include <array>
#include <cstdint>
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

/// The newest version. A model that uses none of its keys is written as version 1.
inline constexpr int model_version = 2;
inline constexpr int max_shape_segments = 256;
inline constexpr float max_shape_taper = 10;
inline constexpr std::size_t max_shape_points = 1024;

enum class ShapeKind : std::uint8_t { box, wedge, cylinder, cone, sphere, torus, extrude, lathe, mesh };
inline constexpr int shape_kind_count = 9;

/// A primitive of the builder. It fills a box of `size`, centered on `position`;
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
    std::vector<std::string> bones;  ///< mesh: the part that stands for each bone of that object's skin

    bool operator==(const ModelShape&) const = default;
};

/// How an object is drawn, beyond SMF's material.
struct ModelSurface {
    float opacity = 1;
    bool two_sided = false;
    bool tinted = false;         ///< multiplied by its player's color
    bool texture_alpha = false;  ///< the texture's alpha makes it see-through
    // These need version 2 of the file.
    bool cut_out = false;      ///< it is solid, with holes where the texture's alpha is under a half
    bool pixelated = false;    ///< its textures show square texels, as pixel art should
    std::string glow_texture;  ///< light that it gives off, on top of its emissive color; named as SMF's texture is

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

/// A collision box, centered on `position`.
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

/// What a prop does when it breaks. One that burns or explodes is on fire for a moment first.
enum class Breaks : std::uint8_t { shatters, topples, burns, explodes };
inline constexpr std::array<const char*, 4> breaks_names{"shatters", "topples", "burns", "explodes"};

/// How a model breaks as a prop, in a level with destruction. It needs version 2 of the file.
struct ModelBreakage {
    Breaks breaks = Breaks::shatters;
    std::optional<double> strength;  ///< the damage that it takes at scale 1; by default what suits its size
    std::string wreck;               ///< the SMF that takes its place, beside it or as a level names it
    double blast = 14;               ///< metres that one which explodes reaches
    double damage = 90;              ///< of that blast
    Json::Object unknown;

    bool operator==(const ModelBreakage&) const = default;
};

struct Model {
    std::string smf_hash;  ///< of the SMF that `objects` describes
    std::vector<ModelPart> parts;
    std::vector<ModelObject> objects;
    std::vector<ModelClip> clips;
    Json::Object unknown;
    ModelBreakage breakage;

    bool operator==(const Model&) const = default;
};

/// Checks names, parents, ranges and key order as it reads. `file` names it in
/// errors.
Model parse_model(std::string_view text, const std::filesystem::path& file);
Model read_model(const std::filesystem::path& file);
/// Canonical: one part, object or track a line, with defaults left out.
std::string model_text(const Model& model);
void write_model(const std::filesystem::path& file, const Model& model);

/// A model's files, from the path of its SMF or its model file.
struct ModelPaths {
    std::filesystem::path smf;
    std::filesystem::path model;
    std::filesystem::path source;          ///< imported geometry that the builder bakes from
    std::filesystem::path weights;         ///< the skins of the SMF's objects
    std::filesystem::path source_weights;  ///< those of the source's
};
ModelPaths model_paths(const std::filesystem::path& file);
bool is_model_file(const std::filesystem::path& file);

struct ModelFiles {
    Smf smf;
    Model model;          ///< empty where the SMF has no model file
    std::string warning;  ///< set where the model file or the weights were not written for this SMF
};
/// Reads an SMF with its optional model file and weights, from the path of either of the first two.
ModelFiles read_model_files(const std::filesystem::path& file);
/// Records the SMF's hash in the model and writes both, with the weights of any skins. Where one cannot be written,
/// none changes.
void write_model_files(const std::filesystem::path& file, const Smf& smf, Model model);

/// The textures that an SMF and its model's objects name, each once.
std::vector<std::string> model_textures(const Smf& smf, const Model& model);

/// Each part's parent as an index; -1 at the top, or where the parent is
/// unknown.
std::vector<int> part_parents(const Model& model);
/// Indices with every parent before its children. Parts caught in a loop of
/// parents are left out.
std::vector<int> parts_top_down(const std::vector<int>& parents);

std::string_view shape_kind_name(ShapeKind kind);
std::string_view key_easing_name(KeyEasing easing);

}  // namespace scorchcore
