#pragma once

#include "game/destruction/destruction.hpp"
#include "game/scene/model_view.hpp"

namespace scorchcore {

/// A prop that has broken or fallen, as it is drawn.
struct BrokenProp {
    const ModelView* model = nullptr;
    const ModelView* wreck = nullptr;  ///< Null if it has none.
    glm::mat4 placement{1};            ///< Where the level has it.
    Breaks breaks = Breaks::shatters;
    DamagedProp state;

    /// `now` is a Destruction::tick, with a fraction.
    bool is_at_rest(float now) const;
    void add_to(std::vector<DrawItem>& items, float now) const;
    /// All the space that it can take up, however it lies.
    Box reach() const;
};

/// Blackens the items from `first` on, by a `share` from 0 to 1, and puts out their lights.
void char_items(std::vector<DrawItem>& items, std::size_t first, float share);

}  // namespace scorchcore
