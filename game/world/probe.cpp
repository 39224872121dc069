#include "game/world/probe.hpp"

#include <algorithm>

namespace scorchcore {

Probe probe(const World& world, glm::vec2 point) {
    const Box& bounds = world.bounds();
    if (!contains(bounds, {point, bounds.min.z})) return {};

    constexpr float endless = std::numeric_limits<float>::max();
    constexpr float line_radius = 1e-3f;
    const float ground = world.terrain().height_at(point);
    std::vector<Span> spans{{-endless, ground}};
    world.grid().query(Box{{point, -endless}, {point, endless}}, [&](Grid::Id id) {
        if (const auto span = column_span(world.solids()[id], point, line_radius)) spans.push_back(*span);
    });
    std::ranges::sort(spans, {}, &Span::low);

    /// Metres between two solids below which the upper one rests on the lower.
    constexpr float touching = 0.01f;
    Probe found;
    for (const Span& span : spans) {
        if (found.floors.empty() || span.low > found.floors.back() + touching) found.floors.push_back(span.high);
        found.floors.back() = std::max(found.floors.back(), span.high);
    }
    std::ranges::reverse(found.floors);
    if (world.water().reaches({point, ground})) found.water = world.water().at(point);
    return found;
}

}  // namespace scorchcore
