#pragma once

#include <functional>

#include "modelconv/scene/source_scene.hpp"

// Our keys are joined by straight lines, shortest arcs or steps. Any other curve is sampled as densely as it bends.
namespace scorchcore {

/// A channel with a key at each of `times`, which rise, and as many between them as it takes to follow `value_at`.
/// Keys less than `finest` seconds apart get none between.
SourceChannel sample_channel(int node, ChannelKind kind, const std::vector<double>& times,
                             const std::function<glm::dvec4(double)>& value_at, double finest);

/// Adds a node's three channels to a clip, which has a duration and begins at `start` of the file's time.
/// `pose_at` gives the node at a time of the file, and `key_times` are those of its curves, in any order.
void sample_node(SourceClip& clip, double start, int node, std::vector<double> key_times,
                 const std::function<SourceNode(double)>& pose_at);

/// One stretch of a curve as a cubic Bézier, whose points are (time, value).
double bezier_value(const std::array<glm::dvec2, 4>& points, double time);

}  // namespace scorchcore
