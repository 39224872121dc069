#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "formats/smf.hpp"

namespace scorchcore {

/// Appends the n - 2 triangles of a polygon whose corners are indices into `vertices`, keeping its winding.
/// It may be concave, not quite flat, or touch itself, as one with a slit to a hole does.
void triangulate_polygon(std::span<const SmfVertex> vertices, std::span<const std::uint32_t> corners,
                         std::vector<std::uint32_t>& triangles);

/// The same for a polygon with holes, which may wind either way. They must lie inside the outline, and apart.
void triangulate_with_holes(std::span<const SmfVertex> vertices, std::vector<std::uint32_t> outline,
                            std::vector<std::vector<std::uint32_t>> holes, std::vector<std::uint32_t>& triangles);

}  // namespace scorchcore
