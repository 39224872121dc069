#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "formats/model.hpp"
#include "game/content/looks.hpp"
#include "game/world/level_world.hpp"

namespace scorchcore {

/// Solids that follow each other in a World.
struct SolidRun {
    Grid::Id first = 0;
    Grid::Id count = 0;

    Grid::Id end() const { return first + count; }
};

struct BreakableBuilding {
    std::string id;
    SolidRun solids;  ///< Its walls, and then its roof unless that is flat. There are none if it has no area.
    BuildingSpan span{};
    int storeys = 1;
    float strength = 0;      ///< The style's times its own; 0 if it never breaks.
    bool is_raised = false;  ///< It has a `base`, so something else may be holding it up.

    /// The absolute height of a storey's floor, counting from 0. Storey `storeys` would start at the eaves.
    float floor_of(int storey) const {
        return span.bottom + (span.eaves - span.bottom) * static_cast<float>(storey) / static_cast<float>(storeys);
    }
};

/// Metres.
inline constexpr float widest_prop_blast = 100;

struct BreakableProp {
    std::string id;
    SolidRun solids;
    Box bounds;
    float strength = 0;  ///< The load that breaks it; 0 if it never breaks.
    Breaks breaks = Breaks::shatters;
    float blast_radius = 0;  ///< Of one that explodes.
    float blast_damage = 0;
    std::string wreck_model;  ///< As a level would name it; empty for none. It is placed as the prop is.
    std::optional<OrientedBox> wreck_box;
};

/// What can break in a level, before any of it has. It never changes, so fights and threads may share it.
struct Breakables {
    std::shared_ptr<const World> whole;
    std::vector<BreakableBuilding> buildings;   ///< One for each of the level's.
    std::vector<BreakableProp> props;           ///< One for each of the level's.
    std::map<std::uint32_t, SolidRun> bridges;  ///< By their index among the level's streets.
    double volume = 0;                          ///< Of all the buildings, in cubic metres.
};

/// What a prop takes, by its size, if its model does not say.
double usual_strength(const Rig& rig);

/// `whole` has the solids that make_world() gave for the level. `unsaved` styles take the place of their files.
std::shared_ptr<const Breakables> make_breakables(std::shared_ptr<const World> whole, const Level& level,
                                                  const RigSource& rigs, const AssetPaths& paths,
                                                  const NamedStyles& unsaved = {});

}  // namespace scorchcore
