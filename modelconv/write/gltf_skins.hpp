#pragma once

#include "modelconv/write/gltf_scene.hpp"

namespace scorchcore {

/// A model's skinned objects in glTF. They share one skin wherever their bones were bound alike.
class GltfSkins {
public:
    /// The scene's first nodes must be the model's parts, in their order.
    GltfSkins(GltfScene& scene, const Model& model) : scene_(scene), model_(model) {}

    void add(const SmfObject& object, const ModelObject& description);
    /// Adds the skins, and a node at the top of the scene for each part's skinned meshes.
    void finish();

private:
    struct JointList {
        std::vector<int> parts;
        std::vector<glm::mat4> binds;
    };

    int part_named(const std::string& name) const;
    /// Adds the bones to a list that they fit, and returns its index and their places in it.
    std::pair<int, std::vector<std::uint16_t>> join(const Skin& skin, int fallback);

    GltfScene& scene_;
    const Model& model_;
    std::vector<JointList> skins_;
    std::map<std::pair<int, int>, Json::Array> primitives_;  ///< by part and skin
};

}  // namespace scorchcore
