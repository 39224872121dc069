#include "game/scene/level_scene.hpp"

namespace scorchcore {
namespace {

void mark_prop(GroundMarks& marks, const ModelView& model, const glm::mat4& matrix, const Terrain& terrain) {
    const Box& own = model.bounds();
    if (own.empty()) return;
    for (const glm::vec3 lamp : model.lamps()) {
        const glm::vec3 source = matrix * glm::vec4(lamp, 1);
        const float height = source.z - matrix[3].z;
        if (height > 2 && height < 20) marks.pools.push_back({source, 3 + height * 2, 1, true});
    }
    const Box placed = own.transformed(matrix);
    const glm::vec2 half_length = matrix[0] * (own.size().x / 2);
    const float half_width = glm::length(glm::vec2(matrix[1])) * own.size().y / 2;
    const bool is_on_ground = std::abs(placed.min.z - terrain.height_at(placed.center())) < 1;
    // An oval would not do for a post or for a whole street of houses.
    const auto [least, most] = std::minmax({glm::length(half_length), half_width});
    if (is_on_ground && least > 0.3f && most < 8)
        marks.lumps.push_back({placed.center(), half_length, half_width, placed.size().z});
}

}  // namespace

void LevelScene::mark_ground(const Box& space, GroundMarks& marks) {
    for (auto chunk = chunks_.begin(); chunk != chunks_.end() && !chunk->second.of_ground; ++chunk) {
        if (!overlaps(chunk->second.bounds, space)) continue;
        for (const Placed& placed : chunk->second.objects) {
            if (placed.is_damaged || !overlaps(placed.bounds, space)) continue;
            if (placed.model) mark_prop(marks, *placed.model, placed.matrix, *terrain_);
            if (const auto* building = std::get_if<Building>(placed.object.get()))
                mark_building(marks, *building, placed.span, assets_.style(building->style).style);
        }
    }
    if (damage_) damage_->mark_ground(space, marks);
}

}  // namespace scorchcore
