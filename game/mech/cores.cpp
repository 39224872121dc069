#include "game/mech/cores.hpp"

#include <algorithm>

namespace scorchcore::mech {
namespace {

Core* healthiest_inactive(Cores& cores) {
    Core* best = nullptr;
    for (Core& core : cores) {
        if (!core.active && (best == nullptr || core.health > best->health)) best = &core;
    }
    return best;
}

Core* weakest_active(Cores& cores) {
    Core* worst = nullptr;
    for (Core& core : cores) {
        if (core.active && (worst == nullptr || core.health < worst->health)) worst = &core;
    }
    return worst;
}

int swap_out_critical(Cores& cores, float critical) {
    for (int swaps = 0;; ++swaps) {
        Core* const weakest = weakest_active(cores);
        Core* const spare = healthiest_inactive(cores);
        if (weakest == nullptr || weakest->health > critical || spare == nullptr ||
            spare->health <= std::max(critical, 1.0f)) {
            return swaps;
        }
        *weakest = {false, std::max(weakest->health, 1.0f)};
        spare->active = true;
    }
}

}  // namespace

int active_cores(const Cores& cores) {
    return static_cast<int>(std::count_if(cores.begin(), cores.end(), [](const Core& core) { return core.active; }));
}

CoreDamage damage_cores(Cores& cores, float damage, float critical) {
    const Core* const struck_idle = active_cores(cores) == 0 ? healthiest_inactive(cores) : nullptr;
    for (Core& core : cores) {
        if (core.active || &core == struck_idle) core.health -= damage;
    }
    CoreDamage result{swap_out_critical(cores, critical)};
    for (Core& core : cores) {
        core.health = std::max(core.health, 0.0f);
        result.destroyed |= core.health == 0 && (core.active || &core == struck_idle);
    }
    return result;
}

}  // namespace scorchcore::mech
