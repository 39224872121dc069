#pragma once

#include <functional>
#include <span>
#include <vector>

#include "game/engine/draw_list.hpp"

namespace scorchcore {

struct DrawStats {
    int draw_calls = 0;
    std::size_t triangles = 0;
};

/// Turns items into as few instanced draw calls as their order allows.
class ItemBatcher {
public:
    using Items = std::vector<const DrawItem*>;

    ItemBatcher();

    /// Groups copies of one mesh, and puts near before far so that hidden pixels are never shaded.
    static void sort_opaque(Items& items, glm::vec3 eye);
    static void sort_far_to_near(Items& items, glm::vec3 eye);

    /// Calls `use` before each run of items with another material.
    void draw(const Items& items, const std::function<void(const Material&)>& use, DrawStats& stats);

private:
    GpuName buffer_;
    std::vector<Instance> instances_;
};

}  // namespace scorchcore
