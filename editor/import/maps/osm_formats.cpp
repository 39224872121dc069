#include "editor/import/maps/osm_formats.hpp"

#include <memory>
#include <unordered_map>

#include <cpl_string.h>

#include "editor/import/maps/gdal_access.hpp"

namespace scorchcore::osm {

void Element::add_tag(std::string_view key, std::string_view value) {
    tagged = tagged || (key != "type" && key != "created_by" && key != "source");
    // A map spells a few hundred keys a million times.
    thread_local std::unordered_map<std::string, std::string_view> known_keys;
    if (key.size() > 255) return;
    if (known_keys.size() > 10'000) known_keys.clear();
    const auto [known, is_new] = known_keys.try_emplace(std::string(key));
    if (is_new) known->second = Tags::known_key(key);
    if (known->second.empty()) return;
    // OpenStreetMap allows 255 letters. A PBF could name one far longer text again and again.
    if (value.size() > 1024) return;
    if (CPLIsUTF8(value.data(), static_cast<int>(value.size()))) return tags.add(known->second, value);
    const std::unique_ptr<char, gis::Release<VSIFree>> recoded(
        CPLRecode(std::string(value).c_str(), CPL_ENC_ISO8859_1, CPL_ENC_UTF8));
    tags.add(known->second, recoded.get());
}

Reader reader_for(ByteStream& stream) {
    std::string_view start = stream.read(1 << 16);
    if (start.substr(0, 32).find("\x09OSMHeader") != start.npos) return read_pbf;
    if (start.starts_with("\xEF\xBB\xBF")) start.remove_prefix(3);
    const std::size_t first = start.find_first_not_of(" \t\r\n");
    if (first == start.npos) return nullptr;
    if (start[first] == '<' && start.find("<osm") != start.npos) return read_xml;
    return start[first] == '{' && is_json(start) ? read_json : nullptr;
}

}  // namespace scorchcore::osm
