#pragma once

#include <set>
#include <string>

#include "formats/asset_paths.hpp"
#include "formats/json.hpp"

namespace scorchcore {

/// The `rules` key with which a level plays in the folder `to` as it did in `from`, whatever rules either folder has.
/// Where the rules are broken it does what it can, and adds a notice.
Json moved_rules(Json own, const AssetPaths& from, const AssetPaths& to, std::set<std::string>& notices);

}  // namespace scorchcore
