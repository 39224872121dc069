#pragma once

// An OpenStreetMap file in memory, with each object once and each way's nodes looked up.

#include "editor/import/maps/osm_formats.hpp"

namespace scorchcore::osm {

struct Source {
    std::string name;  ///< from gis::local_name()
    std::filesystem::path file;
    Reader reader = nullptr;
    /// Degrees, as crop_of() gives them.
    std::optional<Extent> crop;
    /// A file with a crop that takes more bytes than this is read again, keeping only what is near the crop.
    std::size_t whole_bytes = std::size_t{256} << 20;
};

/// Each list rises by id.
struct Extract {
    Header header;
    std::vector<Element> tagged_nodes;
    std::vector<Element> ways;
    std::vector<Element> multipolygons;
    /// That were not kept, as they lie far from the crop.
    std::size_t far_buildings = 0;

    /// Null if the file lacks it.
    const Element* way(std::int64_t id) const;
};

/// Throws Error.
Extract load_extract(const Source& source, Progress& progress);

}  // namespace scorchcore::osm
