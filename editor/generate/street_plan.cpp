#include "editor/generate/street_plan.hpp"

#include <algorithm>

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include "editor/generate/convex.hpp"
#include "platform/portable_math.hpp"

namespace scorchcore {
namespace {

constexpr double avenue_width = 20;
constexpr double boulevard_width = 16;
constexpr double setback = 3.2;

struct GridLine {
    double position;
    double width;
    double sway;  ///< metres
    double phase;
};

std::vector<GridLine> plan_lines(double from, double to, double block_size, Random& random) {
    const int blocks = std::max(1, static_cast<int>(std::lround((to - from) / block_size)));
    const double step = (to - from) / blocks;
    std::vector<GridLine> lines;
    for (int i = 0; i <= blocks; ++i) {
        const bool outer = i == 0 || i == blocks;
        const double shift = outer ? 0 : random.between(-0.16f, 0.16f) * step;
        const bool wide = !outer && random.chance(0.2f);
        const double width = wide ? 16 : 10 + 2 * random.below(2);
        const double sway = outer ? 0 : step * random.between(0, 0.1f);
        lines.push_back(
            {from + step * i + shift, std::min(width, std::round(step / 5)), sway, random.between(0, 6.28f)});
    }
    return lines;
}

}  // namespace

StreetPlan plan_streets(const Extent& area, double block_size, Random& random) {
    const glm::dvec2 low = area.min + district_margin;
    const glm::dvec2 high = area.max - district_margin;
    if (std::min(high.x - low.x, high.y - low.y) < 20) return {};
    const std::vector<GridLine> columns = plan_lines(low.x, high.x, block_size, random);
    std::vector<GridLine> rows = plan_lines(low.y, high.y, block_size, random);
    const glm::ivec2 blocks(columns.size() - 1, rows.size() - 1);
    const int main_row = blocks.y / 2;
    rows[main_row] = {glm::mix(low.y, high.y, static_cast<double>(main_row) / blocks.y),
                      main_row == 0 ? rows[0].width : std::min(avenue_width, std::round(block_size / 4)), 0, 0};

    const auto node = [&](int x, int y) {
        return glm::dvec2(
            columns[x].position + columns[x].sway * portable::sin(glm::degrees(columns[x].phase + y * 0.8)),
            rows[y].position + rows[y].sway * portable::sin(glm::degrees(rows[y].phase + x * 0.8)));
    };
    StreetPlan plan;
    for (int y = 0; y <= blocks.y; ++y) {
        Street& street = plan.streets.emplace_back(Street{.width = rows[y].width});
        for (int x = 0; x <= blocks.x; ++x) street.path.push_back(node(x, y));
        plan.junctions.insert(plan.junctions.end(), street.path.begin(), street.path.end());
    }
    plan.avenue = plan.streets[main_row].path;
    for (int x = 0; x <= blocks.x; ++x) {
        Street& street = plan.streets.emplace_back(Street{.width = columns[x].width});
        for (int y = 0; y <= blocks.y; ++y) street.path.push_back(node(x, y));
    }

    // The boulevard runs from junction to junction, so it halves each block on its way.
    const int shortest = std::min(blocks.x, blocks.y);
    const bool has_boulevard = shortest >= 3 && block_size >= 60;
    const bool rising = random.chance(0.5f);
    const int offset = random.below(blocks.x - shortest + 3) - 1;
    const auto column_at = [&](int y) { return offset + (rising ? y : blocks.y - y); };
    Street boulevard{.width = boulevard_width};
    for (int y = 0; has_boulevard && y <= blocks.y; ++y) {
        if (column_at(y) >= 0 && column_at(y) <= blocks.x) boulevard.path.push_back(node(column_at(y), y));
    }
    if (boulevard.path.size() >= 2) plan.streets.push_back(boulevard);

    for (int y = 0; y < blocks.y; ++y) {
        for (int x = 0; x < blocks.x; ++x) {
            const Ring corners = {node(x, y), node(x + 1, y), node(x + 1, y + 1), node(x, y + 1)};
            const double widths[] = {rows[y].width, columns[x + 1].width, rows[y + 1].width, columns[x].width};
            Ring block = corners;
            for (int side = 0; side < 4; ++side)
                block = left_part(block, corners[side], corners[(side + 1) % 4], widths[side] / 2 + setback);
            if (has_boulevard && x == std::min(column_at(y), column_at(y + 1))) {
                const glm::dvec2 a = node(column_at(y), y);
                const glm::dvec2 b = node(column_at(y + 1), y + 1);
                plan.blocks.push_back(left_part(block, a, b, boulevard_width / 2 + setback));
                block = left_part(block, b, a, boulevard_width / 2 + setback);
            }
            plan.blocks.push_back(block);
        }
    }
    std::erase_if(plan.blocks, [](const Ring& block) { return room_in(block) < 3; });
    return plan;
}

}  // namespace scorchcore
