#include "game/meshing/outskirts_mesh.hpp"

#include <algorithm>
#include <array>
#include <map>

#include <stb_perlin.h>

#include "game/geometry/angles.hpp"
#include "game/geometry/polygon.hpp"
#include "game/meshing/apron.hpp"
#include "game/meshing/facade.hpp"
#include "game/meshing/plant_mesh.hpp"

namespace scorchcore {
namespace {

// Metres.
constexpr float gap = 40;  ///< Between the bounds and the first block, so that the level's end can be seen.
constexpr float farthest_block = 520;
constexpr float farthest_hill = 1700;
constexpr float lot_side = 44;
/// A larger level gets larger lots, which bounds the work.
constexpr float most_lots_across = 70;
constexpr int quarters_a_side = 4;

float noise_at(glm::vec2 point, float metres, float seed) {
    return stb_perlin_noise3(point.x / metres, point.y / metres, seed, 0, 0, 0);
}

class OutskirtsMesher {
public:
    OutskirtsMesher(const Level& level, const Terrain& terrain, const OutskirtsLook& look)
        : level_(level),
          terrain_(terrain),
          look_(look),
          apron_(terrain),
          low_(level.bounds.min),
          high_(level.bounds.max),
          lot_(std::max(lot_side, glm::distance(low_, high_) / most_lots_across)) {
        const glm::vec2 size = (high_ - low_) / float{quarters_a_side};
        for (const Building& building : level.buildings) {
            if (building.footprint.size() < 3 || building.base > 0) continue;
            Quarter& quarter = quarter_at(building.footprint.front());
            quarter.buildings.push_back(&building);
            quarter.built_share += static_cast<float>(std::abs(signed_area(building.footprint))) / (size.x * size.y);
        }
        for (const Quarter& quarter : quarters_)
            built_share_ += quarter.built_share / static_cast<float>(quarters_.size());
    }

    std::vector<OutskirtsTile> run() {
        for_each_square(lot_, farthest_block + 200, [&](glm::vec2 corner) { add_lot(corner); });
        if (!level_.terrain)
            for_each_square(3 * lot_, farthest_hill, [&](glm::vec2 corner) { add_hillside(corner, 3 * lot_); });
        std::vector<OutskirtsTile> meshes;
        meshes.reserve(tiles_.size());
        for (auto& [cell, mesh] : tiles_) meshes.push_back(std::move(mesh));
        return meshes;
    }

private:
    struct Quarter {
        std::vector<const Building*> buildings;
        float built_share = 0;
    };

    template <typename Visit>
    void for_each_square(float side, float reach, Visit visit) const {
        const glm::ivec2 count = (high_ - low_ + 2 * reach) / side + 1.0f;
        for (int row = 0; row < count.y; ++row) {
            for (int column = 0; column < count.x; ++column) visit(low_ - reach + glm::vec2(column, row) * side);
        }
    }

    /// The part of the level that is nearest to a point.
    Quarter& quarter_at(glm::vec2 point) {
        const glm::ivec2 cell = glm::clamp((point - low_) / (high_ - low_), 0.0f, 0.999f) * float{quarters_a_side};
        return quarters_.at(cell.y * quarters_a_side + cell.x);
    }

    float beyond(glm::vec2 point) const { return glm::distance(point, glm::clamp(point, low_, high_)); }

    /// Under a level without terrain it starts below the ground, so that the hills come up through it.
    float hill_at(glm::vec2 point) const {
        const float rise = glm::smoothstep(300.0f, 1100.0f, beyond(point));
        return rise * (75 + 130 * noise_at(point, 620, 2.5f) + 35 * noise_at(point, 210, 5.5f)) - 4;
    }

    float height_at(glm::vec2 point) const {
        return level_.terrain ? apron_.height_at(point) : std::max(hill_at(point), 0.0f);
    }

    OutskirtsTile& tile_at(glm::vec2 point, float lots) {
        const glm::ivec2 cell = glm::floor(point / (lots * lot_));
        return tiles_[{lots, cell.x, cell.y}];
    }

    void add_lot(glm::vec2 corner) {
        const glm::vec2 middle = corner + lot_ / 2;
        const float distance = beyond(middle) - lot_ / 2;
        if (distance < gap / 2) return;
        const float ground = height_at(middle);
        const float rise = std::abs(height_at(middle + glm::vec2(10, 0)) - ground) +
                           std::abs(height_at(middle + glm::vec2(0, 10)) - ground);
        if (rise > 6 || (level_.terrain && ground < level_.terrain->water.value_or(-1e9) + 2)) return;

        const Quarter& quarter = quarter_at(middle);
        const float built = quarter.buildings.empty() ? 0 : std::min(quarter.built_share * 6 + built_share_ * 3, 1.0f);
        const float reach = farthest_block * built * (0.75f + 0.6f * noise_at(middle, 330, 0.5f));
        if (distance > gap && distance < reach && rise < 3 && random_.chance(1.15f - 0.7f * distance / reach)) {
            const Building& like = *quarter.buildings[random_.below(static_cast<int>(quarter.buildings.size()))];
            // A town in a valley does not go on over the mountains.
            if (ground < terrain_.height_at(like.footprint.front()) + 25)
                return add_block({middle, ground}, like, distance / reach);
        }
        const float wooded = glm::smoothstep(0.05f, 0.25f, noise_at(middle, 170, 9.5f)) * look_.grass_share(ground);
        // Fewer and larger further out, where they only make an outline.
        const float far = std::min(distance / farthest_block, 1.0f);
        for (int left = static_cast<int>(wooded * (7 - 5 * far) + random_.between(0, 0.3f + 0.8f * wooded)); left > 0;
             --left) {
            const glm::vec2 at = random_.point(corner, corner + lot_);
            const bool is_pine = random_.chance(0.5f);
            const Plant tree =
                random_plant({at, height_at(at) - 1 - 2 * far}, {10 + 9 * far, 15 + 12 * far}, is_pine, random_);
            add_plant(tile_at(at, 7).plants, tree, 0, false, look_.bare_trees);
        }
    }

    /// `far` runs from 0 at the bounds to 1 where the town ends.
    void add_block(glm::vec3 foot, const Building& like, float far) {
        const glm::vec2 way = unit_or(glm::vec2(like.footprint[1] - like.footprint[0]), {1, 0});
        const glm::vec2 half = random_.point(glm::vec2(0.22f), glm::vec2(0.42f)) * lot_side * (1 - 0.3f * far);
        const glm::vec2 x = way * half.x;
        const glm::vec2 y = left_of(way) * half.y;
        const glm::vec2 at = foot;
        Building block{
            .footprint = {at - x - y, at + x - y, at + x + y, at - x + y}, .style = like.style, .decay = like.decay};
        block.info.id = std::to_string(random_.next());
        block.color = like.color;
        block.roof.color = like.roof.color;
        const bool is_pitched = like.roof.shape != RoofShape::flat;
        if (is_pitched) block.roof.shape = RoofShape::hipped;
        const float eaves =
            foot.z + std::clamp(static_cast<float>(like.height) * (1 - 0.5f * far) * (random_.chance(0.06f) ? 2 : 1),
                                6.0f, 140.0f);
        // Sunk, since the land is drawn more coarsely than it is known here.
        const float bottom = foot.z - (foot.z > 0 ? 6.8f : 0);
        MeshData& mesh = tile_at(at, 7).built;
        add_building(mesh, block, {bottom, bottom, eaves + (is_pitched ? 4.0f : 0), eaves}, look_.style(like.style),
                     terrain_, Detail::far);
        if (level_.terrain || foot.z > 0) return;
        const auto paved = [&](float east, float north) {
            const glm::vec2 corner = at + glm::vec2(east, north) * (lot_ / 2);
            return city_vertex({corner, 0}, corner / surface_repeat, world_up, glm::vec3(0.8f), look_.ground.plain, 2);
        };
        mesh.add_quad(paved(-1, -1), paved(1, -1), paved(1, 1), paved(-1, 1));
    }

    void add_hillside(glm::vec2 corner, float side) {
        const auto at = [&](float east, float north) {
            const glm::vec2 point = corner + glm::vec2(east, north) * side;
            return glm::vec3(point, hill_at(point));
        };
        const glm::vec3 paint =
            glm::vec3(0.85f, 0.88f, 0.95f) + glm::vec3(0.6f, 0.3f, 0.2f) * noise_at(corner, 260, 12.5f);
        for (const std::array<glm::vec3, 3>& face :
             {std::array{at(0, 0), at(1, 0), at(1, 1)}, std::array{at(0, 0), at(1, 1), at(0, 1)}}) {
            if (std::max({face[0].z, face[1].z, face[2].z}) <= 0) continue;
            const glm::vec3 normal = glm::normalize(glm::cross(face[1] - face[0], face[2] - face[0]));
            const auto vertex = [&](glm::vec3 point) {
                return city_vertex(point, point / (4 * surface_repeat), normal, paint, look_.ground.grass);
            };
            tile_at(corner, 20).built.add_triangle(vertex(face[0]), vertex(face[1]), vertex(face[2]));
        }
    }

    const Level& level_;
    const Terrain& terrain_;
    const OutskirtsLook& look_;
    Apron apron_;
    glm::vec2 low_;
    glm::vec2 high_;
    float lot_;
    float built_share_ = 0;
    std::array<Quarter, std::size_t{quarters_a_side} * quarters_a_side> quarters_;
    /// By their side in lots, and their place.
    std::map<std::tuple<float, int, int>, OutskirtsTile> tiles_;
    Random random_;
};

}  // namespace

std::vector<OutskirtsTile> outskirts_meshes(const Level& level, const Terrain& terrain, const OutskirtsLook& look) {
    return OutskirtsMesher(level, terrain, look).run();
}

}  // namespace scorchcore
