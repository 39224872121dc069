#include "game/mech/cores.hpp"

#include <algorithm>
#include <functional>
#include <numeric>
#include <tuple>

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

int shut_down_critical(Cores& cores, float critical) {
    if (std::ranges::none_of(cores, [&](const Core& core) { return core.active && core.health > critical; })) return 0;
    const int before = active_cores(cores);
    for (Core& core : cores) core.active = core.active && core.health > critical;
    return before - active_cores(cores);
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
    result.shutdowns = shut_down_critical(cores, critical);
    for (Core& core : cores) {
        core.health = std::max(core.health, 0.0f);
        result.destroyed |= core.health == 0 && (core.active || &core == struck_idle);
    }
    return result;
}

std::uint16_t toggles_to_run(const Cores& cores, int count, float critical, float worth_a_swap) {
    const auto sound = std::ranges::count_if(cores, [&](const Core& core) { return core.health > critical; });
    if (sound > 0) count = std::min(count, static_cast<int>(sound));
    const auto merit = [&](std::size_t index) {
        const Core& core = cores[index];
        return std::tuple(core.health > critical, core.health + (core.active ? worth_a_swap : 0), core.active);
    };
    std::array<std::size_t, core_count> order{};
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), merit);
    unsigned toggles = 0;
    for (const std::size_t index : order) {
        if (cores[index].active != (count-- > 0 && cores[index].health > 0)) toggles |= 1U << index;
    }
    return static_cast<std::uint16_t>(toggles);
}

}  // namespace scorchcore::mech
