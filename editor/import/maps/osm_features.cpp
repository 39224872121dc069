#include "editor/import/maps/osm_features.hpp"

#include <algorithm>
#include <unordered_set>
#include <utility>

#include <fmt/core.h>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "editor/import/features/building_traits.hpp"
#include "editor/import/features/street_traits.hpp"
#include "editor/import/maps/cut_areas.hpp"
#include "editor/import/maps/map_area.hpp"
#include "formats/error.hpp"

namespace scorchcore::osm {
namespace {

constexpr std::size_t most_samples = 1000;
/// Relations share ways, so a small file can describe any number of points.
constexpr std::size_t most_member_points = 100'000'000;

void thin_out(std::vector<glm::dvec2>& points) {
    if (points.size() <= most_samples) return;
    for (std::size_t i = 0; i < most_samples; ++i) points[i] = points[i * points.size() / most_samples];
    points.resize(most_samples);
}

bool is_closed_way(const Element& way) {
    return way.nodes.size() > 3 && way.nodes.front().id == way.nodes.back().id &&
           way.nodes.front().id != way.nodes[1].id;
}

bool is_whole_way(const Element& way) {
    return !way.nodes.empty() &&
           std::ranges::all_of(way.nodes, [](const WayNode& node) { return node.location.is_known(); });
}

bool is_street_on_land(const Tags& tags) {
    return tags.says("highway") && !tags.says("bridge") && !tags.says("tunnel") && !tags.says("floating") &&
           !is_pier(tags);
}

/// What it would be if it were a whole area.
std::optional<FeatureKind> kind_as_area(MapFeature feature) {
    feature.polygons = {{{{0, 0}, {1e-3, 0}, {0, 1e-3}, {0, 0}}}};
    return classify(feature, LayerContent::tagged);
}

class FeatureMaker {
public:
    FeatureMaker(const Source& source, const Extract& extract, const std::function<void(MapFeature)>& add,
                 ImportSummary& summary, Progress& progress)
        : source_(source), extract_(extract), add_(add), summary_(summary), progress_(progress) {}

    void add_node(const Element& node) {
        if (node.location.is_known())
            add_(
                {.id = fmt::format("node/{}", node.id), .tags = node.tags, .lines = {Ring{degrees_of(node.location)}}});
    }

    void add_way(const Element& way) {
        if (!way.tagged) return;
        MapFeature feature{.id = fmt::format("way/{}", way.id), .tags = way.tags, .lines = {known_points(way)}};
        close_into_area(feature);
        const bool is_building = way.tags.says("building") || way.tags.says("buildingpart");
        if (!is_whole_way(way) && !is_building) {
            const bool is_area = !feature.polygons.empty() || (is_closed_way(way) && feature.lines[0].size() < 2);
            feature.polygons.clear();
            feature.lines.clear();
            std::vector<Chain> chains = stretches(way, false);
            if (is_area) return add_cut_area(std::move(feature), join_chains(std::move(chains)));
            for (Chain& chain : chains) feature.lines.push_back(std::move(chain.points));
        }
        std::erase_if(feature.lines, [](const Ring& line) { return line.size() < 2; });
        add_(std::move(feature));
    }

    void add_multipolygon(const Element& relation) {
        MapFeature feature{.id = fmt::format("relation/{}", relation.id), .tags = tags_of(relation)};
        const auto kind = kind_as_area(feature);
        if (!kind) return;
        const bool is_building = kind == FeatureKind::building || kind == FeatureKind::part;
        bool whole = true;
        std::vector<Chain> chains;
        std::unordered_set<std::int64_t> seen;
        for (const Member& member : relation.members) {
            const Element* way = extract_.way(member.id);
            whole = whole && way && is_whole_way(*way);
            if (!way || !seen.insert(member.id).second) continue;
            member_points_ += way->nodes.size();
            if (member_points_ > most_member_points)
                throw Error(source_.file, "its multipolygons have too many points: give a smaller extract");
            if (is_building) {
                chains.push_back({known_points(*way), member.inner});
            } else {
                for (Chain& chain : stretches(*way, member.inner)) chains.push_back(std::move(chain));
            }
        }
        chains = join_chains(std::move(chains));
        const auto is_outline = [](const Chain& chain) { return chain.is_closed() && !chain.inner; };
        const bool closed = std::ranges::all_of(chains, &Chain::is_closed);
        if (!is_building && kind != FeatureKind::bare_relation &&
            !(closed && (whole || std::ranges::any_of(chains, is_outline))))
            return add_cut_area(std::move(feature), chains);

        for (const Chain& chain : chains) {
            if (!chain.is_closed() && !chain.inner && chain.points.front() != chain.points.back())
                feature.lines.push_back(chain.points);
        }
        if (feature.lines.empty()) {
            // Where nothing is missing, a ring with none round it is an outline, whatever its role.
            if (whole && std::ranges::none_of(chains, is_outline)) {
                for (Chain& chain : chains) chain.inner = false;
            }
            NestedRings nested = nest_rings(std::move(chains), progress_);
            feature.polygons = std::move(nested.polygons);
            for (Ring& ring : nested.strays) {
                if (whole) feature.polygons.push_back({std::move(ring)});
            }
        }
        if (kind == FeatureKind::building || !feature.polygons.empty()) return add_(std::move(feature));
        if (kind == FeatureKind::part) report_lost(feature, false);
    }

private:
    glm::dvec2 unwrapped(glm::dvec2 degrees) {
        if (!meridian_) meridian_ = source_.crop ? middle_of(*source_.crop).x : degrees.x;
        return {longitude_near(degrees.x, *meridian_), degrees.y};
    }

    glm::dvec2 degrees_of(Location location) { return unwrapped(location.degrees()); }

    /// Straight across the nodes that are missing.
    Ring known_points(const Element& way) {
        Ring points;
        points.reserve(way.nodes.size());
        for (const WayNode& node : way.nodes) {
            if (node.location.is_known()) points.push_back(degrees_of(node.location));
        }
        if (is_closed_way(way) && !points.empty() && points.front() != points.back()) points.push_back(points.front());
        return points;
    }

    /// Between the nodes that are missing.
    std::vector<Chain> stretches(const Element& way, bool inner) {
        std::vector<Chain> chains;
        bool continues = false;
        for (const WayNode& node : way.nodes) {
            if (node.location.is_known() && !continues) chains.push_back({{}, inner});
            continues = node.location.is_known();
            if (continues) chains.back().points.push_back(degrees_of(node.location));
        }
        return chains;
    }

    /// Until 2017 the tags could be on the outer ways. settle_outer_ways() sees to one that is closed by itself.
    const Tags& tags_of(const Element& relation) const {
        if (relation.tagged) return relation.tags;
        const auto outer = std::ranges::find(relation.members, false, &Member::inner);
        const Element* way = outer == relation.members.end() ? nullptr : extract_.way(outer->id);
        const bool lends =
            way && way->tagged && !way->nodes.empty() && !is_closed_way(*way) && !way->tags.says("highway");
        return lends ? way->tags : relation.tags;
    }

    void add_cut_area(MapFeature feature, const std::vector<Chain>& chains) {
        const auto kind = kind_as_area(feature);
        if (!kind) return;
        const bool is_water = kind == FeatureKind::water;
        auto closed = chains.empty() ? std::nullopt : close_cut_area(chains, surroundings(), is_water, progress_);
        if (closed && !closed->polygons.empty()) {
            feature.polygons = std::move(closed->polygons);
            if (is_water && closed->is_partial && (!source_.crop || overlaps(*source_.crop, feature.extent()))) {
                summary_.warnings.push_back(fmt::format(
                    "left out part of the water {}: the file holds too little of its outline", label_of(feature)));
            }
            return add_(std::move(feature));
        }
        for (const Chain& chain : chains) feature.lines.push_back(chain.points);
        if (!closed || overlaps(feature.extent(), surroundings().edge)) report_lost(feature, is_water);
    }

    void report_lost(const MapFeature& feature, bool is_water) {
        const Extent extent = feature.extent();
        const bool is_placed = !feature.lines.empty();
        if (is_placed && source_.crop && !overlaps(*source_.crop, extent)) return;
        const bool is_large =
            is_placed && glm::length((extent.max - extent.min) * metres_per_degree(extent.min.y)) > large_area;
        if (!is_large && !is_water) return;
        summary_.warnings.push_back(fmt::format("left out {}{}: the file holds too little of its outline",
                                                is_water ? "the water " : "", label_of(feature)));
    }

    const Surroundings& surroundings() {
        if (surroundings_) return *surroundings_;
        Surroundings& town = surroundings_.emplace(Surroundings{{glm::dvec2(HUGE_VAL), glm::dvec2(-HUGE_VAL)}, {}, {}});
        std::vector<Ring> piers;
        for (const Element& way : extract_.ways) {
            const Ring points = known_points(way);
            if (points.empty()) continue;
            const Extent extent = extent_of(points);
            town.edge = {glm::min(town.edge.min, extent.min), glm::max(town.edge.max, extent.max)};
            if (way.tags.says("building") && stands_on_land(way.tags)) town.buildings.push_back(middle_of(extent));
            if (is_street_on_land(way.tags)) town.streets.push_back(points[points.size() / 2]);
            if (is_pier(way.tags) && is_closed_way(way)) piers.push_back(points);
        }
        for (std::vector<glm::dvec2>* samples : {&town.buildings, &town.streets}) {
            thin_out(*samples);
            for (const Ring& pier : piers) {
                progress_.report(1);
                const Extent extent = extent_of(pier);
                std::erase_if(*samples,
                              [&](glm::dvec2 point) { return holds(extent, point) && contains(pier, point); });
            }
        }
        // So that the outermost points lie within it.
        town.edge = {town.edge.min - 1e-6, town.edge.max + 1e-6};

        Extent stated{glm::dvec2(HUGE_VAL), glm::dvec2(-HUGE_VAL)};
        for (const Extent& bounds : extract_.header.bounds) {
            if (!std::isfinite(bounds.min.x + bounds.min.y + bounds.max.x + bounds.max.y)) continue;
            const glm::dvec2 half =
                (bounds.max - bounds.min) / 2.0 + glm::dvec2(bounds.max.x < bounds.min.x ? 180 : 0, 0);
            const glm::dvec2 middle = unwrapped(bounds.min + half);
            stated = {glm::min(stated.min, middle - half), glm::max(stated.max, middle + half)};
        }
        stated = {glm::max(stated.min, town.edge.min), glm::min(stated.max, town.edge.max)};
        // A file that has been added to keeps its first bounds.
        const auto within =
            std::ranges::count_if(town.buildings, [&](glm::dvec2 point) { return holds(stated, point); });
        if (stated.min.x < stated.max.x && stated.min.y < stated.max.y && within * 5 >= std::ssize(town.buildings) * 4)
            town.edge = stated;
        return town;
    }

    const Source& source_;
    const Extract& extract_;
    const std::function<void(MapFeature)>& add_;
    ImportSummary& summary_;
    Progress& progress_;
    std::optional<double> meridian_;
    std::optional<Surroundings> surroundings_;
    std::size_t member_points_ = 0;
};

}  // namespace

void read_features(const Source& source, std::string_view layer, const std::function<void(MapFeature)>& add,
                   ImportSummary& summary, Progress& progress) {
    if (!layer.empty() && layer != "points" && layer != "lines" && layer != "multipolygons")
        throw Error(source.file, fmt::format(R"(it has no layer "{}", only "points" "lines" "multipolygons")", layer));
    const Extract extract = load_extract(source, progress);
    summary.outside += extract.far_buildings;
    if (extract.header.remark.find("error") != std::string::npos)
        summary.warnings.emplace_back(
            "Overpass stopped with an error, so the map may be incomplete: ask it for a smaller area");
    FeatureMaker maker(source, extract, add, summary, progress);
    const auto add_all = [&](std::string_view name, const std::vector<Element>& elements, auto add_one) {
        if (!layer.empty() && layer != name) return;
        for (const Element& element : elements) {
            progress.report(1);
            (maker.*add_one)(element);
        }
    };
    add_all("points", extract.tagged_nodes, &FeatureMaker::add_node);
    add_all("lines", extract.ways, &FeatureMaker::add_way);
    add_all("multipolygons", extract.multipolygons, &FeatureMaker::add_multipolygon);
}

}  // namespace scorchcore::osm
