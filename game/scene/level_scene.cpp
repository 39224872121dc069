#include "game/scene/level_scene.hpp"

#include <algorithm>
#include <atomic>

#include "game/scene/flat_ground.hpp"
#include "game/scene/sky.hpp"
#include "game/scene/street_mesh.hpp"

namespace scorchcore {
namespace {

/// A level that is loaded whole, to be played, gets smaller chunks, which cull better, unless it would have too many.
constexpr double small_chunk_side = 80;
constexpr double small_chunks_up_to = 2500;
constexpr double street_chunk_side = 320;
/// Detail is drawn where the picture covers fewer metres than this from bottom to top.
constexpr float detail_coverage = 420;
/// A prop smaller than this share of the picture's height is left out.
constexpr float smallest_prop = 1.0f / 90;

/// Unique across scenes, since one renderer keeps shadows for whichever it drew last.
std::uint64_t next_revision() {
    static std::atomic<std::uint64_t> last;
    return ++last;
}

Extent extent_of(const Bounds& bounds) {
    return {glm::dvec2(bounds.min), glm::dvec2(bounds.max)};
}

Bounds box_over(const Extent& area, float low, float high, double margin) {
    return {{area.min - margin, low}, {area.max + margin, high}};
}

}  // namespace

void LevelScene::set_settings(const LevelSettings& settings) {
    if (settings.bounds != settings_.bounds) flat_ground_.reset();
    settings_ = settings;
}

void LevelScene::load(const Level& level, const Terrain& terrain) {
    clear_objects();
    set_settings(level);
    set_terrain(terrain);
    if (glm::distance(level.bounds.min, level.bounds.max) < small_chunks_up_to) chunk_side_ = small_chunk_side;
    ObjectKey key = 0;
    for (LevelObject& object : objects_of(level)) set_object(key++, std::make_shared<LevelObject>(std::move(object)));
}

void LevelScene::preload(const std::function<void(float)>& progress) {
    bring_up_to_date();
    float done = 0;
    for (auto& [cell, chunk] : chunks_) {
        mesh_of(chunk, Detail::far);
        // In a very large level, detail waits until it is needed.
        if (homes_.size() < 20'000) mesh_of(chunk, Detail::near);
        if (progress) progress(++done / static_cast<float>(chunks_.size()));
    }
    assets_.city_material();
}

void LevelScene::clear_objects() {
    chunks_.clear();
    strips_.clear();
    homes_.clear();
    unplaced_.clear();
    with_moving_props_.clear();
    revision_ = next_revision();
}

LevelScene::Chunk& LevelScene::chunk_for(const LevelObject& object) {
    const bool street = std::holds_alternative<Street>(object);
    const Extent area = scorchcore::extent_of(object);
    const glm::ivec2 cell = glm::floor((area.min + area.max) / 2.0 / (street ? street_chunk_side : chunk_side_));
    return chunks_.try_emplace({street, cell.x, cell.y}, Chunk{.strip = cell.x, .of_streets = street, .placed = true})
        .first->second;
}

void LevelScene::set_object(ObjectKey key, SharedObject object) {
    if (const auto home = homes_.find(key); home != homes_.end()) {
        const auto [chunk, index] = home->second;
        if (chunk->of_streets) invalidate_streets(scorchcore::extent_of(*chunk->objects[index].object));
        homes_[chunk->objects.back().key].second = index;
        std::swap(chunk->objects[index], chunk->objects.back());
        chunk->objects.pop_back();
        homes_.erase(home);
        invalidate(*chunk);
    }
    if (!object || std::holds_alternative<Spawn>(*object)) return;
    Chunk& chunk = chunk_for(*object);
    if (chunk.of_streets) invalidate_streets(scorchcore::extent_of(*object));
    homes_[key] = {&chunk, chunk.objects.size()};
    chunk.objects.push_back({key, std::move(object)});
    invalidate(chunk);
}

void LevelScene::invalidate(Chunk& chunk) {
    if (!std::exchange(chunk.placed, false)) return;
    unplaced_.push_back(&chunk);
    for (auto& mesh : chunk.meshes) mesh.reset();
    revision_ = next_revision();
}

void LevelScene::invalidate_streets(const Extent& area) {
    for (auto chunk = chunks_.lower_bound({true, INT32_MIN, 0}); chunk != chunks_.end(); ++chunk) {
        if (overlaps(extent_of(chunk->second.bounds), area)) invalidate(chunk->second);
    }
}

void LevelScene::set_terrain(const Terrain& terrain) {
    terrain_ = &terrain;
    terrain_view_.emplace(terrain);
    digging_ = {};
    patches_.clear();
    flat_ground_.reset();
    for (auto& [cell, chunk] : chunks_) invalidate(chunk);
    revision_ = next_revision();
}

void LevelScene::terrain_changed(const Extent& area, bool carry_objects) {
    terrain_view_->invalidate(area);
    for (auto& [cell, chunk] : chunks_) {
        if ((carry_objects || chunk.of_streets) && overlaps(extent_of(chunk.bounds), area)) invalidate(chunk);
    }
    revision_ = next_revision();
}

void LevelScene::begin_digging(const Terrain& dug) {
    set_terrain(*terrain_);
    digging_ = {terrain_, &dug};
    terrain_view_.emplace(dug, terrain_, !settings_.terrain);
}

void LevelScene::dig(const Extent& area) {
    const double margin = glm::length(digging_.dug->spacing());
    digging_.areas.push_back({area.min - margin, area.max + margin});
    terrain_view_->invalidate(area);
    const float depth = static_cast<float>(area.max.x - area.min.x);
    const float now = digging_.dug->height_at((area.min + area.max) / 2.0);
    patch(box_over(area, now - depth, now + depth, margin));
}

void LevelScene::bring_up_to_date() {
    if (std::exchange(generation_, assets_.generation()) != assets_.generation()) {
        flat_ground_.reset();
        for (auto& [cell, chunk] : chunks_) invalidate(chunk);
    }
    for (Chunk* chunk : std::exchange(unplaced_, {})) place(*chunk);
}

void LevelScene::place(Chunk& chunk) {
    chunk.bounds = {};
    with_moving_props_.erase(&chunk);
    for (Placed& placed : chunk.objects) {
        const Extent area = scorchcore::extent_of(*placed.object);
        if (const auto* building = std::get_if<Building>(placed.object.get())) {
            placed.span = building_span(*building, *terrain_);
            // With room for a broken top and for rubble.
            placed.bounds = box_over(area, std::min(placed.span.ground, placed.span.bottom), placed.span.top + 5, 5);
        } else if (const auto* prop = std::get_if<Prop>(placed.object.get())) {
            placed.model = &assets_.model(prop->model);
            placed.matrix = prop_matrix(*prop, *terrain_);
            placed.bounds = placed.model->bounds().transformed(placed.matrix);
            if (placed.model->idle_clip() != rig_none) with_moving_props_.insert(&chunk);
        } else {
            placed.bounds = box_over(area, terrain_->lowest(), terrain_->highest() + 1, pavement_width);
        }
        chunk.bounds.add(placed.bounds);
    }
    if (!chunk.of_streets) strips_[chunk.strip].add(chunk.bounds);
    chunk.placed = true;
}

const Mesh& LevelScene::mesh_of(Chunk& chunk, Detail detail) {
    std::optional<Paving>& mesh = chunk.meshes[static_cast<int>(detail)];
    if (mesh) return mesh->mesh(digging_);
    MeshData data;
    if (chunk.of_streets) {
        std::vector<const Street*> neighbours;
        for (auto other = chunks_.lower_bound({true, INT32_MIN, 0}); other != chunks_.end(); ++other) {
            for (const Placed& placed : other->second.objects) {
                if (overlaps(extent_of(placed.bounds), extent_of(chunk.bounds)))
                    neighbours.push_back(&std::get<Street>(*placed.object));
            }
        }
        for (const Placed& placed : chunk.objects) {
            add_street(data, std::get<Street>(*placed.object), neighbours, assets_.ground_layers(), *terrain_, detail);
        }
    }
    for (const Placed& placed : chunk.objects) {
        if (const auto* building = std::get_if<Building>(placed.object.get())) {
            add_building(data, *building, placed.span, assets_.style(building->style), *terrain_, detail);
        }
    }
    return mesh.emplace(std::move(data), chunk.of_streets && digging_.dug).mesh(digging_);
}

bool LevelScene::is_worth_drawing(const Placed& prop, const Camera& camera) const {
    return glm::length(prop.bounds.size()) * detail_range_ >
           camera.height_covered_at(prop.bounds.centre()) * smallest_prop;
}

void LevelScene::collect(const Frustum& frustum, const Camera& camera, Scenery::Purpose purpose,
                         std::vector<DrawItem>& items) {
    const Material* city = &assets_.city_material();
    const auto add_chunk = [&](Chunk& chunk) {
        if (!frustum.may_see(chunk.bounds)) return;
        const float covered = camera.height_covered_at(glm::clamp(camera.position, chunk.bounds.min, chunk.bounds.max));
        const bool near = purpose != Scenery::Purpose::far_shadow && covered < detail_coverage * detail_range_;
        const Mesh& mesh = mesh_of(chunk, near ? Detail::near : Detail::far);
        items.push_back({&mesh, city, 0, mesh.index_count(), mesh.bounds(), {}, !chunk.of_streets});
        for (const Placed& placed : chunk.objects) {
            if (!placed.model || placed.model->idle_clip() != rig_none || !frustum.may_see(placed.bounds)) continue;
            if (is_worth_drawing(placed, camera)) placed.model->add_to(items, placed.matrix);
        }
    };
    for (const auto& [strip, bounds] : strips_) {
        if (!frustum.may_see(bounds)) continue;
        const auto end = chunks_.upper_bound({false, strip, INT32_MAX});
        for (auto chunk = chunks_.lower_bound({false, strip, INT32_MIN}); chunk != end; ++chunk)
            add_chunk(chunk->second);
    }
    if (purpose == Scenery::Purpose::view) {
        for (auto chunk = chunks_.lower_bound({true, INT32_MIN, 0}); chunk != chunks_.end(); ++chunk)
            add_chunk(chunk->second);
    }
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
        flat_ground_.emplace(flat_ground(settings_.bounds, assets_.ground_layers()), digging_.dug != nullptr);
    const Mesh& ground = flat_ground_->mesh(digging_);
    items.push_back({&ground, &assets_.city_material(), 0, ground.index_count(), ground.bounds(), {}, false});
}

DrawList LevelScene::draw_list(const Camera& camera, float seconds) {
    bring_up_to_date();
    DrawList list{.sky = make_sky(settings_.sky, assets_),
                  .sprites = assets_.texture("textures/particles.png"),
                  .seconds = seconds};
    list.scenery = {[this, camera](const Frustum& frustum, Scenery::Purpose purpose, std::vector<DrawItem>& items) {
                        collect(frustum, camera, purpose, items);
                    },
                    revision_, patches_};
    if (settings_.terrain && settings_.terrain->water) {
        const SkyPreset& preset = assets_.sky(settings_.sky.preset);
        list.water = {static_cast<float>(*settings_.terrain->water), preset.water, assets_.texture(preset.ripples)};
    }
    for (const Chunk* chunk : with_moving_props_) {
        for (const Placed& placed : chunk->objects) {
            if (!placed.model || placed.model->idle_clip() == rig_none || !is_worth_drawing(placed, camera)) continue;
            const Rig& rig = placed.model->rig();
            placed.model->add_to(list.items,
                                 pose_rig(rig, sample_clip(rig, placed.model->idle_clip(), seconds), placed.matrix));
        }
    }
    return list;
}

}  // namespace scorchcore
