#pragma once

#include <glm/vec3.hpp>

#include "modelconv/collada/collada_xml.hpp"

namespace scorchcore {

/// Replaces each polygon with holes, a <ph>, by its triangles.
void triangulate_collada_holes(ColladaXml& xml);

/// Measures each geometry that lies far from the origin from a point near it, and returns those points by its id.
std::map<std::string, glm::dvec3> localize_collada_geometries(ColladaXml& xml);

}  // namespace scorchcore
