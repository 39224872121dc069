#include "game/meshing/scars.hpp"

#include <algorithm>

#include <stb_perlin.h>

#include "game/geometry/angles.hpp"
#include "game/meshing/building_mesh.hpp"
#include "game/meshing/facade.hpp"
#include "game/sim/random.hpp"

namespace scorchcore {
namespace {

/// Metres over which a section's wear fades out on its neighbours.
constexpr float scar_reach = 6;
/// The wear that is shown beside and below storeys that have torn away.
constexpr float torn_wear = 0.55f;
constexpr float least_wear = 0.015f;
constexpr float darkest_soot = 0.6f;
/// The wear from which walls have holes, and the share of their bays that gets one for each unit beyond it.
constexpr float holed_wear = 0.3f;
constexpr float holes_per_wear = 0.3f;

bool is_shopfront(const Shard& shard, const StyleLayers& style) {
    return shard.front().glow.a == style.shopfronts || shard.front().glow.a == style.ruined_shopfronts;
}

}  // namespace

Scars::Scars(const Ruin& ruin, std::size_t section, Of part) : ruin_(ruin) {
    for (const std::size_t other : ruin.near[section]) {
        const SectionState& state = ruin.states[other];
        Source source{&(*ruin.shapes)[other], state.wear};
        source.wear.resize(ruin.building.storeys);
        if (part == Of::what_stands) std::fill(source.wear.begin() + state.storeys, source.wear.end(), torn_wear);
        if (std::ranges::max(source.wear) > least_wear) sources_.push_back(std::move(source));
    }
}

float Scars::wear_at(glm::vec3 point) const {
    const int top_storey = ruin_.building.storeys - 1;
    const float storey =
        std::clamp((point.z - ruin_.building.span.bottom) / std::max(ruin_.storey_height(), 0.1f) - 0.5f, 0.0f,
                   static_cast<float>(top_storey));
    const auto below = static_cast<int>(storey);
    float most = 0;
    for (const auto& [shape, wear] : sources_) {
        const glm::vec2 place = shape->place_of(point);
        const float gap = glm::distance(place, glm::clamp(place, shape->low, shape->high));
        most = std::max(most, glm::mix(wear[below], wear[std::min(below + 1, top_storey)], glm::fract(storey)) *
                                  (1 - gap / scar_reach));
    }
    return most;
}

bool Scars::is_unmarked(const Shard& row) const {
    return wear_at(middle_of(row)) < least_wear &&
           std::ranges::all_of(row, [&](const Vertex& vertex) { return wear_at(vertex.position) < least_wear; });
}

void Scars::add_sooty(MeshData& mesh, Shard shard) const {
    for (Vertex& vertex : shard) {
        // Soot rises, so its patches are taller than they are wide.
        const glm::vec3 at = vertex.position / glm::vec3(4.3f, 4.3f, 7.7f);
        const float patch = 0.45f + 1.1f * stb_perlin_noise3(at.x, at.y, at.z, 0, 0, 0);
        const float soot = std::clamp(wear_at(vertex.position) * patch, 0.0f, darkest_soot);
        vertex.color = glm::vec4(vertex.color) * glm::vec4(glm::vec3(1 - soot), 1);
    }
    add_shard(mesh, shard);
}

void Scars::add_hole(MeshData& mesh, const Shard& window, std::uint64_t seed) const {
    constexpr int corners = 9;
    const glm::vec3 normal = normal_of(window);
    const glm::vec3 level = glm::cross(world_up, normal);
    const glm::vec3 middle = middle_of(window);
    glm::vec2 half(0);
    for (const Vertex& vertex : window) {
        const glm::vec3 offset = vertex.position - middle;
        half = glm::max(half, glm::abs(glm::vec2(glm::dot(offset, level), offset.z)));
    }
    if (window.size() != 4 || std::min(half.x, half.y) < 0.8f) return;

    Random random{seed};
    const glm::vec2 room(random.below(static_cast<int>(room_cells)), seed % static_cast<int>(room_cells));
    std::array<glm::vec2, corners> outline{};
    for (int corner = 0; corner < corners; ++corner) {
        const glm::vec2 way = heading_vector((static_cast<float>(corner) + random.between(0, 0.7f)) * 360 / corners);
        outline.at(corner) = glm::clamp(way * random.between(0.7f, 1.45f), -1.0f, 1.0f);
    }
    // The broken edge of the wall, and the room within it, are two coats of paint.
    const auto add_coat = [&](int coat, float scale, Finish finish) {
        const auto vertex = [&](glm::vec2 share) {
            return city_vertex(middle + level * (share.x * scale * half.x) + world_up * (share.y * scale * half.y),
                               (room + 0.5f + share * 0.45f) / room_cells, normal, finish.paint, finish.layer, coat);
        };
        for (int corner = 0; corner < corners; ++corner)
            mesh.add_triangle(vertex({}), vertex(outline.at(corner)), vertex(outline.at((corner + 1) % corners)));
    };
    add_coat(1, 1, {glm::mix(ruin_.wall_color, glm::vec3(0.7f), 0.4f) * 0.45f, ruin_.layers.rubble});
    add_coat(2, 0.78f, {glm::vec3(0.5f, 0.4f, 0.35f), ruin_.layers.rooms});
}

void Scars::add_window(MeshData& mesh, Shard window, glm::ivec2 cell) const {
    const float wear = wear_at(middle_of(window));
    const int facing = facing_number(window);
    const StyleLayers& style = ruin_.style;
    if (wear > least_wear && cell_noise({cell, facing}) < 0.15f + 3 * wear) {
        const std::uint8_t layer = is_shopfront(window, style) ? style.ruined_shopfronts : style.ruined_storeys;
        for (Vertex& vertex : window) vertex.glow.a = layer;
    }
    add_sooty(mesh, window);
    const float roll = cell_noise({cell, facing + 1000});
    if (roll < (wear - holed_wear) * holes_per_wear) add_hole(mesh, window, static_cast<std::uint64_t>(roll * 1e7f));
}

void Scars::add_undivided(MeshData& mesh, Shard shard) const {
    if (shard.empty()) return;
    if (shard.front().glow.a == ruin_.style.storeys && !is_unmarked(shard)) {
        for (Vertex& vertex : shard) vertex.glow.a = ruin_.style.ruined_storeys;
    }
    add_sooty(mesh, std::move(shard));
}

void Scars::add(MeshData& mesh, const Shard& shard) const {
    if (shard.empty()) return;
    if (sources_.empty()) return add_shard(mesh, shard);
    const std::uint8_t layer = shard.front().glow.a;
    const StyleLayers& style = ruin_.style;
    if (layer != style.storeys && layer != style.ruined_storeys && !is_shopfront(shard, style)) {
        if (shard.front().normal.z != 0) return add_sooty(mesh, shard);
        const float storey_height = std::max(ruin_.storey_height(), 1.0f);
        return for_each_slice(
            shard,
            [&](const Vertex& vertex) { return (vertex.position.z - ruin_.building.span.bottom) / storey_height; },
            [&](int, const Shard& row) { add_sooty(mesh, row); });
    }
    const float cells = is_shopfront(shard, style) ? shopfront_cells : facade_cells;
    const auto add_row = [&](int storey, const Shard& row) {
        if (is_unmarked(row)) return add_shard(mesh, row);
        for_each_slice(
            row, [&](const Vertex& vertex) { return vertex.uv.x * cells; },
            [&](int bay, const Shard& window) {
                add_window(mesh, window, {bay, storey});
            });
    };
    for_each_slice(
        shard, [&](const Vertex& vertex) { return vertex.uv.y * cells; }, add_row);
}

}  // namespace scorchcore
