#include "tests/editor/import/places.hpp"

#include <algorithm>
#include <sstream>

#include <fmt/core.h>
#include <gdal_utils.h>
#include <glm/trigonometric.hpp>

#include "editor/import/maps/gdal_access.hpp"
#include "formats/error.hpp"

namespace scorchcore::test {
namespace {

std::string tag_elements(const std::string& tags) {
    std::string text;
    std::istringstream list(tags);
    for (std::string tag; std::getline(list, tag, '|');)
        text += fmt::format(R"(<tag k="{}" v="{}"/>)", tag.substr(0, tag.find('=')), tag.substr(tag.find('=') + 1));
    return text;
}

}  // namespace

glm::dvec2 degrees_at(glm::dvec2 origin, glm::dvec2 metres) {
    constexpr double radius = 6378137;
    constexpr double eccentricity_squared = 0.00669438;
    const double latitude = glm::radians(origin.y);
    const double shrink = 1 - eccentricity_squared * std::pow(std::sin(latitude), 2);
    const glm::dvec2 radii(radius / std::sqrt(shrink) * std::cos(latitude),
                           radius * (1 - eccentricity_squared) / std::pow(shrink, 1.5));
    const glm::dvec2 degrees = origin + glm::degrees(metres / radii);
    return {std::remainder(degrees.x, 360), degrees.y};
}

Ring box(double west, double south, double east, double north) {
    return {{west, south}, {east, south}, {east, north}, {west, north}};
}

int OsmText::node(glm::dvec2 point, const std::string& tags) {
    const glm::dvec2 at = degrees_at(origin_, point);
    nodes_ += fmt::format("<node id=\"{}\" lon=\"{:.7f}\" lat=\"{:.7f}\">{}</node>\n", ++node_count_, at.x, at.y,
                          tag_elements(tags));
    return node_count_;
}

int OsmText::way(const Ring& points, const std::string& tags, bool closed) {
    const int first = node_count_ + 1;
    ways_ += fmt::format("<way id=\"{}\">", ++way_count_);
    for (const glm::dvec2 point : points) ways_ += fmt::format("<nd ref=\"{}\"/>", node(point, ""));
    if (closed) ways_ += fmt::format("<nd ref=\"{}\"/>", first);
    ways_ += tag_elements(tags) + "</way>\n";
    return way_count_;
}

void OsmText::multipolygon(const std::vector<int>& outer, const std::vector<int>& inner, const std::string& tags) {
    relations_ += fmt::format("<relation id=\"{}\">", ++relation_count_);
    for (const int way : outer) relations_ += fmt::format(R"(<member type="way" ref="{}" role="outer"/>)", way);
    for (const int way : inner) relations_ += fmt::format(R"(<member type="way" ref="{}" role="inner"/>)", way);
    relations_ += tag_elements("type=multipolygon|" + tags) + "</relation>\n";
}

std::string OsmText::text() const {
    return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<osm version=\"0.6\">\n" + nodes_ + ways_ + relations_ +
           "</osm>\n";
}

std::string geojson(const std::vector<Footprint>& footprints, glm::dvec2 origin) {
    std::string features;
    for (const Footprint& footprint : footprints) {
        Json::Array ring;
        for (const glm::dvec2 point : footprint.outline) ring.emplace_back(degrees_at(origin, point));
        ring.emplace_back(degrees_at(origin, footprint.outline.front()));
        features += fmt::format(
            R"({}{{"type": "Feature", "properties": {}, "geometry": {{"type": "Polygon", "coordinates": [{}]}}}})",
            features.empty() ? "" : ",\n", footprint.properties, json_line(ring));
    }
    return "{\"type\": \"FeatureCollection\", \"features\": [\n" + features + "]}\n";
}

std::filesystem::path translate(const std::filesystem::path& from, const std::filesystem::path& to,
                                std::vector<std::string> arguments) {
    gis::Session gdal;
    const gis::Dataset source = gis::open(from.string(), GDAL_OF_VECTOR);
    std::vector<char*> list(arguments.size() + 1);
    std::ranges::transform(arguments, list.begin(), [](std::string& word) { return word.data(); });
    GDALVectorTranslateOptions* options = GDALVectorTranslateOptionsNew(list.data(), nullptr);
    GDALDatasetH handle = source.get();
    const gis::Dataset result(GDALVectorTranslate(to.string().c_str(), nullptr, 1, &handle, options, nullptr));
    GDALVectorTranslateOptionsFree(options);
    if (!result) throw std::runtime_error(gdal.take_failure());
    return to;
}

std::filesystem::path write_geotiff(const std::filesystem::path& file, const Raster& raster) {
    gis::Session gdal;
    const gis::Dataset dataset(GDALCreate(GDALGetDriverByName("GTiff"), file.string().c_str(), raster.size.x,
                                          raster.size.y, 1, GDT_Float32, nullptr));
    std::array<double, 6> transform = raster.transform;
    GDALSetGeoTransform(dataset.get(), transform.data());
    if (raster.epsg != 0)
        GDALSetSpatialRef(dataset.get(), gis::choose_crs(std::to_string(raster.epsg), nullptr, {}).get());
    GDALRasterBandH band = GDALGetRasterBand(dataset.get(), 1);
    if (raster.no_data) GDALSetRasterNoDataValue(band, *raster.no_data);
    if (!raster.unit.empty()) GDALSetRasterUnitType(band, raster.unit.c_str());
    std::vector<double> values(static_cast<std::size_t>(raster.size.x) * raster.size.y);
    for (int i = 0; i < std::ssize(values); ++i) values[i] = raster.height(i % raster.size.x, i / raster.size.x);
    if (GDALRasterIO(band, GF_Write, 0, 0, raster.size.x, raster.size.y, values.data(), raster.size.x, raster.size.y,
                     GDT_Float64, 0, 0) != CE_None)
        throw std::runtime_error(gdal.take_failure());
    return file;
}

ImportedPlace import(const ImportRequest& request) {
    Progress progress;
    return import_place(request, progress);
}

OsmText town() {
    OsmText map;
    map.area(box(-300, -300, -290, -290), "building=yes|name=south-west");
    map.area(box(290, 290, 300, 300), "building=yes|name=north-east");
    return map;
}

ImportedPlace import_town(const OsmText& map, const std::function<double(glm::dvec2)>& ground) {
    const TempFolder folder;
    ImportRequest request{.map = folder.write("map.osm", map.text()), .props = false};
    if (!ground) return import(request);
    const glm::dvec2 corner = degrees_at(helsinki, {-505, 505});
    const glm::dvec2 cell = degrees_at(helsinki, {10, -10}) - helsinki;
    const auto height = [&](int column, int row) { return ground({column * 10 - 500, 500 - row * 10}); };
    request.elevation =
        write_geotiff(folder / "ground.tif",
                      {.size = {101, 101}, .transform = {corner.x, cell.x, 0, corner.y, 0, cell.y}, .height = height});
    return import(request);
}

const Building& named(const Level& level, const std::string& name) {
    const auto found =
        std::ranges::find(level.buildings, name, [](const Building& building) { return building.info.name; });
    if (found == level.buildings.end()) throw std::runtime_error("no building is named " + name);
    return *found;
}

glm::dvec2 size_of(const Building& building) {
    return extent_of(building.footprint).max - extent_of(building.footprint).min;
}

glm::dvec2 middle_of(const Building& building) {
    return extent_of(building.footprint).min + size_of(building) / 2.0;
}

}  // namespace scorchcore::test
