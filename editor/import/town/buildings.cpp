#include "editor/import/town/buildings.hpp"

#include <algorithm>
#include <iterator>
#include <numeric>

#include <fmt/core.h>

#include "editor/import/features/building_traits.hpp"
#include "editor/import/features/colors.hpp"
#include "editor/import/features/extents.hpp"
#include "editor/import/features/roof_traits.hpp"
#include "editor/outlines/outlines.hpp"
#include "formats/hash.hpp"
#include "game/geometry/grid.hpp"
#include "game/world/waters.hpp"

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

void add_outlines(const Shape& shape, std::vector<const Ring*>& outlines) {
    for (const Polygon& polygon : shape.polygons) outlines.push_back(&polygon.outline);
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
    BuildingMaker(const Level& level, double latitude, const ImportRequest& request, ImportSummary& summary)
        : terrain_(level),
          water_(level, level.areas, terrain_),
          bounds_{level.bounds.min, level.bounds.max},
          latitude_(latitude),
          request_(request),
          summary_(summary) {}

    void take(const MapFeature& feature) {
        const bool is_part = feature.kind == FeatureKind::part;
        Shape shape{&feature};
        bool mended = false;
        for (const Polygon& polygon : feature.polygons) mended |= add_valid(polygon, shape.polygons);
        const char* fault = shape.polygons.empty()    ? "its outline has no area"
                            : is_buried(feature.tags) ? "it is under the ground"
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
        for (const Shape& outline : outlines_)
            neighbourhoods_.count(outline.feature->tags, middle_of(outline.feature->extent()));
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

    /// A part belongs to the smallest outline round it. One with none stands by itself. A building that calls itself
    /// a part too is one, as the domes of a church often are.
    void give_parts_to_outlines(Progress& progress) {
        const auto is_whole = [](const Shape& shape) { return !shape.feature->tags.says("buildingpart"); };
        const auto also_parts = std::ranges::stable_partition(outlines_, is_whole);
        std::ranges::move(also_parts, std::back_inserter(parts_));
        outlines_.erase(also_parts.begin(), also_parts.end());
        Grid grid(Box{{bounds_.min, 0}, {bounds_.max, 0}}, 50);
        for (Grid::Id id = 0; !parts_.empty() && id < outlines_.size(); ++id) {
            const Extent extent = outlines_[id].feature->extent();
            grid.insert(id, {{extent.min, 0}, {extent.max, 0}});
        }
        for (Shape& part : parts_) {
            progress.report(0.5);
            const glm::dvec2 point = point_inside(part.polygons.front());
            Shape* owner = nullptr;
            grid.query(Box{{point, 0}, {point, 0}}, [&](Grid::Id id) {
                const auto covers = [&](const Polygon& polygon) {
                    return contains(polygon.outline, polygon.holes, point);
                };
                Shape& outline = outlines_[id];
                if ((!owner || outline.area < owner->area) && std::ranges::any_of(outline.polygons, covers))
                    owner = &outline;
            });
            const Extent extent = part.feature->extent();
            if (!owner && !(holds(bounds_, extent.min) && holds(bounds_, extent.max))) continue;
            summary_.parts += part.feature->kind == FeatureKind::part ? 1 : 0;
            (owner ? owner->parts : outlines_).push_back(std::move(part));
        }
    }

    static void settle_heights(Shape& shape, double fallback) {
        shape.top = shape.stated.top.value_or(fallback);
        const Tags& tags = shape.feature->tags;
        const double roof = parse_length(tags["roofheight"]).value_or(has_pitched_roof(tags) ? 1.5 : 0);
        shape.base = shape.stated.base.value_or(is_canopy(tags) && shape.top > 2 + roof ? shape.top - 0.6 - roof : 0);
        if (const auto clearance = shape.stated.base ? std::nullopt : skybridge_clearance(tags)) {
            shape.base = *clearance;
            // Its storeys count from its own floor, and so does a height that would leave it no room.
            if (!tags.says("height") || shape.top < shape.base + 2)
                shape.top = shape.base + (shape.stated.top ? shape.top : 3.5);
        }
        if (!shape.stated.top && shape.stated.base > 0.0 && roof > 0)
            shape.top = std::max(shape.top, shape.base + roof);
        // Some mappers measure a raised building's height from its base.
        if (shape.top < shape.base + 0.01)
            shape.top = shape.base + (shape.stated.top ? shape.top : std::min(shape.top, 4.0));
    }

    /// What an outline's parts leave undescribed, and how tall that is.
    static std::vector<Polygon> remainder_of(Shape& outline, double guess) {
        const double tallest = std::ranges::max(outline.parts, {}, &Shape::top).top;
        // An outline's height is often that of its tower, and says nothing of the rest.
        if (outline.stated.top && std::abs(tallest - outline.top) <= outline.top * 0.1)
            outline.top = std::max(std::min(outline.top, guess), outline.base + 1);
        std::vector<const Ring*> described;
        for (const Shape& part : outline.parts) {
            if (part.base < outline.top - 0.01) add_outlines(part, described);
        }
        std::vector<Polygon> left = subtract_all(outline.polygons, described);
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

    static Grid index_of_parts(const std::vector<Shape>& parts) {
        std::vector<Box> boxes;
        Box whole;
        for (const Shape& part : parts) {
            const Extent extent = part.feature->extent();
            whole.add(boxes.emplace_back(Box{{extent.min, 0}, {extent.max, 0}}));
        }
        Grid grid(whole, std::max({whole.size().x / 32, whole.size().y / 32, 10.0f}));
        for (Grid::Id id = 0; id < boxes.size(); ++id) grid.insert(id, boxes[id]);
        return grid;
    }

    /// A hidden part that is not found to be so does no harm, so only a few are tried for each.
    static bool is_hidden(const Shape& part, const std::vector<Shape>& parts, const Grid& index) {
        const glm::vec3 middle(middle_of(part.feature->extent()), 0);
        bool hidden = false;
        int tries_left = 8;
        index.query_some(Box{middle, middle}, static_cast<Grid::Id>(&part - parts.data()), 512, [&](Grid::Id id) {
            const Shape& other = parts[id];
            const bool larger = other.area > part.area || (other.area == part.area && &other < &part);
            if (hidden || !larger || other.base > part.base || other.top < part.top ||
                has_pitched_roof(other.feature->tags) ||
                (other.top < part.top + 3 && has_pitched_roof(part.feature->tags)) ||
                !other.polygons.front().holes.empty() || tries_left-- <= 0)
                return;
            std::vector<const Ring*> cover;
            add_outlines(other, cover);
            hidden = area_of(subtract_all(part.polygons, cover)) < part.area * 0.02;
        });
        return hidden;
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
        // All of a building is measured from the highest ground or water under it, so that none of it is hidden.
        float ground = -HUGE_VALF;
        for (const Polygon& polygon : outline.polygons) {
            ground = std::max(ground, terrain_.range_under(polygon.outline).second);
            if (!stands_on_land(tags)) ground = std::max(ground, water_.at(polygon.outline.front()).value_or(ground));
        }
        if (!outline.parts.empty()) {
            reach_floating_parts(outline);
            outline.polygons = remainder_of(outline, guess);
        }
        add(outline, outline, ground, style, random);
        if (outline.parts.empty()) return;
        const Grid index = index_of_parts(outline.parts);
        for (const Shape& part : outline.parts) {
            if (!is_hidden(part, outline.parts, index)) add(part, outline, ground, style, random);
        }
    }

    void add(const Shape& shape, const Shape& outline, float ground, const std::string& style, Random& random) {
        const Tags& tags = shape.feature->tags;
        const Tags& whole = outline.feature->tags;
        const std::optional<glm::dvec3> color = wall_color_of(tags) ? wall_color_of(tags) : wall_color_of(whole);
        for (const Polygon& polygon : shape.polygons) {
            const double relief = ground - terrain_.range_under(polygon.outline).first;
            Building building{info_from(*shape.feature), polygon.outline, polygon.holes, shape.base, shape.top};
            if (building.info.name.empty()) building.info.name = whole["name"];
            building.style =
                tags.is_any("buildingpart", {"column", "pillar", "wall", "steps", "stairs"}) ? "monument" : style;
            building.color = color;
            if (tags.says("roofshape")) {
                give_stated_roof(building, tags, request_.height_unit);
            } else if (outline.parts.empty() && shape.base == 0 && shape.feature->kind == FeatureKind::building) {
                guess_roof(building, tags, neighbourhoods_.pitched_share(polygon.outline.front()), random);
                summary_.guessed_roofs += building.roof.shape == RoofShape::flat ? 0 : 1;
            }
            building.roof.color = roof_color_of(tags) ? roof_color_of(tags) : roof_color_of(whole);
            building.base = shape.base > 0 ? to_centimetres(shape.base + relief) : 0;
            building.height = std::max(to_centimetres(building.height + relief), building.base + 0.01);
            buildings_.push_back(std::move(building));
        }
    }

    Terrain terrain_;
    Waters water_;
    Extent bounds_;
    double latitude_;
    const ImportRequest& request_;
    ImportSummary& summary_;
    std::vector<Shape> outlines_;
    std::vector<Shape> parts_;
    std::optional<double> usual_;
    Neighbourhoods neighbourhoods_;
    std::vector<Building> buildings_;
};

}  // namespace

double area_of(const Polygon& polygon) {
    double area = std::abs(signed_area(polygon.outline));
    for (const Ring& hole : polygon.holes) area -= std::abs(signed_area(hole));
    return area;
}

std::vector<Building> make_buildings(const std::vector<MapFeature>& features, const Level& level, double latitude,
                                     const ImportRequest& request, ImportSummary& summary, Progress& progress) {
    BuildingMaker maker(level, latitude, request, summary);
    for (std::size_t i = 0; i < features.size(); ++i) {
        progress.report(i, features.size() * 2);
        if (features[i].kind == FeatureKind::building || features[i].kind == FeatureKind::part) maker.take(features[i]);
    }
    return maker.finish(progress);
}

}  // namespace scorchcore
