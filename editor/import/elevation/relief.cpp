#include "editor/import/elevation/relief.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <glm/geometric.hpp>

#include "formats/error.hpp"
#include "formats/limits.hpp"

namespace scorchcore {
namespace {

/// Points a side that are projected exactly; between them the projection is as good as straight.
constexpr int lattice_side = 65;
/// The sine of the most that a grid may be turned from north and still be used as it is. UTM's turns up to 3 degrees.
constexpr double most_turn = 0.06;

/// A picture says nothing of its scale. These make one playable.
constexpr double picture_cell = 2;
constexpr double smallest_picture = 400;
constexpr double picture_relief_share = 0.125;

/// The file's cells under a lattice over the site, row by row from the north.
std::vector<glm::dvec2> cells_under(const ElevationFile& file, const MapSite& site, const ImportRequest& request) {
    const HeightField lattice(glm::ivec2{lattice_side});
    std::vector<glm::dvec2> points;
    points.reserve(lattice.values.size());
    for (int i = 0; i < lattice_side * lattice_side; ++i)
        points.push_back(lattice.position(site.bounds, i % lattice_side, i / lattice_side));
    gis::Transform(gis::metres_around(site.origin), file.crs(), request.elevation).apply(points);
    for (glm::dvec2& point : points) point = std::isfinite(point.x) ? file.cell_at(point) : glm::dvec2(-1e9);
    return points;
}

HeightField resample(ElevationFile& file, const std::vector<glm::dvec2>& lattice, glm::ivec2 samples,
                     Progress& progress) {
    const CellWindow window = file.window_round(lattice, 3);
    const HeightField source = file.read(window, std::min(std::max(samples.x, samples.y) * 2, 4096), progress);
    const glm::dvec2 thinning = glm::dvec2(source.size) / glm::dvec2(window.size());
    HeightField field(samples);
    for (int row = 0; row < samples.y; ++row) {
        progress.report(1);
        for (int column = 0; column < samples.x; ++column) {
            const glm::dvec2 place = glm::dvec2(column, row) / glm::dvec2(samples - 1) * (lattice_side - 1.0);
            const glm::ivec2 corner = glm::min(glm::ivec2(place), lattice_side - 2);
            const glm::dvec2 share = place - glm::dvec2(corner);
            const glm::dvec2* north = &lattice[corner.y * lattice_side + corner.x];
            const glm::dvec2* south = north + lattice_side;
            const glm::dvec2 cell =
                glm::mix(glm::mix(north[0], north[1], share.x), glm::mix(south[0], south[1], share.x), share.y);
            field.at(column, row) = source.smooth_at((cell - glm::dvec2(window.first)) * thinning - 0.5);
        }
    }
    return field;
}

/// Turns a picture's values into metres, and returns the heights of black and white if it has such.
std::optional<glm::dvec2> scale_picture(HeightField& field, std::optional<double> white, double side,
                                        const ImportRequest& request) {
    const auto [darkest, brightest] = field.range();
    // Terrain programs write floats from 0 to 1.
    if (!white && darkest > -1e-3 && brightest < 1 + 1e-3 && darkest < brightest) white = 1;
    if (!white && !request.black_and_white) return std::nullopt;
    const double span = brightest > darkest ? double{brightest} - darkest : 1.0;
    const double black = white ? 0 : darkest;
    const double steps = white.value_or(span);
    const double top = std::clamp(side * picture_relief_share * steps / span, 1.0, limits::level_side / 2);
    const glm::dvec2 ends = request.black_and_white.value_or(glm::dvec2(0, std::round(top)));
    for (float& value : field.values) value = static_cast<float>(glm::mix(ends.x, ends.y, (value - black) / steps));
    return ends;
}

CellWindow cropped_cells(const ElevationFile& file, const ImportRequest& request) {
    const auto crop = crop_of(request);
    if (!crop) return {{0, 0}, file.size()};
    if (!file.crs())
        throw Error(request.elevation, "a picture has no longitude or latitude to --crop by: use --window");
    Ring corners{crop->min, {crop->max.x, crop->min.y}, crop->max, {crop->min.x, crop->max.y}};
    gis::Transform(gis::degrees_crs(), file.crs(), request.elevation).apply(corners);
    std::erase_if(corners, [](glm::dvec2 corner) { return !std::isfinite(corner.x); });
    for (glm::dvec2& corner : corners) corner = file.cell_at(corner);
    const CellWindow window = file.window_round(corners, 0);
    if (window.size().x < 2 || window.size().y < 2)
        throw Error(request.elevation, "it has no ground inside the crop, which is WEST,SOUTH,EAST,NORTH");
    return window;
}

/// `backwards` tells, for each axis, whether the cells count against east or north.
CellWindow part_of(const CellWindow& whole, Extent shares, glm::bvec2 backwards) {
    shares = {glm::mix(shares.min, 1.0 - shares.max, backwards), glm::mix(shares.max, 1.0 - shares.min, backwards)};
    const Extent part = part_of(Extent{whole.first, whole.end}, shares);
    const glm::ivec2 first = glm::min(glm::ivec2(glm::round(part.min)), whole.end - 2);
    return {first, glm::max(glm::ivec2(glm::round(part.max)), first + 2)};
}

void turn_north_up(HeightField& field, glm::bvec2 backwards) {
    if (!backwards.y) std::ranges::reverse(field.values);
    if (backwards.x == !backwards.y) return;
    for (int row = 0; row < field.size.y; ++row) std::reverse(&field.at(0, row), &field.at(0, row) + field.size.x);
}

/// How a file's grid lies on the ground, in the middle of a window.
struct GridOnGround {
    glm::dvec2 origin;  ///< degrees
    glm::dvec2 across;  ///< metres east and north from one column to the next
    glm::dvec2 down;
};

GridOnGround measure(const ElevationFile& file, const CellWindow& window, const ImportRequest& request) {
    const glm::dvec2 middle = glm::dvec2(window.first + window.end) / 2.0;
    const glm::dvec2 origin =
        gis::Transform(file.crs(), gis::degrees_crs(), request.elevation)(file.position_of(middle));
    const auto refuse = [&] {
        throw Error(request.elevation,
                    "its coordinates do not fit its coordinate system: name the right one with --elevation-crs");
    };
    if (!(std::abs(origin.y) <= 90)) refuse();
    const gis::Transform to_metres(file.crs(), gis::metres_around(origin), request.elevation);
    const auto step = [&](glm::dvec2 way) {
        return to_metres(file.position_of(middle + way / 2.0)) - to_metres(file.position_of(middle - way / 2.0));
    };
    const GridOnGround grid{origin, step({1, 0}), step({0, 1})};
    if (!std::isnormal(glm::length(grid.across) * glm::length(grid.down))) refuse();
    return grid;
}

}  // namespace

Relief whole_relief(ElevationFile& file, const ImportRequest& request, int largest, Progress& progress) {
    const CellWindow whole = cropped_cells(file, request);
    if (!file.crs()) {
        const double longest = std::max(whole.size().x, whole.size().y) - 1;
        const double cell =
            request.cell.value_or(std::clamp(longest * picture_cell, smallest_picture, limits::level_side) / longest);
        const CellWindow window = part_of(whole, request.window, {false, true});
        Relief relief{file.read(window, largest, progress), glm::dvec2(window.size() - 1) * cell};
        if (!file.is_rgb_tile() || request.black_and_white)
            relief.ends = scale_picture(relief.heights, file.white(), longest * cell, request);
        if (file.is_rgb_tile() && !request.cell) {
            // Its heights are true, so it is the width that gives way to keep the slopes playable.
            const auto [lowest, highest] = relief.heights.range();
            const double side = std::min((highest - lowest) / picture_relief_share, limits::level_side);
            relief.size *= std::max(side / (longest * cell), 1.0);
        }
        return relief;
    }
    GridOnGround grid = measure(file, whole, request);
    if (std::abs(glm::normalize(grid.across).y) < most_turn && std::abs(glm::normalize(grid.down).x) < most_turn) {
        const glm::bvec2 backwards(grid.across.x < 0, grid.down.y < 0);
        const CellWindow window = part_of(whole, request.window, backwards);
        grid = measure(file, window, request);
        Relief relief{file.read(window, largest, progress),
                      glm::dvec2(window.size() - 1) * glm::dvec2(glm::length(grid.across), glm::length(grid.down))};
        turn_north_up(relief.heights, backwards);
        return relief;
    }
    const glm::dvec2 half =
        (glm::abs(grid.across) * (whole.size().x - 1.0) + glm::abs(grid.down) * (whole.size().y - 1.0)) / 2.0;
    const MapSite site{grid.origin, part_of(Extent{-half, half}, request.window)};
    const glm::dvec2 size = site.bounds.max - site.bounds.min;
    const glm::dvec2 cells = glm::round(size / std::min(glm::length(grid.across), glm::length(grid.down)));
    const glm::ivec2 samples = glm::clamp(cells + 1.0, 2.0, std::min(largest, 4097) * 1.0);
    return {resample(file, cells_under(file, site, request), samples, progress), size};
}

HeightField relief_under(ElevationFile& file, const MapSite& site, glm::ivec2 samples, const ImportRequest& request,
                         ImportSummary& summary, Progress& progress) {
    if (!file.crs()) {
        summary.warnings.emplace_back(
            "the elevation is a picture with no place on Earth, so it is stretched under the map");
        std::vector<glm::dvec2> lattice;
        lattice.reserve(std::size_t{lattice_side} * lattice_side);
        for (int i = 0; i < lattice_side * lattice_side; ++i) {
            const glm::ivec2 point(i % lattice_side, i / lattice_side);
            lattice.push_back(glm::dvec2(point) / (lattice_side - 1.0) * glm::dvec2(file.size() - 1) + 0.5);
        }
        HeightField field = resample(file, lattice, samples, progress);
        scale_picture(field, file.white(), (site.bounds.max.x - site.bounds.min.x) / 2, request);
        return field;
    }
    const std::vector<glm::dvec2> lattice = cells_under(file, site, request);
    const auto covered = std::ranges::count_if(lattice, [&](glm::dvec2 cell) {
        return holds({{0, 0}, file.size()}, cell);
    });
    if (covered == 0) {
        const glm::dvec2 middle = measure(file, {{0, 0}, file.size()}, request).origin;
        throw Error(
            request.elevation,
            fmt::format("it does not cover the map: it lies round latitude {:.2f}, longitude {:.2f}, and the "
                        "map round {:.2f}, {:.2f}. If its coordinate system is not stated, give --elevation-crs",
                        middle.y, longitude_near(middle.x, 0), site.origin.y, longitude_near(site.origin.x, 0)));
    }
    if (covered < std::ssize(lattice)) {
        summary.warnings.push_back(
            fmt::format("the elevation covers only {}% of the map; beyond it, its edge is carried on",
                        covered * 100 / std::ssize(lattice)));
    }
    return resample(file, lattice, samples, progress);
}

}  // namespace scorchcore
