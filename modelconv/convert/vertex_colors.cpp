#include "modelconv/convert/vertex_colors.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include "formats/image.hpp"
#include "modelconv/convert/textures.hpp"
#include "modelconv/mesh/distinct.hpp"

namespace scorchcore {
namespace {

constexpr std::size_t most_materials = 8;
constexpr std::size_t most_cells = 32768;

/// The colors at a face's three corners.
using Shading = std::array<glm::u8vec4, 3>;

struct Shadings {
    std::vector<Shading> distinct;
    std::vector<std::uint32_t> of_face;
};

/// With `averaged`, each face gets one color of 15 bits, which bounds their number.
Shadings find_shadings(const SourceMesh& mesh, bool averaged) {
    Distinct<Shading> distinct(0);
    Shadings found;
    for (std::size_t first = 0; first < mesh.shape.indices.size() && distinct.values().size() <= most_cells;
         first += 3) {
        Shading shading;
        for (int n = 0; n < 3; ++n) shading[n] = {mesh.colors[mesh.shape.indices[first + n]], 255};
        if (averaged) {
            const glm::ivec4 level = (glm::ivec4(shading[0]) + glm::ivec4(shading[1]) + glm::ivec4(shading[2])) / 24;
            shading.fill(level * 255 / 31);
        }
        found.of_face.push_back(distinct.number(shading));
    }
    found.distinct = std::move(distinct.values());
    return found;
}

bool is_flat(const Shading& shading) {
    return shading[0] == shading[1] && shading[1] == shading[2];
}

/// A copy of the mesh's material, multiplied by `color`.
int add_material(const SourceMesh& mesh, glm::vec3 color, SourceScene& scene) {
    SourceMaterial material =
        mesh.material >= 0 ? scene.materials[mesh.material] : SourceMaterial{.smf = {.diffuse = glm::vec3{1}}};
    material.smf.diffuse = glm::round(material.smf.diffuse * color * 1e4F) / 1e4F;
    scene.materials.push_back(std::move(material));
    return static_cast<int>(scene.materials.size()) - 1;
}

void copy_vertex(const SourceMesh& from, std::uint32_t index, SourceMesh& to) {
    to.shape.vertices.push_back(from.shape.vertices[index]);
    if (!from.shape.skin.empty()) to.shape.skin.vertices.push_back(from.shape.skin.vertices[index]);
}

std::vector<SourceMesh> split_by_color(SourceMesh mesh, const Shadings& shadings, SourceScene& scene) {
    std::vector<SourceMesh> pieces(shadings.distinct.size());
    for (std::size_t piece = 0; piece < pieces.size(); ++piece) {
        pieces[piece].material = add_material(mesh, glm::vec3(shadings.distinct[piece][0]) / 255.0F, scene);
        pieces[piece].origin = mesh.origin;
    }
    if (pieces.size() == 1) {
        pieces[0].shape = std::move(mesh.shape);
        return pieces;
    }
    // Every face is flat, so all the faces at a vertex go to the same piece.
    std::vector<std::uint32_t> numbers(mesh.shape.vertices.size());
    for (std::size_t corner = 0; corner < mesh.shape.indices.size(); ++corner) {
        SourceMesh& piece = pieces[shadings.of_face[corner / 3]];
        const std::uint32_t index = mesh.shape.indices[corner];
        if (numbers[index] == 0) {
            copy_vertex(mesh, index, piece);
            numbers[index] = static_cast<std::uint32_t>(piece.shape.vertices.size());
        }
        piece.shape.indices.push_back(numbers[index] - 1);
    }
    return pieces;
}

/// Each shading fills a square cell, with its corners at the middles of three of the cell's corner pixels.
class Atlas {
public:
    explicit Atlas(const std::vector<Shading>& shadings) : shadings_(shadings), cells_(shadings.size()) {
        columns_ = static_cast<int>(std::bit_ceil(static_cast<unsigned>(std::ceil(std::sqrt(shadings.size())))));
        side_ = std::clamp(256 / columns_, 4, 16);
        // Like colors go side by side, so that they blur into each other harmlessly at a distance.
        std::vector<int> order(shadings.size());
        std::iota(order.begin(), order.end(), 0);
        std::stable_sort(order.begin(), order.end(),
                         [&](int a, int b) { return color_rank(shadings[a][0]) < color_rank(shadings[b][0]); });
        for (int rank = 0; rank < std::ssize(order); ++rank) {
            for (int bit = 0; rank >> bit != 0; ++bit) cells_[order[rank]][bit % 2] |= (rank >> bit & 1) << bit / 2;
        }
    }

    glm::vec2 uv(std::uint32_t shading, std::size_t corner) const {
        const int reach = side_ - 1;
        const glm::ivec2 within = is_flat(shadings_[shading])
                                      ? glm::ivec2{side_ / 2}
                                      : glm::ivec2{corner == 1 ? reach : 0, corner == 2 ? reach : 0};
        const glm::vec2 place =
            (glm::vec2(cells_[shading] * side_ + within) + 0.5F) / static_cast<float>(columns_ * side_);
        return {place.x, 1 - place.y};
    }

    Image paint() const {
        Image image(columns_ * side_, columns_ * side_);
        std::fill(image.pixels.begin(), image.pixels.end(), 255);
        for (std::size_t cell = 0; cell < cells_.size(); ++cell) {
            const glm::vec3 origin(shadings_[cell][0]);
            const glm::vec3 across = (glm::vec3(shadings_[cell][1]) - origin) / static_cast<float>(side_ - 1);
            const glm::vec3 down = (glm::vec3(shadings_[cell][2]) - origin) / static_cast<float>(side_ - 1);
            for (int pixel = 0; pixel < side_ * side_; ++pixel) {
                const glm::ivec2 at{pixel % side_, pixel / side_};
                const glm::u8vec3 color = color_bytes(
                    (origin + across * static_cast<float>(at.x) + down * static_cast<float>(at.y)) / 255.0F);
                std::copy_n(&color.r, 3, image.at(cells_[cell].x * side_ + at.x, cells_[cell].y * side_ + at.y));
            }
        }
        return image;
    }

private:
    static int color_rank(glm::u8vec4 color) {
        int rank = 0;
        for (int bit = 7; bit >= 0; --bit)
            rank = rank << 3 | (color.g >> bit & 1) << 2 | (color.r >> bit & 1) << 1 | (color.b >> bit & 1);
        return rank;
    }

    const std::vector<Shading>& shadings_;
    std::vector<glm::ivec2> cells_;
    int columns_;
    int side_;
};

SourceMesh paint_texture(const SourceMesh& mesh, const Shadings& shadings, SourceScene& scene, TexturedModel& result) {
    const Atlas atlas(shadings.distinct);
    SourceMesh painted{.origin = mesh.origin};
    painted.material = add_material(mesh, glm::vec3{1}, scene);
    scene.materials.back().smf.texture = add_texture("vertex-colours", encode_png(atlas.paint()), result);
    for (std::uint32_t corner = 0; corner < mesh.shape.indices.size(); ++corner) {
        copy_vertex(mesh, mesh.shape.indices[corner], painted);
        painted.shape.vertices.back().uv = atlas.uv(shadings.of_face[corner / 3], corner % 3);
        painted.shape.indices.push_back(corner);
    }
    return painted;
}

}  // namespace

std::vector<SourceMesh> bake_vertex_colors(SourceMesh mesh, SourceScene& scene, TexturedModel& result) {
    std::vector<SourceMesh> baked;
    if (mesh.colors.empty() || mesh.shape.indices.empty()) {
        baked.push_back(std::move(mesh));
        return baked;
    }
    mesh.colors.resize(mesh.shape.vertices.size(), glm::u8vec3{255});
    Shadings shadings = find_shadings(mesh, false);
    if (shadings.distinct.size() <= most_materials &&
        std::all_of(shadings.distinct.begin(), shadings.distinct.end(), is_flat)) {
        return split_by_color(std::move(mesh), shadings, scene);
    }
    if (mesh.material >= 0 && scene.materials[mesh.material].has_texture()) {
        scene.warnings.insert("vertex colours on a textured mesh are reduced to their mean");
        glm::dvec3 sum{0};
        for (const glm::u8vec3 color : mesh.colors) sum += color;
        mesh.material = add_material(mesh, sum / (255.0 * static_cast<double>(mesh.colors.size())), scene);
        mesh.colors.clear();
        baked.push_back(std::move(mesh));
        return baked;
    }
    if (shadings.distinct.size() > most_cells) {
        scene.warnings.insert("there are so many vertex colours that each triangle gets the mean of its own");
        shadings = find_shadings(mesh, true);
    }
    baked.push_back(paint_texture(mesh, shadings, scene, result));
    return baked;
}

}  // namespace scorchcore
