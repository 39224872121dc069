#pragma once

// The whole state of a game between two ticks, as text. It is the JSON of a saved game, so any later release reads it.

#include <string>
#include <vector>

#include "formats/json.hpp"

namespace scorchcore::net {

inline constexpr std::size_t largest_snapshot = std::size_t{64} << 20;  ///< Bytes, before it is compressed.

/// What `text` shares with `like` costs almost nothing, but it can then be read only with `like`.
std::string compress(std::string_view text, std::string_view like = {});
/// Throws Error for bytes that are damaged, or that would give more than `most`.
std::string decompress(std::string_view bytes, std::size_t most, std::string_view like = {});

struct Difference {
    std::string field;  ///< A JSON path, such as "state.players[1].position[0]".
    Json ours;
    Json theirs;
};

/// The first few values in which two documents differ, in the order of their fields.
std::vector<Difference> differences(const Json& ours, const Json& theirs, std::size_t most);

}  // namespace scorchcore::net
