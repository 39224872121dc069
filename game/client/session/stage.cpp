#include "game/client/session/stage.hpp"

#include "game/geometry/angles.hpp"
#include "game/meshing/scorch_mesh.hpp"

namespace scorchcore::client {
namespace {

Level settings_and_buildings(const Level& level) {
    Level kept;
    static_cast<LevelSettings&>(kept) = level;
    kept.buildings = level.buildings;
    return kept;
}

}  // namespace

Stage::Stage(const Level& level, const std::filesystem::path& file)
    : assets_(AssetPaths::for_level(file)), terrain_(level), level_(settings_and_buildings(level)) {
    scene_.load(level, terrain_);
    const glm::vec2 middle = (level.bounds.min + level.bounds.max) / 2.0;
    const glm::vec2 size = level.bounds.max - level.bounds.min;
    middle_ = {middle, terrain_.height_at(middle)};
    reach_ = std::min(0.42f * std::min(size.x, size.y), 260.0f);
    skyline_ = terrain_.highest() - middle_.z + reach_ * 0.2f;
    for (const Building& building : level.buildings) {
        if (building.footprint.empty()) continue;
        const glm::vec2 corner = building.footprint.front();
        if (std::abs(glm::distance(corner, middle) - reach_) < 40) {
            skyline_ =
                std::max(skyline_, terrain_.height_at(corner) + static_cast<float>(building.height) + 12 - middle_.z);
        }
    }
}

void Stage::follow(const Ground& ground) {
    if (std::exchange(round_shown_, ground.round) != ground.round) {
        terrain_ = Terrain(*ground.level);
        scene_.load(*ground.level, terrain_);
        scene_.begin_digging(*ground.dug);
        level_ = settings_and_buildings(*ground.level);
        outskirts_.reset();
        greenery_.reset();
        if (ground.wooded)
            greenery_.emplace(terrain_, *ground.level->terrain, assets_.paths(),
                              assets_.sky(level_.sky.preset).weather.bare_trees);
        clearings_shown_ = 0;
    }
    for (; clearings_shown_ < ground.clearings.size(); ++clearings_shown_) {
        const Ground::Clearing& clearing = ground.clearings[clearings_shown_];
        if (clearing.dug) scene_.dig({clearing.center - clearing.radius, clearing.center + clearing.radius});
        if (clearing.floods) scene_.flood(clearing.center, clearing.radius);
        const Box cleared =
            greenery_ ? greenery_->flatten(clearing.center, clearing.radius + (clearing.dug ? 3.0f : 0.0f)) : Box();
        if (!cleared.empty()) scene_.patch(cleared);
    }
}

void Stage::preload(const Breakables& breakables) {
    assets_.ruin_layers();
    assets_.texture(scorch_texture);
    for (const BreakableProp& prop : breakables.props) {
        if (!prop.wreck_model.empty()) assets_.find_model(prop.wreck_model);
    }
}

DrawList Stage::draw_list(const Camera& camera, float seconds, Quality quality) {
    const float detail = settings_of(quality).detail_range;
    scene_.set_detail_range(detail);
    DrawList list = scene_.draw_list(camera, seconds);
    if (!outskirts_ || outskirts_->generation() != assets_.generation()) outskirts_.emplace(level_, terrain_, assets_);
    list.scenery.collect = [this, eye = camera.position, detail, rest = list.scenery.collect](
                               const Frustum& frustum, Scenery::Purpose purpose, std::vector<DrawItem>& items) {
        if (greenery_) greenery_->collect(frustum, eye, 170 * detail, items);
        if (outskirts_ && purpose == Scenery::Purpose::view)
            outskirts_->collect(frustum, eye, 150 + 500 * detail, assets_, items);
        rest(frustum, purpose, items);
    };
    return list;
}

Camera Stage::tour_camera(float seconds) const {
    Camera camera{.position = middle_ + glm::vec3(heading_vector(245 + seconds * 1.5f) * reach_, skyline_),
                  .field_of_view = 50,
                  .near = 1};
    camera.look_at(middle_ + glm::vec3(0, 0, skyline_ * 0.45f));
    return camera;
}

}  // namespace scorchcore::client
