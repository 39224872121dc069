#include "editor/import/town/streets.hpp"

#include <algorithm>

#include "editor/import/features/street_traits.hpp"
#include "game/geometry/shapes.hpp"

namespace scorchcore {
namespace {

/// A bend of less than this many metres is straightened.
constexpr double least_bend = 0.25;

StreetKind kind_of(const Tags& tags) {
    if (tags.is_any("highway", {"footway", "path", "cycleway", "steps", "bridleway", "pedestrian"}))
        return StreetKind::path;
    if (tags.says("highway")) return StreetKind::road;
    if (is_pier(tags)) return StreetKind::path;
    return tags["railway"] == "tram" ? StreetKind::tram : StreetKind::rail;
}

void add_point(Street& street, glm::dvec2 point) {
    point = to_centimetres(point);
    if (street.path.empty() || street.path.back() != point) street.path.push_back(point);
}

}  // namespace

std::vector<Street> make_streets(const std::vector<MapFeature>& features, const Extent& bounds) {
    const Box box{{bounds.min, -1}, {bounds.max, 1}};
    std::vector<Street> streets;
    for (const MapFeature& feature : features) {
        if (feature.kind != FeatureKind::street) continue;
        Street street{info_from(feature),
                      {},
                      *street_width(feature.tags),
                      kind_of(feature.tags),
                      feature.tags.says("bridge") || is_pier(feature.tags)};
        // A deck holds the pavements too.
        if (street.bridge && street.kind == StreetKind::road) street.width += 4;
        const auto finish = [&] {
            if (street.path.size() >= 2) streets.push_back(street);
            street.path.clear();
        };
        for (const Ring& line : feature.lines) {
            for (std::size_t i = 1; i < line.size(); ++i) {
                const auto inside = clip(Segment{{line[i - 1], 0}, {line[i], 0}}, box);
                if (!inside) continue;
                for (const double t : {inside->low, inside->high})
                    add_point(street, glm::clamp(glm::mix(line[i - 1], line[i], t), bounds.min, bounds.max));
                if (inside->high < 1) finish();
            }
            finish();
        }
    }
    return streets;
}

void straighten_streets(std::vector<Street>& streets) {
    for (Street& street : streets) {
        if (street.bridge) continue;
        Ring path;
        for (const glm::dvec2 point : street.path) {
            const std::size_t count = path.size();
            if (count >= 2 && path[count - 2] != point &&
                glm::distance(path.back(), nearest_on_segment(path[count - 2], point, path.back())) < least_bend)
                path.pop_back();
            path.push_back(point);
        }
        street.path = std::move(path);
    }
}

}  // namespace scorchcore
