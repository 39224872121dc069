#include "game/meshing/ruin_mesh.hpp"

#include <algorithm>

#include "game/geometry/angles.hpp"
#include "game/meshing/facade.hpp"
#include "game/meshing/plan.hpp"
#include "game/meshing/rubble_mesh.hpp"
#include "game/meshing/scars.hpp"

namespace scorchcore {
namespace {

constexpr float above_all = 1e6f;
constexpr glm::vec3 charred_timber{0.24f, 0.2f, 0.18f};

Finish rubble_of(const Ruin& ruin) {
    return {glm::mix(ruin.wall_color, glm::vec3(0.78f, 0.74f, 0.68f), 0.42f) * 1.05f, ruin.layers.rubble};
}

class SectionMesher {
public:
    SectionMesher(const Ruin& ruin, std::size_t section)
        : ruin_(ruin),
          section_(section),
          shape_((*ruin.shapes)[section]),
          storeys_(ruin.states[section].storeys),
          scars_(ruin, section, Scars::Of::what_stands) {}

    MeshData standing() && {
        const bool is_whole = storeys_ == ruin_.building.storeys;
        const float top = is_whole ? above_all : ruin_.building.floor_of(storeys_);
        for (const Shard& shard : ruin_.skins[section_]) {
            scars_.add(mesh_, part_between(shard, -above_all, top));
            if (!is_whole) add_ragged(shard, 1);
        }
        bool is_torn = false;
        for (const Prism::Wall& cut : shape_.cuts) {
            const int beside = storeys_beyond(cut);
            if (beside < storeys_) add_bare_floors(cut, beside);
            if (beside < storeys_ && !is_whole) add_ragged(ruin_.rooms_behind(cut, storeys_, storeys_ + 1), 0.6f);
            is_torn |= beside < storeys_;
        }
        if (is_whole && is_torn) {
            for (const Face& face : shape_.roof_cuts)
                add_shard(mesh_, plain_shard(face, {charred_timber, ruin_.layers.concrete}));
        }
        if (is_whole) return std::move(mesh_);
        for (const auto& [a, b, c, d] : plan_of(shape_.walls)) {
            Finish floor = rubble_of(ruin_);
            floor.paint *= 0.8f;
            add_shard(mesh_, plain_shard({{a, top}, {b, top}, {c, top}, {d, top}}, floor));
        }
        return std::move(mesh_);
    }

    MeshData fallen(const Terrain& whole_terrain) && {
        for (const Face& face : heap_of(shape_, whole_terrain)) add_heap_face(mesh_, face, rubble_of(ruin_));
        if (shape_.foot_storey > 0 || ruin_.building.is_raised) return std::move(mesh_);
        const float floor = ruin_.building.floor_of(0);
        const float ceiling = ruin_.building.floor_of(1);
        for (const Prism::Wall& wall : shape_.walls.walls) {
            if (is_cut(shape_, wall)) continue;
            const auto [from, to] = wall;
            add_ragged(plain_shard({{from, floor}, {to, floor}, {to, ceiling}, {from, ceiling}}, ruin_.masonry()),
                       0.6f);
        }
        return std::move(mesh_);
    }

private:
    /// How many storeys stand on the other side of a cut.
    int storeys_beyond(const Prism::Wall& cut) const {
        const glm::vec2 outwards = -left_of(unit_or(cut.to - cut.from, {1, 0}));
        const glm::vec2 place = shape_.place_of((cut.from + cut.to) / 2.0f + outwards * 0.05f);
        for (const std::size_t other : ruin_.near[section_]) {
            const Section& shape = (*ruin_.shapes)[other];
            if (other != section_ && place == glm::clamp(place, shape.low, shape.high))
                return ruin_.states[other].storeys;
        }
        return storeys_;
    }

    /// What is left of a wall in the lowest storey that has gone, up to `tallest` of its height.
    void add_ragged(const Shard& shard, float tallest) {
        constexpr float tooth_width = 1.7f;
        if (shard.front().normal.z != 0) return;
        const float floor = ruin_.building.floor_of(storeys_);
        const float height = std::min(ruin_.storey_height(), 4.5f) * tallest;
        const glm::vec2 level = left_of(normal_of(shard));
        const auto along = [&](const Vertex& vertex) {
            return glm::dot(glm::vec2(vertex.position), level) / tooth_width;
        };
        const auto top_at = [&](int tooth) {
            const int wall = facing_number(shard);
            const float broad = cell_noise({tooth >> 2, wall, storeys_});
            return floor + height * (broad * broad * 0.7f + 0.4f * cell_noise({tooth, wall + 1, storeys_}) - 0.1f);
        };
        for_each_slice(part_between(shard, floor, floor + height), along, [&](int tooth, const Shard& strip) {
            const Shard left = part_where(strip, [&](const Vertex& vertex) {
                return glm::mix(top_at(tooth), top_at(tooth + 1), along(vertex) - static_cast<float>(tooth)) -
                       vertex.position.z;
            });
            scars_.add(mesh_, left);
            add_back_and_edges(mesh_, left, wall_thickness, ruin_.concrete(0.55f), ruin_.masonry());
        });
    }

    /// The rooms behind a cut, and the stubs of floors and walls that stick out of it.
    void add_bare_floors(const Prism::Wall& cut, int first_storey) {
        constexpr float stub_width = 3.2f;
        constexpr float floor_thickness = 0.35f;
        const Shard rooms = ruin_.rooms_behind(cut, first_storey, storeys_);
        add_shard(mesh_, rooms);
        const glm::vec3 out = normal_of(rooms);
        const float length = glm::distance(cut.from, cut.to);
        const int stubs = std::max(static_cast<int>(length / stub_width), 1);
        const auto room_count = static_cast<int>(std::round((rooms[1].uv.x - rooms[0].uv.x) * room_cells));
        const auto at = [&](int index, int count, float z) {
            return glm::vec3(glm::mix(cut.from, cut.to, static_cast<float>(index) / static_cast<float>(count)), z);
        };
        for (int storey = first_storey; storey < storeys_; ++storey) {
            Random random{ruin_.seed_of(section_) + static_cast<std::uint64_t>(storey * 131 + facing_number(rooms))};
            const auto reach = [&] {
                const float share = random.unit();
                return 0.25f + 2.1f * share * share;
            };
            const float floor = ruin_.building.floor_of(storey);
            const float ceiling = ruin_.building.floor_of(storey + 1);
            for (int stub = 0; stub < stubs; ++stub) {
                const glm::vec3 sagging = out - world_up * random.between(0, 0.35f);
                const glm::vec3 from = at(stub, stubs, ceiling);
                const glm::vec3 to = at(stub + 1, stubs, ceiling);
                const glm::vec3 tip = from + sagging * reach();
                const Shard top = plain_shard({to, from, tip, to + sagging * reach()}, ruin_.concrete(0.95f));
                add_shard(mesh_, top);
                add_back_and_edges(mesh_, top, floor_thickness, ruin_.concrete(0.7f), ruin_.concrete(1.1f));
            }
            for (int room = 0; room <= room_count; ++room) {
                const bool is_outer = room == 0 || room == room_count;
                if (!is_outer && random.chance(0.55f)) continue;
                const glm::vec3 foot = at(room, room_count, floor);
                const glm::vec3 head = at(room, room_count, ceiling);
                const glm::vec3 toe = foot + out * reach();
                const Finish finish = is_outer ? ruin_.masonry() : ruin_.concrete(0.9f);
                Shard wall = plain_shard({foot, toe, head + out * (reach() / 2), head}, finish);
                // Its thickness must lie within the section.
                if (room == room_count) wall = plain_shard({head, wall[2].position, toe, foot}, finish);
                add_shard(mesh_, wall);
                add_back_and_edges(mesh_, wall, is_outer ? wall_thickness : wall_thickness / 2, finish, finish);
            }
        }
    }

    const Ruin& ruin_;
    std::size_t section_;
    const Section& shape_;
    int storeys_;
    Scars scars_;
    MeshData mesh_;
};

/// A bay of the facade with its window burnt out, or a piece of plain wall if the style has no windows.
Shard facade_fragment(const Ruin& ruin, Random& random) {
    const FacadeStyle& style = ruin.style.style;
    const float size = std::min(style.storey, 4.0f) * 1.2f;
    Shard shard = floor_fragment(size, ruin.masonry(), random);
    if (style.window_size.x == 0) return shard;
    const glm::vec2 cell = glm::floor(random.point({0, 0}, glm::vec2(facade_cells))) + 0.5f;
    const glm::vec3 paint = ruin.wall_color / glm::max(style.wall_color, 0.05f);
    for (Vertex& vertex : shard) {
        vertex.uv = (cell + glm::vec2(vertex.position) / glm::vec2(style.bay, style.storey)) / float{facade_cells};
        vertex.color = to_bytes({paint * 0.45f, 1});
        vertex.glow.a = ruin.style.ruined_storeys;
    }
    return shard;
}

void add_loose_piece(MeshData& mesh, const Ruin& ruin, glm::vec3 at, Random& random) {
    const float kind = random.unit();
    const Finish concrete = ruin.concrete(random.between(0.65f, 1.1f));
    if (kind < 0.16f) {
        add_fallen_slab(mesh, facade_fragment(ruin, random), at + world_up * 0.5f, ruin.masonry(), random);
    } else if (kind < 0.36f) {
        const float size = random.between(2.5f, 5.5f);
        add_fallen_slab(mesh, floor_fragment(size, concrete, random), at + world_up * 0.4f, concrete, random);
    } else if (kind < 0.5f) {
        add_beam(mesh, at, random.between(2, 4.5f), {charred_timber, ruin.layers.concrete}, random);
    } else {
        add_lump(mesh, at + world_up * 0.2f, random.between(0.9f, 2.2f), kind < 0.8f ? ruin.masonry() : concrete,
                 random);
    }
}

/// A mound on a heap or a stump. Gives its height, which grows with what has fallen.
float add_pile(MeshData& mesh, const Ruin& ruin, glm::vec3 foot, float radius, float metres_fallen, Random& random) {
    constexpr float tallest = 2;
    const float height = std::min({0.6f + metres_fallen / 25, radius / 2, tallest}) * random.between(0.6f, 1);
    std::array<glm::vec3, 5> rim{};
    for (std::size_t corner = 0; corner < rim.size(); ++corner) {
        const glm::vec2 way = heading_vector(72 * (static_cast<float>(corner) + random.between(0, 0.6f)));
        rim.at(corner) = foot + glm::vec3(way * (radius * random.between(0.7f, 0.95f)), -0.6f);
    }
    add_mound(mesh, rim, foot + world_up * height, rubble_of(ruin));
    return height * 0.7f;
}

/// Rubble that has run out into the street from under a wall.
void add_spill(MeshData& mesh, const Ruin& ruin, const Prism::Wall& wall, float metres_fallen, const Terrain& ground,
               Random& random) {
    constexpr float mound_spacing = 5;
    constexpr int most_mounds = 6;
    const glm::vec2 outwards = -left_of(unit_or(wall.to - wall.from, {1, 0}));
    const float reach = std::min(1.8f + metres_fallen / 12, 5.0f);
    const auto on_ground = [&](glm::vec2 point, float above) {
        return glm::vec3(point, ground.height_at(point) + above);
    };
    const auto mounds = static_cast<int>(glm::distance(wall.from, wall.to) / mound_spacing + random.unit());
    for (int mound = 0; mound < std::min(mounds, most_mounds); ++mound) {
        const glm::vec2 center = glm::mix(wall.from, wall.to, random.unit()) + outwards * 0.4f;
        std::array<glm::vec3, 6> rim{};
        for (std::size_t corner = 0; corner < rim.size(); ++corner) {
            const glm::vec2 way = heading_vector(60 * (static_cast<float>(corner) + random.between(0, 0.6f)));
            rim.at(corner) = on_ground(center + way * (reach * random.between(0.7f, 1.3f)), -0.05f);
        }
        add_mound(mesh, rim, on_ground(center, reach * random.between(0.18f, 0.3f)), rubble_of(ruin));
        for (const Finish finish : {ruin.masonry(), ruin.concrete(0.9f)}) {
            const glm::vec2 aside = random.point(glm::vec2(-reach), glm::vec2(reach)) * 0.7f;
            const glm::vec3 at = on_ground(center + aside + outwards * reach, 0.15f);
            add_lump(mesh, at, random.between(0.5f, 1.4f), finish, random);
        }
    }
}

}  // namespace

MeshData section_mesh(const Ruin& ruin, std::size_t section, const Terrain& whole_terrain) {
    SectionMesher mesher(ruin, section);
    return ruin.states[section].storeys > 0 ? std::move(mesher).standing() : std::move(mesher).fallen(whole_terrain);
}

MeshData litter_mesh(const Ruin& ruin, std::size_t section, const Terrain& whole_terrain, const Terrain& ground) {
    constexpr float area_per_piece = 9;
    constexpr int most_pieces = 36;
    const int storeys = ruin.states[section].storeys;
    if (storeys == ruin.building.storeys) return {};
    const Section& shape = (*ruin.shapes)[section];
    const float top = ruin.building.floor_of(storeys);
    std::optional<Polyhedron> heap;
    if (std::vector<Face> faces = storeys == 0 ? heap_of(shape, whole_terrain) : std::vector<Face>(); !faces.empty())
        heap.emplace(std::move(faces), true);

    MeshData mesh;
    Random random{ruin.seed_of(section)};
    const float fallen = ruin.building.span.eaves - top;
    if (!ruin.building.is_raised) {
        for (const Prism::Wall& wall : shape.walls.walls) add_spill(mesh, ruin, wall, fallen, ground, random);
    }
    int left = std::min(static_cast<int>(shape.area / area_per_piece), most_pieces) / (storeys == 0 ? 1 : 2);
    for (int tries = 3 * left; tries > 0 && left > 0; --tries) {
        const glm::vec2 point = random.point(shape.bounds.min, shape.bounds.max);
        if (!covers(shape.walls, point)) continue;
        const std::optional<Span> under = heap ? column_span(*heap, point, 0.01f) : std::nullopt;
        glm::vec3 at(point, under ? under->high : storeys > 0 ? top : ground.height_at(point));
        // A pile stays within the walls, so that none hangs over a stump's edge.
        const float room = glm::distance(closest_wall_point(shape.walls, point), point) + (storeys > 0 ? 0 : 1.5f);
        if (left % 3 == 0 && room > 2) at.z += add_pile(mesh, ruin, at, std::min(room, 5.0f), fallen, random);
        add_loose_piece(mesh, ruin, at, random);
        --left;
    }
    return mesh;
}

}  // namespace scorchcore
