#pragma once

#include <span>

#include "game/rig/rig.hpp"
#include "game/world/world.hpp"

namespace scorchcore {

/// A clip that one prop plays in place of its idle one.
struct CuedClip {
    std::uint32_t prop = 0;  ///< Its index in the level.
    std::string_view clip;
    float seconds = 0;
};

/// The props whose clips move some of their collision boxes.
class MovingProps {
public:
    /// Posing costs time in every tick, so the props past this many moving boxes collide in their rest pose.
    static constexpr std::size_t most_boxes = 2000;

    /// `first_solid` is that of the rig's first box. A prop whose boxes all stay still is ignored.
    void add(const std::shared_ptr<const Rig>& rig, const glm::mat4& placement, Grid::Id first_solid);
    bool empty() const { return boxes_ == 0; }
    void pose(World& world, int tick, std::span<const CuedClip> cues) const;

private:
    struct Placed {
        glm::mat4 placement;
        Grid::Id first_solid;
    };
    /// All the props of one model are in the same pose.
    struct Kind {
        std::shared_ptr<const Rig> rig;
        std::vector<Grid::Id> moving;  ///< indices of the rig's boxes
        std::vector<Placed> props;
    };

    std::vector<Kind> kinds_;
    std::size_t boxes_ = 0;
};

/// Puts the boxes of the world's moving props where their clips have them at that tick. A broken prop is left alone.
/// The pose follows from the tick and the cues, so it is not saved.
void pose_props(World& world, int tick, std::span<const CuedClip> cues = {});

/// Whether pose_props() has moved it. Its `origin` is then itself, in the level's own world.
inline bool is_posed(const Solid& solid) {
    return solid.surface == Surface::prop && solid.origin != no_solid;
}

}  // namespace scorchcore
