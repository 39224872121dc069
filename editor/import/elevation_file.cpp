#include "editor/import/elevation_file.hpp"

#include <algorithm>

#include <cpl_string.h>
#include <fmt/core.h>
#include <glm/common.hpp>

#include "editor/import/map_area.hpp"
#include "editor/import/plain_rasters.hpp"
#include "formats/error.hpp"
#include "formats/file.hpp"

namespace scorchcore {
namespace {

constexpr const char* elevation_suffixes[] = {".hgt", ".tif", ".tiff", ".asc", ".png", ".pgm"};
/// A small file can claim any size, and reading takes time in proportion.
constexpr double most_cells = 32768.0 * 32768.0;
constexpr int rows_at_a_time = 64;

/// Files often mark voids with such numbers, and do not say so.
bool is_no_height(float value) {
    return !(value > -20'000 && value < 100'000) || value == -9999 || value == 32767 || value == 65535;
}

glm::dvec2 apply(const std::array<double, 6>& matrix, glm::dvec2 point) {
    return {matrix[0] + point.x * matrix[1] + point.y * matrix[2],
            matrix[3] + point.x * matrix[4] + point.y * matrix[5]};
}

}  // namespace

ElevationFile::ElevationFile(const ImportRequest& request, const gis::Crs& map_crs, gis::Session& gdal,
                             ImportSummary& summary)
    : request_(request), gdal_(gdal), summary_(summary) {
    const std::string name = gis::local_name(request.elevation, elevation_suffixes);
    dataset_ = open_plain_raster(request.elevation, summary.warnings);
    const std::string start = has_suffix(name, ".asc") ? gis::first_bytes(name) : "";
    const bool has_mark = utf8_text(start, request.elevation).size() < start.size();
    // A text grid's type is otherwise guessed from its first rows.
    if (!dataset_)
        dataset_ = gis::open((has_mark ? "/vsisubfile/3," : "") + name, GDAL_OF_RASTER, {"@DATATYPE=Float64"});
    const std::string failure = gdal.take_failure();
    if (!dataset_ || GDALGetRasterCount(dataset_.get()) == 0) {
        throw Error(request.elevation, !failure.empty() ? "it cannot be read: " + failure
                                       : has_suffix(name, ".hgt")
                                           ? "an SRTM tile must be whole, and keep the name that says where it "
                                             "lies, such as N43E007.hgt"
                                           : "it is not GeoTIFF, SRTM .hgt, ESRI ASCII, PNG, PGM or square RAW");
    }
    band_ = GDALGetRasterBand(dataset_.get(), 1);
    size_ = {GDALGetRasterXSize(dataset_.get()), GDALGetRasterYSize(dataset_.get())};
    if (size_.x < 2 || size_.y < 2) throw Error(request.elevation, "it must have at least 2 by 2 samples");
    find_place(map_crs);
    if (crs_) find_unit();
    const char* copyright = GDALGetMetadataItem(dataset_.get(), "TIFFTAG_COPYRIGHT", nullptr);
    credit_ = "Elevation: " + (copyright && CPLIsUTF8(copyright, -1) ? copyright
                               : has_suffix(name, ".hgt")            ? "NASA SRTM"
                                                                     : request.elevation.filename().string());
    gdal.take_failure();
}

void ElevationFile::find_place(const gis::Crs& map_crs) {
    std::array<double, 6> stated{};
    if (GDALGetGeoTransform(dataset_.get(), stated.data()) != CE_None) return;
    to_position_ = stated;
    if (!GDALInvGeoTransform(to_position_.data(), to_cell_.data()) || !std::isfinite(to_cell_[0] + to_cell_[3]))
        throw Error(request_.elevation, "its cells have no size");
    const glm::dvec2 middle = position_of(glm::dvec2(size_) / 2.0);
    crs_ = gis::choose_crs(request_.elevation_crs, GDALGetSpatialRef(dataset_.get()), middle);
    if (crs_) return;
    // Nobody surveys ground in cells of under five centimetres.
    const bool degrees =
        std::hypot(stated[1], stated[4]) < 0.05 && std::abs(middle.x) <= 360 && std::abs(middle.y) <= 90;
    const bool as_map = !degrees && map_crs && OSRIsProjected(map_crs.get());
    crs_ = degrees  ? gis::degrees_crs()
           : as_map ? gis::Crs(OSRClone(map_crs.get()))
                    : gis::choose_crs("metres", nullptr, middle);
    summary_.warnings.push_back(
        fmt::format("the elevation states no coordinate system; it is read {} (--elevation-crs names another)",
                    degrees  ? "as longitude and latitude"
                    : as_map ? "in the map's"
                             : "as plain metres"));
}

void ElevationFile::find_unit() {
    const std::string named = lower_case(GDALGetRasterUnitType(band_));
    double unit = 1;
    if (request_.elevation_unit) {
        unit = *request_.elevation_unit;
    } else if (!named.empty()) {
        const bool feet = named.find("ft") != named.npos || named.find("foot") != named.npos || named == "feet";
        unit = feet ? metres_per_foot : named == "cm" ? 0.01 : named == "dm" ? 0.1 : named == "mm" ? 0.001 : 1;
    } else if (OSRIsCompound(crs_.get())) {
        unit = OSRGetTargetLinearUnits(crs_.get(), "VERT_CS", nullptr);
    } else if (OSRIsProjected(crs_.get()) &&
               std::abs(OSRGetLinearUnits(crs_.get(), nullptr) - metres_per_foot) < 1e-3) {
        unit = OSRGetLinearUnits(crs_.get(), nullptr);
        summary_.warnings.emplace_back(
            "the elevation's cells are in feet, so its heights are taken to be too (--elevation-unit m says not)");
    }
    scale_ = GDALGetRasterScale(band_, nullptr) * unit;
    offset_ = GDALGetRasterOffset(band_, nullptr) * unit;
    if (const auto ends = request_.black_and_white; ends && white()) {
        scale_ = (ends->y - ends->x) / *white();
        offset_ = ends->x;
    }
}

std::optional<double> ElevationFile::white() const {
    const GDALDataType type = GDALGetRasterDataType(band_);
    return type == GDT_Byte ? std::optional(255.0) : type == GDT_UInt16 ? std::optional(65535.0) : std::nullopt;
}

glm::dvec2 ElevationFile::position_of(glm::dvec2 cell) const {
    return apply(to_position_, cell);
}

glm::dvec2 ElevationFile::cell_at(glm::dvec2 position) const {
    if (OSRIsGeographic(crs_.get())) position.x = longitude_near(position.x, position_of(glm::dvec2(size_) / 2.0).x);
    return apply(to_cell_, position);
}

CellWindow ElevationFile::window_round(std::span<const glm::dvec2> cells, int margin) const {
    if (cells.empty()) return {};
    const Extent extent = extent_of(cells);
    const auto within = [&](glm::dvec2 cell) { return glm::ivec2(glm::clamp(cell, glm::dvec2(0), glm::dvec2(size_))); };
    return {within(glm::floor(extent.min) - glm::dvec2(margin)), within(glm::ceil(extent.max) + glm::dvec2(margin))};
}

void ElevationFile::read_rows(GDALRasterBandH band, const CellWindow& window, HeightField& field, int row, int count) {
    // It grows as rows arrive, since the size that a file states may be false.
    field.values.resize(field.index(0, row + count));
    const double step = static_cast<double>(window.size().y) / field.size.y;
    // Picking samples, where averaging would blend voids that are not declared into the ground.
    GDALRasterIOExtraArg exact;
    INIT_RASTERIO_EXTRA_ARG(exact);
    exact.bFloatingPointWindowValidity = field.size != window.size();
    exact.dfXOff = window.first.x;
    exact.dfXSize = window.size().x;
    exact.dfYOff = window.first.y + row * step;
    exact.dfYSize = count * step;
    const int top = static_cast<int>(exact.dfYOff);
    const int bottom = std::min(static_cast<int>(std::ceil(exact.dfYOff + exact.dfYSize)), window.end.y);
    if (GDALRasterIOEx(band, GF_Read, window.first.x, top, window.size().x, bottom - top, &field.at(0, row),
                       field.size.x, count, GDT_Float32, 0, 0, &exact) != CE_None)
        throw Error(request_.elevation, "it is damaged or cut short: " + gdal_.take_failure());
}

void ElevationFile::check_grey(const CellWindow& window, const HeightField& red) {
    if (GDALGetRasterCount(dataset_.get()) < 3 || GDALGetRasterColorInterpretation(band_) != GCI_RedBand) return;
    HeightField blue(red.size);
    read_rows(GDALGetRasterBand(dataset_.get(), 3), window, blue, 0, blue.size.y);
    if (!std::ranges::equal(red.values, blue.values, [](float a, float b) { return std::abs(a - b) <= 2; }))
        throw Error(request_.elevation, "it is a colour picture, and a heightmap is grey");
}

HeightField ElevationFile::read(const CellWindow& window, int largest, Progress& progress) {
    if (static_cast<double>(window.size().x) * window.size().y > most_cells) {
        throw Error(request_.elevation, fmt::format("{} by {} samples are above the limit of 32768 squared: crop it",
                                                    window.size().x, window.size().y));
    }
    const bool masked = GDALGetMaskFlags(band_) != GMF_ALL_VALID;
    HeightField field;
    HeightField mask;
    field.size = mask.size = glm::min(window.size(), largest);
    for (int row = 0; row < field.size.y; row += rows_at_a_time) {
        progress.report(static_cast<double>(row) / field.size.y);
        const int count = std::min(rows_at_a_time, field.size.y - row);
        read_rows(band_, window, field, row, count);
        if (masked) read_rows(GDALGetMaskBand(band_), window, mask, row, count);
    }
    check_grey(window, field);

    GDALColorTableH palette = GDALGetRasterColorTable(band_);
    const bool whole_range = white() && (!crs_ || request_.black_and_white);
    for (std::size_t i = 0; i < field.values.size(); ++i) {
        float& value = field.values[i];
        if (const GDALColorEntry* colour = palette ? GDALGetColorEntry(palette, static_cast<int>(value)) : nullptr) {
            if (colour->c1 != colour->c3)
                throw Error(request_.elevation, "it is a colour picture, and a heightmap is grey");
            value = colour->c1;
        }
        const bool is_void = (masked && mask.values[i] == 0) || (!whole_range && is_no_height(value));
        value = is_void ? NAN : static_cast<float>(value * scale_ + offset_);
    }
    summary_.voids = fill_voids(field);
    if (summary_.voids == field.values.size()) throw Error(request_.elevation, "it has only voids in this area");
    return field;
}

}  // namespace scorchcore
