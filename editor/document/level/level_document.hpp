#pragma once

#include <set>
#include <tuple>

#include "editor/document/core/history.hpp"
#include "editor/document/level/style_edits.hpp"
#include "game/content/level_object.hpp"
#include "game/world/terrain.hpp"
#include "game/world/waters.hpp"

namespace scorchcore {

/// What edits, undo and redo have touched. Checks and meshes follow from this, at a cost set by the edit.
struct LevelChanges {
    std::vector<ObjectKey> objects;  ///< added, changed or removed; each once
    bool settings = false;
    bool ground = false;             ///< the terrain is another one: other bounds, range or heightmap
    std::optional<Extent> sculpted;  ///< where its heights have changed

    bool empty() const { return objects.empty() && !settings && !ground && !sculpted; }
};

/// Sorted, without repeats.
using Selection = std::vector<ObjectKey>;

/// A level while it is edited. Everything that changes it must be called within a step of its history.
class LevelDocument {
public:
    /// Objects without an id get one.
    explicit LevelDocument(Level level);
    LevelDocument(const LevelDocument&) = delete;
    LevelDocument& operator=(const LevelDocument&) = delete;

    /// The level as it is now.
    Level level() const;
    const LevelSettings& settings() const { return settings_; }
    const Heightmap& heights() const { return heights_; }
    const Terrain& terrain() const { return terrain_; }
    /// Worked out anew after a change to the ground or to an area.
    const Waters& water() const;
    /// Indexed by key, and null where an object has been removed.
    const std::vector<SharedObject>& objects() const { return objects_; }
    const LevelObject& object(ObjectKey key) const { return *objects_[key]; }
    template <typename Kind>
    const Kind* find(ObjectKey key) const {
        return key < objects_.size() ? std::get_if<Kind>(objects_[key].get()) : nullptr;
    }
    /// The keys of the objects that exist and pass the test.
    Selection keys_where(const std::function<bool(const LevelObject&)>& test) const;

    /// The props, spawns and buildings that are off the ground and have their middle in the area.
    Selection raised_in(const Extent& area) const;
    bool has_raised_in(const Extent& area) const { return !raised_in(area).empty(); }

    StyleEdits& styles() { return styles_; }
    const StyleEdits& styles() const { return styles_; }

    const Selection& selection() const { return selection_; }
    bool is_selected(ObjectKey key) const;
    void select(Selection keys);

    History& history() { return history_; }
    const History& history() const { return history_; }
    /// Opens a step that restores the selection when it is undone.
    void begin(std::string label);
    /// One whole step; if `change` throws, nothing has happened.
    void edit(std::string label, const std::function<void()>& change);

    /// Gives it an id if it has none.
    ObjectKey add(LevelObject object);
    void replace(ObjectKey key, LevelObject object);
    void remove(const Selection& keys);
    /// Makes it that level, touching only what differs. Objects are known by their ids, and stay selected.
    void assign(const Level& level);
    /// With other bounds, the heightmap is resampled so that the ground stays where it is.
    void set_settings(LevelSettings settings);
    void set_ground(std::optional<TerrainSettings> terrain, Heightmap heights);
    /// Gives each sample under `area` the height `new_height(position, height)`, as far as the terrain's range allows.
    void sculpt(const Extent& area, const std::function<float(glm::vec2, float)>& new_height);
    /// History::rewind(), for a step that may have sculpted.
    void rewind();

    LevelChanges take_changes();
    /// Rises with every change, the selection's too.
    std::uint64_t revision() const { return revision_; }

private:
    void set(ObjectKey key, SharedObject object);
    void index_raised(ObjectKey key, bool add);
    void swap_ground(LevelSettings settings, Heightmap heights);
    void keep_tile_for_undo(glm::ivec2 tile);
    void update_terrain(glm::ivec2 first, glm::ivec2 last);

    std::vector<SharedObject> objects_;
    LevelSettings settings_;
    Heightmap heights_;
    Terrain terrain_;
    mutable std::optional<Waters> water_;
    StyleEdits styles_;
    /// Each raised object, by the column that its middle is in and then by its y.
    std::set<std::tuple<int, double, ObjectKey>> raised_;
    Selection selection_;
    History history_;
    LevelChanges changes_;
    std::set<std::pair<int, int>> kept_tiles_;
    std::uint64_t revision_ = 0;
};

}  // namespace scorchcore
