#include "editor/playtest/fall_tally.hpp"

#include <algorithm>
#include <numeric>

#include <fmt/core.h>

namespace scorchcore {

Ruins ruins_of(const std::optional<Destruction>& destruction) {
    if (!destruction) return {};
    Ruins ruins{.town_standing = town_standing(*destruction)};
    for (const DamagedBuilding& building : destruction->buildings) {
        const auto storeys = static_cast<float>(destruction->breakables->buildings[building.index].storeys);
        for (std::size_t index = 0; index < building.sections.size(); ++index) {
            const float lost = 1 - static_cast<float>(building.sections[index].storeys) / storeys;
            if (lost > 0) ruins.sections.emplace_back((*building.shapes)[index].walls, lost);
        }
    }
    for (const Solid& solid : destruction->removed) {
        if (solid.surface == Surface::bridge) ruins.spans.push_back(bounds_of(solid));
    }
    return ruins;
}

FallTally::FallTally(const PlaytestJob& job) : is_on_(job.level.destruction) {
    if (is_on_) fell_.map = job.blank_map();
}

void FallTally::add(const Ruins& ruins) {
    standing_.push_back(ruins.town_standing);
    HeatMap& map = fell_.map;
    // A cell counts once in a run, however many pieces lie in it.
    std::map<std::pair<int, int>, float> lost;
    const auto note = [&](glm::ivec2 cell, float share) {
        float& most = lost[{cell.x, cell.y}];
        most = std::max(most, share);
    };
    const auto reach = static_cast<float>(map.cell_size().x / 2);
    for (const auto& section : ruins.sections) {
        const Box box = bounds_of(section.first);
        map.each_cell({glm::vec2(box.min), glm::vec2(box.max)}, [&](glm::ivec2 cell) {
            if (column_span(section.first, map.center_of(cell), reach)) note(cell, section.second);
        });
    }
    for (const Box& box : ruins.spans)
        map.each_cell({glm::vec2(box.min), glm::vec2(box.max)}, [&](glm::ivec2 cell) { note(cell, 1); });
    for (const auto& [cell, share] : lost) map.at({cell.first, cell.second}) += share;
}

void FallTally::report(Playtest& test) {
    if (!is_on_ || standing_.empty()) return;
    const double mean =
        std::accumulate(standing_.begin(), standing_.end(), 0.0) / static_cast<double>(standing_.size());
    const auto [least, most] = std::ranges::minmax(standing_);
    test.figures.emplace_back("Town standing",
                              fmt::format("{} ({} to {})", percent(mean, 1), percent(least, 1), percent(most, 1)));
    test.json["town_standing"] = std::round(mean * 1e4) / 1e4;
    test.layers.push_back(std::move(fell_));
}

}  // namespace scorchcore
