#include <algorithm>

#include "editor/ui/level/panels.hpp"
#include "editor/ui/shell/widgets.hpp"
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

void draw_ground(std::optional<TerrainSettings>& terrain, const AssetPaths& paths) {
    section("Ground");
    int natural = terrain ? 1 : 0;
    if (segmented("ground", natural, {"Paved and flat", "Terrain"}))
        terrain = natural ? std::optional(TerrainSettings()) : std::nullopt;
    if (!terrain) return note("Terrain can have hills and water. Its tool, Y, generates and sculpts it.");
    choice_field("Palette", terrain->palette, [&] { return look_names(paths, "palettes"); });
    number_field("Lowest", terrain->low, {-10000, terrain->high});
    number_field("Highest", terrain->high, {terrain->low, 10000});
    bool wet = terrain->water.has_value();
    if (check_field("Water", wet))
        terrain->water = wet ? std::optional(std::round(glm::mix(terrain->low, terrain->high, 0.25))) : std::nullopt;
    if (terrain->water) number_field("Its height", *terrain->water, {-10000, 10000});
}

}  // namespace

void draw_level_settings(LevelEditor& editor) {
    LevelSettings settings = editor.document.settings();
    section("Level");
    text_field("Name", settings.name);
    text_field("Description", settings.description);
    draw_bounds(settings.bounds);
    draw_sky(settings.sky, editor.assets.paths());
    draw_ground(settings.terrain, editor.assets.paths());
    if (settings != editor.document.settings())
        editor.edit_from_field("change the level", [&] { editor.document.set_settings(settings); });
}

}  // namespace scorchcore
