#pragma once

#include <map>
#include <set>

#include "editor/document/model/model_document.hpp"
#include "game/geometry/shapes.hpp"
#include "game/scene/scene_assets.hpp"

namespace scorchcore::builder {

/// The document on the GPU, one mesh a part, so that an edit bakes only what it touched. Posed by the game's rig.
class Preview {
public:
    struct Hit {
        std::string part;
        glm::vec3 point;
    };

    /// Call before the rest in each frame. `clip` may name none, for the rest pose.
    void update(const ModelDocument& document, SceneAssets& assets, const std::string& clip, float time);

    /// Has the parts, sockets, boxes and clips, but no mesh.
    const Rig& rig() const { return rig_; }
    const PosedRig& posed() const { return posed_; }
    std::size_t triangles() const { return triangles_; }
    /// In the rest pose; empty for a part without geometry.
    Box part_bounds(const std::string& name) const;
    /// As posed, of the parts marked in `chosen`; a metre on the ground if those have no geometry.
    Box bounds(const std::vector<bool>& chosen = {}) const;

    std::optional<Hit> pick(const Segment& ray, const std::vector<bool>& hidden) const;
    void add_to(std::vector<DrawItem>& items, const std::vector<bool>& hidden, const std::vector<bool>& lit) const;

private:
    struct Piece {
        ModelShape shape;
        ModelMaterial material;
        std::unique_ptr<ModelView> view;
    };

    /// The pose of a skinned part's own rig, whose parts are its bones. Nothing for any other part.
    std::optional<PosedRig> bent(std::size_t part) const;
    void rebuild(const ModelDocument& document, SceneAssets& assets);

    std::uint64_t revision_ = 0;
    std::uint64_t generation_ = 0;
    std::map<std::string, Piece> pieces_;
    std::vector<const ModelView*> views_;  ///< one for each part; null where it has no shape
    Rig rig_;
    PosedRig posed_;
    std::size_t triangles_ = 0;
};

}  // namespace scorchcore::builder
