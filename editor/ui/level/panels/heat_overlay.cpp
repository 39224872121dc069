#include "editor/ui/level/panels/heat_overlay.hpp"

namespace scorchcore {
namespace {

bool is_warm(const HeatMap& map, const Extent& box) {
    bool warm = false;
    map.each_cell(box, [&](glm::ivec2 cell) { warm = warm || map.at(cell) > 0; });
    return warm;
}

MeshData drape(const HeatLayer& layer, const LevelDocument& document) {
    const HeatMap& map = layer.map;
    const Terrain& terrain = document.terrain();

    // Clear of kerbs, and of terrain that is drawn more coarsely than it is.
    const auto lift = static_cast<float>(0.4 + map.cell_size().x * 0.15);
    const auto vertex = [&](glm::dvec2 point, float z) {
        // Black, with the texture as its glow, so that it keeps its color in shadow and at night.
        return Vertex{.position = {point, z + lift},
                      .uv = (point - map.area().min) / (map.area().max - map.area().min),
                      .color = Bytes4(0)};
    };
    const auto on_ground = [&](glm::dvec2 point) {
        return vertex(point, std::max(terrain.height_at(point), document.water().at(point).value_or(-1e9f)));
    };

    MeshData mesh;
    map.each_cell(map.area(), [&](glm::ivec2 cell) {
        const glm::dvec2 low = map.center_of(cell) - map.cell_size() / 2.0;
        const glm::dvec2 high = low + map.cell_size();
        if (!is_warm(map, {low - 0.01, high + 0.01})) return;
        mesh.add_quad(on_ground(low), on_ground({high.x, low.y}), on_ground(high), on_ground({low.x, high.y}));
    });
    for (const SharedObject& object : document.objects()) {
        const auto* building = std::get_if<Building>(object.get());
        if (!layer.on_roofs || !building || building->info.hidden || !is_warm(map, extent_of(*object))) continue;
        const float top = building_span(*building, terrain).top;
        const std::vector<glm::dvec2> corners = triangulate(building->footprint, building->holes);
        for (std::size_t i = 0; i < corners.size(); i += 3)
            mesh.add_triangle(vertex(corners[i], top), vertex(corners[i + 1], top), vertex(corners[i + 2], top));
    }
    return mesh;
}

}  // namespace

HeatOverlay::HeatOverlay(const HeatLayer& layer, const LevelDocument& document)
    : texture_(paint(layer)),
      material_{.texture = &texture_, .translucent = true, .cut_out = true, .glow = &texture_},
      mesh_(drape(layer, document)) {}

void HeatOverlay::add_to(DrawList& list, const Camera& camera) const {
    if (mesh_.index_count() == 0) return;
    // Streets are drawn a share of their distance nearer than they are, so this must be nearer still.
    constexpr float share = 0.006f;
    glm::mat4 nearer(camera.ortho_height > 0 ? 1 : 1 - share);
    nearer[3] = {(camera.ortho_height > 0 ? glm::vec3(0, 0, 100) : camera.position) * share, 1};
    list.items.push_back({.mesh = &mesh_,
                          .material = &material_,
                          .index_count = mesh_.index_count(),
                          .bounds = mesh_.bounds().transformed(nearer),
                          .instance = {nearer},
                          .casts_shadow = false});
}

}  // namespace scorchcore
