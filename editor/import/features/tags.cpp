#include "editor/import/features/tags.hpp"

#include <algorithm>
#include <charconv>

#include "editor/import/features/import_request.hpp"
#include "formats/file.hpp"

namespace scorchcore {
namespace {

constexpr std::string_view keys[] = {"name",
                                     "type",
                                     "building",
                                     "buildingpart",
                                     "buildingmaterial",
                                     "height",
                                     "buildingheight",
                                     "levels",
                                     "minlevel",
                                     "buildinglevels",
                                     "minheight",
                                     "rooflevels",
                                     "location",
                                     "highway",
                                     "lanes",
                                     "width",
                                     "oneway",
                                     "tunnel",
                                     "area",
                                     "natural",
                                     "landuse",
                                     "leisure",
                                     "amenity",
                                     "waterway",
                                     "boundary",
                                     "place",
                                     "leaftype",
                                     "service",
                                     "osmid",
                                     "osmwayid",
                                     "id",
                                     "othertags",
                                     "roofshape",
                                     "roofheight",
                                     "roofdirection",
                                     "rooforientation",
                                     "roofangle",
                                     "roofcolor",
                                     "roofmaterial",
                                     "buildingcolor",
                                     "color",
                                     "material",
                                     "bridge",
                                     "layer",
                                     "railway",
                                     "parking",
                                     "level",
                                     "maxlevel",
                                     "undergroundlevels",
                                     "manmade",
                                     "historic",
                                     "surface",
                                     "footway",
                                     "water",
                                     "indoor",
                                     "intermittent",
                                     "towertype",
                                     "areahighway",
                                     "floating"};

/// Other names for the same, among them what a Shapefile's ten letters leave.
constexpr std::pair<std::string_view, std::string_view> aliases[] = {{"buildingl", "buildinglevels"},
                                                                     {"buildingh", "buildingheight"},
                                                                     {"buildingp", "buildingpart"},
                                                                     {"buildingminlevel", "minlevel"},
                                                                     {"buildingminheight", "minheight"},
                                                                     {"numfloors", "levels"},
                                                                     {"rooflevel", "rooflevels"},
                                                                     {"alltags", "othertags"},
                                                                     {"roofcolour", "roofcolor"},
                                                                     {"buildingcolour", "buildingcolor"},
                                                                     {"wallcolor", "buildingcolor"},
                                                                     {"facadecolor", "buildingcolor"},
                                                                     {"colour", "color"},
                                                                     {"facadematerial", "buildingmaterial"},
                                                                     {"buildingfacadematerial", "buildingmaterial"},
                                                                     {"buildinglevelsunderground", "undergroundlevels"},
                                                                     {"buildingroofshape", "roofshape"},
                                                                     {"minfloor", "minlevel"}};

struct Unit {
    std::string_view name;
    double metres;
};
/// A name comes before those that it starts with.
constexpr Unit units[] = {{"metres", 1},
                          {"meters", 1},
                          {"metre", 1},
                          {"meter", 1},
                          {"mm", 0.001},
                          {"cm", 0.01},
                          {"m", 1},
                          {"feet", metres_per_foot},
                          {"foot", metres_per_foot},
                          {"ft", metres_per_foot},
                          {"''", metres_per_foot / 12},
                          {"'", metres_per_foot},
                          {"’", metres_per_foot},
                          {"′", metres_per_foot},
                          {"\"", metres_per_foot / 12},
                          {"″", metres_per_foot / 12},
                          {"in", metres_per_foot / 12}};

bool take(std::string_view& text, std::string_view start) {
    const bool found = text.starts_with(start);
    if (found) text.remove_prefix(start.size());
    return found;
}

void skip_blanks(std::string_view& text) {
    while (take(text, " ") || take(text, "\t") || take(text, "\u00a0")) continue;
}

std::optional<double> take_number(std::string_view& text) {
    skip_blanks(text);
    std::string digits(text.substr(0, text.find_first_not_of("0123456789.,")));
    text.remove_prefix(digits.size());
    skip_blanks(text);
    const std::size_t comma = digits.find(',');
    // "1,250" is one and a quarter to some, and over a thousand to others.
    if (comma == 1 && digits.size() == 5 && digits[0] != '0') return std::nullopt;
    if (comma != digits.npos) digits[comma] = '.';
    double number = 0;
    const auto [end, failure] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
    return failure == std::errc() && end == digits.data() + digits.size() ? std::optional(number) : std::nullopt;
}

std::optional<double> take_unit(std::string_view& text) {
    for (const Unit& unit : units) {
        if (take(text, unit.name)) return unit.metres;
    }
    return std::nullopt;
}

/// Without a `bare_unit`, units are not understood.
std::optional<double> largest_of(std::string_view written, std::optional<double> bare_unit) {
    const std::string lower = lower_case(written);
    std::string_view text = lower;
    double largest = 0;
    do {
        const auto number = take_number(text);
        if (!number) return std::nullopt;
        const auto unit = bare_unit ? take_unit(text) : std::nullopt;
        double value = *number * unit.value_or(bare_unit.value_or(1));
        skip_blanks(text);
        if (unit == metres_per_foot && !text.empty() && text[0] >= '0' && text[0] <= '9') {
            const auto inches = take_number(text);
            if (!inches || take_unit(text).value_or(metres_per_foot / 12) != metres_per_foot / 12) return std::nullopt;
            value += *inches * metres_per_foot / 12;
        }
        largest = std::max(largest, value);
    } while (take(text, ";") || take(text, "-"));
    return text.empty() ? std::optional(largest) : std::nullopt;
}

std::string take_quoted(std::string_view& text) {
    std::string words;
    std::size_t at = std::min(text.find('"'), text.size()) + 1;
    for (; at < text.size() && text[at] != '"'; ++at) {
        if (text[at] == '\\' && at + 1 < text.size()) ++at;
        words += text[at];
    }
    text.remove_prefix(std::min(at + 1, text.size()));
    return words;
}

}  // namespace

std::string_view Tags::known_key(std::string_view spelling) {
    std::string key = lower_case(spelling);
    // In OpenStreetMap this numbers the lowest indoor floor. Only building:min_level lifts a building.
    if (key == "min_level") return {};
    std::erase_if(key, [](char letter) { return std::string_view(":_- @").find(letter) != std::string_view::npos; });
    for (const auto& [alias, known] : aliases) {
        if (alias == key) return known;
    }
    const auto* known = std::ranges::find(keys, key);
    return known == std::end(keys) ? std::string_view() : *known;
}

void Tags::add(std::string_view key, std::string_view value) {
    const std::size_t first = value.find_first_not_of(" \t\r\n");
    if (key.empty() || first == value.npos) return;
    value = value.substr(first, value.find_last_not_of(" \t\r\n") + 1 - first);
    items_.emplace_back(key, key == "name" || key == "id" ? std::string(value) : lower_case(value));
}

void Tags::add_hstore(std::string_view text) {
    while (!text.empty()) {
        const std::string_view key = known_key(take_quoted(text));
        add(key, take_quoted(text));
    }
}

std::string_view Tags::operator[](std::string_view key) const {
    for (const auto& [name, value] : items_) {
        if (name == key) return value;
    }
    return {};
}

bool Tags::says(std::string_view key) const {
    return !is_any(key, {"", "no"});
}

bool Tags::is_any(std::string_view key, std::initializer_list<std::string_view> values) const {
    return std::ranges::find(values, (*this)[key]) != values.end();
}

std::optional<double> parse_length(std::string_view text, double unit) {
    return largest_of(text, unit);
}

std::optional<double> parse_signed(std::string_view text) {
    std::optional<double> highest;
    do {
        skip_blanks(text);
        const bool negative = take(text, "-") || take(text, "−");
        const auto number = take_number(text);
        if (!number) return std::nullopt;
        highest = std::max(highest.value_or(-1e9), negative ? -*number : *number);
    } while (take(text, ";") || take(text, "-"));
    return text.empty() ? highest : std::nullopt;
}

std::optional<double> parse_count(std::string_view text) {
    return largest_of(text, std::nullopt);
}

}  // namespace scorchcore
