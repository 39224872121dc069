#pragma once

#include <functional>

#include "game/geometry/mesh_data.hpp"
#include "game/world/terrain.hpp"

namespace scorchcore {

/// A terrain vertex's tint for no change. The shader multiplies tints by 1.25, so that they can brighten.
inline constexpr glm::vec3 plain_tint{0.76f};

/// The land beyond a terrain: its rim eases to a plain or a sea's bed, from which distant hills rise.
class Apron {
public:
    /// The terrain must outlive it.
    explicit Apron(const Terrain& terrain);

    float height_at(glm::vec2 point) const;

private:
    float sea_share(glm::vec2 point) const;

    const Terrain& terrain_;
    glm::vec2 size_;
    glm::vec2 center_;
    float bed_;  ///< Ground at the rim that is lower than this is the bed of a sea.
    float plain_ = 0;
    float relief_;
    bool has_coast_ = false;
};

/// `rim` is the samples round the terrain, anticlockwise and back to the start, and `vertex_at` gives the terrain's own
/// vertex there.
MeshData apron_mesh(const Terrain& terrain, const std::vector<glm::ivec2>& rim,
                    const std::function<Vertex(glm::ivec2)>& vertex_at);

}  // namespace scorchcore
