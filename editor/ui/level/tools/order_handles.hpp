#pragma once

#include "editor/ui/level/level_editor.hpp"

namespace scorchcore {

/// Drags the points of the selected spawns' patrols and the circles that they guard. Those that have the same orders
/// change together.
class OrderHandles {
public:
    explicit OrderHandles(LevelEditor& editor) : editor_(editor) {}

    /// True while it has the mouse.
    bool update();
    /// Empty unless it has the mouse.
    std::string hint() const;
    /// Says whether it was dragging.
    bool reset() { return std::exchange(held_, std::nullopt).has_value(); }

private:
    enum class Part : std::uint8_t { point, new_point, radius };
    struct Handle {
        ObjectKey key;
        Part part;
        std::size_t index;
        glm::dvec2 place;
    };

    std::vector<Handle> handles() const;
    void change(const Handle& handle, const std::function<void(Orders&)>& edit);
    void drag(const Handle& handle);

    LevelEditor& editor_;
    std::optional<Handle> hovered_;
    std::optional<Handle> held_;
};

}  // namespace scorchcore
