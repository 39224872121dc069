#pragma once

// What a way's tags say of it as a street.

#include "editor/import/features/tags.hpp"

namespace scorchcore {

/// Metres of carriageway, path or track bed; nothing for what is none, or is drawn as part of another, as a pavement
/// is.
std::optional<double> street_width(const Tags& tags);
/// As a line it is a low footbridge, and as an area paved land.
bool is_pier(const Tags& tags);
/// In a tunnel or a cellar.
bool is_under_ground(const Tags& tags);

}  // namespace scorchcore
