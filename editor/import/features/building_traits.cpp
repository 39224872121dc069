#include "editor/import/features/building_traits.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "editor/import/features/street_traits.hpp"

namespace scorchcore {
namespace {

constexpr double storey = 3.2;
constexpr double tallest = 1100;
constexpr double most_storeys = 250;
constexpr std::size_t most_heights_named = 20;

/// What has no rooms, and so no windows.
bool is_masonry(const Tags& tags) {
    return is_kind(tags, {"viaduct", "wall", "ruins", "bunker", "railway_viaduct"}) || tags["bridge"] == "viaduct" ||
           tags.is_any("manmade", {"bridge", "embankment"}) || tags["historic"] == "citywalls" ||
           tags.is_any("buildingpart", {"wall", "steps", "stairs"});
}

bool is_boat(const Tags& tags) {
    return is_kind(tags, {"houseboat", "boat", "ship", "barge", "floating_home", "floating_house", "pontoon"}) ||
           tags.says("floating") || tags.is_any("historic", {"ship", "wreck"});
}

/// The style that a building's use calls for; null for an ordinary one.
const char* style_of_use(const Tags& tags) {
    if (is_temple(tags) || is_kind(tags, {"bell_tower", "monastery"}) || tags["towertype"] == "bell_tower")
        return "church";
    if (is_kind(tags, {"train_station", "station", "transportation"}) || tags["railway"] == "station") return "station";
    if (is_kind(tags, {"monument", "triumphal_arch", "mausoleum", "chimney", "water_tower", "silo", "storage_tank"}) ||
        tags.is_any("historic", {"monument", "memorial", "tomb", "city_gate"}) ||
        tags.is_any("manmade", {"obelisk", "chimney", "lighthouse"}) ||
        tags.is_any("buildingpart", {"column", "pillar"}))
        return "monument";
    if (skybridge_clearance(tags)) return "glass";
    if (is_masonry(tags)) return "wall";
    if (is_kind(tags, {"public", "civic", "government", "university", "museum", "castle", "palace", "hall", "theatre",
                       "sports_hall", "stadium"}) ||
        tags.is_any("amenity", {"townhall", "theatre", "library", "courthouse", "casino"}))
        return "hall";
    return is_outhouse(tags) || is_kind(tags, {"barn", "farm_auxiliary", "stable", "boathouse"}) ? "shed" : nullptr;
}

std::string one_of(std::initializer_list<const char*> styles, Random& random) {
    return styles.begin()[random.below(static_cast<int>(styles.size()))];
}

}  // namespace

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

bool is_house(const Tags& tags) {
    return is_kind(tags, {"house", "detached", "semidetached_house", "bungalow", "cabin", "farm", "terrace", "villa"});
}

bool is_buried(const Tags& tags) {
    const auto is_negative = [&](const char* key) { return parse_signed(tags[key]).value_or(0) < 0; };
    if (is_under_ground(tags) || is_negative("maxlevel") || is_negative("buildinglevels")) return true;
    const std::optional<double> storeys =
        parse_count(tags[tags["buildinglevels"].empty() ? "levels" : "buildinglevels"]);
    const bool has_height = parse_length(tags["height"]) > 0.0 || parse_count(tags["rooflevels"]) > 0.0;
    const bool rises = has_height || storeys > 0.0;
    const bool has_cellar =
        parse_count(tags["undergroundlevels"]) > 0.0 || is_negative("minlevel") || is_negative("minheight");
    if (tags["parking"] == "underground") {
        // Storeys are those above the ground, but a car park that counts no others means its decks.
        const bool is_car_park = is_kind(tags, {"parking", "garage", "garages"}) ||
                                 (is_kind(tags, {"yes"}) && (tags["amenity"] == "parking" || is_negative("layer")));
        return !rises || (is_car_park && !(has_cellar && storeys > 0.0));
    }
    // A cellar alone says nothing of what stands on it.
    return !rises && (is_negative("layer") || (storeys == 0.0 && has_cellar));
}

bool is_raised(const Tags& tags) {
    return is_canopy(tags) || skybridge_clearance(tags) || parse_length(tags["minheight"]) > 0.0 ||
           parse_count(tags["minlevel"]) > 0.0;
}

bool stands_on_land(const Tags& tags) {
    const bool is_on_piles =
        is_kind(tags, {"boathouse", "boat_house", "stilt_house", "pier", "viaduct", "railway_viaduct"}) ||
        tags.says("bridge") || tags.is_any("manmade", {"pier", "bridge", "offshore_platform"}) ||
        tags.is_any("location", {"overwater", "underwater"});
    return !is_boat(tags) && !is_on_piles && !is_raised(tags) && !is_buried(tags);
}

std::optional<double> skybridge_clearance(const Tags& tags) {
    const double layer = parse_signed(tags["layer"]).value_or(0);
    const bool spans = is_kind(tags, {"bridge", "skybridge", "skyway"}) || tags["buildingpart"] == "bridge" ||
                       tags.says("bridge") ||
                       (layer > 0 && (is_kind(tags, {"corridor"}) || tags["buildingpart"] == "corridor"));
    if (!spans || tags["bridge"] == "viaduct") return std::nullopt;
    return std::clamp(std::max(layer * 5.5, parse_signed(tags["level"]).value_or(0) * storey), 5.5, 60.0);
}

StatedHeights stated_heights(const MapFeature& feature, double unit, ImportSummary& summary) {
    std::string unreadable;
    const auto read = [&](const char* key, const char* spelling, bool in_storeys, bool may_be_zero) {
        const std::string_view text = feature.tags[key];
        // A base below the ground is a cellar's.
        if (may_be_zero && parse_signed(text).value_or(0) < 0) return std::optional<double>();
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
    if (skybridge_clearance(tags)) return 3.5;
    if (is_masonry(tags)) return random.between(5, 6);
    if (is_boat(tags)) return std::clamp(std::sqrt(area) / 3, 3.0, 12.0);
    if (is_outhouse(tags) || area < 25) return random.between(2.8f, 3.8f);
    if (is_works(tags)) return random.between(6, 11);
    if (is_temple(tags)) return std::clamp(std::sqrt(area), 9.0, 32.0) * random.between(0.85f, 1.15f);
    if (is_house(tags)) return random.between(6, 9);
    // Larger plots carry taller houses, up to what is usual in the town.
    const double typical = std::min(std::sqrt(area) * 0.95, usual ? std::max(*usual, 9.0) : 22.0);
    const double storeys = std::max(std::round(typical * random.between(0.7f, 1.35f) / storey), 2.0);
    return storeys * storey + random.between(0, 1);
}

std::string choose_style(const Tags& tags, double height, double latitude, Random& random) {
    if (const char* style = style_of_use(tags)) return style;
    const std::string_view material = tags[tags.says("buildingmaterial") ? "buildingmaterial" : "material"];
    for (const char* style : {"brick", "glass", "stone", "concrete", "plaster"}) {
        if (material == style) return style;
    }
    if (material == "sandstone" || material == "limestone" || material == "granite") return "stone";
    if (material == "wood" || material == "timber_framing") return "townhouse";
    if (material == "mirror") return "glass";

    if (height > 45) return one_of({"glass", "tower", "office", "concrete"}, random);
    if (is_works(tags) || is_canopy(tags) || material == "metal") return "industrial";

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
