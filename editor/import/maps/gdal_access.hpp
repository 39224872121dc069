#pragma once

// The one way into GDAL: the drivers named here, on local files, with no path to the network.

#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <gdal.h>
#include <glm/vec2.hpp>
#include <ogr_srs_api.h>

namespace scorchcore::gis {

template <auto release>
struct Release {
    void operator()(void* handle) const { release(handle); }
};
using Dataset = std::unique_ptr<void, Release<GDALClose>>;
using Crs = std::unique_ptr<void, Release<OSRRelease>>;

/// Make one on each thread before it calls GDAL. While it lives, GDAL's messages are kept instead of printed.
class Session {
public:
    Session();
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;
    ~Session();

    /// The first failure since the last call; empty if there was none.
    std::string take_failure();

private:
    std::string failure_;
};

/// GDAL's name for a file on this machine's disks. For a zip, that of the first entry with one of the suffixes.
std::string local_name(const std::filesystem::path& file, std::span<const char* const> suffixes);
/// The file beside `name` that has this suffix in place of its own, in either letter case; empty if there is none.
std::string companion_of(const std::string& name, std::string_view suffix);
/// Enough to hold a byte-order mark.
std::string first_bytes(const std::string& name);
/// Null if no driver takes it. `kind` is GDAL_OF_VECTOR or GDAL_OF_RASTER; `options` are "KEY=value".
Dataset open(const std::string& name, unsigned kind, std::vector<const char*> options = {});

/// Longitude, then latitude, in degrees on WGS 84.
Crs degrees_crs();
/// True metres east and north of a point given in those degrees.
Crs metres_around(glm::dvec2 origin);

/// The system that places a file's coordinates: the one `named` by the user, else the one `stated` in the file; null
/// if there is neither. A plan in plain lengths is laid with its `middle` on 0 N 0 E.
Crs choose_crs(const std::string& named, OGRSpatialReferenceH stated, glm::dvec2 middle);

class Transform {
public:
    /// Throws Error, naming `file`, where GDAL knows no way between the two.
    Transform(const Crs& from, const Crs& to, const std::filesystem::path& file);

    /// Points that have no place in the other system become infinite.
    void apply(std::span<glm::dvec2> points) const;
    glm::dvec2 operator()(glm::dvec2 point) const;

private:
    std::unique_ptr<void, Release<OCTDestroyCoordinateTransformation>> handle_;
};

}  // namespace scorchcore::gis
