#pragma once

#include "formats/model.hpp"

namespace scorchcore {

/// All that a bake reads: the model file and, for its mesh shapes, `name.source.smf`.
struct ModelSource {
    Model model;
    Smf meshes;
};

/// One part's geometry in model space, with its material. Empty for a part without a shape.
SmfObject part_mesh(const ModelPart& part, const Smf& meshes);

struct BakedModel {
    Smf smf;
    Model model;  ///< with `objects` for that SMF
};

/// The rest pose, as one object a part. A welded part joins its parent's objects, unless a clip moves it.
BakedModel bake_model(Model model, const Smf& meshes);

/// Opens a model file or an SMF. Objects that no shape made, as a converted model's, become mesh shapes.
ModelSource read_model_source(const std::filesystem::path& file);
/// Bakes, and writes the model file, the SMF and, if any shape needs it, the source file.
void write_model_source(const std::filesystem::path& file, const Model& model, const Smf& meshes);
/// What `bake` does: brings the SMF up to date with its model file.
void bake_model_file(const std::filesystem::path& file);

/// `wanted`, or that with a number after it, so that no part has it yet.
std::string unused_part_name(const Model& model, const std::string& wanted);

}  // namespace scorchcore
