#pragma once

#include <array>
#include <cstddef>

namespace scorchcore::mech {

inline constexpr std::size_t core_count = 12;

/// One of the cells that are both a mech's engine and its health. Active cores give speed, and take the damage.
struct Core {
    bool active = true;
    float health = 100;
};

using Cores = std::array<Core, core_count>;

struct CoreDamage {
    int swaps = 0;
    bool destroyed = false;
};

int active_cores(const Cores& cores);

/// Deals the whole damage to every active core, or to the healthiest where none is active. Then
/// swaps out those at `critical` health or less, while there are spares above it.
CoreDamage damage_cores(Cores& cores, float damage, float critical);

}  // namespace scorchcore::mech
