#pragma once

#include "formats/model_motion.hpp"

namespace scorchcore {

/// Stands for "no part", "no clip" and "no socket". Every function of the rig
/// accepts it.
inline constexpr int rig_none = -1;

struct RigPart {
    std::string name;
    int parent = rig_none;
    glm::mat4 frame{1};  ///< its pivot and axes in model space
    glm::mat4 inverse_frame{1};
};

/// One for each object of the mesh.
struct RigObject {
    int part = rig_none;
    ModelSurface surface;
    SmfBounds bounds;
    std::vector<int> bones;  ///< the part that moves each bone of its skin; none if it is rigid
};

struct RigSocket {
    std::string name;
    int part = rig_none;
    glm::mat4 frame{1};  ///< in model space and the rest pose; it points along its +X
};

struct RigBox {
    int part = rig_none;
    glm::mat4 frame{1};  ///< its center and axes in model space and the rest pose
    glm::vec3 half_size{0};
};

struct RigClip {
    std::string name;
    float duration = 1;  ///< seconds
    bool loop = true;
    std::vector<ModelTrack> tracks;
    std::vector<int> track_parts;  ///< the part that each track moves
};

/// An SMF and its model file as one model, ready to pose. Never changed once
/// made, so share it.
struct Rig {
    std::filesystem::path file;  ///< the SMF; textures are relative to its folder
    Smf mesh;
    SmfBounds bounds;            ///< in the rest pose
    std::vector<RigPart> parts;  ///< in the model file's order
    std::vector<int> top_down;   ///< indices of `parts`, parents first
    std::vector<RigObject> objects;
    std::vector<RigSocket> sockets;
    std::vector<RigBox> boxes;  ///< the model's own or, where it has none, one
                                ///< fitted to each rigid object and each bone
    std::vector<RigClip> clips;
    ModelBreakage breakage;
    std::string warning;  ///< set where the model file was not written for this SMF
};

/// Takes the path of an SMF or of its model file, and reads both. Throws Error.
Rig load_rig(const std::filesystem::path& file);
/// `model` may be empty. Its `objects` are ignored unless there is one for each
/// of the mesh's.
Rig make_rig(Smf mesh, const Model& model);

/// How a level that names a model by `path` would name its wreck, which is looked for beside the model first.
std::string wreck_path(const std::string& path, const Rig& rig);

/// The height above the ground at which an upright prop of this model stands on it. A model that is sunk by a little,
/// such as rubble, is meant to be.
double standing_height(const Rig& rig, double scale);

/// The clip that a model plays as a prop: "idle", or else the first that loops, or `rig_none`.
int prop_clip(const Rig& rig);

/// Each gives `rig_none` where there is no such name.
int find_part(const Rig& rig, std::string_view name);
int find_clip(const Rig& rig, std::string_view name);
int find_socket(const Rig& rig, std::string_view name);

}  // namespace scorchcore
