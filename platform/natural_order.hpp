#pragma once

#include <string>
#include <vector>

namespace scorchcore {

/// Sorted with each run of digits taken as a number, so that "10-end" comes after "9-fall".
std::vector<std::string> in_natural_order(std::vector<std::string> names);

}  // namespace scorchcore
