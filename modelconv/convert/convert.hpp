#pragma once

#include "modelconv/convert/frozen_pose.hpp"
#include "modelconv/mesh/mesh_edits.hpp"
#include "modelconv/mesh/textured_model.hpp"
#include "modelconv/scene/source_scene.hpp"

namespace scorchcore {

/// Applied in this order.
struct ConvertOptions {
    std::optional<UpAxis> up;  ///< overrides the file's own
    double simplify = 1;       ///< the share of the triangles to keep
    float crease = usual_crease;
    std::vector<std::filesystem::path> clips;  ///< files whose clips are added
    std::optional<ClipMoment> pose;
    double yaw = 0;  ///< degrees
    double scale = 1;
    double fit = 0;  ///< metres along the longest side; 0 to leave the size
    bool center = false;
    bool ground = false;
};

/// Reads any model, SMF and zip included, into Z-up metres. Throws Error. Writes nothing.
TexturedModel convert_model(const std::filesystem::path& file, const ConvertOptions& options, Warnings& warnings);

}  // namespace scorchcore
