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
};

struct RigSocket {
    std::string name;
    int part = rig_none;
    glm::mat4 frame{1};  ///< in model space and the rest pose; it points along its +X
};

struct RigBox {
    int part = rig_none;
    glm::mat4 frame{1};  ///< its centre and axes in model space and the rest pose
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
                                ///< fitted to each object
    std::vector<RigClip> clips;
    std::string warning;  ///< set where the model file was not written for this SMF
};

/// Takes the path of an SMF or of its model file, and reads both. Throws Error.
Rig load_rig(const std::filesystem::path& file);
/// `model` may be empty. Its `objects` are ignored unless there is one for each
/// of the mesh's.
Rig make_rig(Smf mesh, const Model& model);

/// Each gives `rig_none` where there is no such name.
int find_part(const Rig& rig, std::string_view name);
int find_clip(const Rig& rig, std::string_view name);
int find_socket(const Rig& rig, std::string_view name);

}  // namespace scorchcore
