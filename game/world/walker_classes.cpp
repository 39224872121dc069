#include "game/world/walker_classes.hpp"

#include <algorithm>

namespace scorchcore {
namespace {

bool is_within(float a, float b, float ratio) {
    return std::max(a, b) <= std::min(a, b) * ratio;
}

}  // namespace

std::vector<Walker> walker_classes(const std::vector<Walker>& walkers, std::size_t most) {
    for (float ratio = 1;; ratio += std::max(0.02f, (ratio - 1) / 4)) {
        std::vector<Walker> founders;
        std::vector<Walker> shared;
        std::vector<std::size_t> class_of;
        for (const Walker& walker : walkers) {
            const auto alike = std::ranges::find_if(founders, [&](const Walker& other) {
                return is_within(walker.radius, other.radius, ratio) && is_within(walker.height, other.height, ratio);
            });
            class_of.push_back(alike - founders.begin());
            if (alike == founders.end()) {
                founders.push_back(walker);
                shared.push_back(walker);
            }
            if (founders.size() > most) break;
            Walker& all = shared[class_of.back()];
            all = {std::max(all.radius, walker.radius), std::max(all.height, walker.height),
                   std::min(all.step_height, walker.step_height)};
        }
        if (founders.size() > most) continue;
        std::vector<Walker> classes;
        classes.reserve(walkers.size());
        for (const std::size_t index : class_of) classes.push_back(shared[index]);
        return classes;
    }
}

}  // namespace scorchcore
