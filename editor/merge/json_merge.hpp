#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "formats/json.hpp"

namespace scorchcore {

struct JsonConflict {
    std::string list;  ///< The outermost list that it is in, and the id of its entry there; else empty.
    std::string id;
    std::optional<std::size_t> our_index;  ///< Of that entry.
    std::optional<std::size_t> their_index;
    std::string field;
    Json base;
    Json ours;
    Json theirs;
};

/// A three-way merge. Objects are merged key by key, and lists whose entries all have different ids entry by entry. Any
/// other value is one whole. `base` may be null. `takes_theirs` is asked with each conflict's index, and may be empty.
Json merge_json(const Json* base, const Json& ours, const Json& theirs, std::vector<JsonConflict>& conflicts,
                const std::function<bool(std::size_t)>& takes_theirs);

}  // namespace scorchcore
