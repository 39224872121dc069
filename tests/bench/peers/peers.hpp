#pragma once

// Other libraries' segment queries, to measure ours against. Only this folder needs their headers.

#include <memory>
#include <vector>

#include "game/geometry/shapes.hpp"

namespace scorchcore::test {

/// Triangles, three corners at a time.
using Triangles = std::vector<glm::vec3>;

class PeerCaster {
public:
    virtual ~PeerCaster() = default;
    /// The share of the segment before its first hit, or 1.
    virtual float cast(const Segment& segment) const = 0;
};

/// Each of the meshes is an object of its own.
std::unique_ptr<PeerCaster> make_bullet_caster(const std::vector<Triangles>& meshes);
std::unique_ptr<PeerCaster> make_embree_caster(const Triangles& corners);

}  // namespace scorchcore::test
