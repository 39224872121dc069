#include "game/meshing/slabs.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "game/geometry/angles.hpp"
#include "game/meshing/bridge_mesh.hpp"
#include "game/meshing/plan.hpp"
#include "game/meshing/rubble_mesh.hpp"
#include "game/meshing/scars.hpp"

namespace scorchcore {
namespace {

/// Metres that a slab's middle sinks into the ground before it is dropped.
constexpr float burial_depth = 3;

glm::vec3 random_offset(Random& random) {
    const glm::vec2 level = random.point({-1, -1}, {1, 1});
    return {level, random.between(-1, 1)};
}

Slab chip_at(glm::vec3 place, glm::vec3 kick, float seconds, Finish finish, Random& random) {
    Slab chip{.kind = Slab::Kind::chip, .center = place, .loose_at = seconds, .kick = kick};
    chip.spin = (random_offset(random) + world_up * 1.1f) * 220.0f;
    add_lump(chip.mesh, place, random.between(0.6f, 1.9f), finish, random);
    return chip;
}

class SectionBreaker {
public:
    SectionBreaker(const Ruin& ruin, const Collapse& collapse, Grain grain)
        : ruin_(ruin),
          section_(collapse.part),
          shape_((*ruin.shapes)[section_]),
          scars_(ruin, section_, Scars::Of::what_falls),
          is_fine_(grain == Grain::fine),
          first_storey_(storey_at(collapse.heights.low) > shape_.foot_storey ? storey_at(collapse.heights.low) : 0),
          end_storey_(std::max(std::min(storey_at(collapse.heights.high), ruin.building.storeys), first_storey_ + 1)),
          random_{ruin.seed_of(section_) + static_cast<std::uint64_t>(collapse.began_at)} {
        // What has no stump under it goes all the way down, even if it was raised.
        const float floor = first_storey_ > 0 ? collapse.heights.low : ruin.building.span.ground;
        const glm::vec2 middle = shape_.bounds.center();
        // It turns about the side that holds longest, so that no part of it rises.
        fall_.pivot = {middle - collapse.lean * (std::sqrt(shape_.area) / 2), floor};
        fall_.lean = collapse.lean;
        fall_.depth = collapse.heights.high - floor + 1;
        fall_.ground = ruin.building.span.ground - burial_depth;
    }

    Fall broken() && {
        add_panels();
        const int storeys_each = std::max((end_storey_ - first_storey_) / (is_fine_ ? 8 : 2), 1);
        for (int storey = first_storey_; storey < end_storey_; storey += storeys_each)
            add_core(storey, std::min(storey + storeys_each, end_storey_));
        if (is_fine_) add_chips();
        return std::move(fall_);
    }

    Fall unbroken() && {
        Slab slab{.kind = Slab::Kind::core};
        for (const Shard& shard : ruin_.skins[section_]) scars_.add_undivided(slab.mesh, falling_part(shard));
        for (const Prism::Wall& cut : shape_.cuts)
            add_shard(slab.mesh, ruin_.rooms_behind(cut, first_storey_, end_storey_));
        const Box bounds = slab.mesh.bounds();
        // It is crushed only once its top has come down.
        slab.center = {glm::vec2(bounds.center()), bounds.max.z};
        slab.loose_at = fall_.seconds_to_sink(bounds.max.z - fall_.pivot.z);
        if (!bounds.empty()) fall_.slabs.push_back(std::move(slab));
        return std::move(fall_);
    }

private:
    Shard falling_part(const Shard& shard) const {
        constexpr float endless = 1e6f;
        const BreakableBuilding& building = ruin_.building;
        return part_between(shard, first_storey_ > 0 ? building.floor_of(first_storey_) : -endless,
                            end_storey_ < building.storeys ? building.floor_of(end_storey_) : endless);
    }

    int storey_at(float z) const {
        return static_cast<int>(std::round((z - ruin_.building.span.bottom) / std::max(ruin_.storey_height(), 0.01f)));
    }

    void add_panels() {
        constexpr float thinnest_area = 2.5f;
        const float width = std::max(std::sqrt(shape_.area) / (is_fine_ ? 3 : 1.3f), 4.0f);
        const float height = std::max(fall_.depth / (is_fine_ ? 12 : 3), 4.5f);

        std::map<std::tuple<int, int, int>, Slab> panels;
        const auto add_column = [&](glm::ivec2 column, const Shard& strip) {
            // Each column breaks along its own slanting lines.
            const glm::vec2 slant = glm::vec2(cell_noise({column, 1}), cell_noise({column, 2})) * 0.9f - 0.45f;
            const float shift = cell_noise({column, 3});
            const auto band = [&](const Vertex& vertex) {
                const glm::vec3 offset = point_behind(vertex) - fall_.pivot;
                return (offset.z + glm::dot(glm::vec2(offset), slant)) / height + shift;
            };
            for_each_slice(strip, band, [&](int row, const Shard& piece) {
                Slab& panel = panels[{column.x, column.y, row}];
                is_fine_ ? scars_.add(panel.mesh, piece) : scars_.add_undivided(panel.mesh, piece);
                if (area_of(piece) > thinnest_area)
                    add_back_and_edges(panel.mesh, piece, wall_thickness, ruin_.concrete(0.75f), ruin_.masonry());
            });
        };
        const auto across = [&](int axis) {
            return [=, this](const Vertex& vertex) { return shape_.place_of(point_behind(vertex))[axis] / width; };
        };
        for (const Shard& shard : ruin_.skins[section_]) {
            for_each_slice(falling_part(shard), across(0), [&](int x, const Shard& slice) {
                for_each_slice(slice, across(1), [&](int y, const Shard& strip) { add_column({x, y}, strip); });
            });
        }
        for (auto& [cell, panel] : panels) throw_panel(std::move(panel));
    }

    void throw_panel(Slab panel) {
        constexpr float bursting_height = 5;  // Metres above the pivot at which the walls burst outwards.
        panel.center = panel.mesh.bounds().center();
        const glm::vec3 out(unit_or(glm::vec2(panel.center - shape_.bounds.center()), fall_.lean), 0);
        const float crushed_at = fall_.seconds_to_sink(panel.center.z - fall_.pivot.z - bursting_height);
        // Some are shed on the way down.
        const float shed_at = random_.between(0.55f, 3.4f);
        panel.loose_at = std::min(crushed_at + random_.between(0, 0.25f), shed_at);
        panel.kick = out * random_.between(2.5f, shed_at < crushed_at ? 7 : 10) + random_offset(random_) * 1.5f;
        panel.spin = (glm::cross(world_up, out) + random_offset(random_) * 0.7f) * random_.between(45, 130);
        fall_.slabs.push_back(std::move(panel));
    }

    void add_core(int first_storey, int end_storey) {
        Slab core{.kind = Slab::Kind::core};
        for (const Prism::Wall& wall : shape_.walls.walls) {
            const glm::vec2 along = unit_or(wall.to - wall.from, {1, 0}) * wall_thickness;
            if (glm::distance(wall.from, wall.to) < 3 * wall_thickness) continue;
            const Prism::Wall inner{wall.from + left_of(along) + along, wall.to + left_of(along) - along};
            add_shard(core.mesh, ruin_.rooms_behind(inner, first_storey, end_storey));
        }
        const float bottom = ruin_.building.floor_of(first_storey) + 0.05f;
        const float top = ruin_.building.floor_of(end_storey) - wall_thickness - 0.05f;
        for (const auto& [a, b, c, d] : plan_of(shape_.walls)) {
            add_shard(core.mesh, plain_shard({{a, top}, {b, top}, {c, top}, {d, top}}, ruin_.concrete(0.85f)));
            add_shard(core.mesh,
                      plain_shard({{d, bottom}, {c, bottom}, {b, bottom}, {a, bottom}}, ruin_.concrete(0.6f)));
        }
        core.center = {glm::vec2(shape_.bounds.center()), (bottom + top) / 2};
        core.loose_at = std::min(fall_.seconds_to_sink(bottom - fall_.pivot.z), random_.between(1.1f, 2));
        core.kick = random_offset(random_) * glm::vec3(1.6f, 1.6f, 0);
        core.spin = (random_offset(random_) + world_up * 0.01f) * 20.0f;
        fall_.slabs.push_back(std::move(core));
    }

    void add_chips() {
        const int count = std::clamp(static_cast<int>(fall_.depth), 14, 40);
        const std::vector<Prism::Wall>& walls = shape_.walls.walls;
        for (int chip = 0; chip < count; ++chip) {
            const Prism::Wall& wall = walls[random_.below(static_cast<int>(walls.size()))];
            const glm::vec3 out(-left_of(unit_or(wall.to - wall.from, {1, 0})), 0);
            const glm::vec2 place = glm::mix(wall.from, wall.to, random_.unit());
            const glm::vec3 kick = (out + world_up * 0.6f + random_offset(random_) * 0.5f) * random_.between(7, 17);
            const float seconds = random_.between(0.02f, 1.7f);
            fall_.slabs.push_back(chip_at({place, fall_.pivot.z + 3}, kick, seconds,
                                          chip % 3 == 0 ? ruin_.concrete(0.9f) : ruin_.masonry(), random_));
        }
    }

    const Ruin& ruin_;
    std::size_t section_;
    const Section& shape_;
    Scars scars_;
    bool is_fine_;
    int first_storey_;
    int end_storey_;
    Random random_;
    Fall fall_;
};

Finish bridge_concrete(GroundLayers layers) {
    return {{0.72f, 0.7f, 0.67f}, layers.concrete};
}

}  // namespace

Fall section_fall(const Ruin& ruin, const Collapse& collapse, Grain grain) {
    SectionBreaker breaker(ruin, collapse, grain);
    return grain == Grain::single ? std::move(breaker).unbroken() : std::move(breaker).broken();
}

Fall bay_fall(const Street& bridge, const BridgeShape& shape, const Collapse& collapse, GroundLayers layers,
              const Terrain& ground) {
    constexpr float slab_side = 6;
    constexpr int chips_each = 2;
    MeshData whole;
    add_bridge(whole, bridge, shape, layers, [&](std::uint32_t bay) { return bay == collapse.part; });
    if (whole.indices.empty()) return {};
    const Box bounds = whole.bounds();
    Fall fall{.pivot = bounds.center(), .ground = ground.height_at(bounds.center()) - 2 * burial_depth};

    const glm::vec2 way = unit_or(glm::vec2(shape.stations.back().middle - shape.stations.front().middle), {1, 0});
    const auto along = [&](glm::vec2 direction) {
        return [=](const Vertex& vertex) {
            return glm::dot(glm::vec2(point_behind(vertex) - bounds.center()), direction) / slab_side;
        };
    };
    std::map<std::pair<int, int>, Slab> slabs;
    for (const Shard& shard : shards_of(whole)) {
        for_each_slice(shard, along(way + left_of(way) * 0.2f), [&](int x, const Shard& slice) {
            for_each_slice(slice, along(left_of(way) - way * 0.15f), [&](int y, const Shard& piece) {
                MeshData& mesh = slabs[{x, y}].mesh;
                add_shard(mesh, piece);
                // The deck's underside closes the broken edges, from below.
                if (normal_of(piece).z < -0.9f && area_of(piece) > 2)
                    add_back_and_edges(mesh, piece, deck_thickness * 0.95f, bridge_concrete(layers),
                                       bridge_concrete(layers));
            });
        });
    }
    Random random{collapse.part * 31 + collapse.object};
    for (auto& [cell, slab] : slabs) {
        slab.center = slab.mesh.bounds().center();
        const glm::vec3 to_middle(glm::vec2(bounds.center() - slab.center), 0);
        // It gives way in the middle first, and each slab tips towards there.
        slab.loose_at = 0.25f + glm::length(to_middle) / 28 + random.between(0, 0.2f);
        slab.kick = random_offset(random);
        slab.spin = (glm::cross(world_up, unit_or(to_middle, {way, 0})) + random_offset(random) * 0.5f) * 45.0f;
        for (int chip = 0; chip < chips_each; ++chip) {
            const glm::vec3 kick = (random_offset(random) + world_up * 0.6f) * 7.0f;
            fall.slabs.push_back(chip_at(slab.center, kick, slab.loose_at - 0.2f, bridge_concrete(layers), random));
        }
        fall.slabs.push_back(std::move(slab));
    }
    return fall;
}

void add_bay_litter(MeshData& mesh, const BridgeShape& shape, std::uint32_t bay, GroundLayers layers,
                    const Terrain& ground) {
    constexpr float area_per_piece = 14;
    constexpr int most_pieces = 12;
    Random random{bay};
    for (const BridgeBlock& block : shape.blocks) {
        if (block.bay != bay || block.part != BridgeBlock::Part::deck) continue;
        const auto& [a, b, c, d] = block.top;
        const auto pieces = static_cast<int>(glm::length(glm::cross(b - a, d - a)) / area_per_piece) + 1;
        for (int piece = 0; piece < std::min(pieces, most_pieces); ++piece) {
            const glm::vec2 share = random.point({0, 0}, {1, 1});
            glm::vec3 at = glm::mix(glm::mix(a, b, share.x), glm::mix(d, c, share.x), share.y);
            at.z = ground.height_at(at) + 0.3f;
            if (piece % 2 == 1) {
                add_lump(mesh, at, random.between(1, 2), bridge_concrete(layers), random);
                continue;
            }
            const float size = random.between(2.5f, 5);
            add_fallen_slab(mesh, floor_fragment(size, {glm::vec3(1), layers.asphalt}, random), at,
                            bridge_concrete(layers), random);
        }
    }
}

}  // namespace scorchcore
