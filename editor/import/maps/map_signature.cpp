#include "editor/import/maps/map_signature.hpp"

#include "editor/import/maps/byte_stream.hpp"
#include "editor/import/maps/osm_formats.hpp"
#include "formats/error.hpp"

namespace scorchcore {

bool starts_like_map(const std::filesystem::path& file) {
    std::error_code missing;
    const std::string name = std::filesystem::absolute(file, missing).lexically_normal().string();
    // GDAL would take such a name for an address.
    if (name.starts_with("/vsi") || !std::filesystem::is_regular_file(name, missing)) return false;
    try {
        ByteStream stream(name, file);
        return osm::reader_for(stream) != nullptr ||
               ByteStream(name, file).read(1 << 12).find("\"FeatureCollection\"") != std::string_view::npos;
    } catch (const Error&) {
        return false;
    }
}

}  // namespace scorchcore
