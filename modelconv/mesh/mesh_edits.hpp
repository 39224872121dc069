#pragma once

#include <glm/mat4x4.hpp>

#include "formats/smf.hpp"

// Until make_normals has run, a normal of zero means that the vertex has none yet. Every edit carries a skin's
// weights along.
namespace scorchcore {

/// Degrees. Keeps the edges of an octagon sharp, and rounds those of anything finer.
inline constexpr float usual_crease = 40;

/// Merges equal vertices, drops unused ones, and orders the rest by first use. Faces keep their order.
void weld(SmfObject& object);

/// Gives a normal to each corner that has none: the mean of the faces that meet there within `crease` degrees of its
/// own. Faces keep their order. Vertices are split as needed, so weld afterwards.
void make_normals(SmfObject& object, float crease);

/// A transform for vertices, which keeps their normals square to the surface.
class VertexTransform {
public:
    explicit VertexTransform(const glm::dmat4& matrix);
    void apply(SmfVertex& vertex) const;
    /// Whether faces must have their winding reversed.
    bool mirrors() const { return mirrors_; }

private:
    glm::dmat4 matrix_;
    glm::dmat3 normal_matrix_;
    bool mirrors_;
};

/// Moves every vertex, and keeps front faces outside under a mirror.
void transform_object(SmfObject& object, const glm::dmat4& matrix);
/// Both must be rigid.
void append_object(SmfObject& object, const SmfObject& more);

/// Keeps about `ratio` of the faces. Vertices stay where they are in the list; normals that no longer suit the
/// surface are cleared. Returns false if it had to merge across seams in the texture.
bool simplify(SmfObject& object, double ratio);

}  // namespace scorchcore
