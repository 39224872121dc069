#pragma once

#include <span>

#include "formats/smf.hpp"

// Smooth skinning, and the file `name.weights` that holds it beside `name.smf`. See docs/model-formats.md.
namespace scorchcore {

inline constexpr int weights_version = 1;
inline constexpr std::size_t max_skin_bones = 65535;  ///< of one object

/// Gives a vertex one more bone, if that is among its four strongest. Returns false if some weight was left out.
bool add_weight(VertexWeights& vertex, std::uint16_t bone, float weight);
/// Makes the weights add up to 1, in steps of 0.0001. A vertex without any is left so.
void normalize_weights(VertexWeights& vertex);

/// The mean of `bones` by a vertex's weights.
glm::dmat4 blend_bones(const VertexWeights& vertex, std::span<const glm::dmat4> bones);
/// A skinned object's vertices in the pose that it was bound in.
std::vector<SmfVertex> bound_vertices(const SmfObject& object);
/// Its vertices once each bone's part has been moved from the rest pose by the matrix of the same index.
std::vector<SmfVertex> skinned_vertices(const SmfObject& object, std::span<const glm::mat4> moves);

bool has_skins(const Smf& smf);
/// The skins of an SMF whose text has that hash. Throws Error, naming `file`, for one that would not read back.
std::string weights_text(const Smf& smf, std::string_view hash, const std::filesystem::path& file = {});

struct WeightsFile {
    std::string smf_hash;
    std::vector<Skin> skins;  ///< one for each of the SMF's objects
};
/// `file` names it in errors.
WeightsFile parse_weights(std::string_view text, const std::filesystem::path& file);

/// Gives `smf`, as read from `smf_file`, the skins in the weights file beside that, if there is one. Weights that
/// were written for another version of it are taken if they still fit its vertices; otherwise it throws Error.
void adopt_weights(const std::filesystem::path& smf_file, Smf& smf);
/// A safe write of an SMF without a model file, and of its weights.
void write_smf_and_weights(const std::filesystem::path& file, const Smf& smf);

}  // namespace scorchcore
