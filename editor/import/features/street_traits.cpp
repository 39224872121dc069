#include "editor/import/features/street_traits.hpp"

#include <algorithm>

#include "editor/import/features/map_feature.hpp"

namespace scorchcore {
namespace {

constexpr double lane_width = 3.2;

struct StreetClass {
    std::string_view name;
    double two_way;
    double one_way;
};
constexpr StreetClass classes[] = {{"motorway", 20, 11},    {"trunk", 16, 9},        {"primary", 13, 8},
                                   {"secondary", 11, 7.5},  {"tertiary", 9, 6.5},    {"unclassified", 7.5, 6},
                                   {"residential", 7.5, 6}, {"road", 7, 6},          {"living_street", 5, 4.5},
                                   {"busway", 7, 4.5},      {"service", 4.5, 4},     {"pedestrian", 7, 7},
                                   {"footway", 2.5, 2.5},   {"path", 2, 2},          {"cycleway", 2.5, 2},
                                   {"steps", 2.5, 2.5},     {"bridleway", 2.5, 2.5}, {"track", 3, 3}};

}  // namespace

bool is_pier(const Tags& tags) {
    return tags.is_any("manmade", {"pier", "breakwater"});
}

bool is_under_ground(const Tags& tags) {
    return (tags.says("tunnel") && tags["tunnel"] != "building_passage") || tags["location"] == "underground" ||
           parse_signed(tags["level"]).value_or(0) < 0;
}

std::optional<double> street_width(const Tags& tags) {
    std::string_view name = tags["highway"];
    if (tags.says("area") || tags.says("indoor")) return std::nullopt;
    if (name.empty() && is_pier(tags)) return 3;
    if (name.empty() && tags["railway"] == "tram") return 2.6;
    if (name.empty() &&
        tags.is_any("railway", {"rail", "light_rail", "subway", "narrow_gauge", "funicular", "preserved"}))
        return 4;
    if (name.empty() || tags.is_any("service", {"parking_aisle", "driveway"}) ||
        tags.is_any("footway", {"sidewalk", "crossing", "traffic_island"}))
        return std::nullopt;

    const bool link = name.ends_with("_link");
    if (link) name.remove_suffix(5);
    const auto* found = std::ranges::find(classes, name, &StreetClass::name);
    if (found == std::end(classes)) return std::nullopt;
    if (const auto width = parse_length(tags["width"]); width >= 2.0 && width <= 40.0) return to_centimetres(*width);
    const double usual = link ? 6 : tags.says("oneway") || name == "motorway" ? found->one_way : found->two_way;
    const auto lanes = parse_count(tags["lanes"]);
    return lanes >= 1.0 && lanes <= 12.0 ? std::max(std::round(*lanes * lane_width + 1), usual - 2) : usual;
}

}  // namespace scorchcore
