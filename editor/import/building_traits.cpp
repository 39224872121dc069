#include "editor/import/building_traits.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace scorchcore {
namespace {

constexpr double storey = 3.2;
constexpr double tallest = 1100;
constexpr double most_storeys = 250;
constexpr std::size_t most_heights_named = 20;

/// OSM Buildings' GeoJSON has the kind in "type".
bool is_kind(const Tags& tags, std::initializer_list<std::string_view> kinds) {
    return tags.is_any("building", kinds) || tags.is_any("type", kinds);
}

bool is_outhouse(const Tags& tags) {
    return is_kind(tags, {"garage", "garages", "shed", "hut", "kiosk", "carport", "service", "toilets", "greenhouse"});
}

bool is_works(const Tags& tags) {
    return is_kind(tags, {"industrial", "warehouse", "hangar", "manufacture", "barn", "farm_auxiliary", "supermarket"});
}

bool is_temple(const Tags& tags) {
    return is_kind(tags, {"church", "cathedral", "chapel", "mosque", "temple", "synagogue"}) ||
           tags["amenity"] == "place_of_worship";
}

std::string one_of(std::initializer_list<const char*> styles, Random& random) {
    return styles.begin()[random.below(static_cast<int>(styles.size()))];
}

}  // namespace

StatedHeights stated_heights(const MapFeature& feature, double unit, ImportSummary& summary) {
    std::string unreadable;
    const auto read = [&](const char* key, const char* spelling, bool in_storeys, bool may_be_zero) {
        const std::string_view text = feature.tags[key];
        const auto number = in_storeys ? parse_count(text) : parse_length(text, unit);
        const bool usable =
            number && (may_be_zero || *number >= 0.01) && *number <= (in_storeys ? most_storeys : tallest);
        if (!usable && !text.empty() && unreadable.empty()) unreadable = fmt::format("{} \"{}\"", spelling, text);
        return usable ? std::optional(*number * (in_storeys ? storey : 1)) : std::nullopt;
    };
    StatedHeights heights{read("minheight", "min_height", false, true), read("height", "height", false, false)};
    if (!heights.base) heights.base = read("minlevel", "building:min_level", true, true);
    if (!heights.top) heights.top = read("buildingheight", "building:height", false, false);
    if (!heights.top) {
        heights.top = read("buildinglevels", "building:levels", true, false);
        if (!heights.top) heights.top = read("levels", "levels", true, false);
        // Storeys in a pitched roof fill about half of it.
        if (heights.top)
            *heights.top += std::min(parse_count(feature.tags["rooflevels"]).value_or(0), 4.0) * storey / 2;
    }
    if (!unreadable.empty() && ++summary.unreadable_heights <= most_heights_named)
        summary.warnings.push_back(fmt::format("{}: the {} cannot be understood as a height", feature.id, unreadable));
    return heights;
}

bool is_canopy(const Tags& tags) {
    return is_kind(tags, {"roof"}) || tags["buildingpart"] == "roof";
}

double guess_height(const Tags& tags, double area, std::optional<double> usual, Random& random) {
    if (is_canopy(tags)) return random.between(4.5f, 5.5f);
    if (is_outhouse(tags) || area < 25) return random.between(2.8f, 3.8f);
    if (is_works(tags)) return random.between(6, 11);
    if (is_temple(tags)) return std::clamp(std::sqrt(area), 9.0, 32.0) * random.between(0.85f, 1.15f);
    if (is_kind(tags, {"house", "detached", "semidetached_house", "bungalow", "cabin", "farm", "terrace"}))
        return random.between(6, 9);
    // Larger plots carry taller houses, up to what is usual in the town.
    const double typical = std::min(std::sqrt(area) * 0.95, usual ? std::max(*usual, 9.0) : 22.0);
    return std::max(std::round(typical * random.between(0.7f, 1.35f) / storey), 2.0) * storey + random.between(0, 1);
}

std::string choose_style(const Tags& tags, double height, double latitude, Random& random) {
    const std::string_view material = tags["buildingmaterial"];
    for (const char* style : {"brick", "glass", "stone", "concrete"}) {
        if (material == style) return style;
    }
    if (is_temple(tags) ||
        is_kind(tags, {"public", "civic", "government", "university", "museum", "castle", "train_station"}) ||
        tags.is_any("amenity", {"townhall", "theatre", "library", "courthouse", "casino"}))
        return "stone";
    if (height > 45) return one_of({"glass", "tower", "office", "concrete"}, random);
    if (is_works(tags) || is_canopy(tags) || material == "metal") return "industrial";
    if (is_outhouse(tags)) return one_of({"concrete", "brick"}, random);
    if (is_kind(tags, {"office", "commercial", "retail", "hotel", "hospital"}))
        return one_of({"office", "glass", "stone", "concrete"}, random);
    if (height > 30) return one_of({"office", "concrete", "stone", "stucco"}, random);
    // Tiles in the warm countries, and sheet metal towards the poles.
    if (std::abs(latitude) < 50)
        return one_of({"plaster", "plaster", "plaster", "stucco", "stucco", "terracotta", "stone", "brick", "concrete"},
                      random);
    return one_of(
        {"townhouse", "townhouse", "townhouse", "stone", "stone", "brick", "brick", "plaster", "stucco", "concrete"},
        random);
}

}  // namespace scorchcore
