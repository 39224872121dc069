#include "editor/generate/open_ground.hpp"

#include <map>

#include "game/world/body.hpp"

namespace scorchcore {

World world_around(World whole, glm::vec2 middle) {
    Box bounds = whole.bounds();
    bounds = {glm::max(bounds.min, {middle - fight_radius, -HUGE_VALF}),
              glm::min(bounds.max, {middle + fight_radius, HUGE_VALF})};
    std::vector<Solid> solids = whole.solids();
    std::erase_if(solids, [&](const Solid& solid) { return !overlaps(bounds, bounds_of(solid)); });
    return {bounds, std::move(whole.terrain()), std::move(solids), whole.water()};
}

std::vector<glm::vec3> open_ground(const World& world, const Walker& walker) {
    constexpr float spacing = 6;
    const Navigation navigation(world, walker);
    std::map<Navigation::Region, std::vector<glm::vec3>> regions;
    const glm::vec2 first = glm::ceil(glm::vec2(world.bounds().min)) + spacing * 2;
    const glm::ivec2 count = (glm::vec2(world.bounds().max) - spacing - first) / spacing;
    for (int i = 0; i < count.x * count.y; ++i) {
        const glm::vec2 point = first + glm::vec2(glm::ivec2(i % count.x, i / count.x)) * spacing;
        const glm::vec3 foot(point, world.terrain().height_at(point));
        const Navigation::Region region = navigation.ground_region_at(point);
        if (region != Navigation::no_region && !world.water().reaches(foot, 0.5f) &&
            is_free(world, {foot + glm::vec3(0, 0, 0.05f), walker.radius, walker.height}))
            regions[region].push_back(foot);
    }
    std::vector<glm::vec3> largest;
    for (auto& [region, spots] : regions) {
        if (spots.size() > largest.size()) largest = std::move(spots);
    }
    return largest;
}

}  // namespace scorchcore
