#pragma once

#include <array>

#include "editor/import/elevation/height_field.hpp"
#include "editor/import/features/import_request.hpp"
#include "editor/import/maps/byte_stream.hpp"
#include "editor/import/maps/gdal_access.hpp"

namespace scorchcore {

/// A rectangle of a file's cells: `first` is in it, and `end` just beyond.
struct CellWindow {
    glm::ivec2 first{0};
    glm::ivec2 end{0};

    glm::ivec2 size() const { return end - first; }
};

/// An open elevation file. Cells are counted from its first corner, so the first sample lies at 0.5, 0.5.
class ElevationFile {
public:
    /// `map_crs` is taken for a file that has coordinates but does not say in what. Throws Error.
    ElevationFile(const ImportRequest& request, const gis::Crs& map_crs, gis::Session& gdal, ImportSummary& summary);

    glm::ivec2 size() const { return size_; }
    /// Null for a mere picture, which has no place on Earth and no scale.
    const gis::Crs& crs() const { return crs_; }
    /// The value of white in a picture of whole numbers.
    std::optional<double> white() const { return white_; }
    /// Once read: whether it is a tile of the web, with metres in its colours.
    bool is_rgb_tile() const { return is_rgb_tile_; }
    const std::string& credit() const { return credit_; }

    /// In the units of crs().
    glm::dvec2 position_of(glm::dvec2 cell) const;
    glm::dvec2 cell_at(glm::dvec2 position) const;
    /// The cells round these, with `margin` more on each side, as far as the file has them.
    CellWindow window_round(std::span<const glm::dvec2> cells, int margin) const;

    /// The window, thinned to at most `largest` samples a side, with its voids filled and counted. Heights are in
    /// metres, but for a picture's, which are as stored.
    HeightField read(const CellWindow& window, int largest, Progress& progress);

private:
    void find_place(const gis::Crs& map_crs);
    void find_white();
    void find_unit();
    void read_rows(GDALRasterBandH band, const CellWindow& window, HeightField& field, int row, int count);
    void read_colors(const CellWindow& window, HeightField& field);

    const ImportRequest& request_;
    gis::Session& gdal_;
    ImportSummary& summary_;
    UnpackedFile file_;
    gis::Dataset dataset_;
    GDALRasterBandH band_ = nullptr;
    glm::ivec2 size_{0};
    gis::Crs crs_;
    std::array<double, 6> to_position_{0, 1, 0, 0, 0, -1};
    std::array<double, 6> to_cell_{};
    std::optional<double> white_;
    bool is_rgb_tile_ = false;
    double scale_ = 1;
    double offset_ = 0;
    std::string credit_;
};

}  // namespace scorchcore
