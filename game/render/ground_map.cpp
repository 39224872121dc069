#include "game/render/ground_map.hpp"

#include <algorithm>

#include <glad/gl.h>
#include <glm/geometric.hpp>

namespace scorchcore {
namespace {

/// A texel's side, as a share of the list's shadow reach: half a metre in play.
constexpr float texel_share = 1.0f / 160;
/// Metres. Marks would be lost in larger texels.
constexpr float largest_texel = 4;
/// How far the focus may stray, as a share of the map's half width.
constexpr float stray = 0.2f;
/// Metres that a shadow reaches at most.
constexpr float longest_shadow = 160;

glm::vec2 quarter_turn(glm::vec2 way) {
    return {-way.y, way.x};
}

/// Marks as triangles. A vertex's uv is its offset from its mark's middle, which fades out at a length of 1.
struct MarkMesher {
    MeshData mesh;

    void add_oval(glm::vec2 center, glm::vec2 x, glm::vec2 y, glm::vec3 strength) {
        const auto corner = [&](float u, float v) {
            return Vertex{{center + x * u + y * v, 0}, {u, v}, {}, to_bytes({strength, 0})};
        };
        mesh.add_quad(corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1));
    }

    void add_contact_shade(const GroundMarks::Wall& wall) {
        const float reach = std::clamp(1.2f + wall.top * 0.2f, 1.5f, 5.0f);
        const glm::vec2 along = glm::normalize(wall.to - wall.from) * reach;
        const Bytes4 strength = to_bytes({std::min(0.3f + wall.top * 0.06f, 0.66f), 0, 0, 0});
        // It goes on round each end.
        const std::array<std::pair<glm::vec2, float>, 4> stations{
            {{wall.from - along, -1}, {wall.from, 0}, {wall.to, 0}, {wall.to + along, 1}}};
        const auto corner = [&](std::size_t station, float side) {
            const auto& [at, beyond] = stations.at(station);
            return Vertex{{at + quarter_turn(along) * side, 0}, {beyond, side}, {}, strength};
        };
        for (std::size_t station = 1; station < stations.size(); ++station)
            mesh.add_quad(corner(station - 1, -1), corner(station, -1), corner(station, 1), corner(station - 1, 1));
    }

    /// `cast` is where the shadow of a point one metre up falls.
    void add_shadow(const GroundMarks::Wall& wall, glm::vec2 cast) {
        const auto corner = [&](glm::vec2 at, float height) {
            return Vertex{.position = {at + cast * std::min(height, longest_shadow / (glm::length(cast) + 1e-3f)), 0},
                          .color = {0, 255, 0, 0}};
        };
        mesh.add_quad(corner(wall.from, wall.bottom), corner(wall.to, wall.bottom), corner(wall.to, wall.top),
                      corner(wall.from, wall.top));
    }
};

}  // namespace

GroundMap::GroundMap(int side) {
    target_.resize({side, side}, {.color = TargetFormat::Color::rgba, .depth = TargetFormat::Depth::none});
}

void GroundMap::update(const DrawList& list, glm::vec2 focus, Painter& painter) {
    const float texel = list.shadow_reach * texel_share;
    const float reach = texel * static_cast<float>(target_.framebuffer().size.x) / 2;
    const glm::vec4 light(list.sky.light_direction, list.sky.darkness);
    const glm::vec2 strayed = glm::abs(focus - center_);
    const bool has_moved = reach != reach_ || std::max(strayed.x, strayed.y) > reach * stray;
    if (has_moved || light != light_ || list.scenery.revision != revision_ ||
        list.scenery.patches.size() != patches_seen_) {
        if (has_moved) center_ = glm::round(focus / texel) * texel;
        reach_ = reach;
        light_ = light;
        revision_ = list.scenery.revision;
        patches_seen_ = list.scenery.patches.size();
        redraw(list, painter);
    }
    target_.bind_color(ground_map_unit);
}

void GroundMap::redraw(const DrawList& list, Painter& painter) {
    GroundMarks marks;
    if (list.scenery.mark_ground && list.shadow_reach * texel_share <= largest_texel)
        list.scenery.mark_ground({{center_ - reach_, -1e9f}, {center_ + reach_, 1e9f}}, marks);
    const bool has_shadows = painter.quality.cascades == 0;
    const glm::vec2 cast = -glm::vec2(list.sky.light_direction) / std::max(list.sky.light_direction.z, 0.1f);
    MarkMesher mesher;
    for (const GroundMarks::Wall& wall : marks.walls) {
        if (wall.from == wall.to) continue;
        if (wall.bottom < 1) mesher.add_contact_shade(wall);
        if (has_shadows) mesher.add_shadow(wall, cast);
    }
    lamps_.clear();
    if (list.sky.darkness == 0) marks.pools.clear();
    for (const GroundMarks::Pool& pool : marks.pools) {
        mesher.add_oval(pool.source, {pool.radius, 0}, {0, pool.radius}, {0, 0, pool.strength});
        if (pool.is_lamp) lamps_.push_back(pool.source);
    }
    // Lumps alone are not worth a fetch for each pixel of the terrain.
    const std::size_t worth_a_fetch = mesher.mesh.vertices.size();
    for (const GroundMarks::Lump& lump : marks.lumps) {
        const glm::vec2 along = glm::normalize(lump.half_length);
        const glm::vec2 across = quarter_turn(along);
        mesher.add_oval(lump.center, lump.half_length * 1.2f + along * 0.9f, across * (lump.half_width * 1.2f + 0.9f),
                        {lump.height < 4 ? 0.7f : 0.35f, 0, 0});
        if (has_shadows) {
            mesher.add_oval(lump.center + cast * (lump.height * 0.55f), lump.half_length * 1.15f,
                            across * (lump.half_width * 1.15f), {0, 0.85f, 0});
        }
    }

    std::vector<Vertex>& vertices = mesher.mesh.vertices;
    for (Vertex& vertex : vertices) vertex.position = {(glm::vec2(vertex.position) - center_) / reach_, 0};
    marked_.reset();
    for (std::size_t first = 0; first < worth_a_fetch; first += 4) {
        Box quad;
        for (std::size_t corner = first; corner < first + 4; ++corner) quad.add(vertices[corner].position);
        const glm::ivec4 tiles = tiles_under(quad);
        for (int y = tiles.y; y <= tiles.w; ++y) {
            for (int x = tiles.x; x <= tiles.z; ++x) marked_.set(y * tiles_a_side + x);
        }
    }

    target_.framebuffer().clear(0, 0, 0);
    glDisable(GL_CULL_FACE);
    glEnable(GL_BLEND);
    // Marks that overlap, as at a building's corner, must not count twice.
    glBlendEquation(GL_MAX);
    painter.draw(Program::ground_marks, mesher.mesh);
    glBlendEquation(GL_FUNC_ADD);
    glDisable(GL_BLEND);
    // Mesa's software driver lets a vertex shader read a texture that is still being drawn.
    if (is_software_rendering()) finish_drawing();
}

glm::ivec4 GroundMap::tiles_under(const Box& box) {
    const glm::vec4 tiles = (glm::vec4(glm::vec2(box.min), glm::vec2(box.max)) + 1.0f) * (tiles_a_side / 2.0f);
    return glm::floor(glm::clamp(tiles, {0, 0, -1, -1}, glm::vec4(tiles_a_side) - glm::vec4(0, 0, 1, 1)));
}

bool GroundMap::has_marks_in(const Box& box) const {
    const glm::vec3 center(center_, 0);
    const glm::ivec4 tiles = tiles_under({(box.min - center) / reach_, (box.max - center) / reach_});
    for (int y = tiles.y; y <= tiles.w; ++y) {
        for (int x = tiles.x; x <= tiles.z; ++x) {
            if (marked_[y * tiles_a_side + x]) return true;
        }
    }
    return false;
}

}  // namespace scorchcore
