#include "editor/shapes/primitives.hpp"

#include <algorithm>
#include <numbers>
#include <numeric>

#include <glm/geometric.hpp>

#include "modelconv/mesh/mesh_edits.hpp"
#include "modelconv/mesh/triangulate.hpp"

namespace scorchcore {
namespace {

using Points = std::vector<glm::dvec2>;
using Ring = std::vector<glm::dvec3>;

constexpr double full_turn = 2 * std::numbers::pi;

double signed_area(const Points& points) {
    double twice = 0;
    for (std::size_t at = 0; at < points.size(); ++at) {
        const glm::dvec2 next = points[(at + 1) % points.size()];
        twice += points[at].x * next.y - next.x * points[at].y;
    }
    return twice / 2;
}

/// Collects a shape's faces, bending each corner by its taper and lean.
class Faces {
public:
    explicit Faces(const ModelShape& shape) : shape_(shape) {}

    /// Without `uvs`, the texture is projected along the axis that the face looks down most.
    void add(const Ring& corners, const Points& uvs = {}) {
        const auto first = static_cast<std::uint32_t>(mesh_.vertices.size());
        for (std::size_t at = 0; at < corners.size(); ++at) {
            const glm::vec3 position = bent(corners[at]);
            if (position == bent(corners[(at + 1) % corners.size()])) continue;
            mesh_.vertices.push_back({position, {}, uvs.empty() ? glm::dvec2{0} : uvs[at]});
        }
        const std::span<SmfVertex> face = std::span(mesh_.vertices).subspan(first);
        glm::dvec3 area{0};
        for (std::size_t at = 2; at < face.size(); ++at) {
            area += glm::cross(glm::dvec3(face[at - 1].position - face[0].position),
                               glm::dvec3(face[at].position - face[0].position));
        }
        if (!(glm::length(area) > 0)) return mesh_.vertices.resize(first);
        const glm::vec3 normal = glm::normalize(area);
        for (SmfVertex& vertex : face) {
            vertex.normal = shape_.smooth ? glm::vec3{0} : normal;
            if (uvs.empty()) vertex.uv = projected(vertex.position, normal);
        }
        std::vector<std::uint32_t> indices(face.size());
        std::iota(indices.begin(), indices.end(), first);
        triangulate_polygon(mesh_.vertices, indices, mesh_.indices);
    }

    /// Joins anticlockwise rings, lowest first, and closes both ends.
    void add_stack(const std::vector<Ring>& rings) {
        for (std::size_t level = 0; level + 1 < rings.size(); ++level) {
            const Ring& low = rings[level];
            const Ring& high = rings[level + 1];
            for (std::size_t at = 0; at < low.size(); ++at) {
                const std::size_t next = (at + 1) % low.size();
                add({low[at], low[next], high[next], high[at]});
            }
        }
        add({rings.front().rbegin(), rings.front().rend()});
        add(rings.back());
    }

    /// Spins a profile of (radius, z), as shares of the size, that has the solid on its left.
    void add_spun(const Points& profile) {
        const glm::dvec3 size(shape_.size);
        const Points round = unit_ring();
        const double width = (size.x + size.y) / 2;
        const auto place = [&](glm::dvec2 point, std::size_t step) {
            return glm::dvec3(round[step % round.size()] * point.x, point.y) * size;
        };
        const double step_length = std::numbers::pi * width / static_cast<double>(round.size());
        double along = 0;
        for (std::size_t at = 0; at + 1 < profile.size(); ++at) {
            const glm::dvec2 from = profile[at];
            const glm::dvec2 to = profile[at + 1];
            const double next_along = along + glm::length((to - from) * glm::dvec2{width, size.z});
            const bool is_cap = from.y == to.y && (from.x == 0 || to.x == 0);
            Ring cap;
            for (std::size_t step = 0; step < round.size(); ++step) {
                const double u = step_length * static_cast<double>(step);
                if (is_cap) {
                    cap.push_back(from.x == 0 ? place(to, round.size() - step) : place(from, step));
                } else {
                    add({place(from, step), place(from, step + 1), place(to, step + 1), place(to, step)},
                        from.y == to.y ? Points{}
                                       : Points{{u, along},
                                                {u + step_length, along},
                                                {u + step_length, next_along},
                                                {u, next_along}});
                }
            }
            add(cap);
            along = next_along;
        }
    }

    SmfObject finish() {
        constexpr float smooth_crease = 62;  // degrees: rounds a hexagon, keeps a cap's edge
        make_normals(mesh_, smooth_crease);
        return std::move(mesh_);
    }

private:
    /// Has flat sides towards the axes, and touches the unit square.
    Points unit_ring() const {
        Points ring;
        glm::dvec2 reach{0};
        for (int step = 0; step < shape_.segments; ++step) {
            const double angle = full_turn * (step + 0.5) / shape_.segments;
            ring.emplace_back(std::cos(angle), std::sin(angle));
            reach = glm::max(reach, glm::abs(ring.back()));
        }
        for (glm::dvec2& point : ring) point /= std::max(reach.x, reach.y);
        return ring;
    }

    glm::vec3 bent(glm::dvec3 point) const {
        const double height = shape_.size.z > 0 ? point.z / shape_.size.z + 0.5 : 0;
        return {glm::dvec2(point) * glm::mix(glm::dvec2{1}, glm::dvec2(shape_.taper), height) +
                    glm::dvec2(shape_.lean) * height,
                point.z};
    }

    /// Upright and unmirrored as seen from outside, starting at the shape's corner.
    glm::vec2 projected(glm::vec3 position, glm::vec3 normal) const {
        const glm::vec3 rising = position + shape_.size / 2.0F;
        const glm::vec3 falling = shape_.size - rising;
        const glm::vec3 facing = glm::abs(normal) * glm::vec3{1.002F, 1.001F, 1};  // settles a bevel's tie
        if (facing.z > facing.x && facing.z > facing.y) return {rising.x, normal.z > 0 ? rising.y : falling.y};
        if (facing.x > facing.y) return {normal.x > 0 ? rising.y : falling.y, rising.z};
        return {normal.y > 0 ? falling.x : rising.x, rising.z};
    }

    const ModelShape& shape_;
    SmfObject mesh_;
};

Ring at_height(const Points& outline, double z) {
    Ring ring;
    for (const glm::dvec2 point : outline) ring.emplace_back(point, z);
    return ring;
}

double usable_bevel(const ModelShape& shape) {
    return std::min({shape.bevel, shape.size.x / 2, shape.size.y / 2, shape.size.z / 2});
}

std::vector<Ring> bevelled_stack(const Points& outer, const Points& inner, double half_height, double bevel) {
    return {at_height(inner, -half_height), at_height(outer, bevel - half_height),
            at_height(outer, half_height - bevel), at_height(inner, half_height)};
}

std::vector<Ring> box_stack(const ModelShape& shape) {
    const double bevel = usable_bevel(shape);
    const glm::dvec3 half = glm::dvec3(shape.size) / 2.0;
    const glm::dvec2 in = glm::dvec2(half) - bevel;
    const Points outer{{half.x, -in.y}, {half.x, in.y},   {in.x, half.y},   {-in.x, half.y},
                       {-half.x, in.y}, {-half.x, -in.y}, {-in.x, -half.y}, {in.x, -half.y}};
    Points inner;
    for (const glm::dvec2 point : outer) inner.push_back(glm::clamp(point, -in, in));
    return bevelled_stack(outer, inner, half.z, bevel);
}

/// Its slope falls towards +X.
std::vector<Ring> wedge_stack(const ModelShape& shape) {
    const glm::dvec3 half = glm::dvec3(shape.size) / 2.0;
    const auto ring = [&](double front, double z) {
        return at_height({{-half.x, -half.y}, {front, -half.y}, {front, half.y}, {-half.x, half.y}}, z);
    };
    return {ring(half.x, -half.z), ring(-half.x, half.z)};
}

std::vector<Ring> extruded_stack(const ModelShape& shape) {
    Points outer;
    for (const glm::vec2 point : shape.points) outer.emplace_back(glm::dvec2(point) * glm::dvec2(shape.size));
    outer.erase(std::unique(outer.begin(), outer.end()), outer.end());
    if (outer.size() > 1 && outer.front() == outer.back()) outer.pop_back();
    if (outer.size() < 3) return {{}};
    if (signed_area(outer) < 0) std::reverse(outer.begin(), outer.end());
    const double bevel = usable_bevel(shape);
    Points inner;
    for (std::size_t at = 0; at < outer.size(); ++at) {
        const glm::dvec2 before = glm::normalize(outer[at] - outer[(at + outer.size() - 1) % outer.size()]);
        const glm::dvec2 after = glm::normalize(outer[(at + 1) % outer.size()] - outer[at]);
        constexpr double sharpest_mitre = 0.3;
        const glm::dvec2 mitre = (before + after) / std::max(1 + glm::dot(before, after), sharpest_mitre);
        inner.push_back(outer[at] + glm::dvec2{-mitre.y, mitre.x} * bevel);
    }
    return bevelled_stack(outer, inner, shape.size.z / 2.0, bevel);
}

Points cylinder_profile(const ModelShape& shape) {
    const double bevel = usable_bevel(shape);
    const double in = bevel > 0 ? 0.5 - bevel / std::min(shape.size.x, shape.size.y) : 0.5;
    const double up = bevel > 0 ? 0.5 - bevel / shape.size.z : 0.5;
    return {{0, -0.5}, {in, -0.5}, {0.5, -up}, {0.5, up}, {in, 0.5}, {0, 0.5}};
}

Points sphere_profile(const ModelShape& shape) {
    const int bands = std::max(2, (shape.segments + 2) / 4 * 2);
    Points profile{{0, -0.5}};
    for (int band = 1; band < bands; ++band) {
        const double angle = std::numbers::pi * band / bands;
        profile.emplace_back(std::sin(angle) / 2, -std::cos(angle) / 2);
    }
    profile.emplace_back(0, 0.5);
    return profile;
}

Points torus_profile(const ModelShape& shape) {
    const int sides = std::max(4, (shape.segments + 4) / 8 * 4);
    const double tube = shape.thickness / 2.0;
    Points profile;
    for (int side = 0; side <= sides; ++side) {
        const double angle = full_turn * (side % sides) / sides;
        profile.emplace_back(0.5 - tube - tube * std::cos(angle), -std::sin(angle) / 2);
    }
    return profile;
}

/// A profile that does not end where it starts is closed along the axis.
Points lathe_profile(const ModelShape& shape) {
    Points profile;
    for (const glm::vec2 point : shape.points) profile.emplace_back(std::abs(point.x), point.y);
    if (profile.size() < 2) return {};
    if (profile.front() != profile.back()) {
        profile.insert(profile.begin(), {0, profile.front().y});
        profile.push_back({0, profile.back().y});
    }
    if (signed_area(profile) < 0) std::reverse(profile.begin(), profile.end());
    return profile;
}

}  // namespace

ModelShape default_shape(ShapeKind kind) {
    ModelShape shape{.kind = kind};
    if (kind == ShapeKind::torus) shape.size.z = shape.thickness;
    if (kind == ShapeKind::extrude)
        shape.points = {{-0.5F, -0.5F}, {0.5F, -0.5F}, {0.5F, 0}, {0, 0}, {0, 0.5F}, {-0.5F, 0.5F}};
    if (kind == ShapeKind::lathe) shape.points = {{0.35F, -0.5F}, {0.5F, -0.2F}, {0.2F, 0.2F}, {0.3F, 0.5F}};
    return shape;
}

std::size_t primitive_triangles(const ModelShape& shape) {
    const auto spun = [&](const Points& profile) {
        std::size_t count = 0;
        // A band that starts or ends on the axis is a fan.
        for (std::size_t at = 1; at < profile.size(); ++at) count += (profile[at - 1].x != 0) + (profile[at].x != 0);
        return count * shape.segments;
    };
    switch (shape.kind) {
        case ShapeKind::box:
            return shape.bevel > 0 ? 44 : 12;
        case ShapeKind::wedge:
            return 8;
        case ShapeKind::extrude:
            return shape.points.size() * (shape.bevel > 0 ? 8 : 4);
        case ShapeKind::cylinder:
            return std::size_t{shape.bevel > 0 ? 8U : 4U} * shape.segments;
        case ShapeKind::cone:
            return std::size_t{2} * shape.segments;
        case ShapeKind::sphere:
            return spun(sphere_profile(shape));
        case ShapeKind::torus:
            return spun(torus_profile(shape));
        case ShapeKind::lathe:
            return spun(lathe_profile(shape));
        case ShapeKind::mesh:
            break;
    }
    return 0;
}

SmfObject primitive_mesh(const ModelShape& shape) {
    Faces faces(shape);
    switch (shape.kind) {
        case ShapeKind::box:
            faces.add_stack(box_stack(shape));
            break;
        case ShapeKind::wedge:
            faces.add_stack(wedge_stack(shape));
            break;
        case ShapeKind::extrude:
            faces.add_stack(extruded_stack(shape));
            break;
        case ShapeKind::cylinder:
            faces.add_spun(cylinder_profile(shape));
            break;
        case ShapeKind::cone:
            faces.add_spun({{0, -0.5}, {0.5, -0.5}, {0, 0.5}});
            break;
        case ShapeKind::sphere:
            faces.add_spun(sphere_profile(shape));
            break;
        case ShapeKind::torus:
            faces.add_spun(torus_profile(shape));
            break;
        case ShapeKind::lathe:
            faces.add_spun(lathe_profile(shape));
            break;
        case ShapeKind::mesh:
            break;
    }
    return faces.finish();
}

}  // namespace scorchcore
