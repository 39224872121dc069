#include "editor/generate/district_draft.hpp"

#include <algorithm>

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include "editor/outlines/outlines.hpp"
#include "formats/hash.hpp"
#include "platform/portable_math.hpp"

namespace scorchcore {
namespace {

template <typename T>
T rounded(T value, double steps_per_unit = 10) {
    return glm::round(value * steps_per_unit) / steps_per_unit;
}

void round_points(std::vector<glm::dvec2>& points) {
    for (glm::dvec2& point : points) point = rounded(point);
}

}  // namespace

DistrictDraft::DistrictDraft(const DistrictRecipe& district, const Site& place)
    : recipe(district), site(place), random{district.seed} {
    const glm::dvec2 corner = glm::abs(place.area.min * 31.0 + place.area.max);
    ids_.state = random.next() + static_cast<std::uint64_t>(corner.x) * 1000003 + static_cast<std::uint64_t>(corner.y);
}

bool DistrictDraft::is_dry(glm::dvec2 point) const {
    return !site.water.reaches(on_ground(point), 0.5f);
}

float DistrictDraft::decay_at(glm::dvec2 point) const {
    const auto phase = static_cast<double>(recipe.seed % 628);
    const auto patch = static_cast<float>(portable::sin(glm::degrees(point.x / 110 + phase)) *
                                          portable::cos(glm::degrees(point.y / 130 + phase * 2)));
    return std::clamp(recipe.decay + patch * std::min(recipe.decay, 1.1f - recipe.decay) * 0.8f, 0.0f, 1.0f);
}

std::optional<double> DistrictDraft::add_building(Polygon outline, double height, const std::string& style, float decay,
                                                  std::optional<double> floor, const std::string& name) {
    round_points(outline.outline);
    for (Ring& hole : outline.holes) round_points(hole);
    if (outline.outline.size() < 3 || polygon_fault(outline.outline, outline.holes)) return std::nullopt;
    const auto [lowest, highest] = site.terrain.range_under(outline.outline);
    const auto is_wet = [&, z = lowest](glm::dvec2 corner) { return site.water.reaches({corner, z}); };
    if (!floor && (highest - lowest > 16 || std::ranges::any_of(outline.outline, is_wet))) return std::nullopt;

    Building building{next_info(), std::move(outline.outline), std::move(outline.holes)};
    building.info.name = name;
    building.base = floor ? std::floor((*floor - lowest) * 10 + 0.01) / 10 : 0;
    building.height = rounded(floor.value_or(highest) - lowest + height);
    building.style = style;
    building.decay = rounded<double>(decay, 100);
    objects.emplace_back(building);
    return lowest + building.height;
}

bool DistrictDraft::pitch_last_roof(std::initializer_list<RoofShape> shapes, float chance) {
    auto& building = std::get<Building>(objects.back());
    // Its own numbers, so that roofs leave the rest of a district as it is.
    Random own{content_hash(building.info.id)};
    if (!recipe.roofs || building.decay > 0.3 || !own.chance(chance)) return false;
    building.roof.shape = shapes.begin()[own.below(static_cast<int>(shapes.size()))];
    building.roof.height = rounded(roof_height(building));
    return true;
}

void DistrictDraft::add_street(const Street& street) {
    std::vector<glm::dvec2> path;
    const auto finish = [&] {
        round_points(path);
        if (path.size() >= 2) objects.emplace_back(Street{next_info(), path, street.width});
        path.clear();
    };
    for (const glm::dvec2 point : street.path) {
        if (!path.empty() && !is_dry((path.back() + point) / 2.0)) finish();
        if (is_dry(point)) {
            path.push_back(point);
        } else {
            finish();
        }
    }
    finish();
}

glm::dvec3 DistrictDraft::level_position(Spot spot) const {
    const glm::dvec2 point = rounded(glm::dvec2(spot));
    const bool grounded = std::abs(spot.z - on_ground(spot).z) < 0.01;
    return {point, grounded ? 0 : std::ceil((spot.z - on_ground(point).z) * 100 - 0.01) / 100};
}

void DistrictDraft::add_prop(const char* name, Spot spot, double heading, double scale) {
    if (!recipe.props || !is_dry(spot)) return;
    objects.emplace_back(Prop{next_info(),
                              std::string("models/props/") + name + ".smf",
                              level_position(spot),
                              {0, 0, std::round(heading)},
                              rounded(scale)});
}

void DistrictDraft::add_spawn(const char* kind, Spot spot, double heading) {
    objects.emplace_back(Spawn{next_info(), kind, level_position(spot), std::round(heading)});
}

}  // namespace scorchcore
