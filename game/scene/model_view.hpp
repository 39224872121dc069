#pragma once

#include <deque>
#include <functional>

#include "game/engine/draw_list.hpp"
#include "game/scene/model_skins.hpp"

namespace scorchcore {

struct ModelLook {
    glm::vec3 team_color{1};  ///< multiplies the surfaces that the model marks as tinted
    glm::vec4 flash{0};       ///< a color, and how far to mix the whole model towards it
    bool casts_shadow = true;
};

/// A model on the GPU. Colors are in its vertices, so objects that share a texture and move together are one draw.
class ModelView {
public:
    /// Gives the texture at a path relative to the SMF, or null.
    using TextureSource = std::function<const Texture*(const std::string&)>;

    ModelView(Rig rig, const TextureSource& textures);

    const Rig& rig() const { return rig_; }
    /// In the rest pose.
    const Box& bounds() const { return mesh_.bounds(); }
    Box bounds(const PosedRig& posed) const;
    /// The clip that it plays as a prop: "idle", or else the first that loops, or `rig_none`.
    int idle_clip() const { return idle_clip_; }
    /// The middles of its objects that glow brightly downwards. As a prop, it lights the ground under them at night.
    const std::vector<glm::vec3>& lamps() const { return lamps_; }

    void add_to(std::vector<DrawItem>& items, const glm::mat4& placement, const ModelLook& look = {}) const;
    void add_to(std::vector<DrawItem>& items, const PosedRig& posed, const ModelLook& look = {}) const;

private:
    struct Range {
        const Material* material;
        ModelSurface surface;
        int part;
        std::uint32_t first_index;
        std::uint32_t index_count;
        Box bounds;
        DrawItem::Coarse coarse;
    };

    DrawItem item(const Range& range, const glm::mat4& matrix, const ModelLook& look) const;

    Rig rig_;
    Mesh mesh_;
    std::deque<Material> materials_;
    std::vector<Range> at_rest_;
    std::vector<Range> by_part_;  ///< of the rigid objects
    std::vector<Range> skinned_;  ///< of the indices of `skins_`
    ModelSkins skins_;
    std::vector<glm::vec3> lamps_;
    int idle_clip_ = rig_none;
};

/// A plain box that stands on the origin, for a model that is missing or not wanted.
Rig box_rig(glm::vec3 size, glm::vec3 color);

}  // namespace scorchcore
