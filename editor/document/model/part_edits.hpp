#pragma once

#include <glm/mat4x4.hpp>

#include "formats/model.hpp"

// The builder's edits to parts. Those that take names act on everything below those parts too. Each leaves a model
// that reads back, or throws Error with a cause for the user.
namespace scorchcore {

using PartNames = std::vector<std::string>;

ModelPart* part_named(Model& model, std::string_view name);
const ModelPart* part_named(const Model& model, std::string_view name);
/// For each part, whether it is one of `names` or below one.
std::vector<bool> parts_under(const Model& model, const PartNames& names);

/// A shape, or without one a group, that stands on top of its parent or else on the ground. Returns its name.
std::string add_part(Model& model, std::optional<ShapeKind> kind, const std::string& parent);
void remove_parts(Model& model, const PartNames& names);
void rename_part(Model& model, const std::string& from, const std::string& to);
bool can_reparent(const Model& model, const std::string& name, const std::string& parent);
/// Moves nothing. An empty `parent` is the top.
void reparent_part(Model& model, const std::string& name, const std::string& parent);

/// These three copy keys along with parts, and return the names of the topmost copies.
PartNames duplicate_parts(Model& model, const PartNames& names);
/// Each part without a twin gets one, across the plane through the origin that reverses `axis`.
PartNames mirror_parts(Model& model, const PartNames& names, int axis);
PartNames merge_model(Model& model, Model other, const std::string& parent);
void unlink_twins(Model& model, const PartNames& names);
/// Makes the twin of each part that differs from `before` its mirror image. Where both differ, one in or below
/// `leaders` leads.
void update_twins(const Model& before, Model& model, const PartNames& leaders);

/// Moves, turns or scales parts in the rest pose, with their pivots, sockets and boxes.
void transform_parts(Model& model, const PartNames& names, const glm::mat4& matrix);
/// Does the same to one thing. A size grows as much as the matrix stretches each of its axes.
void transform_placement(const glm::mat4& matrix, glm::vec3& position, glm::vec3& rotation, glm::vec3* size = nullptr);

/// Replaces a part's collision boxes with one round its shape and what is welded to it; with none if that is nothing.
void fit_collision_box(Model& model, const Smf& meshes, const std::string& name);

}  // namespace scorchcore
