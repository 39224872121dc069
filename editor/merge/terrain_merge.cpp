#include "editor/merge/terrain_merge.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include <fmt/core.h>
#include <glm/common.hpp>

namespace scorchcore {
namespace {

/// Conflicting samples in touching tiles of this side are one patch.
constexpr int patch_tile = 8;

double metres_of(const Level& level, std::uint16_t sample) {
    const double height = level.terrain->low + (level.terrain->high - level.terrain->low) * sample / 65535;
    return std::round(height * 1000) / 1000;
}

bool has_same_samples(const Level& a, const Level& b) {
    return a.heights.width == b.heights.width && a.heights.height == b.heights.height &&
           glm::dvec2(a.bounds.min) == glm::dvec2(b.bounds.min) && glm::dvec2(a.bounds.max) == glm::dvec2(b.bounds.max);
}

/// The base's heights at the sides' samples, and empty if they cannot be told.
Heightmap common_heights(const MergeSides& sides) {
    const Level& ours = sides.ours;
    if (!sides.base || ours.heights.empty() || !has_same_samples(ours, sides.theirs)) return {};
    if (!sides.base->heights.empty()) return has_same_samples(ours, *sides.base) ? sides.base->heights : Heightmap();
    // Both have begun to sculpt flat ground.
    const TerrainSettings& range = *ours.terrain;
    if (range.low != sides.theirs.terrain->low || range.high != sides.theirs.terrain->high || range.low == range.high)
        return {};
    const double flat = sides.base->terrain ? sides.base->terrain->low : 0;
    const double share = std::clamp((flat - range.low) / (range.high - range.low), 0.0, 1.0);
    return {ours.heights.width, ours.heights.height, static_cast<std::uint16_t>(std::lround(share * 65535))};
}

Json summary_of(const Level& level) {
    if (level.heights.empty()) return "flat";
    return fmt::format("{} by {} samples over {:g} by {:g} m", level.heights.width, level.heights.height,
                       level.bounds.max.x - level.bounds.min.x, level.bounds.max.y - level.bounds.min.y);
}

bool add_conflict(MergedLevel& merged, Conflict conflict, const TakesTheirs& takes_theirs) {
    merged.conflicts.push_back(std::move(conflict));
    return takes_theirs && takes_theirs(merged.conflicts.size() - 1);
}

void take_whole_terrain(const MergeSides& sides, MergedLevel& merged, const TakesTheirs& takes_theirs) {
    const Conflict conflict{.field = "terrain.heightmap",
                            .base = sides.base ? summary_of(*sides.base) : Json(),
                            .ours = summary_of(sides.ours),
                            .theirs = summary_of(sides.theirs),
                            .area = Extent{sides.ours.bounds.min, sides.ours.bounds.max}};
    const Level& taken = add_conflict(merged, conflict, takes_theirs) ? sides.theirs : sides.ours;
    Level& level = merged.level;
    level.heights = taken.heights;
    if (!level.terrain || !taken.terrain) level.terrain = taken.terrain;
    if (!taken.terrain) return;
    // Samples mean nothing without the range and the bounds that they were made for.
    level.terrain->low = taken.terrain->low;
    level.terrain->high = taken.terrain->high;
    level.bounds.min = {glm::dvec2(taken.bounds.min), level.bounds.min.z};
    level.bounds.max = {glm::dvec2(taken.bounds.max), level.bounds.max.z};
}

using SamplesByTile = std::map<std::pair<int, int>, std::vector<glm::ivec2>>;

/// Takes the first tile out, with all that it is joined to.
std::vector<glm::ivec2> take_patch(SamplesByTile& tiles) {
    std::vector<glm::ivec2> samples;
    for (std::vector waiting{tiles.begin()->first}; !waiting.empty();) {
        const auto tile = tiles.extract(waiting.back());
        waiting.pop_back();
        if (tile.empty()) continue;
        samples.insert(samples.end(), tile.mapped().begin(), tile.mapped().end());
        for (int around = 0; around < 9; ++around)
            waiting.emplace_back(tile.key().first + around / 3 - 1, tile.key().second + around % 3 - 1);
    }
    return samples;
}

/// It is named by the sample at which the sides differ most.
Conflict patch_conflict(const MergeSides& sides, const Heightmap& base, const std::vector<glm::ivec2>& samples) {
    const Level& ours = sides.ours;
    const auto place_of = [&](glm::ivec2 sample) {
        const glm::dvec2 share(sample.x / (ours.heights.width - 1.0), 1 - sample.y / (ours.heights.height - 1.0));
        return glm::mix(glm::dvec2(ours.bounds.min), glm::dvec2(ours.bounds.max), share);
    };
    std::vector<glm::dvec2> places;
    places.reserve(samples.size());
    for (const glm::ivec2 sample : samples) places.push_back(place_of(sample));
    const glm::ivec2 worst = std::ranges::max(samples, {}, [&](glm::ivec2 at) {
        return std::abs(ours.heights.at(at.x, at.y) - sides.theirs.heights.at(at.x, at.y));
    });
    return {.field = fmt::format("terrain at {:.0f}, {:.0f}", place_of(worst).x, place_of(worst).y),
            .base = base.empty() ? Json() : Json(metres_of(ours, base.at(worst.x, worst.y))),
            .ours = metres_of(ours, ours.heights.at(worst.x, worst.y)),
            .theirs = metres_of(sides.theirs, sides.theirs.heights.at(worst.x, worst.y)),
            .area = extent_of(places)};
}

void merge_samples(const MergeSides& sides, const Heightmap& base, MergedLevel& merged,
                   const TakesTheirs& takes_theirs) {
    Heightmap& heights = merged.level.heights = sides.ours.heights;
    SamplesByTile conflicting;
    for (int row = 0; row < heights.height; ++row) {
        for (int column = 0; column < heights.width; ++column) {
            std::uint16_t& ours = heights.at(column, row);
            const std::uint16_t theirs = sides.theirs.heights.at(column, row);
            if (!base.empty() && ours == base.at(column, row)) ours = theirs;
            if (ours != theirs && (base.empty() || theirs != base.at(column, row)))
                conflicting[{row / patch_tile, column / patch_tile}].emplace_back(column, row);
        }
    }
    while (!conflicting.empty()) {
        const std::vector<glm::ivec2> patch = take_patch(conflicting);
        if (!add_conflict(merged, patch_conflict(sides, base, patch), takes_theirs)) continue;
        for (const glm::ivec2 at : patch) heights.at(at.x, at.y) = sides.theirs.heights.at(at.x, at.y);
    }
}

}  // namespace

void merge_terrain(const MergeSides& sides, MergedLevel& merged, const TakesTheirs& takes_theirs) {
    Level& level = merged.level;
    const auto is_unchanged = [&](const Level& side) { return sides.base && side.heights == sides.base->heights; };
    if (sides.ours.heights == sides.theirs.heights || is_unchanged(sides.theirs)) {
        level.heights = sides.ours.heights;
    } else if (is_unchanged(sides.ours)) {
        level.heights = sides.theirs.heights;
    } else if (const Heightmap base = common_heights(sides);
               !base.empty() || (!sides.base && has_same_samples(sides.ours, sides.theirs))) {
        merge_samples(sides, base, merged, takes_theirs);
    } else {
        take_whole_terrain(sides, merged, takes_theirs);
    }

    if (!level.terrain) level.heights = {};
    if (level.heights.empty()) return;
    // A save gives the file its name; until then it keeps that of the side that has changed it.
    const auto name_in = [](const Level& side) { return side.terrain ? side.terrain->heightmap : ""; };
    level.terrain->heightmap =
        name_in(sides.base && name_in(sides.ours) == name_in(*sides.base) ? sides.theirs : sides.ours);
}

}  // namespace scorchcore
