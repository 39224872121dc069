#include "game/scene/level_scene.hpp"

#include <algorithm>
#include <atomic>

#include "game/meshing/area_mesh.hpp"
#include "game/meshing/bridge_mesh.hpp"
#include "game/meshing/street_mesh.hpp"

namespace scorchcore {
namespace {

/// A level that is loaded whole, to be played, gets smaller chunks, which cull better, unless it would have too many.
constexpr double small_chunk_side = 80;
constexpr double small_chunks_up_to = 2500;
constexpr double street_chunk_side = 320;

/// Unique across scenes, since one renderer keeps shadows for whichever it drew last.
std::uint64_t next_revision() {
    static std::atomic<std::uint64_t> last;
    return ++last;
}

Box box_over(const Extent& area, float low, float high, double margin) {
    return {{area.min - margin, low}, {area.max + margin, high}};
}

bool lies_on_ground(const LevelObject& object) {
    return std::holds_alternative<Street>(object) || std::holds_alternative<Area>(object);
}

/// Drawing a patch of shadow costs nearly the same whatever its size, so many at once become one.
std::vector<Box> merged(std::vector<Box> patches) {
    constexpr std::size_t most_apart = 2;
    if (patches.size() <= most_apart) return patches;
    Box all;
    for (const Box& patch : patches) all.add(patch);
    return {all};
}

/// Metres: the tallest tree of a forest, with room to spare.
constexpr float tree_room = 17;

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
        const auto build = [&, &built = chunk](Detail detail) {
            if (built.of_ground) {
                paving_of(built, detail);
            } else {
                mesh_of(built, detail);
            }
        };
        build(Detail::far);
        if (chunk.has_standing) standing_mesh_of(chunk, Detail::far);
        // In a very large level, detail waits until it is needed.
        if (homes_.size() < 20'000) build(Detail::near);
        if (progress) progress(++done / static_cast<float>(chunks_.size()));
    }
    assets_.city_material();
}

void LevelScene::clear_objects() {
    forget_damage();
    chunks_.clear();
    strips_.clear();
    homes_.clear();
    unplaced_.clear();
    with_moving_props_.clear();
    revision_ = next_revision();
}

LevelScene::Chunk& LevelScene::chunk_for(const LevelObject& object) {
    const bool street = lies_on_ground(object);
    const Extent area = extent_of(object);
    const glm::ivec2 cell = glm::floor((area.min + area.max) / 2.0 / (street ? street_chunk_side : chunk_side_));
    return chunks_.try_emplace({street, cell.x, cell.y}, Chunk{.strip = cell.x, .of_ground = street, .placed = true})
        .first->second;
}

void LevelScene::set_object(ObjectKey key, SharedObject object) {
    forget_damage();
    if (const auto home = homes_.find(key); home != homes_.end()) {
        const auto [chunk, index] = home->second;
        invalidate_ground_near(*chunk->objects[index].object);
        homes_[chunk->objects.back().key].second = index;
        std::swap(chunk->objects[index], chunk->objects.back());
        chunk->objects.pop_back();
        homes_.erase(home);
        invalidate(*chunk);
    }
    if (!object || std::holds_alternative<Spawn>(*object) || std::holds_alternative<Zone>(*object)) return;
    Chunk& chunk = chunk_for(*object);
    invalidate_ground_near(*object);
    homes_[key] = {&chunk, chunk.objects.size()};
    chunk.objects.push_back({key, std::move(object)});
    invalidate(chunk);
}

void LevelScene::invalidate(Chunk& chunk) {
    if (!std::exchange(chunk.placed, false)) return;
    unplaced_.push_back(&chunk);
    for (auto& mesh : chunk.meshes) mesh.reset();
    for (auto& mesh : chunk.paving) mesh.reset();
    for (auto& mesh : chunk.standing) mesh.reset();
    revision_ = next_revision();
}

void LevelScene::invalidate_ground_near(const LevelObject& object) {
    const bool is_street = std::holds_alternative<Street>(object);
    if (!is_street && (!has_forests_ || std::holds_alternative<Prop>(object))) return;
    const Extent area = extent_of(object);
    for (auto chunk = chunks_.lower_bound({true, INT32_MIN, 0}); chunk != chunks_.end(); ++chunk) {
        if ((is_street || chunk->second.has_forest) && overlaps(extent_of(chunk->second.bounds), area))
            invalidate(chunk->second);
    }
}

void LevelScene::set_terrain(const Terrain& terrain) {
    forget_damage();
    terrain_ = &terrain;
    terrain_view_.emplace(terrain);
    digging_ = {};
    flooded_craters_.clear();
    pools_.reset();
    patches_.clear();
    flat_ground_.reset();
    for (auto& [cell, chunk] : chunks_) invalidate(chunk);
    revision_ = next_revision();
}

void LevelScene::terrain_changed(const Extent& area, bool carry_objects) {
    forget_damage();
    terrain_view_->invalidate(area);
    for (auto& [cell, chunk] : chunks_) {
        if ((carry_objects || chunk.of_ground) && overlaps(extent_of(chunk.bounds), area)) invalidate(chunk);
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
    if (damage_) damage_->dig(patches_.back());
    pools_.reset();
}

void LevelScene::flood(glm::vec2 center, float radius) {
    flooded_craters_.emplace_back(center, radius);
    pools_.reset();
}

void LevelScene::show_damage(const Level& level, const Destruction* destruction) {
    forget_damage();
    if (destruction) follow_damage(level, *destruction, std::nullopt);
}

void LevelScene::follow_damage(const Level& level, const Destruction& destruction, std::optional<float> blend) {
    bring_up_to_date();
    if (damage_ && !damage_->can_follow(destruction)) forget_damage();
    if (!damage_) damage_.emplace(assets_, destruction);
    const std::vector<Box> changed =
        damage_->follow({level, destruction, *terrain_, digging_.dug ? *digging_.dug : *terrain_, blend,
                         [this](const LevelObject& object) { return take_over(object); }});
    for (const Box& space : merged(changed)) patch(space);
}

void LevelScene::forget_damage() {
    if (!damage_) return;
    damage_.reset();
    for (auto& [cell, chunk] : chunks_) {
        for (Placed& placed : chunk.objects) placed.is_damaged = false;
    }
    revision_ = next_revision();
}

bool LevelScene::take_over(const LevelObject& object) {
    for (Placed& placed : chunk_for(object).objects) {
        if (!placed.is_damaged && *placed.object == object) return placed.is_damaged = true;
    }
    return false;
}

void LevelScene::bring_up_to_date() {
    const bool bare_trees = assets_.sky(settings_.sky.preset).weather.bare_trees;
    const bool is_new_season = std::exchange(has_bare_trees_, bare_trees) != bare_trees;
    if (std::exchange(generation_, assets_.generation()) != assets_.generation() || is_new_season) {
        forget_damage();
        flat_ground_.reset();
        for (auto& [cell, chunk] : chunks_) invalidate(chunk);
    }
    for (Chunk* chunk : std::exchange(unplaced_, {})) place(*chunk);
}

void LevelScene::place(Chunk& chunk) {
    chunk.bounds = {};
    with_moving_props_.erase(&chunk);
    chunk.has_standing = chunk.has_forest = false;
    MeshData water;
    for (Placed& placed : chunk.objects) {
        const Extent area = extent_of(*placed.object);
        if (const auto* building = std::get_if<Building>(placed.object.get())) {
            placed.span = building_span(*building, *terrain_);
            // With room for a broken top and for rubble.
            placed.bounds = box_over(area, std::min(placed.span.ground, placed.span.bottom), placed.span.top + 5, 5);
        } else if (const auto* prop = std::get_if<Prop>(placed.object.get())) {
            placed.model = &assets_.scenery_model(prop->model, settings_.sky);
            placed.matrix = prop_matrix(*prop, *terrain_);
            placed.bounds = placed.model->bounds().transformed(placed.matrix);
            if (placed.moves()) with_moving_props_.insert(&chunk);
        } else if (const auto* street = std::get_if<Street>(placed.object.get())) {
            const float top = street->bridge ? std::ranges::max(deck_heights(*street, *terrain_)) + railing_height
                                             : terrain_->lowest();
            placed.bounds = box_over(area, terrain_->lowest(), std::max(terrain_->highest() + 1, top), pavement_width);
            chunk.has_standing |= street->bridge;
        } else {
            const auto& ground = std::get<Area>(*placed.object);
            placed.bounds = box_over(area, terrain_->lowest(), terrain_->highest() + tree_room, pavement_width);
            chunk.has_forest |= ground.kind == AreaKind::forest;
            if (ground.kind == AreaKind::water) add_water_surface(water, ground, *terrain_);
        }
        chunk.bounds.add(placed.bounds);
    }
    chunk.has_standing |= chunk.has_forest;
    has_forests_ |= chunk.has_forest;
    if (!water.indices.empty() || chunk.water.index_count() > 0) chunk.water.upload(water);
    if (!chunk.of_ground) strips_[chunk.strip].add(chunk.bounds);
    chunk.placed = true;
}

void LevelScene::show_clips(const Level& level, const std::vector<PropClip>& clips) {
    if (clips.empty() && cued_.empty()) return;
    bring_up_to_date();
    const std::vector<ObjectKey> before = std::exchange(cued_, {});
    for (const ObjectKey key : before) {
        if (const auto home = homes_.find(key); home != homes_.end())
            home->second.first->objects[home->second.second].cue.reset();
    }
    for (const PropClip& clip : clips) {
        const auto home =
            homes_.find(static_cast<ObjectKey>(level.buildings.size() + level.streets.size() + clip.prop));
        if (home == homes_.end()) continue;
        Placed& placed = home->second.first->objects[home->second.second];
        const int index = placed.model ? find_clip(placed.model->rig(), clip.clip) : rig_none;
        if (index == rig_none) continue;
        placed.cue = {index, clip.seconds};
        with_moving_props_.insert(home->second.first);
        cued_.push_back(home->first);
    }
    // What moves casts no shadow with the scenery.
    if (cued_.size() != before.size()) revision_ = next_revision();
}

}  // namespace scorchcore
