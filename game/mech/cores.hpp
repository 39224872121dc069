#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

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
    int shutdowns = 0;
    bool destroyed = false;
};

int active_cores(const Cores& cores);

/// Deals the whole damage to every active core, or to the healthiest where none is active. Then
/// swaps out those at `critical` health or less, while there are spares above it, and shuts down the rest of them if
/// a sound core stays active.
CoreDamage damage_cores(Cores& cores, float damage, float critical);

/// The cores to switch, a bit for each, so that the healthiest `count` run. Critical ones are left out, unless all are
/// critical. A running core gives way only to one that is `worth_a_swap` healthier.
std::uint16_t toggles_to_run(const Cores& cores, int count, float critical, float worth_a_swap = 0);

}  // namespace scorchcore::mech
