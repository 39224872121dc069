#include "editor/playtest/report_map.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <glm/geometric.hpp>

#include "editor/markup/markup.hpp"
#include "game/content/spawn_role.hpp"
#include "game/world/terrain.hpp"
#include "game/world/waters.hpp"

namespace scorchcore {
namespace {

constexpr double map_size = 1000;
constexpr std::size_t most_tags = 40;

/// From the world to the picture, whose longer side is `map_size` and whose y runs south.
struct Sheet {
    Extent area;
    double scale = map_size / std::max(area.max.x - area.min.x, area.max.y - area.min.y);
    glm::dvec2 size = (area.max - area.min) * scale;

    glm::dvec2 at(glm::dvec2 point) const { return glm::dvec2(point.x - area.min.x, area.max.y - point.y) * scale; }

    template <typename Point>
    std::string path(const std::vector<Point>& points) const {
        std::string text;
        for (const Point& point : points)
            text += fmt::format("{}{:.1f} {:.1f}", text.empty() ? "M" : " ", at(point).x, at(point).y);
        return text;
    }

    std::string image(const Image& picture, const std::string& classes) const {
        return fmt::format(R"(<image class="{}" width="{:.1f}" height="{:.1f}" preserveAspectRatio="none" href="{}"/>)",
                           classes, size.x, size.y, data_url(picture));
    }
};

/// Dim, so that the heat stands out: lit from the north-west, paler with height, and blue under water.
Image relief(const Level& level) {
    const Terrain terrain(level);
    const HeatMap cells({level.bounds.min, level.bounds.max}, 1, terrain.is_flat() && level.areas.empty() ? 1 : 400);
    const Waters water(level, level.areas, terrain);
    Image image(cells.size().x, cells.size().y);
    cells.each_cell(cells.area(), [&](glm::ivec2 cell) {
        const glm::vec2 point = cells.center_of(cell);
        const float height = terrain.height_at(point);
        const float share = (height - terrain.lowest()) / std::max(terrain.highest() - terrain.lowest(), 1.0f);
        const float light = std::max(glm::dot(terrain.normal_at(point), glm::vec3(-0.55f, 0.55f, 0.63f)), 0.0f);
        const glm::vec3 color = water.reaches({point, height})
                                    ? glm::vec3(22, 44, 70)
                                    : glm::vec3(50, 56, 54) * (0.45f + 0.7f * light + 0.5f * share);
        const glm::vec<4, std::uint8_t> pixel(color, 255);
        std::copy_n(&pixel.x, 4, image.at(cell.x, image.height - 1 - cell.y));
    });
    return image;
}

std::string draw_level(const Level& level, const Sheet& sheet) {
    std::string svg = sheet.image(relief(level), "ground");
    for (const Street& street : level.streets)
        svg += fmt::format(R"(<path class="street" stroke-width="{:.1f}" d="{}"/>)", street.width * sheet.scale,
                           sheet.path(street.path));
    for (const Building& building : level.buildings) {
        svg += R"(<path class="building" d=")" + sheet.path(building.footprint) + "Z";
        for (const Ring& hole : building.holes) svg += sheet.path(hole) + "Z";
        svg += "\"/>";
    }
    return svg;
}

std::string draw_spawns(const Playtest& test, const Level& level, const Sheet& sheet) {
    std::string svg;
    for (std::size_t index = 0; index < level.spawns.size() && playtest_mode(test.options.mode).marks_spawns; ++index) {
        const Spawn& spawn = level.spawns[index];
        if (role_of(spawn) == SpawnRole::tank) continue;
        const bool is_player = role_of(spawn) == SpawnRole::player;
        svg += fmt::format(R"(<circle class="{}" cx="{:.1f}" cy="{:.1f}" r="{}"><title>{}</title></circle>)",
                           is_player ? "player" : "enemy", sheet.at(spawn.position).x, sheet.at(spawn.position).y,
                           is_player ? 9 : 6, escaped(spawn_label(level, index)));
    }
    return svg;
}

std::string draw_remarks(const Playtest& test, const Sheet& sheet) {
    std::string svg;
    for (const PlaytestFinding& finding : test.findings) {
        for (const glm::vec3 other : finding.links)
            svg += fmt::format(R"(<path class="link" d="{}"/>)", sheet.path(std::vector{finding.position, other}));
    }
    for (const PlaytestFinding& finding : test.findings) {
        const glm::dvec2 at = sheet.at(finding.position);
        svg += fmt::format(R"(<g class="{}"><title>{}</title><circle cx="{:.1f}" cy="{:.1f}" r="13"/>)",
                           finding.is_fault ? "remark fault" : "remark", escaped(finding.text), at.x, at.y);
        if (test.findings.size() <= most_tags) {
            svg += fmt::format(R"(<text x="{:.1f}" y="{:.1f}">{}</text>)",
                               std::clamp(at.x, 70.0, std::max(sheet.size.x - 70, 70.0)), at.y + (at.y < 50 ? 36 : -21),
                               escaped(finding.tag));
        }
        svg += "</g>";
    }
    return svg;
}

}  // namespace

std::string report_map(const Playtest& test, const Level& level) {
    const Sheet sheet{{level.bounds.min, level.bounds.max}};
    std::string svg =
        fmt::format(R"(<svg viewBox="0 0 {:.1f} {:.1f}" role="img" aria-label="The level from above, north up">)",
                    sheet.size.x, sheet.size.y);
    svg += draw_level(level, sheet);
    for (std::size_t index = 0; index < test.layers.size(); ++index)
        svg += sheet.image(paint(test.layers[index]), fmt::format("choice layer-{}", index));
    svg += draw_spawns(test, level, sheet) + draw_remarks(test, sheet);
    for (std::size_t index = 0; index < test.runs.size() && !test.runs[index].track.empty(); ++index) {
        svg += fmt::format(R"(<path class="choice track run-{}" pathLength="1" d="{}"/>)", index,
                           sheet.path(test.runs[index].track));
    }
    return svg + "</svg>";
}

}  // namespace scorchcore
