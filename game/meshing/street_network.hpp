#pragma once

#include <optional>
#include <span>
#include <vector>

#include "formats/level.hpp"
#include "game/geometry/grid.hpp"
#include "game/geometry/polygon.hpp"
#include "game/world/terrain.hpp"

namespace scorchcore {

/// What meshing some streets needs to know of them together: which stretches lie near a place, and how much detail
/// they can afford. The work is bounded however long or tangled they are.
class StreetNetwork {
public:
    struct Stretch {
        const Street* street;
        glm::dvec2 from;
        glm::dvec2 to;
    };

    /// `meshed` share the budget of detail. `neighbours` are all that they may meet, themselves included.
    StreetNetwork(std::span<const Street* const> meshed, std::span<const Street* const> neighbours,
                  const Terrain& terrain);

    const Terrain& terrain() const { return terrain_; }
    /// The part of a stretch that is near enough to the level to be seen.
    std::optional<Stretch> visible_part(Stretch stretch) const;
    /// Metres between the vertices that follow the ground.
    float step() const { return step_; }
    bool affords_markings() const { return markings_ && lookups_left_ > 0; }

    /// `count`, or 0 once the budget for sleepers is spent.
    int afford_sleepers(int count) { return (sleepers_left_ -= count) >= 0 ? count : 0; }
    /// The stretches of roads on the ground whose paving may reach into the area. There are none once the budget for
    /// looking is spent.
    std::vector<const Stretch*> near(const Extent& area);

private:
    const Terrain& terrain_;
    Extent visible_;
    std::vector<Stretch> stretches_;
    Grid grid_;
    float step_;
    bool markings_ = true;
    std::ptrdiff_t lookups_left_ = 0;
    std::ptrdiff_t sleepers_left_ = 20'000;
};

}  // namespace scorchcore
