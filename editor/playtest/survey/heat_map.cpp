#include "editor/playtest/survey/heat_map.hpp"

#include <algorithm>

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec4.hpp>

namespace scorchcore {

HeatMap::HeatMap(const Extent& area, double cell_size, int most_cells) : area_(area) {
    const glm::dvec2 sides = area.max - area.min;
    size_ = glm::max(glm::round(sides / std::max(cell_size, std::max(sides.x, sides.y) / most_cells)), 1.0);
    values_.assign(static_cast<std::size_t>(size_.x) * size_.y, 0);
}

glm::ivec2 HeatMap::cell_at(glm::dvec2 point) const {
    return glm::clamp((point - area_.min) / cell_size(), glm::dvec2(0), glm::dvec2(size_ - 1));
}

float HeatMap::highest() const {
    return *std::ranges::max_element(values_);
}

void HeatMap::each_cell(const Extent& box, const std::function<void(glm::ivec2)>& visit) const {
    const glm::ivec2 first = cell_at(box.min);
    const glm::ivec2 last = cell_at(box.max);
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) visit({x, y});
    }
}

void HeatMap::splash(glm::dvec2 point, double radius, float amount) {
    const double reach = std::max(radius, glm::length(cell_size()) * 1.2);
    each_cell({point - reach, point + reach}, [&](glm::ivec2 cell) {
        const double nearness = 1 - glm::distance(center_of(cell), point) / reach;
        if (nearness > 0) at(cell) += amount * static_cast<float>(nearness * nearness);
    });
}

Image paint(const HeatLayer& layer) {
    const HeatMap& map = layer.map;
    const float highest = std::max(map.highest(), 1e-9f);
    Image image(map.size().x, map.size().y);
    map.each_cell(map.area(), [&](glm::ivec2 cell) {
        // The root lifts rare events above the one spot where most happen.
        const float heat = std::sqrt(map.at(cell) / highest);
        const glm::vec4 color(glm::mix(layer.faint, layer.strong, heat * heat), std::min(heat * 2, 0.72f));
        std::uint8_t* pixel = image.at(cell.x, image.height - 1 - cell.y);
        for (int channel = 0; channel < 4; ++channel) pixel[channel] = static_cast<std::uint8_t>(color[channel] * 255);
    });
    return image;
}

}  // namespace scorchcore
