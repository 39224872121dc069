#pragma once

#include <string>

#include "formats/mission.hpp"

// The parts of a mission in plain words.
namespace scorchcore {

/// Such as "a player is in square".
std::string sentence_of(const Condition& condition);
/// Such as "attack hall".
std::string sentence_of(const Orders& orders);
std::string sentence_of(const Deed& deed);
/// Such as "When reach is done, after 2 s: spawn ambush, and show hold."
std::string sentence_of(const Trigger& trigger);

}  // namespace scorchcore
