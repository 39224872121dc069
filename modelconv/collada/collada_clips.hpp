#pragma once

#include "modelconv/collada/collada_xml.hpp"
#include "modelconv/scene/source_scene.hpp"

namespace scorchcore {

/// Adds a clip for each <animation_clip>, or else one in which all the animations play together. `elements` holds the
/// <node> of each of the scene's nodes, or an empty element.
void read_collada_clips(const ColladaXml& xml, const std::vector<pugi::xml_node>& elements, SourceScene& scene);

/// A <node>'s transforms as one, in double precision.
glm::dmat4 collada_node_matrix(const ColladaXml& xml, pugi::xml_node node);

}  // namespace scorchcore
