#pragma once

#include <map>
#include <string>
#include <string_view>

namespace scorchcore {

/// A name that SMF and JSON can both hold: each control character, and each byte that is not UTF-8, becomes '_'.
std::string clean_name(std::string_view name);

/// Whether a clip of that name, such as "Death_A" or "DoorOpen", plays once. Model formats do not say which clips loop.
bool plays_once(std::string_view clip);

/// Hands out names that differ: "wheel", "wheel 2", "wheel 3".
class UniqueNames {
public:
    /// `fallback` stands in for an empty name.
    std::string take(std::string_view wanted, std::string_view fallback);

private:
    std::map<std::string, int> uses_;
};

}  // namespace scorchcore
