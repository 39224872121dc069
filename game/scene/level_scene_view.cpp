#include <algorithm>

#include "game/meshing/crater_pool.hpp"
#include "game/meshing/flat_ground.hpp"
#include "game/scene/level_scene.hpp"
#include "game/scene/sky.hpp"

namespace scorchcore {
namespace {

/// Detail is drawn where the picture covers fewer metres than this from bottom to top.
constexpr float detail_coverage = 420;
/// Seen from the street, far paving is a sliver. Below these shares of the picture's height a tile of it is left out,
/// or its kerbs and markings are.
constexpr float thinnest_paving = 1.0f / 900;
constexpr float thinnest_fine_paving = 1.0f / 130;
/// A prop smaller than this share of the picture's height is left out.
constexpr float smallest_prop = 1.0f / 90;

/// About how much of the picture's height a box covers.
float share_of_view(const Box& box, const Camera& camera) {
    const glm::vec3 low = box.min - camera.position;
    const glm::vec3 high = box.max - camera.position;
    const float nearest = glm::length(glm::clamp(glm::vec2(0), glm::vec2(low), glm::vec2(high)));
    if (camera.ortho_height > 0 || nearest == 0) return 1;
    const float furthest = glm::length(glm::vec2(glm::max(glm::abs(low), glm::abs(high))));
    const float slopes = high.z / (high.z > 0 ? nearest : furthest) - low.z / (low.z < 0 ? nearest : furthest);
    return slopes / (2 * std::tan(glm::radians(camera.field_of_view / 2)));
}

}  // namespace

void LevelScene::add_undamaged(const Chunk& chunk, Detail detail, DrawItem whole, std::vector<DrawItem>& items) {
    const std::uint32_t end = whole.index_count;
    const auto add_up_to = [&](std::uint32_t index) {
        whole.index_count = index - whole.first_index;
        if (whole.index_count > 0) items.push_back(whole);
    };
    for (const Placed& placed : chunk.objects) {
        if (!placed.is_damaged || placed.model) continue;
        add_up_to(placed.indices[static_cast<int>(detail)].first);
        whole.first_index = placed.indices[static_cast<int>(detail)].second;
    }
    add_up_to(end);
}

bool LevelScene::is_worth_drawing(const Placed& prop, const Camera& camera) const {
    return glm::length(prop.bounds.size()) * detail_range_ >
           camera.height_covered_at(prop.bounds.center()) * smallest_prop;
}

void LevelScene::collect(const Frustum& frustum, const Camera& camera, Scenery::Purpose purpose,
                         std::vector<DrawItem>& items) {
    const Material* paving = &assets_.paving_material();
    const Material* city = &assets_.city_material();
    const auto remoteness = [&](const Box& bounds) {
        const float covered = camera.height_covered_at(glm::clamp(camera.position, bounds.min, bounds.max));
        return covered / (detail_coverage * detail_range_);
    };
    const auto add_chunk = [&](Chunk& chunk) {
        if (!frustum.may_see(chunk.bounds)) return;
        const Detail detail =
            purpose != Scenery::Purpose::far_shadow && remoteness(chunk.bounds) < 1 ? Detail::near : Detail::far;
        if (chunk.has_standing) {
            const Mesh& standing = standing_mesh_of(chunk, detail);
            add_undamaged(chunk, detail, {&standing, city, 0, standing.index_count(), standing.bounds()}, items);
        }
        if (chunk.of_ground) {
            const auto show = [&](const Box& tile) {
                const float height = share_of_view(tile, camera) * detail_range_;
                if (height < thinnest_paving) return TiledMesh::Show::nothing;
                return height < thinnest_fine_paving || remoteness(tile) > 1 ? TiledMesh::Show::coarse
                                                                             : TiledMesh::Show::all;
            };
            if (purpose == Scenery::Purpose::view) paving_of(chunk, detail).collect(frustum, *paving, items, show);
            return;
        }
        const Mesh& mesh = mesh_of(chunk, detail);
        add_undamaged(chunk, detail, {&mesh, city, 0, mesh.index_count(), mesh.bounds()}, items);
        for (const Placed& placed : chunk.objects) {
            if (!placed.model || placed.moves() || !frustum.may_see(placed.bounds)) continue;
            if (!placed.is_damaged && is_worth_drawing(placed, camera)) placed.model->add_to(items, placed.matrix);
        }
    };
    for (const auto& [strip, bounds] : strips_) {
        if (!frustum.may_see(bounds)) continue;
        const auto end = chunks_.upper_bound({false, strip, INT32_MAX});
        for (auto chunk = chunks_.lower_bound({false, strip, INT32_MIN}); chunk != end; ++chunk)
            add_chunk(chunk->second);
    }
    for (auto chunk = chunks_.lower_bound({true, INT32_MIN, 0}); chunk != chunks_.end(); ++chunk)
        add_chunk(chunk->second);
    if (damage_) damage_->collect(frustum, remoteness, items);
    collect_ground(frustum, camera, purpose, items);
    // Building the meshes may have added layers.
    assets_.city_material();
}

void LevelScene::collect_ground(const Frustum& frustum, const Camera& camera, Scenery::Purpose purpose,
                                std::vector<DrawItem>& items) {
    // Without terrain the ground is paved, and only craters show what is under it.
    if (settings_.terrain || !digging_.areas.empty()) {
        const TerrainSettings terrain = settings_.terrain.value_or(TerrainSettings());
        terrain_material_ = assets_.terrain_material(terrain.palette);
        glm::vec4& blend = terrain_material_.parameters.front();
        blend.x = static_cast<float>(terrain.low);
        blend.y = blend.z / std::max(static_cast<float>(terrain.high - terrain.low), 0.01f);
        // Through a wider lens the ground looks smaller, and so gets less detail.
        Camera lens = camera;
        lens.field_of_view =
            2 * glm::degrees(std::atan(std::tan(glm::radians(camera.field_of_view / 2)) / detail_range_));
        terrain_view_->collect(frustum, lens, purpose, terrain_material_, items);
    }
    if (settings_.terrain) return;
    if (!flat_ground_)
        flat_ground_.emplace(flat_ground(settings_.bounds, assets_.ground_layers()), digging_.dug != nullptr, 1e9f);
    if (purpose == Scenery::Purpose::view)
        flat_ground_->mesh(digging_).collect(frustum, assets_.paving_material(), items);
}

DrawList LevelScene::draw_list(const Camera& camera, float seconds) {
    bring_up_to_date();
    DrawList list{.sky = make_sky(settings_.sky, assets_),
                  .sprites = assets_.texture("textures/particles.png"),
                  .seconds = seconds};
    list.scenery = {[this, camera](const Frustum& frustum, Scenery::Purpose purpose, std::vector<DrawItem>& items) {
                        collect(frustum, camera, purpose, items);
                    },
                    revision_, patches_, [this](const Box& space, GroundMarks& marks) { mark_ground(space, marks); }};
    Water water;
    if (settings_.terrain && settings_.terrain->water) water.sea = static_cast<float>(*settings_.terrain->water);
    for (auto chunk = chunks_.lower_bound({true, INT32_MIN, 0}); chunk != chunks_.end(); ++chunk) {
        if (chunk->second.water.index_count() > 0) water.surfaces.push_back(&chunk->second.water);
    }
    if (!pools_ && !flooded_craters_.empty()) {
        MeshData pools;
        for (const auto& [center, radius] : flooded_craters_) add_crater_pool(pools, *digging_.dug, center, radius);
        pools_.emplace(pools);
    }
    if (pools_ && pools_->index_count() > 0) water.surfaces.push_back(&*pools_);
    if (water.sea || !water.surfaces.empty()) {
        const SkyPreset& preset = assets_.sky(settings_.sky.preset);
        water.color = preset.water;
        water.ripples = assets_.texture(preset.ripples);
        list.water = std::move(water);
    }

    for (const Chunk* chunk : with_moving_props_) {
        for (const Placed& placed : chunk->objects) {
            if (!placed.moves()) continue;
            if (placed.is_damaged || !is_worth_drawing(placed, camera)) continue;
            const Rig& rig = placed.model->rig();
            const auto [clip, moment] = placed.cue.value_or(std::pair(placed.model->idle_clip(), seconds));
            placed.model->add_to(list.items, pose_rig(rig, sample_clip(rig, clip, moment), placed.matrix));
        }
    }
    if (damage_) damage_->add_moving(list.items);
    return list;
}

}  // namespace scorchcore
