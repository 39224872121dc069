// OpenStreetMap's JSON, as Overpass and the editing API write it. Elements are parsed one by one, since a tree of the
// whole file would take many times its size.

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "editor/import/maps/osm_formats.hpp"
#include "formats/error.hpp"
#include "formats/json.hpp"

namespace scorchcore::osm {
namespace {

constexpr std::size_t most_element_bytes = std::size_t{128} << 20;

/// Parts the text into the entries of "elements", and all the rest.
class ElementSplitter {
public:
    /// True when `entry` is whole.
    bool take(char letter) {
        const bool structural = !in_string_;
        const bool closes = structural && (letter == '}' || letter == ']');
        const bool opens = structural && (letter == '{' || letter == '[');
        if (letter == '"' && !escaped_) in_string_ = !in_string_;
        escaped_ = in_string_ && letter == '\\' && !escaped_;
        if (letter == '\n') ++line;
        if (structural && (letter == ' ' || letter == '\n' || letter == '\r' || letter == '\t')) return false;
        if (closes && --depth_ == 1) in_list_ = false;
        const bool between = in_list_ && depth_ == 2 && structural && letter == ',';
        if (!between) (in_list_ ? entry : rest) += letter;
        if (opens && ++depth_ == 2 && rest.ends_with("\"elements\":[")) found = in_list_ = true;
        return in_list_ && closes && depth_ == 2;
    }

    std::string entry;
    std::string rest;
    bool found = false;
    std::size_t line = 1;

private:
    std::int64_t depth_ = 0;
    bool in_string_ = false;
    bool escaped_ = false;
    bool in_list_ = false;
};

template <typename T>
const T& member_of(const Json& object, std::string_view key) {
    static const T absent{};
    const Json* member = object.find(key);
    return member && member->get_if<T>() ? *member->get_if<T>() : absent;
}

std::int64_t id_from(const Json* value) {
    const double* number = value ? value->get_if<double>() : nullptr;
    if (!number || std::abs(*number) > 9e15) throw Error("an id is missing, or is no number");
    return static_cast<std::int64_t>(*number);
}

glm::dvec2 point_from(const Json& object, const char* longitude, const char* latitude) {
    const auto degrees = [&](const char* key) {
        const Json* value = object.find(key);
        return value && value->get_if<double>() ? *value->get_if<double>() : HUGE_VAL;
    };
    return {degrees(longitude), degrees(latitude)};
}

Location location_from(const Json& object) {
    const glm::dvec2 degrees = point_from(object, "lon", "lat");
    return Location::at(degrees.x, degrees.y);
}

std::vector<WayNode> nodes_from(const Json& way) {
    const auto& ids = member_of<Json::Array>(way, "nodes");
    const auto& geometry = member_of<Json::Array>(way, "geometry");
    std::vector<WayNode> nodes(std::max(ids.size(), geometry.size()));
    for (std::size_t i = 0; i < ids.size(); ++i) nodes[i].id = id_from(&ids[i]);
    for (std::size_t i = 0; i < geometry.size(); ++i) nodes[i].location = location_from(geometry[i]);
    return nodes;
}

void visit_entry(const Json& entry, const Visitor& visit) {
    const auto& type = member_of<std::string>(entry, "type");
    if (type != "node" && type != "way" && type != "relation") return;
    Element element{.type = type == "node"  ? Type::node
                            : type == "way" ? Type::way
                                            : Type::relation,
                    .id = id_from(entry.find("id")),
                    .version = static_cast<std::int32_t>(std::clamp(member_of<double>(entry, "version"), 0.0, 1e9)),
                    .deleted = (entry.find("visible") && *entry.find("visible") == Json(false)) ||
                               member_of<std::string>(entry, "action") == "delete",
                    .location = location_from(entry),
                    .nodes = nodes_from(entry)};
    for (const auto& [key, value] : member_of<Json::Object>(entry, "tags"))
        element.add_tag(key, value.get_if<std::string>() ? *value.get_if<std::string>()
                             : value.is_null()           ? ""
                                                         : json_line(value));
    for (const Json& member : member_of<Json::Array>(entry, "members")) {
        if (member_of<std::string>(member, "type") != "way") continue;
        Element way{.type = Type::way, .id = id_from(member.find("ref")), .nodes = nodes_from(member)};
        element.members.push_back({way.id, member_of<std::string>(member, "role") == "inner"});
        if (!way.nodes.empty()) visit(way);
    }
    visit(element);
}

}  // namespace

bool is_json(std::string_view start) {
    ElementSplitter splitter;
    for (const char letter : start) splitter.take(letter);
    return splitter.found && splitter.rest.find("\"FeatureCollection\"") == std::string::npos;
}

Header read_json(ByteStream& stream, const Visitor& visit, Progress& progress) {
    ElementSplitter splitter;
    Json top;
    try {
        for (std::string_view chunk; !(chunk = stream.read(1 << 18)).empty();) {
            progress.report(stream.share());
            if (splitter.entry.size() + splitter.rest.size() > most_element_bytes) throw Error("an element never ends");
            for (const char letter : chunk) {
                if (splitter.take(letter)) visit_entry(parse_json(std::exchange(splitter.entry, {}), {}), visit);
            }
        }
        if (!splitter.entry.empty()) throw Error("an element never ends");
        top = parse_json(splitter.rest, {});
    } catch (const Error& error) {
        if (!error.file().empty()) throw;
        stream.fail(fmt::format("line {}: {}", splitter.line, error.cause()));
    }
    Header header{.remark = member_of<std::string>(top, "remark")};
    if (const Json* bounds = top.find("bounds"))
        header.bounds.push_back({point_from(*bounds, "minlon", "minlat"), point_from(*bounds, "maxlon", "maxlat")});
    return header;
}

}  // namespace scorchcore::osm
