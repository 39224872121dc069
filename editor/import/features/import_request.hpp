#pragma once

// What an import is asked for, and what it has to tell afterwards.

#include "formats/level.hpp"
#include "game/geometry/polygon.hpp"
#include "platform/progress.hpp"

namespace scorchcore {

inline constexpr double metres_per_foot = 0.3048;

enum class RawSample : std::uint8_t { u8, u16, i16, f32 };
inline constexpr const char* raw_sample_names[] = {"u8", "u16", "i16", "f32"};

/// What a RAW file holds. Whatever is left open is told from its bytes.
struct RawLayout {
    std::optional<glm::ivec2> size;  ///< columns and rows
    std::optional<RawSample> sample;
    std::optional<bool> big_endian;
};

/// At least one of `map` and `elevation` is given.
struct ImportRequest {
    std::filesystem::path map;
    std::filesystem::path elevation;
    std::string name;
    std::string credit;  ///< in place of what the files say
    /// Degrees of longitude and latitude. A west edge east of the east edge reaches across the antimeridian.
    std::optional<Extent> crop;
    /// Shares of the width and the height of what `crop` leaves, from its south-west corner.
    Extent window{{0, 0}, {1, 1}};

    /// "EPSG:3067" or "metres", in place of the coordinate system that the file states.
    std::string map_crs;
    std::string elevation_crs;
    std::string layer;       ///< the one layer of the map to read
    double height_unit = 1;  ///< metres, for buildings' heights that name no unit
    std::optional<double> elevation_unit;

    /// For an elevation file that is only a picture: metres between samples, and the heights of black and white.
    std::optional<double> cell;
    std::optional<glm::dvec2> black_and_white;
    RawLayout raw;

    bool props = true;
    std::uint64_t seed = 1;
};

struct ImportSummary {
    std::size_t buildings = 0;  ///< of the source, taken
    std::size_t skipped = 0;    ///< of the source, left out and named in `warnings`
    std::size_t outside = 0;    ///< of the source, cropped away
    std::size_t repaired = 0;
    std::size_t parts = 0;
    std::size_t unreadable_heights = 0;
    std::size_t guessed_heights = 0;
    std::size_t voids = 0;
    std::size_t guessed_roofs = 0;
    std::size_t tunnels = 0;        ///< streets and railways that are left out, since they are under the ground
    std::size_t small_areas = 0;    ///< left out, since they are too small to see
    std::size_t outside_areas = 0;  ///< of the source, cropped away
    std::vector<std::string> outside_waters;  ///< the first few large ones among those
    double footprint_m2 = 0;
    double scale = 1;  ///< below 1 where a terrain was past a level's limit
    std::vector<std::string> warnings;
};

}  // namespace scorchcore
