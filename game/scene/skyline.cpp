#include "game/scene/skyline.hpp"

#include <algorithm>
#include <memory>

#include "game/geometry/angles.hpp"

namespace scorchcore {
namespace {

constexpr float open_sky = -1e9f;

float cross(glm::vec2 a, glm::vec2 b) {
    return a.x * b.y - a.y * b.x;
}

}  // namespace

Skyline::Skyline(const World& world, glm::vec3 eye) : eye_(eye), slopes_(directions) {
    for (auto& bands : slopes_) bands.fill(open_sky);
    const glm::vec3 reach(reaches.back(), reaches.back(), 1e5f);
    world.grid().query(Box{eye - reach, eye + reach}, [&](Grid::Id id) {
        const auto* prism = std::get_if<Prism>(&world.solids()[id].shape);
        if (!prism) return;
        // One can see under what is raised, even if both its ends rest on hillsides. All else reaches below the lowest
        // ground.
        if (prism->heights.low > world.terrain().lowest()) return;
        for (const Prism::Wall& wall : prism->walls) {
            add_wall(wall.from - glm::vec2(eye), wall.to - glm::vec2(eye), prism->heights.high - eye.z);
        }
    });
    for (auto& bands : slopes_) {
        for (std::size_t band = 1; band < bands.size(); ++band) bands[band] = std::max(bands[band], bands[band - 1]);
    }
}

void Skyline::add_wall(glm::vec2 from, glm::vec2 to, float rise) {
    if (cross(from, to) < 0) std::swap(from, to);
    constexpr float step = 360.0f / directions;
    const float start = yaw_of(from) + 360;
    const auto last = static_cast<int>((start + wrap_degrees(yaw_of(to) - start)) / step);
    for (auto direction = static_cast<int>(start / step) + 1; direction <= last; ++direction) {
        const float distance = cross(from, to) / cross(heading_vector(static_cast<float>(direction) * step), to - from);
        if (!(distance > 0.1f && distance < reaches.back())) continue;
        float& slope = slopes_[direction % directions][std::ranges::lower_bound(reaches, distance) - reaches.begin()];
        slope = std::max(slope, rise / distance);
    }
}

bool Skyline::hides(const Box& box) const {
    const glm::vec2 low = box.min - eye_;
    const glm::vec2 high = box.max - eye_;
    const float nearest = glm::length(glm::clamp(glm::vec2(0), low, high));
    if (box.empty() || nearest < reaches.front()) return false;
    const auto band = std::ranges::upper_bound(reaches, nearest) - reaches.begin() - 1;
    const float rise = box.max.z - eye_.z;
    const float slope = rise / (rise > 0 ? nearest : glm::length(glm::max(glm::abs(low), glm::abs(high))));

    const float middle = yaw_of(low + high);
    Span spread;
    for (const glm::vec2 corner : {low, high, {low.x, high.y}, {high.x, low.y}}) {
        const float turn = wrap_degrees(yaw_of(corner) - middle);
        spread = {std::min(spread.low, turn), std::max(spread.high, turn)};
    }
    const auto direction_at = [&](float turn) { return static_cast<int>((middle + turn + 720) * directions / 360); };
    for (int direction = direction_at(spread.low); direction <= direction_at(spread.high) + 1; ++direction) {
        if (slopes_[direction % directions][band] <= slope) return false;
    }
    return true;
}

void cull_hidden(DrawList& list, const World& world, glm::vec3 eye) {
    const auto skyline = std::make_shared<const Skyline>(world, eye);
    // What moves keeps its place while it is near enough for its shadow to reach round a corner.
    constexpr float shadow_reach = 45;
    std::erase_if(list.items, [&](const DrawItem& item) {
        return item.bounds.distance_to(eye) > shadow_reach && skyline->hides(item.bounds);
    });
    std::erase_if(list.particles, [&](const Particle& particle) {
        const glm::vec3 reach = glm::abs(particle.stretch) + particle.radius;
        return skyline->hides({particle.position - reach, particle.position + reach});
    });
    list.scenery.collect = [skyline, collect = std::move(list.scenery.collect)](
                               const Frustum& frustum, Scenery::Purpose purpose, std::vector<DrawItem>& items) {
        if (collect) collect(frustum, purpose, items);
        if (purpose == Scenery::Purpose::view)
            std::erase_if(items, [&](const DrawItem& item) { return skyline->hides(item.bounds); });
    };
}

}  // namespace scorchcore
