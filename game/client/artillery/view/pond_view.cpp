#include "game/client/artillery/view/pond_view.hpp"

#include <set>

#include "game/artillery/match.hpp"

namespace scorchcore::client {
namespace {

/// Squares of a grid that all ponds share, so that no water is drawn over other water.
MeshData pond_surfaces(const artillery::State& state) {
    float widest = 0;
    for (const artillery::Pond& pond : state.ponds) widest = std::max(widest, pond.radius);
    const float side = std::max(0.75f, widest / 40);
    MeshData mesh;
    std::set<std::pair<int, int>> covered;
    for (const artillery::Pond& pond : state.ponds) {
        const glm::ivec2 from = glm::floor((pond.center - pond.radius) / side);
        const glm::ivec2 to = glm::floor((pond.center + pond.radius) / side);
        for (int row = from.y; row <= to.y; ++row) {
            for (int column = from.x; column <= to.x; ++column) {
                const glm::vec2 middle = (glm::vec2(column, row) + 0.5f) * side;
                const std::optional<float> level = water_level(state, middle);
                if (!level || state.world.water().at(middle) > *level - 0.3f ||
                    state.world.terrain().height_at(middle) > *level + side || !covered.emplace(column, row).second)
                    continue;
                const auto corner = [&](float east, float north) {
                    return Vertex{{middle + glm::vec2(east, north) * (side / 2), *level}};
                };
                mesh.add_quad(corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1));
            }
        }
    }
    return mesh;
}

}  // namespace

void PondView::draw(const artillery::State& state, DrawList& list) {
    if (state.ponds.empty() || !list.water) return;
    if (const std::pair now(state.round, state.digs.size()); std::exchange(built_for_, now) != now)
        surface_.emplace(pond_surfaces(state));
    if (surface_->index_count() > 0) list.water->surfaces.push_back(&*surface_);
}

}  // namespace scorchcore::client
