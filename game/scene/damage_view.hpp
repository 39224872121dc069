#pragma once

#include <functional>
#include <list>
#include <map>

#include "game/content/level_object.hpp"
#include "game/meshing/slabs.hpp"
#include "game/scene/broken_props.hpp"
#include "game/scene/scene_assets.hpp"

namespace scorchcore {

/// The buildings, bridges and props that a Destruction has touched, in place of the whole ones. It keeps copies of what
/// it needs, and builds a section's mesh again only when that section or one beside it has changed.
class DamageView {
public:
    /// The most collapses that are drawn with fine slabs, with any slabs, and at all.
    static constexpr std::size_t most_fine_falls = 12;
    static constexpr std::size_t most_coarse_falls = 40;
    static constexpr std::size_t most_falls = 400;

    struct Moment {
        const Level& level;
        const Destruction& destruction;
        const Terrain& terrain;  ///< As the level has it.
        const Terrain& ground;   ///< As it has been dug.
        /// 0 shows the moment before the last tick and 1 that after it; nothing shows how all will come to rest.
        std::optional<float> blend;
        /// Stops the scene from drawing an object. False if it was not drawing it.
        std::function<bool(const LevelObject&)> take_over;
    };

    /// The assets must outlive it, and keep their generation.
    DamageView(SceneAssets& assets, const Destruction& destruction)
        : assets_(assets), breakables_(destruction.breakables) {}

    /// Whether this is what it has been following, at the same tick or a later one.
    bool can_follow(const Destruction& destruction) const {
        return destruction.breakables == breakables_ && destruction.tick >= tick_;
    }
    /// Catches up, and gives the spaces whose shadows have changed.
    std::vector<Box> follow(const Moment& moment);
    /// The ground in that space has been dug, so what lies on it is laid anew.
    void dig(const Box& space);

    /// Adds what is at rest. `remoteness` is 0 at the eye, and 1 where the scene stops drawing detail.
    void collect(const Frustum& frustum, const std::function<float(const Box&)>& remoteness,
                 std::vector<DrawItem>& items) const;
    void add_moving(std::vector<DrawItem>& items) const;
    /// Adds the walls that still stand.
    void mark_ground(const Box& space, GroundMarks& marks) const;

private:
    struct SectionMeshes {
        MeshData standing;
        MeshData litter;
        bool is_littered = false;  ///< Whether `litter` is up to date. It is laid once dust hides the ground.
    };
    struct RuinView {
        Ruin ruin;
        std::vector<SectionMeshes> sections;
        Mesh mesh;
        std::uint32_t standing_indices = 0;  ///< The litter follows them.
        bool awaits_litter = false;
    };
    struct BridgeView {
        BridgeShape shape;
        std::set<std::uint32_t> fallen;
        std::set<std::uint32_t> littered;
        Mesh mesh;
    };
    struct FallView {
        Collapse collapse;
        Fall fall;
        Mesh mesh;
    };
    struct PropView {
        BrokenProp prop;
        bool is_at_rest = false;
        Box reach;
    };

    void follow_building(const Moment& moment, const DamagedBuilding& damage);
    void remesh(const Moment& moment, std::uint32_t index, RuinView& view, const std::vector<bool>& stale);
    void follow_bridges(const Moment& moment);
    void follow_props(const Moment& moment);
    void follow_collapses(const Moment& moment);
    /// Whether a collapse of that part has begun too lately for its litter to show.
    bool is_still_falling(const Moment& moment, bool is_bridge, std::uint32_t object, std::size_t part) const;

    SceneAssets& assets_;
    std::shared_ptr<const Breakables> breakables_;
    int tick_ = -1;
    float now_ = 0;  ///< In ticks.
    // By their indices in the level. One that the scene does not draw has no view.
    std::map<std::uint32_t, std::optional<RuinView>> ruins_;
    std::map<std::uint32_t, std::optional<BridgeView>> bridges_;
    std::map<std::uint32_t, std::optional<PropView>> props_;
    std::list<FallView> falls_;
    std::vector<Box> changed_;
};

}  // namespace scorchcore
