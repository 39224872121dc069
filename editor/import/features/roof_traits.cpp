#include "editor/import/features/roof_traits.hpp"

#include <algorithm>
#include <cmath>
#include <string>

#include <glm/trigonometric.hpp>

#include "editor/import/features/building_traits.hpp"
#include "editor/import/features/map_feature.hpp"
#include "game/geometry/polygon.hpp"
#include "game/geometry/roof.hpp"

namespace scorchcore {
namespace {

constexpr double neighbourhood_side = 130;  ///< metres

/// Other names for our shapes, and shapes that we have only something near to.
constexpr std::pair<std::string_view, RoofShape> shape_aliases[] = {{"pitched", RoofShape::gabled},
                                                                    {"gable", RoofShape::gabled},
                                                                    {"saltbox", RoofShape::gabled},
                                                                    {"double-saltbox", RoofShape::gambrel},
                                                                    {"quadruple-saltbox", RoofShape::mansard},
                                                                    {"crosspitched", RoofShape::gabled},
                                                                    {"gabled-height-moved", RoofShape::gabled},
                                                                    {"hip", RoofShape::hipped},
                                                                    {"side-hipped", RoofShape::hipped},
                                                                    {"hipped-and-gabled", RoofShape::half_hipped},
                                                                    {"halfhipped", RoofShape::half_hipped},
                                                                    {"side-half-hipped", RoofShape::half_hipped},
                                                                    {"pyramid", RoofShape::pyramidal},
                                                                    {"spire", RoofShape::pyramidal},
                                                                    {"shed", RoofShape::skillion},
                                                                    {"lean-to", RoofShape::skillion},
                                                                    {"sloped", RoofShape::skillion},
                                                                    {"barrel", RoofShape::round},
                                                                    {"arched", RoofShape::round},
                                                                    {"half-dome", RoofShape::dome},
                                                                    {"conical", RoofShape::cone}};

RoofShape stated_shape(const Tags& tags) {
    std::string name(tags["roofshape"].substr(0, tags["roofshape"].find(';')));
    std::ranges::replace_if(
        name, [](char letter) { return letter == '_' || letter == ' '; }, '-');
    if (const auto* own = std::ranges::find(roof_shape_names, name); own != roof_shape_names.end())
        return static_cast<RoofShape>(own - roof_shape_names.begin());
    const auto* alias = std::ranges::find(shape_aliases, name, &std::pair<std::string_view, RoofShape>::first);
    return alias == std::end(shape_aliases) ? RoofShape::flat : alias->second;
}

/// Degrees clockwise from north, from a number or a point of the compass.
std::optional<double> parse_bearing(std::string_view text) {
    constexpr std::string_view points[] = {"n", "nne", "ne", "ene", "e", "ese", "se", "sse",
                                           "s", "ssw", "sw", "wsw", "w", "wnw", "nw", "nnw"};
    constexpr std::string_view words[] = {"north", "east", "south", "west"};
    if (const auto* point = std::ranges::find(points, text); point != std::end(points))
        return 22.5 * static_cast<double>(point - points);
    if (const auto* word = std::ranges::find(words, text); word != std::end(words))
        return 90.0 * static_cast<double>(word - words);
    return parse_signed(text);
}

/// Metres across the footprint, at right angles to a heading.
double width_across(const Ring& outline, double heading) {
    const glm::dvec2 along(std::cos(glm::radians(heading)), std::sin(glm::radians(heading)));
    const auto aside = [&](glm::dvec2 corner) { return cross(along, corner); };
    const auto [left, right] = std::ranges::minmax(outline, {}, aside);
    return aside(right) - aside(left);
}

std::pair<int, int> neighbourhood_of(glm::dvec2 place) {
    const glm::ivec2 cell = glm::floor(place / neighbourhood_side);
    return {cell.x, cell.y};
}

}  // namespace

bool has_pitched_roof(const Tags& tags) {
    return tags.says("roofshape") && stated_shape(tags) != RoofShape::flat;
}

void give_stated_roof(Building& building, const Tags& tags, double unit) {
    Roof& roof = building.roof;
    roof.shape = stated_shape(tags);
    if (roof.shape == RoofShape::flat) return;
    const bool skillion = roof.shape == RoofShape::skillion;
    // A map gives the way that a slope faces, which for a ridge is across it.
    if (const auto bearing = has_direction(roof.shape) ? parse_bearing(tags["roofdirection"]) : std::nullopt) {
        roof.direction = to_centimetres(std::remainder((skillion ? 90 : 180) - *bearing, 360));
    } else if (has_direction(roof.shape) && tags["rooforientation"] == "across") {
        roof.direction = to_centimetres(std::remainder(roof_direction(building) + 90, 360));
    }
    roof.height = parse_length(tags["roofheight"], unit);
    if (roof.height > 300.0) roof.height.reset();
    const std::optional<double> angle = parse_count(tags["roofangle"]);
    if (!roof.height && angle > 0.0 && angle < 80.0) {
        const double run = skillion ? width_across(building.footprint, roof_direction(building) + 90)
                                    : width_across(building.footprint, roof_direction(building)) / 2;
        roof.height = run * std::tan(glm::radians(*angle));
    }
    // The height that storeys give has half of those in the roof in it.
    const double roof_storeys = std::min(parse_count(tags["rooflevels"]).value_or(0), 4.0) * 3.2;
    if (!roof.height && roof_storeys > 0) roof.height = roof_storeys;
    const bool has_height = tags.says("height") || tags.says("buildingheight");
    const bool has_storeys = tags.says("buildinglevels") || tags.says("levels");
    if (!roof.height) roof.height = roof_height(building);
    if (!has_height && has_storeys) building.height += *roof.height - roof_storeys / 2;
    if (!has_height && !has_storeys)
        building.height = std::max(building.height, building.base + *roof.height + (building.base > 0 ? 0 : 2.5));
    roof.height = std::floor(std::min(*roof.height, building.height - building.base) * 100 + 1e-6) / 100;
}

void Neighbourhoods::count(const Tags& tags, glm::dvec2 place) {
    if (!tags.says("roofshape") && !is_house(tags)) return;
    counts_[neighbourhood_of(place)] += glm::ivec2(!tags.says("roofshape") || has_pitched_roof(tags) ? 1 : 0, 1);
}

std::optional<double> Neighbourhoods::pitched_share(glm::dvec2 place) const {
    const auto [x, y] = neighbourhood_of(place);
    glm::ivec2 sum(0);
    for (int cell = 0; cell < 9; ++cell) {
        if (const auto found = counts_.find({x + cell % 3 - 1, y + cell / 3 - 1}); found != counts_.end())
            sum += found->second;
    }
    return sum.y >= 4 ? std::optional(static_cast<double>(sum.x) / sum.y) : std::nullopt;
}

void guess_roof(Building& building, const Tags& tags, std::optional<double> pitched_share, Random& random) {
    const double area = std::abs(signed_area(building.footprint));
    const auto has_style = [&](std::initializer_list<std::string_view> styles) {
        return std::ranges::count(styles, building.style) > 0;
    };
    const bool is_flat =
        is_kind(tags, {"office", "commercial", "retail", "hotel", "hospital", "parking", "garages", "kiosk", "roof"}) ||
        is_works(tags) || has_style({"glass", "office", "tower", "industrial", "monument", "wall"}) ||
        building.height > 32;
    double chance = pitched_share.value_or(area < 350 ? 0.8 : has_style({"concrete"}) ? 0.2 : 0.6);
    if (is_flat) chance = 0;
    if (is_house(tags) || is_temple(tags) || is_kind(tags, {"barn"}) || parse_count(tags["rooflevels"]) > 0.0)
        chance = 1;
    if (tags["rooflevels"] == "0" || building.height < 2.5 || area < 6 || !random.chance(static_cast<float>(chance)))
        return;
    // A long, narrow house is one of a row, and ends in gables.
    const double heading = roof_direction(building);
    const bool narrow =
        width_across(building.footprint, heading + 90) > 1.4 * width_across(building.footprint, heading);
    building.roof.shape = is_temple(tags) || (narrow && area < 400) ? RoofShape::gabled : RoofShape::hipped;
    const double highest = is_temple(tags) ? 6 : std::min(4.0, building.height * 0.3);
    building.roof.height = std::round(std::min(roof_height(building), highest) * 10) / 10;
}

}  // namespace scorchcore
