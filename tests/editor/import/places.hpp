#pragma once

// Small maps and elevation files, made where the test needs them.

#include <array>
#include <functional>

#include "editor/import/place_import.hpp"
#include "tests/support/files.hpp"

namespace scorchcore::test {

inline constexpr glm::dvec2 helsinki(24.94, 60.17);

/// Longitude and latitude of a point so many metres east and north of `origin`, by the ellipsoid's own radii.
glm::dvec2 degrees_at(glm::dvec2 origin, glm::dvec2 metres);
Ring box(double west, double south, double east, double north);

/// Shapes are in metres from an origin. Tags are written "building=yes|height=12".
class OsmText {
public:
    explicit OsmText(glm::dvec2 origin = helsinki) : origin_(origin) {}

    /// Ways are numbered from 1.
    int area(const Ring& ring, const std::string& tags) { return way(ring, tags, true); }
    int line(const Ring& points, const std::string& tags) { return way(points, tags, false); }
    int node(glm::dvec2 point, const std::string& tags);
    void multipolygon(const std::vector<int>& outer, const std::vector<int>& inner, const std::string& tags);
    std::string text() const;

private:
    int way(const Ring& points, const std::string& tags, bool closed);

    glm::dvec2 origin_;
    std::string nodes_;
    std::string ways_;
    std::string relations_;
    int node_count_ = 0;
    int way_count_ = 0;
    int relation_count_ = 0;
};

struct Footprint {
    Ring outline;  ///< metres
    std::string properties = "{}";
};
std::string geojson(const std::vector<Footprint>& footprints, glm::dvec2 origin = helsinki);

/// As ogr2ogr with these arguments.
std::filesystem::path translate(const std::filesystem::path& from, const std::filesystem::path& to,
                                std::vector<std::string> arguments);

struct Raster {
    glm::ivec2 size{41, 31};
    std::array<double, 6> transform{};
    int epsg = 4326;
    std::string unit;
    std::optional<double> no_data;
    std::function<double(int column, int row)> height;
};
std::filesystem::path write_geotiff(const std::filesystem::path& file, const Raster& raster);

ImportedPlace import(const ImportRequest& request);
/// With houses in two corners, so that the level's middle is the map's origin.
OsmText town();
/// `ground(east, north)` gives the elevation file's heights.
ImportedPlace import_town(const OsmText& map, const std::function<double(glm::dvec2)>& ground = {});
/// The first with that name; throws if there is none.
const Building& named(const Level& level, const std::string& name);
glm::dvec2 size_of(const Building& building);
glm::dvec2 middle_of(const Building& building);

}  // namespace scorchcore::test
