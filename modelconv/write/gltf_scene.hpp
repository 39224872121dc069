#pragma once

#include <glm/gtc/quaternion.hpp>

#include "modelconv/write/gltf_document.hpp"
#include "modelconv/write/writers.hpp"

namespace scorchcore {

/// A rigid frame in our axes.
struct GltfFrame {
    glm::vec3 position{0};
    glm::quat rotation{1, 0, 0, 0};
};

/// What glTF can hold of an object, and SMF cannot.
struct GltfExtras {
    std::vector<glm::vec3> colors;  ///< linear, one for each vertex
};

/// Nodes, meshes, materials and textures, from our axes and colors into glTF's. Equal materials are written once.
class GltfScene {
public:
    /// `pictures` holds PNG or JPEG bytes by the names that materials give, and must outlive it. Unless it `embeds`
    /// them, those names are written as paths.
    GltfScene(const std::map<std::string, std::string>& pictures, bool embeds) : pictures_(pictures), embeds_(embeds) {}

    int add_node(const std::string& name, const GltfFrame& local);
    /// A `parent` below 0 is the scene itself.
    void attach(int node, int parent);
    Json& node(int index) { return document_.item("nodes", index); }
    /// The object must have faces. Its vertices are written relative to `frame`.
    Json primitive(const SmfObject& object, const ModelSurface& surface = {}, const GltfFrame& frame = {},
                   const GltfExtras& extras = {});
    int add_mesh(const std::string& name, Json::Array primitives);

    GltfDocument& document() { return document_; }
    GltfDocument finish(const std::string& name = "");

private:
    int material(const SmfMaterial& smf, const ModelSurface& surface);
    int image(const std::string& path);
    int texture(const std::string& path, bool pixelated);

    const std::map<std::string, std::string>& pictures_;
    bool embeds_;
    GltfDocument document_;
    std::vector<int> roots_;
    std::map<std::string, int> materials_;
    std::map<std::string, int> images_;
    std::map<std::pair<std::string, bool>, int> textures_;
    std::optional<int> pixelated_sampler_;
};

inline glm::vec4 y_up_rotation(glm::quat rotation) {
    return {to_y_up({rotation.x, rotation.y, rotation.z}), rotation.w};
}

/// What only our own reader looks at. They are not nested, since Assimp 5.2 aborts on that.
inline Json own_extras(Json::Object members) {
    for (auto& member : members) member.first.insert(0, "scorchcore_");
    return members;
}

template <typename Vector>
void append_floats(std::vector<float>& numbers, Vector vector) {
    for (int index = 0; index < Vector::length(); ++index) numbers.push_back(vector[index]);
}

}  // namespace scorchcore
