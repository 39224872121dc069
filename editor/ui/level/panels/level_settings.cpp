#include <algorithm>

#include <fmt/core.h>

#include "editor/ui/level/panels/panels.hpp"
#include "editor/ui/widgets/widgets.hpp"
#include "formats/limits.hpp"

namespace scorchcore {
namespace {

constexpr double shortest_side = 10;

/// The corner that was not touched stays, so the other is kept within reach of it.
void draw_bounds(LevelBounds& bounds) {
    section("Bounds");
    if (const auto axis = vector_field("From", &bounds.min.x, 3, {-limits::coordinate, limits::coordinate, 1})) {
        bounds.min[*axis] =
            std::clamp(bounds.min[*axis], bounds.max[*axis] - limits::level_side, bounds.max[*axis] - shortest_side);
    }
    if (const auto axis = vector_field("To", &bounds.max.x, 3, {-limits::coordinate, limits::coordinate, 1})) {
        bounds.max[*axis] =
            std::clamp(bounds.max[*axis], bounds.min[*axis] + shortest_side, bounds.min[*axis] + limits::level_side);
    }
}

void draw_sky(SkySettings& sky, const AssetPaths& paths) {
    section("Sky");
    choice_field("Sky", sky.preset, [&] { return look_names(paths, "skies"); });
    slider_field("Time of day", sky.time, 0, 24, "%.2f h");
    slider_field("Fog", sky.fog, 0, 1);
    slider_field("Clouds", sky.clouds, 0, 1);
}

/// Heights from all over the ground, lowest first.
std::vector<float> sampled_heights(const Terrain& ground) {
    constexpr int steps = 48;
    std::vector<float> heights;
    for (int row = 0; row <= steps; ++row) {
        for (int column = 0; column <= steps; ++column)
            heights.push_back(
                ground.sample(column * (ground.columns() - 1) / steps, row * (ground.rows() - 1) / steps));
    }
    std::ranges::sort(heights);
    return heights;
}

void draw_water(std::optional<double>& water, const Terrain& ground) {
    const std::vector<float> heights = sampled_heights(ground);
    if (bool wet = water.has_value(); check_field("Water", wet)) {
        // It fills the hollows, and stays under a plain.
        const double low_ground = heights[heights.size() / 12];
        water = wet ? std::optional(std::floor(low_ground * 10) / 10 -
                                    (heights[heights.size() / 4] < low_ground + 0.1 ? 1 : 0))
                    : std::nullopt;
    }
    if (!water) return;
    number_field("Its height", *water, {-10000, 10000});
    const auto flooded = std::ranges::lower_bound(heights, *water) - heights.begin();
    note(flooded > 0 ? fmt::format("It covers {}% of the ground.",
                                   std::max<std::ptrdiff_t>(100 * flooded / std::ssize(heights), 1))
                     : "It lies under the ground. Raise it, or dig a lake with the terrain tool, Y.");
}

void draw_ground(std::optional<TerrainSettings>& terrain, const Terrain& ground, const AssetPaths& paths) {
    section("Ground");
    int natural = terrain ? 1 : 0;
    if (segmented("ground", natural, {"Paved and flat", "Terrain"}))
        terrain = natural ? std::optional(TerrainSettings()) : std::nullopt;
    if (!terrain) return note("Terrain can have hills and water. Its tool, Y, generates and sculpts it.");
    choice_field("Palette", terrain->palette, [&] { return look_names(paths, "palettes"); });
    number_field("Lowest", terrain->low, {-10000, terrain->high});
    number_field("Highest", terrain->high, {terrain->low, 10000});
    draw_water(terrain->water, ground);
}

}  // namespace

void draw_level_settings(LevelEditor& editor) {
    LevelSettings settings = editor.document.settings();
    section("Level");
    text_field("Name", settings.name);
    text_field("Description", settings.description);
    check_field("Destruction", settings.destruction);
    tooltip("Buildings, bridges and props can break, in both modes");
    draw_bounds(settings.bounds);
    draw_sky(settings.sky, editor.assets.paths());
    draw_ground(settings.terrain, editor.document.terrain(), editor.assets.paths());
    if (settings != editor.document.settings())
        editor.edit_from_field("change the level", [&] { editor.document.set_settings(settings); });
}

}  // namespace scorchcore
