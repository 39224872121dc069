#include "game/meshing/ruin.hpp"

#include <algorithm>

#include "formats/hash.hpp"
#include "game/geometry/angles.hpp"
#include "game/meshing/building_mesh.hpp"

namespace scorchcore {
namespace {

constexpr float room_width = 4.5f;

bool rectangles_touch(glm::vec2 low, glm::vec2 high, const Section& section) {
    constexpr float margin = 0.1f;
    return glm::all(glm::lessThanEqual(glm::max(low, section.low), glm::min(high, section.high) + margin));
}

Shard part_in(Shard shard, const Section& section) {
    for (const int axis : {0, 1}) {
        const auto place = [&](const Vertex& vertex) { return section.place_of(point_behind(vertex))[axis]; };
        shard = part_where(shard, [&](const Vertex& vertex) { return place(vertex) - section.low[axis]; });
        shard = part_where(shard, [&](const Vertex& vertex) { return section.high[axis] - place(vertex); });
    }
    return shard;
}

}  // namespace

std::uint64_t Ruin::seed_of(std::size_t section) const {
    return content_hash(building.id) + section * 7919;
}

Shard Ruin::rooms_behind(const Prism::Wall& wall, int first_storey, int end_storey) const {
    const glm::vec3 normal(-left_of(unit_or(wall.to - wall.from, {1, 0})), 0);
    const float rooms = std::max(std::round(glm::distance(wall.from, wall.to) / room_width), 1.0f);
    const float first_room = std::floor(cell_noise({wall.from, 0}) * room_cells);
    const auto corner = [&](glm::vec2 at, float room, int storey) {
        return city_vertex({at, building.floor_of(storey)}, glm::vec2(first_room + room, storey) / room_cells, normal,
                           glm::vec3(1), layers.rooms);
    };
    return {corner(wall.from, 0, first_storey), corner(wall.to, rooms, first_storey),
            corner(wall.to, rooms, end_storey), corner(wall.from, 0, end_storey)};
}

bool is_cut(const Section& section, const Prism::Wall& wall) {
    return std::ranges::any_of(section.cuts,
                               [&](const Prism::Wall& cut) { return cut.from == wall.from && cut.to == wall.to; });
}

Ruin make_ruin(const Building& building, const BreakableBuilding& breakable, const DamagedBuilding& damage,
               const StyleLayers& style, RuinLayers layers, const Terrain& terrain) {
    const std::vector<Section>& shapes = *damage.shapes;
    Ruin ruin{breakable,
              damage.shapes,
              style,
              layers,
              building.color ? glm::vec3(*building.color) : style.style.wall_color,
              damage.sections};
    ruin.skins.resize(shapes.size());
    ruin.near.resize(shapes.size());
    for (std::size_t section = 0; section < shapes.size(); ++section) {
        for (std::size_t other = 0; other < shapes.size(); ++other) {
            if (rectangles_touch(shapes[other].low, shapes[other].high, shapes[section]))
                ruin.near[section].push_back(other);
        }
    }

    MeshData whole;
    add_building(whole, building, breakable.span, style, terrain, Detail::near);
    for (const Shard& shard : shards_of(whole)) {
        // All sections have the same axis.
        Box places;
        for (const Vertex& vertex : shard) places.add(glm::vec3(shapes.front().place_of(vertex.position), 0));
        for (std::size_t section = 0; section < shapes.size(); ++section) {
            if (!rectangles_touch(places.min, places.max, shapes[section])) continue;
            if (Shard part = part_in(shard, shapes[section]); !part.empty())
                ruin.skins[section].push_back(std::move(part));
        }
    }
    return ruin;
}

}  // namespace scorchcore
