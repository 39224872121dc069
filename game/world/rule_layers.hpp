#pragma once

#include "formats/asset_paths.hpp"
#include "formats/json.hpp"

namespace scorchcore {

/// Lays each copy of a rules file over the last, shipped first, and calls `read(merged, file)` after each, so that an
/// error names the file at fault. Throws Error if there is none.
template <typename Read>
void read_rule_layers(const AssetPaths& paths, std::string_view name, Read read) {
    paths.require(name);
    Json merged;
    for (const std::filesystem::path& file : paths.layers(name)) {
        merged.merge(read_json(file));
        read(merged, file);
    }
}

}  // namespace scorchcore
