#include "modelconv/write/gltf_skins.hpp"

#include <algorithm>

#include "formats/model_motion.hpp"
#include "formats/skin.hpp"

namespace scorchcore {

int GltfSkins::part_named(const std::string& name) const {
    const auto found = std::ranges::find(model_.parts, name, &ModelPart::name);
    return found == model_.parts.end() ? -1 : static_cast<int>(found - model_.parts.begin());
}

std::pair<int, std::vector<std::uint16_t>> GltfSkins::join(const Skin& skin, int fallback) {
    for (std::size_t index = 0;; ++index) {
        const bool is_new = index == skins_.size();
        JointList list = is_new ? JointList{} : skins_[index];
        std::vector<std::uint16_t> places;
        bool fits = true;
        for (const SkinBone& bone : skin.bones) {
            const int named = part_named(bone.part);
            const int part = named < 0 ? fallback : named;
            const auto place = static_cast<std::size_t>(std::ranges::find(list.parts, part) - list.parts.begin());
            if (place == list.parts.size()) {
                list.parts.push_back(part);
                list.binds.push_back(bone.bind_to_rest);
            }
            fits = fits && list.binds[place] == bone.bind_to_rest && place < max_skin_bones;
            places.push_back(static_cast<std::uint16_t>(place));
        }
        if (!fits && !is_new) continue;
        (is_new ? skins_.emplace_back() : skins_[index]) = std::move(list);
        return {static_cast<int>(index), std::move(places)};
    }
}

void GltfSkins::add(const SmfObject& object, const ModelObject& description) {
    const int part = std::max(part_named(description.part), 0);
    const auto [skin, places] = join(object.skin, part);
    std::vector<std::uint16_t> joints;
    std::vector<float> weights;
    for (const VertexWeights& stored : object.skin.vertices) {
        // Two bones may have become one joint, which a vertex must name only once.
        VertexWeights vertex;
        for (std::size_t slot = 0; slot < 4; ++slot)
            add_weight(vertex, places[stored.bones[slot]], stored.weights[slot]);
        normalize_weights(vertex);
        joints.insert(joints.end(), vertex.bones.begin(), vertex.bones.end());
        weights.insert(weights.end(), vertex.weights.begin(), vertex.weights.end());
    }
    Json primitive =
        scene_.primitive({object.name, object.material, bound_vertices(object), object.indices}, description.surface);
    primitive["attributes"]["JOINTS_0"] = scene_.document().add_joints(joints);
    primitive["attributes"]["WEIGHTS_0"] = scene_.document().add_floats(weights, 4, GltfDocument::Use::vertices);
    primitives_[{part, skin}].push_back(std::move(primitive));
}

void GltfSkins::finish() {
    const glm::dmat4 y_up(glm::dmat3{to_y_up({1, 0, 0}), to_y_up({0, 1, 0}), to_y_up({0, 0, 1})});
    for (const JointList& skin : skins_) {
        std::vector<float> matrices;
        for (std::size_t joint = 0; joint < skin.parts.size(); ++joint) {
            const ModelPart& part = model_.parts[skin.parts[joint]];
            const glm::dmat4 to_joint =
                glm::inverse(glm::dmat4(frame_matrix(part.pivot, part.axes))) * glm::dmat4(skin.binds[joint]);
            const glm::mat4 matrix(glm::mat4x3(y_up * to_joint * glm::transpose(y_up)));
            for (int column = 0; column < 4; ++column) append_floats(matrices, matrix[column]);
        }
        const int inverse_binds = scene_.document().add_floats(matrices, 16, GltfDocument::Use::other);
        scene_.document().add("skins", Json::Object{{"joints", skin.parts}, {"inverseBindMatrices", inverse_binds}});
    }
    for (auto& [key, primitives] : primitives_) {
        const auto [part, skin] = key;
        const std::string name = model_.parts[part].name + " skin";
        const int mesh = scene_.add_mesh(name, std::move(primitives));
        const int node = scene_.add_node(name, {});
        scene_.node(node)["mesh"] = mesh;
        scene_.node(node)["skin"] = skin;
        scene_.node(node)["extras"] = own_extras({{"part", part}});
        scene_.attach(node, -1);
    }
}

}  // namespace scorchcore
