// Convex outlines, which most buildings have, never reach GEOS.

#include "editor/outlines/outlines.hpp"

#include <algorithm>
#include <memory>

#include <fmt/core.h>
#define GEOS_USE_ONLY_R_API
#include <geos_c.h>
#include <glm/common.hpp>

namespace scorchcore {
namespace {

GEOSContextHandle_t context() {
    thread_local const std::unique_ptr<GEOSContextHandle_HS, void (*)(GEOSContextHandle_t)> handle(GEOS_init_r(),
                                                                                                   GEOS_finish_r);
    return handle.get();
}

struct Destroy {
    void operator()(GEOSGeometry* geometry) const { GEOSGeom_destroy_r(context(), geometry); }
};
using Geometry = std::unique_ptr<GEOSGeometry, Destroy>;

GEOSGeometry* to_geos(Ring ring) {
    do {
        ring.push_back(ring.empty() ? glm::dvec2(0) : ring.front());
    } while (ring.size() < 4);
    const auto count = static_cast<unsigned>(ring.size());
    return GEOSGeom_createLinearRing_r(context(), GEOSCoordSeq_copyFromBuffer_r(context(), &ring[0].x, count, 0, 0));
}

Geometry to_geos(const Ring& outline, const std::vector<Ring>& holes) {
    std::vector<GEOSGeometry*> inner;
    inner.reserve(holes.size());
    for (const Ring& hole : holes) inner.push_back(to_geos(hole));
    return Geometry(
        GEOSGeom_createPolygon_r(context(), to_geos(outline), inner.data(), static_cast<unsigned>(inner.size())));
}

Ring to_ring(const GEOSGeometry* ring) {
    const GEOSCoordSequence* sequence = GEOSGeom_getCoordSeq_r(context(), ring);
    unsigned count = 0;
    GEOSCoordSeq_getSize_r(context(), sequence, &count);
    Ring points(count);
    GEOSCoordSeq_copyToBuffer_r(context(), sequence, &points[0].x, 0, 0);
    points.pop_back();
    return points;
}

void collect_polygons(const GEOSGeometry* geometry, std::vector<Polygon>& out) {
    if (!geometry || GEOSisEmpty_r(context(), geometry)) return;
    const int type = GEOSGeomTypeId_r(context(), geometry);
    if (type == GEOS_POLYGON) {
        std::vector<Ring> holes(GEOSGetNumInteriorRings_r(context(), geometry));
        for (int i = 0; i < std::ssize(holes); ++i) holes[i] = to_ring(GEOSGetInteriorRingN_r(context(), geometry, i));
        out.push_back(oriented(to_ring(GEOSGetExteriorRing_r(context(), geometry)), holes));
    } else if (type == GEOS_MULTIPOLYGON || type == GEOS_GEOMETRYCOLLECTION) {
        for (int i = 0; i < GEOSGetNumGeometries_r(context(), geometry); ++i) {
            collect_polygons(GEOSGetGeometryN_r(context(), geometry, i), out);
        }
    }
}

std::vector<Polygon> largest_first(const Geometry& geometry) {
    std::vector<Polygon> polygons;
    collect_polygons(geometry.get(), polygons);
    std::stable_sort(polygons.begin(), polygons.end(), [](const Polygon& a, const Polygon& b) {
        return signed_area(a.outline) > signed_area(b.outline);
    });
    return polygons;
}

Geometry made_valid(Geometry geometry) {
    if (GEOSisValid_r(context(), geometry.get()) == 1) return geometry;
    // By structure, a hole that pokes out of its outline takes ground away; by linework it would add some.
    GEOSMakeValidParams* method = GEOSMakeValidParams_create_r(context());
    GEOSMakeValidParams_setMethod_r(context(), method, GEOS_MAKE_VALID_STRUCTURE);
    GEOSMakeValidParams_setKeepCollapsed_r(context(), method, 0);
    Geometry valid(GEOSMakeValidWithParams_r(context(), geometry.get(), method));
    GEOSMakeValidParams_destroy_r(context(), method);
    return valid;
}

std::string in_our_words(const std::string& reason) {
    if (reason.starts_with("Hole lies outside")) return "has a courtyard outside it";
    if (reason.starts_with("Holes are nested")) return "has a courtyard inside another";
    if (reason.starts_with("Interior is disconnected")) return "is cut in two by its courtyards";
    if (reason.starts_with("Too few points")) return "has fewer than three different corners";
    return "crosses itself";
}

}  // namespace

std::optional<std::string> polygon_fault(const Ring& outline, const std::vector<Ring>& holes) {
    if (holes.empty() && is_convex(outline)) return std::nullopt;
    char* reason = nullptr;
    GEOSGeometry* location = nullptr;
    if (GEOSisValidDetail_r(context(), to_geos(outline, holes).get(), 0, &reason, &location) == 1) return std::nullopt;
    const Geometry owned_location(location);
    const std::string fault = in_our_words(reason ? reason : "");
    GEOSFree_r(context(), reason);
    if (!location) return fault;
    glm::dvec2 near(0);
    GEOSGeomGetX_r(context(), location, &near.x);
    GEOSGeomGetY_r(context(), location, &near.y);
    return fmt::format("{} near {:.1f}, {:.1f}", fault, near.x, near.y);
}

std::vector<Polygon> repaired(const Ring& outline, const std::vector<Ring>& holes) {
    if (holes.empty() && is_convex(outline)) return {oriented(outline, holes)};
    return largest_first(made_valid(to_geos(outline, holes)));
}

std::vector<Polygon> subtract_all(const std::vector<Polygon>& polygons, const std::vector<const Ring*>& cutters) {
    std::vector<GEOSGeometry*> pieces;
    for (const Ring* cutter : cutters) {
        if (Geometry piece = made_valid(to_geos(*cutter, {}))) pieces.push_back(piece.release());
    }
    if (pieces.empty()) return polygons;
    const Geometry all(GEOSGeom_createCollection_r(context(), GEOS_GEOMETRYCOLLECTION, pieces.data(),
                                                   static_cast<unsigned>(pieces.size())));
    const Geometry cut(GEOSUnaryUnion_r(context(), all.get()));
    if (!cut) return polygons;
    std::vector<Polygon> left;
    for (const Polygon& polygon : polygons) {
        const Geometry whole = made_valid(to_geos(polygon.outline, polygon.holes));
        if (!whole) continue;
        for (Polygon& piece : largest_first(Geometry(GEOSDifference_r(context(), whole.get(), cut.get()))))
            left.push_back(std::move(piece));
    }
    return left;
}

std::vector<Polygon> subtract(const Polygon& polygon, const Ring& cutter) {
    const Geometry whole = made_valid(to_geos(polygon.outline, polygon.holes));
    const Geometry cut = made_valid(to_geos(cutter, {}));
    if (!whole || !cut) return {polygon};
    return largest_first(Geometry(GEOSDifference_r(context(), whole.get(), cut.get())));
}

std::vector<Polygon> band_along(const std::vector<glm::dvec2>& line, double width) {
    if (line.size() < 2) return {};
    const auto count = static_cast<unsigned>(line.size());
    const Geometry path(
        GEOSGeom_createLineString_r(context(), GEOSCoordSeq_copyFromBuffer_r(context(), &line[0].x, count, 0, 0)));
    return largest_first(
        Geometry(GEOSBufferWithStyle_r(context(), path.get(), width / 2, 4, GEOSBUF_CAP_FLAT, GEOSBUF_JOIN_ROUND, 0)));
}

std::vector<Polygon> cropped(const Polygon& polygon, const Extent& area, double tolerance) {
    Geometry inside = made_valid(to_geos(polygon.outline, polygon.holes));
    const Extent extent = extent_of(polygon.outline);
    if (inside && (glm::min(extent.min, area.min) != area.min || glm::max(extent.max, area.max) != area.max)) {
        const Geometry frame = to_geos({area.min, {area.max.x, area.min.y}, area.max, {area.min.x, area.max.y}}, {});
        inside = Geometry(GEOSIntersection_r(context(), inside.get(), frame.get()));
    }
    return inside ? largest_first(Geometry(GEOSTopologyPreserveSimplify_r(context(), inside.get(), tolerance)))
                  : std::vector<Polygon>();
}

}  // namespace scorchcore
