#include "editor/import/elevation/elevation_file.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include <cpl_string.h>
#include <fmt/core.h>
#include <glm/common.hpp>

#include "editor/import/elevation/plain_rasters.hpp"
#include "editor/import/elevation/rgb_heights.hpp"
#include "editor/import/maps/map_area.hpp"
#include "formats/error.hpp"
#include "formats/file.hpp"

namespace scorchcore {
namespace {

constexpr const char* elevation_suffixes[] = {".hgt", ".tif", ".tiff", ".asc", ".png",   ".pgm",
                                              ".r16", ".r32", ".r8",   ".raw", ".hgt.gz"};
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

/// Metres for each unit of height, where the .prj beside the file names one. GDAL passes on neither ArcInfo's
/// "Zunits", nor always ArcGIS's vertical system.
std::optional<double> unit_in_prj(const std::string& name, const std::filesystem::path& file) {
    const std::string prj = gis::companion_of(name, ".prj");
    if (prj.empty()) return std::nullopt;
    const std::string text = lower_case(ByteStream(prj, file).read(1 << 16));
    double unit = 0;
    if (const std::size_t key = text.find("zunits"); key != text.npos) {
        const std::string word = text.substr(std::min(text.find_first_not_of(" \t", key + 6), text.size()), 24);
        // A number is how many make a metre.
        unit = word.starts_with('f')     ? metres_per_foot
               : word.starts_with("met") ? 1
                                         : 1 / std::max(CPLAtof(word.c_str()), 1e-9);
    } else if (const std::size_t at =
                   text.find(',', text.find("unit[", std::min(text.find("vertcs["), text.find("vert_cs["))));
               at != text.npos) {
        unit = CPLAtof(text.c_str() + at + 1);
    }
    return unit > 1e-4 && unit < 1e4 ? std::optional(unit) : std::nullopt;
}

}  // namespace

ElevationFile::ElevationFile(const ImportRequest& request, const gis::Crs& map_crs, gis::Session& gdal,
                             ImportSummary& summary)
    : request_(request),
      gdal_(gdal),
      summary_(summary),
      file_(gis::local_name(request.elevation, elevation_suffixes), request.elevation) {
    const std::string& name = file_.name();
    dataset_ = open_plain_raster(name, request, summary.warnings);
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
                                           : "it is not GeoTIFF, SRTM .hgt, ESRI ASCII, PNG, PGM or RAW");
    }
    band_ = GDALGetRasterBand(dataset_.get(), 1);
    size_ = {GDALGetRasterXSize(dataset_.get()), GDALGetRasterYSize(dataset_.get())};
    if (size_.x < 2 || size_.y < 2) throw Error(request.elevation, "it must have at least 2 by 2 samples");
    find_place(map_crs);
    find_white();
    if (crs_) find_unit();
    if (!crs_ && !white_) scale_ = request.elevation_unit.value_or(1);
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
    } else if (const auto stated = unit_in_prj(file_.name(), request_.elevation)) {
        unit = *stated;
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

void ElevationFile::find_white() {
    const GDALDataType type = GDALGetRasterDataType(band_);
    if (type != GDT_Byte && type != GDT_UInt16) return;
    white_ = type == GDT_Byte ? 255 : 65535;
    const char* bits = GDALGetMetadataItem(band_, "NBITS", "IMAGE_STRUCTURE");
    if (bits && !GDALGetRasterColorTable(band_)) white_ = (1 << std::clamp(std::atoi(bits), 1, 16)) - 1;
    const bool is_pnm = std::string_view(GDALGetDriverShortName(GDALGetDatasetDriver(dataset_.get()))) == "PNM";
    if (is_pnm || has_suffix(file_.name(), ".pgm"))
        white_ = pgm_maxval(file_.name(), request_.elevation).value_or(*white_);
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
    const auto read = [&](int top, int rows, float* out) {
        if (GDALRasterIO(band, GF_Read, window.first.x, window.first.y + top, window.size().x, rows, out,
                         window.size().x, rows, GDT_Float32, 0, 0) != CE_None)
            throw Error(request_.elevation, "it is damaged or cut short: " + gdal_.take_failure());
    };
    if (field.size == window.size()) return read(row, count, &field.at(0, row));

    // Samples are picked, where averaging would blend voids that are not declared into the ground. Asked to pick them
    // itself, GDAL would open whatever the file names as its overviews.
    const glm::dvec2 step = glm::dvec2(window.size()) / glm::dvec2(field.size);
    std::vector<float> whole(window.size().x);
    for (int y = row; y < row + count; ++y) {
        read(static_cast<int>((y + 0.5) * step.y), 1, whole.data());
        for (int x = 0; x < field.size.x; ++x) field.at(x, y) = whole[static_cast<std::size_t>((x + 0.5) * step.x)];
    }
}

void ElevationFile::read_colors(const CellWindow& window, HeightField& field) {
    GDALColorTableH palette = GDALGetRasterColorTable(band_);
    if (!palette && (GDALGetRasterCount(dataset_.get()) < 3 || GDALGetRasterColorInterpretation(band_) != GCI_RedBand))
        return;
    HeightField green(field.size);
    HeightField blue(field.size);
    if (palette) {
        for (std::size_t i = 0; i < field.values.size(); ++i) {
            float& value = field.values[i];
            const GDALColorEntry* color =
                std::isnan(value) ? nullptr : GDALGetColorEntry(palette, static_cast<int>(value));
            green.values[i] = color ? static_cast<float>(color->c2) : value;
            blue.values[i] = color ? static_cast<float>(color->c3) : value;
            if (color) value = color->c1;
        }
    } else {
        read_rows(GDALGetRasterBand(dataset_.get(), 2), window, green, 0, green.size.y);
        read_rows(GDALGetRasterBand(dataset_.get(), 3), window, blue, 0, blue.size.y);
    }
    if (std::ranges::equal(field.values, blue.values, [](float a, float b) { return !(std::abs(a - b) > 2); })) return;
    const auto encoding =
        GDALGetRasterDataType(band_) == GDT_Byte ? decode_rgb_heights(field, green, blue) : std::nullopt;
    if (!encoding)
        throw Error(request_.elevation,
                    "it is a colour picture, and a heightmap is grey, or a Terrarium or Terrain-RGB tile");
    is_rgb_tile_ = true;
    white_.reset();
    scale_ = 1;
    offset_ = 0;
    const bool needs_cell = !crs_ && !request_.cell && request_.map.empty();
    summary_.warnings.push_back(
        fmt::format("the colours are read as {} heights{}", *encoding,
                    needs_cell ? "; a tile does not say how wide it is, which --cell does" : ""));
}

HeightField ElevationFile::read(const CellWindow& window, int largest, Progress& progress) {
    if (static_cast<double>(window.size().x) * window.size().y > most_cells) {
        throw Error(request_.elevation, fmt::format("{} by {} samples are above the limit of 32768 squared: crop it",
                                                    window.size().x, window.size().y));
    }
    // Asking for the mask opens the overviews too. A file that names some is judged by its value for voids alone.
    const bool names_overviews = GDALGetMetadataItem(dataset_.get(), "OVERVIEW_FILE", "OVERVIEWS") != nullptr;
    const bool masked = !names_overviews && GDALGetMaskFlags(band_) != GMF_ALL_VALID;
    HeightField field;
    HeightField mask;
    field.size = mask.size = glm::min(window.size(), largest);
    for (int row = 0; row < field.size.y; row += rows_at_a_time) {
        progress.report(static_cast<double>(row) / field.size.y);
        const int count = std::min(rows_at_a_time, field.size.y - row);
        read_rows(band_, window, field, row, count);
        if (masked) read_rows(GDALGetMaskBand(band_), window, mask, row, count);
    }
    int has_voids = 0;
    if (const auto value = static_cast<float>(GDALGetRasterNoDataValue(band_, &has_voids));
        has_voids && names_overviews)
        std::ranges::replace(field.values, value, NAN);

    for (std::size_t i = 0; i < mask.values.size(); ++i) {
        if (mask.values[i] == 0) field.values[i] = NAN;
    }
    read_colors(window, field);

    const bool whole_range = white() && (!crs_ || request_.black_and_white);
    for (float& value : field.values)
        value = !whole_range && is_no_height(value) ? NAN : static_cast<float>(value * scale_ + offset_);
    summary_.voids = fill_voids(field);
    if (summary_.voids == field.values.size()) throw Error(request_.elevation, "it has only voids in this area");
    return field;
}

}  // namespace scorchcore
