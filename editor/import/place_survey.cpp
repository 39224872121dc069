// The picture on which the import dialog's crop is drawn.

#include <algorithm>

#include <glm/geometric.hpp>

#include "editor/import/elevation/relief.hpp"
#include "editor/import/place_import.hpp"
#include "editor/import/town/town_ground.hpp"

namespace scorchcore {
namespace {

constexpr int picture_side = 900;

using Color = glm::vec3;

void put(Image& picture, glm::ivec2 pixel, Color color) {
    if (pixel.x < 0 || pixel.y < 0 || pixel.x >= picture.width || pixel.y >= picture.height) return;
    std::uint8_t* bytes = picture.at(pixel.x, pixel.y);
    for (int channel = 0; channel < 3; ++channel)
        bytes[channel] = static_cast<std::uint8_t>(std::clamp(color[channel], 0.0f, 1.0f) * 255);
    bytes[3] = 255;
}

void stroke(Image& picture, const Ring& line, Color color) {
    for (std::size_t i = 1; i < line.size(); ++i) {
        const int steps = 1 + static_cast<int>(std::min(glm::distance(line[i - 1], line[i]), picture_side * 4.0));
        for (int step = 0; step <= steps; ++step)
            put(picture, glm::clamp(glm::mix(line[i - 1], line[i], 1.0 * step / steps), -2.0, picture_side * 2.0),
                color);
    }
}

void fill(Image& picture, const Polygon& polygon, Color color) {
    if (polygon.outline.empty()) return;
    const Extent extent = extent_of(polygon.outline);
    const auto within = [](double pixel, int size) {
        return static_cast<int>(std::clamp(pixel + 0.5, 0.0, 1.0 * size));
    };
    for (int y = within(extent.min.y, picture.height); y < within(extent.max.y, picture.height); ++y) {
        std::vector<double> crossings;
        const auto cross = [&, line = y + 0.5](const Ring& ring) {
            for (std::size_t i = 0; i < ring.size(); ++i) {
                const glm::dvec2 a = ring[i];
                const glm::dvec2 b = ring[(i + 1) % ring.size()];
                if ((a.y < line) != (b.y < line)) crossings.push_back(glm::mix(a.x, b.x, (line - a.y) / (b.y - a.y)));
            }
        };
        cross(polygon.outline);
        std::ranges::for_each(polygon.holes, cross);
        std::ranges::sort(crossings);
        for (std::size_t i = 1; i < crossings.size(); i += 2) {
            for (int x = within(crossings[i - 1], picture.width); x < within(crossings[i], picture.width); ++x)
                put(picture, {x, y}, color);
        }
    }
}

PlaceSurvey survey_map(const ImportRequest& request, gis::Session& gdal, Progress& progress) {
    ImportSummary unused;
    SourceMap map = read_map(request, gdal, unused, progress);
    const Extent area = whole_area(map, request, unused);
    PlaceSurvey survey{.size = (area.max - area.min) * metres_per_degree(middle_of(area).y)};
    const glm::dvec2 pixels = glm::ceil(survey.size / std::max(survey.size.x, survey.size.y) * double{picture_side});
    survey.picture = Image(static_cast<int>(pixels.x), static_cast<int>(pixels.y));
    fill(survey.picture, {{{0, 0}, {pixels.x, 0}, pixels, {0, pixels.y}}}, {0.13f, 0.14f, 0.17f});

    constexpr std::pair<FeatureKind, Color> coats[] = {
        {FeatureKind::green, {0.18f, 0.3f, 0.2f}},     {FeatureKind::water, {0.2f, 0.36f, 0.52f}},
        {FeatureKind::waterway, {0.2f, 0.36f, 0.52f}}, {FeatureKind::coast, {0.3f, 0.55f, 0.8f}},
        {FeatureKind::street, {0.5f, 0.52f, 0.56f}},   {FeatureKind::building, {0.86f, 0.74f, 0.58f}}};
    for (const auto& [kind, color] : coats) {
        for (MapFeature& feature : map.features) {
            if (feature.kind != kind) continue;
            progress.report(1);
            const auto share_of = [&](glm::dvec2 degrees) { return (degrees - area.min) / (area.max - area.min); };
            if (kind == FeatureKind::building) survey.buildings.push_back(share_of(middle_of(feature.extent())));
            feature.for_each_ring([&](Ring& ring) {
                for (glm::dvec2& point : ring) point = glm::dvec2(share_of(point).x, 1 - share_of(point).y) * pixels;
            });
            for (const Polygon& polygon : feature.polygons) fill(survey.picture, polygon, color);
            for (const Ring& line : feature.lines) stroke(survey.picture, line, color);
            // In a large town a house is smaller than a pixel.
            if (kind == FeatureKind::building && holds({{0, 0}, {1, 1}}, survey.buildings.back()))
                put(survey.picture, middle_of(feature.extent()), color);
        }
    }
    return survey;
}

PlaceSurvey survey_elevation(ImportRequest request, gis::Session& gdal, Progress& progress) {
    ImportSummary unused;
    request.window = ImportRequest().window;
    ElevationFile file(request, nullptr, gdal, unused);
    const Relief relief = whole_relief(file, request, picture_side, progress);
    const HeightField& heights = relief.heights;
    const auto [lowest, highest] = heights.range();
    const bool sea = file.crs() && has_sea(heights);
    const auto spacing = static_cast<float>(relief.size.x / heights.size.x);
    PlaceSurvey survey{Image(heights.size.x, heights.size.y), relief.size};
    for (int row = 0; row < heights.size.y; ++row) {
        for (int column = 0; column < heights.size.x; ++column) {
            const float height = heights.at(column, row);
            const float towards_sun = (height - heights.at(std::max(column - 1, 0), std::max(row - 1, 0))) / spacing;
            const Color land = glm::mix(Color(0.3f, 0.45f, 0.28f), Color(0.85f, 0.78f, 0.66f),
                                        (height - lowest) / (highest - lowest + 0.01f));
            put(survey.picture, {column, row},
                sea && height <= 0 ? Color(0.2f, 0.36f, 0.52f)
                                   : land * (0.9f + std::clamp(towards_sun * 0.6f, -0.5f, 0.3f)));
        }
    }
    return survey;
}

}  // namespace

PlaceSurvey survey_place(const ImportRequest& request, Progress& progress) {
    gis::Session gdal;
    progress.begin_stage(request.map.empty() ? "Reading the elevation" : "Reading the map");
    return request.map.empty() ? survey_elevation(request, gdal, progress) : survey_map(request, gdal, progress);
}

}  // namespace scorchcore
