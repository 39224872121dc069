#include "editor/generate/district.hpp"

#include <algorithm>

#include <glm/geometric.hpp>

#include "editor/generate/convex.hpp"
#include "editor/generate/district_draft.hpp"
#include "editor/generate/street_plan.hpp"
#include "game/geometry/angles.hpp"
#include "platform/portable_math.hpp"

namespace scorchcore {
namespace {

/// How far before the middle of the avenue the player starts.
constexpr double run_up = 70;
/// Enemies start further than this from the player, where there is room.
constexpr double breathing_space = 170;

void build_blocks(DistrictDraft& draft, std::vector<Ring> blocks) {
    const glm::dvec2 size = draft.site.area.max - draft.site.area.min;
    const double east = draft.random.between(0.5f, 0.66f);
    const glm::dvec2 downtown = draft.site.area.min + size * glm::dvec2(east, draft.random.between(0.38f, 0.62f));
    const auto remoteness = [&](const Ring& block) { return glm::length((center_of(block) - downtown) / size); };
    std::ranges::stable_sort(blocks, {}, remoteness);
    int large_blocks = 0;
    for (const Ring& block : blocks) {
        const int rank =
            room_in(block) > 14 && blocks.size() >= 4 && draft.is_dry(center_of(block)) ? large_blocks++ : -1;
        const auto away = static_cast<float>(remoteness(block));
        if (rank >= 0 && rank % 60 == 0) {
            build_landmark(draft, block);
        } else if (rank == 1) {
            build_plaza(draft, block);
        } else {
            build_block(draft, block, static_cast<float>(portable::exp(-away * away * 9)));
        }
    }
}

/// Lamps on the pavements and cars along the kerbs, clear of the junctions.
void furnish_street(DistrictDraft& draft, const Street& street) {
    Random& random = draft.random;
    for (std::size_t i = 1; i < street.path.size(); ++i) {
        const glm::dvec2 from = street.path[i - 1];
        const double length = glm::distance(from, street.path[i]);
        const glm::dvec2 along = (street.path[i] - from) / length;
        const double heading = yaw_of(along);
        const int places = static_cast<int>((length - 48) / 22) + (length > 48);
        for (int place = 0; place < places; ++place) {
            const double side = (place + i) % 2 == 0 ? 1 : -1;
            const glm::dvec2 middle = from + along * (length / 2 + 22 * (place - (places - 1) / 2.0));
            const auto beside = [&](double metres) {
                return draft.on_ground(middle + glm::dvec2(-along.y, along.x) * metres);
            };
            const float decay = draft.decay_at(middle);
            if (!random.chance(decay * 0.7f))
                draft.add_prop("lamp", beside(side * (street.width / 2 + 0.9)), heading - side * 90);
            if (street.width >= 16 && !random.chance(decay * 1.2f)) {
                draft.add_prop("tree", beside(-side * (street.width / 2 + 1.3)), random.between(0, 360), 0.8);
            }
            if (street.width < 10 || !random.chance(0.45f)) continue;
            const float roll = random.unit();
            const bool wrecked = random.chance(decay * 1.4f);
            const char* vehicle = wrecked                            ? "wreck"
                                  : roll < 0.7f                      ? "car"
                                  : roll < 0.9f || street.width < 16 ? "van"
                                                                     : "bus";
            draft.add_prop(vehicle, beside(-side * (street.width / 2 - 1.6)),
                           heading + (side > 0 ? 0 : 180) + (wrecked ? random.between(-25, 25) : 0));
        }
    }
}

glm::dvec2 choose_start(const DistrictDraft& draft, const StreetPlan& plan) {
    const glm::dvec2 middle = (plan.avenue.front() + plan.avenue.back()) / 2.0;
    const glm::dvec2 wanted(std::max(middle.x - run_up, plan.avenue.front().x), middle.y);
    if (draft.is_dry(wanted)) return wanted;
    return *std::ranges::max_element(plan.junctions, {}, [&](glm::dvec2 point) { return draft.on_ground(point).z; });
}

/// Takes one of the spots out of the list: a random one far enough from the start, or else the furthest.
std::optional<DistrictDraft::Spot> take_spot(std::vector<DistrictDraft::Spot>& spots, glm::dvec2 start,
                                             Random& random) {
    if (spots.empty()) return std::nullopt;
    const auto range = [&](const DistrictDraft::Spot& spot) { return glm::distance(glm::dvec2(spot), start); };
    auto chosen = spots.begin() + random.below(static_cast<int>(spots.size()));
    for (int tries = 0; tries < 20 && range(*chosen) < breathing_space; ++tries) {
        chosen = std::max(chosen, spots.begin() + random.below(static_cast<int>(spots.size())),
                          [&](auto a, auto b) { return range(*a) < range(*b); });
    }
    const DistrictDraft::Spot spot = *chosen;
    *chosen = spots.back();
    spots.pop_back();
    return spot;
}

void place_spawns(DistrictDraft& draft, const StreetPlan& plan) {
    const glm::dvec2 start = choose_start(draft, plan);
    if (draft.recipe.player) draft.add_spawn("player", draft.on_ground(start), 0);
    std::vector<DistrictDraft::Spot> junctions;
    for (const glm::dvec2 junction : plan.junctions) {
        if (draft.is_dry(junction) && glm::distance(junction, start) > 30)
            junctions.push_back(draft.on_ground(junction));
    }
    std::erase_if(draft.perches,
                  [&](const DistrictDraft::Spot& perch) { return perch.z - draft.on_ground(perch).z > 45; });

    const auto count = static_cast<int>(std::ceil(draft.recipe.enemies * static_cast<float>(plan.blocks.size())));
    constexpr const char* kinds[] = {"turret", "turret", "hover", "turret", "hover", "turret", "mech"};
    for (int enemy = 0; enemy < count; ++enemy) {
        const std::string_view kind = kinds[enemy % std::size(kinds)];
        const bool perched = kind == "turret" && !draft.perches.empty() && (enemy % 2 == 1 || junctions.empty());
        auto spot = take_spot(perched ? draft.perches : junctions, start, draft.random);
        if (!spot) continue;
        if (kind == "hover") spot->z += draft.random.between(15, 30);
        draft.add_spawn(kinds[enemy % std::size(kinds)], *spot, yaw_of(start - glm::dvec2(*spot)));
    }
}

}  // namespace

std::vector<LevelObject> generate_district(const DistrictRecipe& recipe, const Site& site) {
    DistrictDraft draft(recipe, site);
    const StreetPlan plan = plan_streets(site.area, recipe.block_size, draft.random);
    if (plan.streets.empty()) return {};
    build_blocks(draft, plan.blocks);
    for (const Street& street : plan.streets) {
        draft.add_street(street);
        furnish_street(draft, street);
    }
    place_spawns(draft, plan);
    return std::move(draft.objects);
}

}  // namespace scorchcore
