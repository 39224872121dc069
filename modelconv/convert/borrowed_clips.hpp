#pragma once

#include "modelconv/scene/source_scene.hpp"

namespace scorchcore {

/// Adds the clips of `lender`, which was read from `file` and has the same skeleton, perhaps at another size or in
/// another pose. `may_be_placed` says that `model` may have been turned or moved since it was converted.
/// Throws Error if the file has no clips, or another skeleton.
void borrow_clips(Model& model, const Model& lender, const std::filesystem::path& file, bool may_be_placed,
                  Warnings& warnings);

/// What a file's only clip is called where the exporter gives all of them one name: "Run" of "Knight@Run.fbx".
std::string clip_name_of_file(const std::filesystem::path& file);

}  // namespace scorchcore
