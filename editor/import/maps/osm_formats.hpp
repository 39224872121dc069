#pragma once

// OpenStreetMap's three encodings, read as one stream of nodes, ways and relations in whatever order they come.

#include <cmath>
#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "editor/import/features/tags.hpp"
#include "editor/import/maps/byte_stream.hpp"
#include "game/geometry/polygon.hpp"
#include "platform/progress.hpp"

namespace scorchcore::osm {

/// In ten-millionths of a degree, as OpenStreetMap keeps them.
struct Location {
    static constexpr std::int32_t unknown = std::numeric_limits<std::int32_t>::min();
    std::int32_t x = unknown;
    std::int32_t y = unknown;

    /// Unknown if that is nowhere on Earth.
    static Location at(double longitude, double latitude) {
        if (!(std::abs(longitude) <= 180 && std::abs(latitude) <= 90)) return {};
        return {static_cast<std::int32_t>(std::lround(longitude * 1e7)),
                static_cast<std::int32_t>(std::lround(latitude * 1e7))};
    }
    bool is_known() const { return x != unknown; }
    glm::dvec2 degrees() const { return glm::dvec2(x, y) / 1e7; }
};

/// Overpass's "out geom" gives locations here, and for the members of a relation no ids.
struct WayNode {
    std::int64_t id = 0;
    Location location;
};

/// A way in a relation. Other members are of no use to a level.
struct Member {
    std::int64_t id = 0;
    bool inner = false;
};

enum class Type : std::uint8_t { node, way, relation };

struct Element {
    Type type = Type::node;
    std::int64_t id = 0;
    std::int32_t version = 0;  ///< 0 if it is not stated
    bool deleted = false;
    /// It has tags that say what it is, whether or not the import knows them.
    bool tagged = false;
    Tags tags;
    Location location;
    std::vector<WayNode> nodes;
    std::vector<Member> members;

    void add_tag(std::string_view key, std::string_view value);
};

struct Header {
    /// Degrees. The west edge of one that reaches across the antimeridian is east of its east edge.
    std::vector<Extent> bounds;
    /// Where Overpass says that it gave up.
    std::string remark;
};

/// It may take what it likes from the element.
using Visitor = std::function<void(Element&)>;
/// Each throws Error.
using Reader = Header (*)(ByteStream&, const Visitor&, Progress&);
Header read_xml(ByteStream& stream, const Visitor& visit, Progress& progress);
Header read_json(ByteStream& stream, const Visitor& visit, Progress& progress);
Header read_pbf(ByteStream& stream, const Visitor& visit, Progress& progress);

/// Whether the text begins an object that has a list of "elements".
bool is_json(std::string_view start);
/// By the file's first bytes; null if it is not OpenStreetMap.
Reader reader_for(ByteStream& stream);

}  // namespace scorchcore::osm
