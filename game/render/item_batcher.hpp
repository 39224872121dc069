#pragma once

#include <functional>
#include <span>
#include <vector>

#include "game/render/renderer.hpp"

namespace scorchcore {

/// Turns items into as few instanced draw calls as their order allows.
class ItemBatcher {
public:
    using Items = std::vector<const DrawItem*>;

    ItemBatcher();

    /// Groups copies of one mesh, and puts near before far so that hidden pixels are never shaded.
    static void sort_opaque(Items& items, glm::vec3 eye);
    static void sort_far_to_near(Items& items, glm::vec3 eye);

    /// Calls `use` with the first item of each draw call.
    void draw(std::span<const DrawItem* const> items, const std::function<void(const DrawItem&)>& use,
              DrawStats& stats);

private:
    GpuName buffer_;
    std::vector<Instance> instances_;
};

}  // namespace scorchcore
