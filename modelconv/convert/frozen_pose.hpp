#pragma once

#include "modelconv/mesh/textured_model.hpp"
#include "modelconv/scene/source_scene.hpp"

namespace scorchcore {

struct ClipMoment {
    std::string clip;
    float seconds = 0;
};

/// Makes that moment the rest pose, and drops the skins and clips. Throws Error, naming `file`, if there is no such
/// clip.
void freeze_pose(TexturedModel& result, const ClipMoment& moment, const std::filesystem::path& file,
                 Warnings& warnings);

}  // namespace scorchcore
