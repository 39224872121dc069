#include "game/render/overlay_layer.hpp"

#include <array>
#include <bit>

#include <glad/gl.h>

namespace scorchcore {
namespace {

/// Pixels, as llvmpipe's own tiles have.
constexpr int tile_side = 64;

std::uint64_t stirred(std::uint64_t hash, std::uint64_t value) {
    hash = (hash ^ value) * 0x9E3779B97F4A7C15U;
    return hash ^ hash >> 32;
}

std::uint64_t triangle_hash(const MeshData& mesh, std::size_t first_index) {
    std::uint64_t hash = 1;
    for (const std::uint32_t index : std::span(mesh.indices).subspan(first_index, 3)) {
        const Vertex& vertex = mesh.vertices[index];
        hash = stirred(hash, std::bit_cast<std::uint64_t>(std::array{vertex.position.x, vertex.position.y}));
        hash = stirred(hash, std::bit_cast<std::uint64_t>(std::array{vertex.uv.x, vertex.uv.y}));
        hash = stirred(hash, std::bit_cast<std::uint32_t>(vertex.color));
    }
    return hash;
}

}  // namespace

glm::ivec4 OverlayLayer::tiles_under(const MeshData& mesh, std::size_t first_index) const {
    const auto corner = [&](std::size_t which) {
        return glm::vec2(mesh.vertices[mesh.indices[first_index + which]].position);
    };
    const glm::vec2 last = tiles_ - 1;
    const auto tile_at = [&](glm::vec2 point) {
        // This way round, a point that is not a number lands in the first tile.
        return glm::min(glm::max(glm::vec2(0), (point + 1.0f) * glm::vec2(size_) / (2.0f * tile_side)), last);
    };
    return {tile_at(glm::min(glm::min(corner(0), corner(1)), corner(2))),
            tile_at(glm::max(glm::max(corner(0), corner(1)), corner(2)))};
}

std::vector<std::uint64_t> OverlayLayer::hash_tiles(const Overlay& overlay) const {
    std::vector<std::uint64_t> hashes(hashes_.size());
    for (const MeshData* mesh : {&overlay.plain, &overlay.textured}) {
        for (std::size_t first = 0; first < mesh->indices.size(); first += 3) {
            const std::uint64_t hash = triangle_hash(*mesh, first);
            const glm::ivec4 under = tiles_under(*mesh, first);
            for (int row = under.y; row <= under.w; ++row) {
                for (int tile = row * tiles_.x + under.x; tile <= row * tiles_.x + under.z; ++tile)
                    hashes[tile] = stirred(hashes[tile], hash) | 1;
            }
        }
    }
    return hashes;
}

template <typename Test>
std::vector<OverlayLayer::Run> OverlayLayer::runs_where(Test is_wanted) const {
    std::vector<Run> runs;
    for (int row = 0; row < tiles_.y; ++row) {
        for (int column = 0; column < tiles_.x; ++column) {
            if (!is_wanted(row * tiles_.x + column)) continue;
            if (runs.empty() || runs.back().row != row || runs.back().end != column) runs.push_back({row, column, 0});
            runs.back().end = column + 1;
        }
    }
    return runs;
}

glm::ivec4 OverlayLayer::pixels_of(Run run) const {
    return glm::min(glm::ivec4(run.first, run.row, run.end, run.row + 1) * tile_side, glm::ivec4(size_, size_));
}

void OverlayLayer::redraw(const Overlay& overlay, const std::vector<Run>& runs, Painter& painter) {
    std::vector<int> run_at(hashes_.size(), -1);
    for (int index = 0; const Run run : runs)
        std::fill_n(run_at.begin() + run.row * tiles_.x + run.first, run.end - run.first, index++);
    const auto parts_of = [&](const MeshData& mesh) {
        std::vector<MeshData> parts(runs.size());
        for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
            const auto corner = [&](std::size_t which) { return mesh.vertices[mesh.indices[first + which]]; };
            const glm::ivec4 under = tiles_under(mesh, first);
            for (int row = under.y; row <= under.w; ++row) {
                for (int column = under.x; column <= under.z; ++column) {
                    const int run = run_at[row * tiles_.x + column];
                    if (run < 0) continue;
                    parts[run].add_triangle(corner(0), corner(1), corner(2));
                    column = runs[run].end;
                }
            }
        }
        return parts;
    };
    const std::vector<MeshData> plain = parts_of(overlay.plain);
    const std::vector<MeshData> textured = parts_of(overlay.textured);

    picture_.framebuffer().bind();
    glActiveTexture(GL_TEXTURE0 + first_unit);
    glBindTexture(GL_TEXTURE_2D, overlay.texture);
    glClearColor(0, 0, 0, 0);
    glEnable(GL_SCISSOR_TEST);
    for (std::size_t index = 0; index < runs.size(); ++index) {
        const glm::ivec4 pixels = pixels_of(runs[index]);
        glScissor(pixels.x, pixels.y, pixels.z - pixels.x, pixels.w - pixels.y);
        glClear(GL_COLOR_BUFFER_BIT);
        painter.draw(Program::overlay, plain[index]);
        painter.draw(Program::lettering, textured[index]);
    }
    glDisable(GL_SCISSOR_TEST);
}

void OverlayLayer::draw(const Overlay& overlay, Framebuffer target, Painter& painter) {
    if (std::exchange(size_, target.size) != target.size) {
        picture_.resize(size_, {.color = TargetFormat::Color::for_copying, .depth = TargetFormat::Depth::none});
        picture_.set_smooth(false);
        tiles_ = (size_ + tile_side - 1) / tile_side;
        hashes_.assign(static_cast<std::size_t>(tiles_.x) * tiles_.y, 0);
    }
    const std::vector<std::uint64_t> before = std::exchange(hashes_, hash_tiles(overlay));
    redraw(overlay, runs_where([&](int tile) { return hashes_[tile] != 0 && hashes_[tile] != before[tile]; }), painter);

    MeshData filled;
    for (const Run run : runs_where([&](int tile) { return hashes_[tile] != 0; })) {
        const glm::vec4 area = glm::vec4(pixels_of(run)) / glm::vec4(size_, size_);
        const auto corner = [](float u, float v) { return Vertex{{2 * u - 1, 2 * v - 1, 0}, {u, v}}; };
        filled.add_quad(corner(area.x, area.y), corner(area.z, area.y), corner(area.z, area.w), corner(area.x, area.w));
    }
    target.bind();
    picture_.bind_color(first_unit);
    painter.draw(Program::copy, filled);
}

}  // namespace scorchcore
