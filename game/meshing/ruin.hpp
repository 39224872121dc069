#pragma once

#include "game/destruction/destruction.hpp"
#include "game/meshing/city_layers.hpp"
#include "game/meshing/shards.hpp"

namespace scorchcore {

/// Rooms across, and storeys up, a tile of RuinLayers::rooms.
inline constexpr float room_cells = 4;
/// Metres.
inline constexpr float wall_thickness = 0.4f;

/// A building that has been hit. Its whole mesh is shared out among its sections, so nothing jumps when it splits.
struct Ruin {
    BreakableBuilding building;
    std::shared_ptr<const std::vector<Section>> shapes;
    StyleLayers style;
    RuinLayers layers;
    glm::vec3 wall_color{1};

    // Each of these has an entry for each section.
    std::vector<SectionState> states;
    std::vector<std::vector<Shard>> skins;
    std::vector<std::vector<std::size_t>> near;  ///< The section itself, and those that touch it.

    float storey_height() const { return building.floor_of(1) - building.floor_of(0); }
    Finish masonry() const { return {wall_color * 0.85f, style.wall}; }
    Finish concrete(float brightness) const { return {glm::vec3(0.76f, 0.73f, 0.68f) * brightness, layers.concrete}; }
    /// A section's own, so that it looks the same each time that its mesh is made.
    std::uint64_t seed_of(std::size_t section) const;
    /// The rooms that are laid open behind a wall, from the floor of one storey to that of another.
    Shard rooms_behind(const Prism::Wall& wall, int first_storey, int end_storey) const;
};

/// Whether one of a section's walls is shared with another section, and so is no part of the facade.
bool is_cut(const Section& section, const Prism::Wall& wall);

Ruin make_ruin(const Building& building, const BreakableBuilding& breakable, const DamagedBuilding& damage,
               const StyleLayers& style, RuinLayers layers, const Terrain& terrain);

}  // namespace scorchcore
