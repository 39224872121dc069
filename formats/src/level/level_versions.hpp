#pragma once

// The keys that version 2 adds. In a version 1 file the same names are the user's own.

#include <array>
#include <span>
#include <string_view>
#include <type_traits>

#include "formats/level.hpp"

namespace scorchcore {

template <typename Owner>
std::span<const std::string_view> version_2_keys() {
    using namespace std::string_view_literals;
    if constexpr (std::is_same_v<Owner, Building>) {
        static constexpr std::array keys{"roof"sv, "color"sv, "colour"sv, "strength"sv, "indestructible"sv};
        return keys;
    } else if constexpr (std::is_same_v<Owner, Street>) {
        static constexpr std::array keys{"kind"sv, "bridge"sv, "rises"sv};
        return keys;
    } else if constexpr (std::is_same_v<Owner, Prop>) {
        static constexpr std::array keys{"strength"sv, "indestructible"sv};
        return keys;
    } else if constexpr (std::is_same_v<Owner, Spawn>) {
        static constexpr std::array keys{"squad"sv, "waits"sv, "team"sv, "orders"sv};
        return keys;
    } else if constexpr (std::is_same_v<Owner, Area> || std::is_same_v<Owner, Zone>) {
        return {};
    } else {
        static constexpr std::array keys{"rules"sv, "destruction"sv, "briefing"sv, "areas"sv,
                                         "zones"sv, "objectives"sv,  "triggers"sv};
        return keys;
    }
}

/// Whether writing the level as version 2 would need upgrade_own_keys() first.
bool has_clashing_keys(const Level& level);

}  // namespace scorchcore
