#pragma once

#include <filesystem>
#include <functional>
#include <string>

#include "formats/asset_paths.hpp"
#include "formats/json.hpp"

namespace scorchcore {

/// A level's `rules` key, and the level's file, to be named in errors.
struct OwnRules {
    Json modes;
    std::filesystem::path file;
};

/// "rules/MODE.json", below the shipped assets and below a level's folder.
inline std::string rules_file_of(const std::string& mode) {
    return "rules/" + mode + ".json";
}

/// Lays a mode's rules over each other: the shipped ones, the folder's, and the level's own. It calls
/// `read(merged, file)` after each, so that an error names the file at fault. Throws Error.
void read_rule_layers(const AssetPaths& paths, const std::string& mode, const OwnRules& own,
                      const std::function<void(const Json&, const std::filesystem::path&)>& read,
                      const std::function<void(Json& merged, const Json& layer)>& before_each = {});

/// The keys of `wanted` that `base` lacks or has otherwise, so that laying them over `base` gives `wanted`'s values.
/// Null if there are none.
Json rule_difference(const Json& wanted, const Json& base);

}  // namespace scorchcore
