#include "editor/generate/mission_sites.hpp"

#include <algorithm>

#include "editor/generate/open_ground.hpp"
#include "game/geometry/angles.hpp"
#include "game/geometry/polygon.hpp"
#include "game/world/body.hpp"

namespace scorchcore {
namespace {

constexpr float worth_of_a_name = 220;

/// A name that is too long for an objective counts as none.
std::string readable_name(const ObjectInfo& info) {
    constexpr std::size_t longest = 48;
    return info.name.size() <= longest ? info.name : "";
}

std::string description_of(const Building& building) {
    for (const char* style : {"church", "station", "hall", "monument", "shed"}) {
        if (building.style == style) return "the " + building.style;
    }
    return building.height > 45                              ? "the tower"
           : std::abs(signed_area(building.footprint)) > 300 ? "the block"
                                                             : "the house";
}

}  // namespace

SiteFinder::SiteFinder(const Level& level, const World& world, std::span<const glm::vec3> spots, glm::vec2 start,
                       Random& random)
    : level_(level), world_(world), spots_(spots), visited_{start} {
    Box ground;
    for (const glm::vec3 spot : spots) ground.add(spot);
    middle_ = ground.center();
    radii_ = glm::vec2(ground.size()) * 0.3f;
    scale_ = std::clamp(std::min(radii_.x, radii_.y) / (fight_radius * 0.5f), 0.15f, 1.0f);
    bearing_ = yaw_of(start - middle_);
    turn_ = random.between(55, 75);
    if (random.chance(0.5f)) turn_ = -turn_;
}

std::optional<MissionSite> SiteFinder::choose(std::vector<Candidate> candidates) {
    constexpr std::size_t most_tried = 60;
    const glm::vec2 wanted = middle_ + heading_vector(bearing_ + turn_) * radii_;
    for (Candidate& candidate : candidates) {
        candidate.worth -= glm::distance(candidate.place, wanted);
        for (const glm::vec2 earlier : visited_)
            candidate.worth -= 6 * std::max(150 * scale_ - glm::distance(candidate.place, earlier), 0.0f);
        if (std::ranges::count(used_names_, candidate.name) > 0) candidate.worth -= worth_of_a_name;
    }
    std::ranges::stable_sort(candidates, std::greater(), &Candidate::worth);
    for (const Candidate& candidate : std::span(candidates).first(std::min(candidates.size(), most_tried))) {
        const auto distance = [&](glm::vec3 spot) { return glm::distance(glm::vec2(spot), candidate.place); };
        const glm::vec3 spot = *std::ranges::min_element(spots_, {}, distance);
        if (distance(spot) > candidate.reach ||
            (!candidate.id.empty() && std::ranges::count(visited_, candidate.place) > 0))
            continue;
        bearing_ += turn_;
        visited_.push_back(candidate.place);
        used_names_.push_back(candidate.name);
        const std::string street = candidate.name.starts_with("the ") && !candidate.id.empty() ? street_near(spot) : "";
        return MissionSite{spot, street.empty() ? candidate.name : candidate.name + " on " + street, candidate.id};
    }
    return std::nullopt;
}

std::string SiteFinder::street_near(glm::vec2 place) const {
    double nearest = 45;
    std::string name;
    for (const Street& street : level_.streets) {
        for (std::size_t i = 1;
             i < street.path.size() && street.kind == StreetKind::road && !readable_name(street.info).empty(); ++i) {
            const double distance =
                glm::distance(glm::dvec2(place), nearest_on_segment(street.path[i - 1], street.path[i], place));
            if (distance < nearest) name = street.info.name;
            nearest = std::min(nearest, distance);
        }
    }
    return name;
}

std::optional<MissionSite> SiteFinder::bridge() {
    std::vector<Candidate> candidates;
    for (const Street& street : level_.streets) {
        if (!street.bridge || (street.kind != StreetKind::road && street.kind != StreetKind::path)) continue;
        const glm::vec2 first = street.path.front();
        const glm::vec2 last = street.path.back();
        const glm::vec2 end =
            glm::distance(first, visited_.back()) > glm::distance(last, visited_.back()) ? first : last;
        const float length = glm::distance(first, last);
        const std::string name = readable_name(street.info);
        if (length < 20 || glm::distance(end, visited_.back()) < 70 * scale_) continue;
        candidates.push_back({end, std::min(length, 100.0f) + (name.empty() ? 0 : 2 * worth_of_a_name), 20,
                              name.empty() ? "the bridge" : name});
    }
    return choose(std::move(candidates));
}

MissionSite SiteFinder::square() {
    constexpr std::size_t most_spots_tried = 500;
    std::vector<Candidate> candidates;
    for (const Area& area : level_.areas) {
        if (area.kind == AreaKind::water || area.kind == AreaKind::forest || readable_name(area.info).empty()) continue;
        const Extent extent = extent_of(area.outline);
        const glm::dvec2 middle = (extent.min + extent.max) / 2.0;
        if (std::abs(signed_area(area.outline)) > 500 &&
            overlaps({middle, middle}, {glm::vec2(world_.bounds().min), glm::vec2(world_.bounds().max)}))
            candidates.push_back({middle, worth_of_a_name + 130, 25, area.info.name});
    }
    for (std::size_t index = 0; index < spots_.size(); index += spots_.size() / most_spots_tried + 1) {
        const glm::vec3 eye = spots_[index] + world_up * 5.0f;
        float openness = 0;
        for (int spoke = 0; spoke < 8; ++spoke) {
            if (world_.in_sight(eye, eye + glm::vec3(heading_vector(45 * static_cast<float>(spoke)) * 28.0f, 2)))
                openness += 16;
        }
        candidates.push_back({eye, openness, 1});
    }
    MissionSite site = choose(std::move(candidates)).value_or(MissionSite{spots_.front()});
    std::erase(used_names_, "");
    if (site.name.empty()) site.name = street_near(site.spot);
    constexpr std::array winds{"eastern", "northern", "western", "southern"};
    const auto wind = static_cast<std::size_t>((yaw_of(glm::vec2(site.spot) - middle_) + 405) / 90) % winds.size();
    if (site.name.empty())
        site.name = std::string("the ") + winds.at(wind) + (level_.buildings.empty() ? " outpost" : " quarter");
    return site;
}

std::vector<SiteFinder::Candidate> SiteFinder::buildings(
    const std::function<std::optional<float>(const Building&, double area)>& worth) const {
    std::vector<Candidate> candidates;
    const Extent within{glm::vec2(world_.bounds().min) + 10.0f, glm::vec2(world_.bounds().max) - 10.0f};
    for (const Building& building : level_.buildings) {
        const Extent extent = extent_of(building.footprint);
        const glm::dvec2 middle = (extent.min + extent.max) / 2.0;
        if (building.base > 0 || building.indestructible || building.info.id.empty() ||
            !overlaps({middle, middle}, within))
            continue;
        const std::optional<float> value = worth(building, std::abs(signed_area(building.footprint)));
        if (!value) continue;
        const std::string name =
            building.info.name.starts_with("Landmark") ? "the tower" : readable_name(building.info);
        const glm::dvec2 size = extent.max - extent.min;
        candidates.push_back({middle, *value + (name.empty() ? 0 : worth_of_a_name),
                              static_cast<float>(std::min(size.x, size.y) / 2 + 16),
                              name.empty() ? description_of(building) : name, building.info.id});
    }
    return candidates;
}

std::optional<MissionSite> SiteFinder::landmark() {
    return choose(buildings([](const Building& building, double area) -> std::optional<float> {
        if (area < 200 || building.height < 8) return std::nullopt;
        const bool is_notable =
            building.style == "church" || building.style == "station" || building.style == "monument";
        return static_cast<float>(std::min(std::sqrt(area), 60.0) + std::min(building.height, 50.0) +
                                  (is_notable ? 120 : 0));
    }));
}

std::optional<MissionSite> SiteFinder::stronghold() {
    return choose(buildings([](const Building& building, double area) -> std::optional<float> {
        // No generated mission asks for a place of worship or a memorial to be destroyed.
        if (building.style == "church" || building.style == "monument") return std::nullopt;
        return area > 70 && area < 900 && building.height > 5 && building.height < 32 ? std::optional(0.0f)
                                                                                      : std::nullopt;
    }));
}

}  // namespace scorchcore
