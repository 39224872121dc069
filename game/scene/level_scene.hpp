#pragma once

#include <unordered_map>

#include "game/meshing/building_mesh.hpp"
#include "game/scene/damage_view.hpp"
#include "game/scene/paving.hpp"
#include "game/scene/prop_clip.hpp"
#include "game/scene/scene_assets.hpp"
#include "game/scene/terrain_view.hpp"

namespace scorchcore {

inline Extent extent_of(const Box& box) {
    return {glm::dvec2(box.min), glm::dvec2(box.max)};
}

/// A level's ground, buildings, streets, areas, props, sky and water, as a draw list. Objects are merged into chunks
/// whose meshes are built when they are first seen, so a change costs one chunk however large the level is.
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
    /// Water gathers in the bottom of that crater, for as long as the ground holds it.
    void flood(glm::vec2 center, float radius);
    /// Something that the caller adds to the scenery has changed there, and so have its shadows.
    void patch(const Box& space) { patches_.push_back(space); }

    /// Shows a level's damage as it will come to rest; null makes the level whole again. So does any change to the
    /// scene's objects, terrain or assets. `level` is the one that the Destruction was made for, and its objects are
    /// matched with the scene's by value. Neither need outlive the call.
    void show_damage(const Level& level, const Destruction* destruction);
    /// The same in play, before each frame, with what is still falling. `blend` runs from 0 at the moment before the
    /// last tick to 1 at that after it.
    void follow_damage(const Level& level, const Destruction& destruction, std::optional<float> blend);
    void forget_damage();
    /// After load() of that level, before each frame: poses these props, and the others as usual.
    void show_clips(const Level& level, const std::vector<PropClip>& clips);

    /// The list refers to this scene and its assets: draw it before either changes.
    DrawList draw_list(const Camera& camera, float seconds);
    /// Scales the distances at which detail and small props are dropped.
    void set_detail_range(float factor) { detail_range_ = factor; }

private:
    struct Placed {
        ObjectKey key;
        SharedObject object;
        BuildingSpan span{};
        glm::mat4 matrix{1};
        const ModelView* model = nullptr;
        Box bounds;
        /// Where a building's or a bridge's indices begin and end in its chunk's mesh, at each level of detail.
        std::pair<std::uint32_t, std::uint32_t> indices[2];
        bool is_damaged = false;                   ///< Then `damage_` draws it, and its indices are passed over.
        std::optional<std::pair<int, float>> cue;  ///< A clip that the prop plays, and the seconds into it.

        bool moves() const { return model && (cue || model->idle_clip() != rig_none); }
    };
    /// Streets and areas are large, so they have larger chunks of their own.
    struct Chunk {
        std::vector<Placed> objects;
        int strip = 0;
        bool of_ground = false;
        bool placed = false;

        Box bounds;
        std::optional<Mesh> meshes[2];
        std::optional<Paving> paving[2];  ///< In place of `meshes`, for streets and areas.
        std::optional<Mesh> standing[2];  ///< The bridges and forests among streets and areas.
        Mesh water;
        bool has_standing = false;
        bool has_forest = false;
    };

    // level_scene.cpp keeps the chunks, level_scene_meshes.cpp builds them, and level_scene_view.cpp draws them.
    Chunk& chunk_for(const LevelObject& object);
    void invalidate(Chunk& chunk);
    /// Those of streets and areas that the object affects.
    void invalidate_ground_near(const LevelObject& object);
    void bring_up_to_date();
    void place(Chunk& chunk);
    const Mesh& mesh_of(Chunk& chunk, Detail detail);
    const TiledMesh& paving_of(Chunk& chunk, Detail detail);
    const Mesh& standing_mesh_of(Chunk& chunk, Detail detail);
    /// The objects of one kind that reach into a chunk, its own included.
    template <typename Kind>
    std::vector<const Kind*> neighbours_of(const Chunk& chunk) const;
    void collect(const Frustum& frustum, const Camera& camera, Scenery::Purpose purpose, std::vector<DrawItem>& items);
    void collect_ground(const Frustum& frustum, const Camera& camera, Scenery::Purpose purpose,
                        std::vector<DrawItem>& items);
    /// Adds a chunk's mesh, but for the objects in it that are damaged.
    static void add_undamaged(const Chunk& chunk, Detail detail, DrawItem whole, std::vector<DrawItem>& items);
    void mark_ground(const Box& space, GroundMarks& marks);
    bool take_over(const LevelObject& object);
    bool is_worth_drawing(const Placed& prop, const Camera& camera) const;

    SceneAssets& assets_;
    std::uint64_t generation_ = 0;
    LevelSettings settings_;
    const Terrain* terrain_ = nullptr;
    std::optional<TerrainView> terrain_view_;
    Material terrain_material_;
    std::optional<Paving> flat_ground_;
    Digging digging_;
    std::vector<std::pair<glm::vec2, float>> flooded_craters_;
    std::optional<Mesh> pools_;  ///< In those craters.
    std::optional<DamageView> damage_;
    std::vector<Box> patches_;
    std::map<std::tuple<bool, int, int>, Chunk> chunks_;
    /// All that each north-south strip of chunks has ever held, so that a view passes over most of a huge level.
    std::map<int, Box> strips_;
    std::vector<Chunk*> unplaced_;
    std::set<const Chunk*> with_moving_props_;
    std::vector<ObjectKey> cued_;
    bool has_forests_ = false;
    bool has_bare_trees_ = false;
    /// Each object's chunk, and its index there.
    std::unordered_map<ObjectKey, std::pair<Chunk*, std::size_t>> homes_;
    std::uint64_t revision_ = 0;
    float detail_range_ = 1;
    double chunk_side_ = 160;
};

}  // namespace scorchcore
