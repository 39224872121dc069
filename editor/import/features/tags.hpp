#pragma once

// A map feature's attributes, and the many ways in which people write heights in them.

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace scorchcore {

/// Only the keys that the import uses are kept. They are looked up in lower case and without punctuation, so that
/// "building:levels", "BUILDING_LEVELS" and a Shapefile's "building_l" are all "buildinglevels".
class Tags {
public:
    /// The key as it is looked up; empty for one that is of no use.
    static std::string_view known_key(std::string_view spelling);

    /// `key` comes from known_key(). The first value for a key stays.
    void add(std::string_view key, std::string_view value);
    /// From GDAL's `"key"=>"value",...`.
    void add_hstore(std::string_view text);

    /// Empty if absent.
    std::string_view operator[](std::string_view key) const;
    /// Present, and not "no".
    bool says(std::string_view key) const;
    bool is_any(std::string_view key, std::initializer_list<std::string_view> values) const;

private:
    std::vector<std::pair<std::string_view, std::string>> items_;
};

/// Metres, from "12.13 m", "22m", "30 cm", "574'", "7'4\"" or "12,5". A bare number counts in `unit` metres. Of a list
/// or a range, as "1;6", it is the largest.
std::optional<double> parse_length(std::string_view text, double unit = 1);
/// The same without units, for storeys and lanes.
std::optional<double> parse_count(std::string_view text);
/// For layers and floors, which may be below the ground. Of a list or a range, as "-3--1", it is the highest.
std::optional<double> parse_signed(std::string_view text);

}  // namespace scorchcore
