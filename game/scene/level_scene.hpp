#pragma once

#include <unordered_map>

#include "game/scene/building_mesh.hpp"
#include "game/scene/paving.hpp"
#include "game/scene/terrain_view.hpp"

namespace scorchcore {

/// A level's ground, buildings, streets, props, sky and water, as a draw list. Objects are merged into chunks whose
/// meshes are built when they are first seen, so a change costs one chunk however large the level is.
class LevelScene {
public:
    /// The assets must outlive it.
    explicit LevelScene(SceneAssets& assets) : assets_(assets) {}

    /// Shows the whole level, hidden objects too. The terrain must outlive the scene, or the next call.
    void load(const Level& level, const Terrain& terrain);
    /// Builds all meshes and loads all files now, so that play does not stutter. Reports progress from 0 to 1.
    void preload(const std::function<void(float)>& progress = {});

    void clear_objects();
    /// Adds or replaces an object; null removes it. Spawns are not drawn here.
    void set_object(ObjectKey key, SharedObject object);
    void set_settings(const LevelSettings& settings);
    /// For another terrain, or the same one with another size.
    void set_terrain(const Terrain& terrain);
    /// The heights under `area` have changed. What stands there moves with them only if `carry_objects`.
    void terrain_changed(const Extent& area, bool carry_objects);

    /// After load(): draws `dug` as the ground from now on, while objects keep their places. It must outlive the scene,
    /// or the next load().
    void begin_digging(const Terrain& dug);
    /// Its heights under `area` have changed.
    void dig(const Extent& area);
    /// Something that the caller adds to the scenery has changed there, and so have its shadows.
    void patch(const Bounds& space) { patches_.push_back(space); }

    /// The list refers to this scene and its assets: draw it before either changes.
    DrawList draw_list(const Camera& camera, float seconds);
    /// Scales the distances at which detail and small props are dropped; 0.6 suits the quality `low`.
    void set_detail_range(float factor) { detail_range_ = factor; }

private:
    struct Placed {
        ObjectKey key;
        SharedObject object;
        BuildingSpan span{};
        glm::mat4 matrix{1};
        const ModelView* model = nullptr;
        Bounds bounds;
    };
    /// Streets are long, so they have larger chunks of their own.
    struct Chunk {
        std::vector<Placed> objects;
        int strip = 0;
        bool of_streets = false;
        bool placed = false;

        Bounds bounds;
        std::optional<Paving> meshes[2];
    };

    Chunk& chunk_for(const LevelObject& object);
    void invalidate(Chunk& chunk);
    void invalidate_streets(const Extent& area);
    void bring_up_to_date();
    void place(Chunk& chunk);
    const Mesh& mesh_of(Chunk& chunk, Detail detail);
    void collect(const Frustum& frustum, const Camera& camera, Scenery::Purpose purpose, std::vector<DrawItem>& items);
    void collect_ground(const Frustum& frustum, const Camera& camera, Scenery::Purpose purpose,
                        std::vector<DrawItem>& items);
    bool is_worth_drawing(const Placed& prop, const Camera& camera) const;

    SceneAssets& assets_;
    std::uint64_t generation_ = 0;
    LevelSettings settings_;
    const Terrain* terrain_ = nullptr;
    std::optional<TerrainView> terrain_view_;
    Material terrain_material_;
    std::optional<Paving> flat_ground_;
    Digging digging_;
    std::vector<Bounds> patches_;
    std::map<std::tuple<bool, int, int>, Chunk> chunks_;
    /// All that each north-south strip of chunks has ever held, so that a view passes over most of a huge level.
    std::map<int, Bounds> strips_;
    std::vector<Chunk*> unplaced_;
    std::set<const Chunk*> with_moving_props_;
    /// Each object's chunk, and its index there.
    std::unordered_map<ObjectKey, std::pair<Chunk*, std::size_t>> homes_;
    std::uint64_t revision_ = 0;
    float detail_range_ = 1;
    double chunk_side_ = 160;
};

}  // namespace scorchcore
