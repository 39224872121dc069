// A roof is first made of planes, with z from 0 at the eaves to 1 at the top. A curved or kinked shape is that roof
// cut into level bands, each of which is given its own pitch.
#include "game/geometry/roof.hpp"

#include <algorithm>
#include <cmath>
#include <span>

#include <glm/geometric.hpp>

#include "game/geometry/angles.hpp"
#include "game/geometry/clipping.hpp"
#include "game/geometry/polygon.hpp"
#include "game/geometry/straight_skeleton.hpp"

namespace scorchcore {
namespace {

/// Convex and flat, with corners that go anticlockwise, seen from outside.
using Facet = std::vector<glm::dvec3>;
using Facets = std::vector<Facet>;
/// Shares of the way in from the eaves, and of the way up.
using Profile = std::span<const glm::dvec2>;

constexpr glm::dvec2 straight_profile[] = {{0, 0}, {1, 1}};
constexpr glm::dvec2 gambrel_profile[] = {{0, 0}, {0.35, 0.68}, {1, 1}};
constexpr glm::dvec2 mansard_profile[] = {{0, 0}, {0.25, 0.75}, {1, 1}};
constexpr glm::dvec2 round_profile[] = {{0, 0},       {0.034, 0.259}, {0.134, 0.5}, {0.293, 0.707},
                                        {0.5, 0.866}, {0.741, 0.966}, {1, 1}};
constexpr glm::dvec2 ogee_profile[] = {{0, 0},       {0.04, 0.25}, {0.18, 0.46}, {0.45, 0.6},
                                       {0.72, 0.73}, {0.92, 0.87}, {1, 1}};
/// It has a neck, and so needs a middle to be turned about.
constexpr glm::dvec2 onion_profile[] = {{0, 0},     {0.26, 0.02}, {0.07, 0.15}, {0, 0.3}, {0.1, 0.46},
                                        {0.4, 0.6}, {0.72, 0.73}, {0.92, 0.87}, {1, 1}};

Profile profile_of(RoofShape shape) {
    if (shape == RoofShape::gambrel) return gambrel_profile;
    if (shape == RoofShape::mansard) return mansard_profile;
    if (shape == RoofShape::round || shape == RoofShape::dome) return round_profile;
    return shape == RoofShape::onion ? Profile(ogee_profile) : Profile(straight_profile);
}

/// The rectangle round a footprint whose length lies along a heading.
struct RoofFrame {
    glm::dvec2 along;
    glm::dvec2 across;
    glm::dvec2 middle{0};
    glm::dvec2 half{0};  ///< Along, then across.

    RoofFrame(const Ring& outline, double heading) {
        const portable::SineCosine angle = portable::sin_cos(heading);
        along = {angle.cosine, angle.sine};
        across = {-along.y, along.x};
        Ring turned;
        for (const glm::dvec2 corner : outline) turned.emplace_back(glm::dot(corner, along), glm::dot(corner, across));
        const Extent extent = extent_of(turned);
        middle = along * ((extent.min.x + extent.max.x) / 2) + across * ((extent.min.y + extent.max.y) / 2);
        half = glm::max((extent.max - extent.min) / 2.0, 1e-3);
    }
};

struct RoofPlane {
    glm::dvec2 origin;
    double height;  ///< At the origin.
    glm::dvec2 gradient;
    double at(glm::dvec2 point) const { return height + glm::dot(point - origin, gradient); }
};

/// The lowest of the planes over the polygon, with walls up to it.
Facets lowest_of(const Polygon& polygon, const std::vector<RoofPlane>& planes) {
    Facets facets;
    const auto add_under_each = [&](const Facet& shape, bool is_wall) {
        for (const RoofPlane& plane : planes) {
            Facet part = shape;
            for (const RoofPlane& other : planes) {
                // A wall on the line where two planes meet belongs to the first.
                const double bias = is_wall && &other < &plane ? 1e-9 : 0;
                if (&other != &plane)
                    part = clipped(part, [&](glm::dvec3 corner) { return other.at(corner) - plane.at(corner) - bias; });
            }
            for (glm::dvec3& corner : part) corner.z *= std::clamp(plane.at(corner), 0.0, 1.0);
            facets.push_back(std::move(part));
        }
    };
    const Ring corners = triangulate(polygon.outline, polygon.holes);
    for (std::size_t i = 0; i < corners.size(); i += 3)
        add_under_each({{corners[i], 1}, {corners[i + 1], 1}, {corners[i + 2], 1}}, false);
    const auto add_walls = [&](const Ring& ring) {
        for (std::size_t i = 0; i < ring.size(); ++i) {
            const glm::dvec2 to = ring[(i + 1) % ring.size()];
            add_under_each({{ring[i], 0}, {to, 0}, {to, 1}, {ring[i], 1}}, true);
        }
    };
    add_walls(polygon.outline);
    std::ranges::for_each(polygon.holes, add_walls);
    return facets;
}

/// One ridge. Its ends are upright up to the share `gable` of its height, and hipped above that.
Facets single_ridge(const Polygon& polygon, const RoofFrame& frame, double gable) {
    std::vector<RoofPlane> planes;
    // A ridge that is shorter than the roof is wide gets steeper hips, so that it keeps its height.
    const double pitch = std::max(1 / frame.half.y, (1 - gable) / frame.half.x);
    for (const double side : {1.0, -1.0}) planes.push_back({frame.middle, 1, frame.across * (side / frame.half.y)});
    for (const double side : {1.0, -1.0}) {
        if (gable < 1)
            planes.push_back({frame.middle - frame.along * (side * frame.half.x), gable, frame.along * (side * pitch)});
    }
    return lowest_of(polygon, planes);
}

/// A ridge along each wing. `gable` is as above, for the ends of the wings.
Facets ridges_of_wings(const Polygon& polygon, double gable) {
    const std::vector<SkeletonFace> faces = straight_skeleton(polygon);
    Facets facets;
    for (const SkeletonFace& face : faces) {
        if (face.size() == 3 && gable > 0) {
            const glm::dvec3 peak(glm::dvec2(face[0] + face[1]) / 2.0, face[2].z);
            // A wing's end is twice as wide as its hip is deep. Other triangles are corners that have been cut off.
            if (std::abs(glm::distance(face[0], face[1]) / (2 * peak.z) - 1) < 0.2 &&
                glm::distance(peak, face[2]) < 1.25 * peak.z) {
                const glm::dvec3 left = glm::mix(face[0], peak, gable);
                const glm::dvec3 right = glm::mix(face[1], peak, gable);
                const glm::dvec3 ridge = glm::mix(face[2], peak, gable);
                facets.insert(facets.end(), {{face[0], face[1], right, left},
                                             {left, right, ridge},
                                             {face[0], left, ridge, face[2]},
                                             {face[1], face[2], ridge, right}});
                continue;
            }
        }
        const Ring corners = triangulate(Ring(face.begin(), face.end()), {});
        for (std::size_t i = 0; i < corners.size(); ++i) {
            if (i % 3 == 0) facets.emplace_back();
            const auto distance = [&](glm::dvec3 corner) { return glm::distance(glm::dvec2(corner), corners[i]); };
            facets.back().emplace_back(corners[i], std::ranges::min(face, {}, distance).z);
        }
    }
    double highest = 1e-9;
    for (const SkeletonFace& face : faces)
        highest = std::max(highest, std::ranges::max(face, {}, [](glm::dvec3 corner) { return corner.z; }).z);
    for (Facet& facet : facets) {
        for (glm::dvec3& corner : facet) corner.z /= highest;
    }
    return facets;
}

/// The footprint's center of area, if every wall faces it squarely enough to slope up to it.
std::optional<glm::dvec2> apex_over(const Polygon& polygon) {
    const Ring& ring = polygon.outline;
    glm::dvec2 moment(0);
    for (std::size_t i = 2; i < ring.size(); ++i)
        moment += (ring[i - 1] + ring[i] - 2.0 * ring[0]) * cross(ring[i - 1] - ring[0], ring[i] - ring[0]);
    const glm::dvec2 center = ring[0] + moment / (6 * signed_area(ring));
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const glm::dvec2 from = ring[i] - center;
        const glm::dvec2 along = ring[(i + 1) % ring.size()] - ring[i];
        if (!(cross(from, along) > 0.02 * glm::length(from) * glm::length(along))) return std::nullopt;
    }
    return polygon.holes.empty() ? std::optional(center) : std::nullopt;
}

/// The outline, shrunk towards a point as it rises. One that is `rounded` soon becomes a circle, if it is squat.
Facets turned_about(const Ring& outline, glm::dvec2 center, Profile profile, bool rounded) {
    Ring arms;
    const std::size_t cuts = rounded ? (15 + outline.size()) / outline.size() : 1;
    for (std::size_t i = 0; i < outline.size() * cuts; ++i) {
        const double share = static_cast<double>(i % cuts) / static_cast<double>(cuts);
        arms.push_back(glm::mix(outline[i / cuts], outline[(i / cuts + 1) % outline.size()], share) - center);
    }
    const double radius = glm::distance(nearest_on_ring(outline, center), center);
    const bool circular =
        rounded && std::ranges::all_of(arms, [&](glm::dvec2 arm) { return glm::length(arm) < 1.55 * radius; });
    const auto corner = [&](std::size_t arm, std::size_t band) {
        const glm::dvec2 reach = arms[arm % arms.size()];
        return glm::dvec3(center + (circular ? glm::normalize(reach) * radius : reach) * (1 - profile[band].x),
                          profile[band].y);
    };
    Facets facets;
    for (std::size_t arm = 0; arm < arms.size(); ++arm) {
        // The corners that the circle leaves are flat.
        if (circular)
            facets.push_back({{center + arms[arm], 0},
                              {center + arms[(arm + 1) % arms.size()], 0},
                              corner(arm + 1, 0),
                              corner(arm, 0)});
        for (std::size_t band = 1; band < profile.size(); ++band)
            facets.push_back(
                {corner(arm, band - 1), corner(arm + 1, band - 1), corner(arm + 1, band), corner(arm, band)});
    }
    return facets;
}

Facets bent(Facets facets, Profile profile) {
    if (profile.size() == 2) return facets;
    Facets bands;
    for (const Facet& facet : facets) {
        for (std::size_t band = 1; band < profile.size(); ++band) {
            const glm::dvec2 low = profile[band - 1];
            const glm::dvec2 high = profile[band];
            Facet part = clipped(facet, [&](glm::dvec3 corner) { return corner.z - low.x; });
            part = clipped(part, [&](glm::dvec3 corner) { return high.x - corner.z; });
            for (glm::dvec3& corner : part) corner.z = glm::mix(low.y, high.y, (corner.z - low.x) / (high.x - low.x));
            bands.push_back(std::move(part));
        }
    }
    return bands;
}

Facets facets_of(const Building& building, const Polygon& polygon) {
    const RoofShape shape = building.roof.shape;
    const RoofFrame frame(polygon.outline, roof_direction(building));
    if (shape == RoofShape::skillion)
        return lowest_of(polygon, {{frame.middle, 0.5, frame.along / (-2 * frame.half.x)}});
    const bool pointed = shape == RoofShape::pyramidal || shape == RoofShape::cone || shape == RoofShape::dome ||
                         shape == RoofShape::onion;
    if (const auto apex = pointed ? apex_over(polygon) : std::nullopt) {
        return turned_about(polygon.outline, *apex, shape == RoofShape::onion ? onion_profile : profile_of(shape),
                            shape != RoofShape::pyramidal);
    }
    const double gable = !has_direction(shape) ? 0 : shape == RoofShape::half_hipped ? 0.5 : 1;
    const bool has_wings =
        !polygon.holes.empty() ||
        (!is_convex(polygon.outline) && signed_area(polygon.outline) < 0.85 * 4 * frame.half.x * frame.half.y);
    Facets facets = gable == 0 || (has_wings && !building.roof.direction) ? ridges_of_wings(polygon, gable) : Facets();
    if (facets.empty()) facets = single_ridge(polygon, frame, gable);
    return bent(std::move(facets), profile_of(shape));
}

}  // namespace

bool has_direction(RoofShape shape) {
    return shape == RoofShape::gabled || shape == RoofShape::half_hipped || shape == RoofShape::skillion ||
           shape == RoofShape::gambrel || shape == RoofShape::round;
}

double roof_direction(const Building& building) {
    if (building.roof.direction) return *building.roof.direction;
    const Ring& ring = building.footprint;
    glm::dvec2 longest(0);
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const glm::dvec2 side = ring[(i + 1) % ring.size()] - ring[i];
        if (glm::length(side) > glm::length(longest) + 1e-6) longest = side;
    }
    // A skillion's one high edge is its ridge.
    return portable::atan2(longest.y, longest.x) - (building.roof.shape == RoofShape::skillion ? 90 : 0);
}

double roof_height(const Building& building) {
    const RoofShape shape = building.roof.shape;
    constexpr std::size_t most_corners = 2000;
    if (shape == RoofShape::flat || building.footprint.size() > most_corners) return 0;
    /// Metres of wall that are left under any roof.
    constexpr double least_wall = 0.01;
    const double tall = std::max(building.height - building.base, 0.0);
    if (building.roof.height) return std::min(*building.roof.height, std::max(tall - least_wall, 0.0));
    const RoofFrame frame(building.footprint, roof_direction(building));
    const double radius = std::min(frame.half.x, frame.half.y);
    if (shape == RoofShape::dome || shape == RoofShape::round) return std::min(radius, tall / 2);
    if (shape == RoofShape::onion || shape == RoofShape::cone) return std::min(2 * radius, tall / 2);
    return std::min({radius * (shape == RoofShape::skillion ? 0.4 : 0.7), 6.0, tall * 0.4});
}

std::vector<Face> roof_faces(const Building& building, float eaves, float top) {
    if (building.roof.shape == RoofShape::flat || top <= eaves) return {};
    const Polygon polygon = oriented(building.footprint, building.holes);
    if (polygon.outline.size() < 3 || signed_area(polygon.outline) <= 0) return {};
    std::vector<Face> faces;
    for (const Facet& facet : facets_of(building, polygon)) {
        const auto corner = [&](std::size_t index) {
            return glm::vec3(glm::vec2(facet[index]), glm::mix(double{eaves}, double{top}, facet[index].z));
        };
        for (std::size_t index = 2; index < facet.size(); ++index) {
            const Face face{corner(0), corner(index - 1), corner(index)};
            if (glm::length(glm::cross(face[1] - face[0], face[2] - face[0])) > 1e-4f) faces.push_back(face);
        }
    }
    return faces;
}

}  // namespace scorchcore
