#include "editor/import/buildings.hpp"

#include <algorithm>
#include <numeric>

#include <fmt/core.h>

#include "editor/import/building_traits.hpp"
#include "editor/import/extents.hpp"
#include "formats/hash.hpp"
#include "game/world/grid.hpp"

namespace scorchcore {
namespace {

constexpr double least_area = 0.05;  ///< square metres
/// Parts that cover this share of an outline describe all of it.
constexpr double whole_cover = 0.92;
constexpr double thinnest_remainder = 0.8;  ///< metres

/// A building or a part, with valid outlines.
struct Shape {
    const MapFeature* feature;
    std::vector<Polygon> polygons;
    double area = 0;
    StatedHeights stated;
    double base = 0;
    double top = 0;
    std::vector<Shape> parts;
};

double area_of(const std::vector<Polygon>& polygons) {
    return std::accumulate(polygons.begin(), polygons.end(), 0.0,
                           [](double sum, const Polygon& polygon) { return sum + area_of(polygon); });
}

Polygon tidied(Polygon polygon) {
    const auto tidy = [](Ring& ring) {
        for (glm::dvec2& point : ring) point = to_centimetres(point);
        ring.erase(std::unique(ring.begin(), ring.end()), ring.end());
        while (ring.size() > 1 && ring.front() == ring.back()) ring.pop_back();
    };
    tidy(polygon.outline);
    for (Ring& hole : polygon.holes) tidy(hole);
    std::erase_if(polygon.holes, [](const Ring& hole) { return hole.size() < 3; });
    return polygon;
}

/// Returns whether it needed repair.
bool add_valid(const Polygon& source, std::vector<Polygon>& out) {
    const Polygon polygon = tidied(source);
    if (polygon.outline.size() < 3) return true;
    const bool faulty = polygon_fault(polygon.outline, polygon.holes).has_value();
    for (const Polygon& piece : faulty ? repaired(polygon.outline, polygon.holes) : std::vector{polygon}) {
        if (area_of(piece) < least_area) continue;
        // Rounding the corners that a repair has made can spoil it again.
        const Polygon rounded = tidied(piece);
        out.push_back(
            faulty && (rounded.outline.size() < 3 || polygon_fault(rounded.outline, rounded.holes)) ? piece : rounded);
    }
    return faulty;
}

std::vector<Polygon> without(std::vector<Polygon> whole, const Shape& part) {
    for (const Polygon& cutter : part.polygons) {
        std::vector<Polygon> left;
        for (const Polygon& polygon : whole) {
            for (Polygon& piece : subtract(polygon, cutter.outline)) left.push_back(std::move(piece));
        }
        whole = std::move(left);
    }
    return whole;
}

bool is_sliver(const Polygon& polygon) {
    double perimeter = glm::distance(polygon.outline.front(), polygon.outline.back());
    for (std::size_t i = 1; i < polygon.outline.size(); ++i)
        perimeter += glm::distance(polygon.outline[i - 1], polygon.outline[i]);
    return 2 * area_of(polygon) / perimeter < thinnest_remainder;
}

glm::dvec2 point_inside(const Polygon& polygon) {
    const std::vector<glm::dvec2> corners = triangulate(polygon.outline, polygon.holes);
    Ring largest(3, polygon.outline.front());
    for (std::size_t i = 0; i < corners.size(); i += 3) {
        const Ring triangle{corners[i], corners[i + 1], corners[i + 2]};
        if (signed_area(triangle) > signed_area(largest)) largest = triangle;
    }
    return (largest[0] + largest[1] + largest[2]) / 3.0;
}

class BuildingMaker {
public:
    BuildingMaker(const Terrain& terrain, const Extent& bounds, double latitude, const ImportRequest& request,
                  ImportSummary& summary)
        : terrain_(terrain), bounds_(bounds), latitude_(latitude), request_(request), summary_(summary) {}

    void take(const MapFeature& feature) {
        const bool is_part = feature.kind == FeatureKind::part;
        Shape shape{&feature};
        bool mended = false;
        for (const Polygon& polygon : feature.polygons) mended |= add_valid(polygon, shape.polygons);
        const char* fault = shape.polygons.empty()                      ? "its outline has no area"
                            : feature.tags["location"] == "underground" ? "it is under the ground"
                                                                        : nullptr;
        if (fault && is_part) summary_.warnings.push_back(fmt::format("skipped the part {}: {}", feature.id, fault));
        if (fault && !is_part) skip_building(feature, fault, summary_);
        if (fault) return;
        shape.area = area_of(shape.polygons);
        shape.stated = stated_heights(feature, request_.height_unit, summary_);
        if (!is_part) {
            ++summary_.buildings;
            summary_.footprint_m2 += shape.area;
            summary_.repaired += mended ? 1 : 0;
        }
        (is_part ? parts_ : outlines_).push_back(std::move(shape));
    }

    std::vector<Building> finish(Progress& progress) {
        find_usual_height();
        give_parts_to_outlines(progress);
        for (std::size_t i = 0; i < outlines_.size(); ++i) {
            progress.report(outlines_.size() + i, outlines_.size() * 2);
            build(outlines_[i]);
        }
        return std::move(buildings_);
    }

private:
    void find_usual_height() {
        std::vector<double> heights;
        for (const Shape& outline : outlines_) {
            if (outline.stated.top) heights.push_back(*outline.stated.top);
        }
        // Where few have one, it is the landmarks that do.
        if (heights.size() < std::max<std::size_t>(10, outlines_.size() / 10)) return;
        const auto median = heights.begin() + std::ssize(heights) / 2;
        std::ranges::nth_element(heights, median);
        usual_ = *median;
    }

    /// A part belongs to the smallest outline round it. One with none stands by itself.
    void give_parts_to_outlines(Progress& progress) {
        Grid grid(Aabb{{bounds_.min, 0}, {bounds_.max, 0}}, 50);
        for (Grid::Id id = 0; !parts_.empty() && id < outlines_.size(); ++id) {
            const Extent extent = outlines_[id].feature->extent();
            grid.insert(id, {{extent.min, 0}, {extent.max, 0}});
        }
        for (Shape& part : parts_) {
            progress.report(0.5);
            const glm::dvec2 point = point_inside(part.polygons.front());
            Shape* owner = nullptr;
            grid.query(Aabb{{point, 0}, {point, 0}}, [&](Grid::Id id) {
                const auto covers = [&](const Polygon& polygon) {
                    return contains(polygon.outline, polygon.holes, point);
                };
                Shape& outline = outlines_[id];
                if ((!owner || outline.area < owner->area) && std::ranges::any_of(outline.polygons, covers))
                    owner = &outline;
            });
            const Extent extent = part.feature->extent();
            if (!owner && !(holds(bounds_, extent.min) && holds(bounds_, extent.max))) continue;
            ++summary_.parts;
            (owner ? owner->parts : outlines_).push_back(std::move(part));
        }
    }

    static void settle_heights(Shape& shape, double fallback) {
        shape.top = shape.stated.top.value_or(fallback);
        shape.base = shape.stated.base.value_or(is_canopy(shape.feature->tags) && shape.top > 2 ? shape.top - 0.6 : 0);
        // Some mappers measure a raised building's height from its base.
        if (shape.top < shape.base + 0.01)
            shape.top = shape.base + (shape.stated.top ? shape.top : std::min(shape.top, 4.0));
    }

    /// What an outline's parts leave undescribed, and how tall that is.
    static std::vector<Polygon> remainder_of(Shape& outline, double guess) {
        const double tallest = std::ranges::max(outline.parts, {}, &Shape::top).top;
        // An outline's height is often that of its tower, and says nothing of the rest.
        if (outline.stated.top && std::abs(tallest - outline.top) <= outline.top * 0.1 &&
            !outline.feature->tags.says("buildingpart"))
            outline.top = std::max(std::min(outline.top, guess), outline.base + 1);
        std::vector<Polygon> left = outline.polygons;
        for (const Shape& part : outline.parts) {
            if (part.base < outline.top - 0.01) left = without(std::move(left), part);
        }
        std::erase_if(left, is_sliver);
        std::vector<Polygon> valid;
        if (area_of(left) < outline.area * (1 - whole_cover)) return valid;
        for (const Polygon& polygon : left) add_valid(polygon, valid);
        return valid;
    }

    /// Where the outline has no height, it reaches up to a part that would float above it.
    static void reach_floating_parts(Shape& outline) {
        const double lowest = std::ranges::min(outline.parts, {}, &Shape::base).base;
        if (!outline.stated.top && lowest > outline.base + 1) outline.top = lowest;
    }

    static bool is_hidden(const Shape& part, const std::vector<Shape>& parts) {
        return std::ranges::any_of(parts, [&](const Shape& other) {
            const bool larger = other.area > part.area || (other.area == part.area && &other < &part);
            return larger && other.base <= part.base && other.top >= part.top &&
                   holds(other.feature->extent(), middle_of(part.feature->extent())) &&
                   other.polygons.front().holes.empty() && area_of(without(part.polygons, other)) < part.area * 0.02;
        });
    }

    void build(Shape& outline) {
        const Tags& tags = outline.feature->tags;
        Random random{content_hash(outline.feature->id) + request_.seed};
        const double guess = guess_height(tags, outline.area, usual_, random);
        summary_.guessed_heights += outline.stated.top ? 0 : 1;
        settle_heights(outline, guess);
        double tallest = outline.top;
        for (Shape& part : outline.parts) {
            settle_heights(part, outline.top);
            tallest = std::max(tallest, part.top);
        }
        const std::string style = choose_style(tags, tallest, latitude_, random);
        // All of a building is measured from the highest ground under it, so that none of it is buried.
        float ground = -HUGE_VALF;
        for (const Polygon& polygon : outline.polygons)
            ground = std::max(ground, terrain_.range_under(polygon.outline).second);
        if (!outline.parts.empty()) {
            reach_floating_parts(outline);
            outline.polygons = remainder_of(outline, guess);
        }
        add(outline, ground, style, tags["name"]);
        for (const Shape& part : outline.parts) {
            if (!is_hidden(part, outline.parts)) add(part, ground, style, tags["name"]);
        }
    }

    void add(const Shape& shape, float ground, const std::string& style, std::string_view name) {
        for (const Polygon& polygon : shape.polygons) {
            const double relief = ground - terrain_.range_under(polygon.outline).first;
            Building building{info_from(*shape.feature), polygon.outline, polygon.holes};
            if (building.info.name.empty()) building.info.name = name;
            building.base = shape.base > 0 ? to_centimetres(shape.base + relief) : 0;
            building.height = std::max(to_centimetres(shape.top + relief), building.base + 0.01);
            building.style = style;
            buildings_.push_back(std::move(building));
        }
    }

    const Terrain& terrain_;
    Extent bounds_;
    double latitude_;
    const ImportRequest& request_;
    ImportSummary& summary_;
    std::vector<Shape> outlines_;
    std::vector<Shape> parts_;
    std::optional<double> usual_;
    std::vector<Building> buildings_;
};

}  // namespace

double area_of(const Polygon& polygon) {
    double area = std::abs(signed_area(polygon.outline));
    for (const Ring& hole : polygon.holes) area -= std::abs(signed_area(hole));
    return area;
}

std::vector<Building> make_buildings(const std::vector<MapFeature>& features, const Terrain& terrain,
                                     const Extent& bounds, double latitude, const ImportRequest& request,
                                     ImportSummary& summary, Progress& progress) {
    BuildingMaker maker(terrain, bounds, latitude, request, summary);
    for (std::size_t i = 0; i < features.size(); ++i) {
        progress.report(i, features.size() * 2);
        if (features[i].kind == FeatureKind::building || features[i].kind == FeatureKind::part) maker.take(features[i]);
    }
    return maker.finish(progress);
}

}  // namespace scorchcore
