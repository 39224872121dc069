#pragma once

#include "modelconv/scene/source_scene.hpp"

namespace scorchcore {

/// FBX of version 7, in binary or as text. Throws Error.
SourceScene read_fbx(const std::filesystem::path& file);

}  // namespace scorchcore
