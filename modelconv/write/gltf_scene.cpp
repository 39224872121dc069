#include "modelconv/write/gltf_scene.hpp"

#include "modelconv/mesh/pbr_colors.hpp"

namespace scorchcore {
namespace {

using Use = GltfDocument::Use;

std::string picture_name(const std::string& path) {
    return std::filesystem::path(path).stem().stem().string();
}

}  // namespace

int GltfScene::add_node(const std::string& name, const GltfFrame& local) {
    Json node = Json::Object{{"name", name}};
    if (local.position != glm::vec3{0}) node["translation"] = to_y_up(local.position);
    if (local.rotation != GltfFrame{}.rotation) node["rotation"] = y_up_rotation(local.rotation);
    return document_.add("nodes", std::move(node));
}

void GltfScene::attach(int node, int parent) {
    if (parent < 0) return roots_.push_back(node);
    Json& children = document_.item("nodes", parent)["children"];
    if (children.is_null()) children = Json::Array{};
    children.get_if<Json::Array>()->emplace_back(node);
}

int GltfScene::add_mesh(const std::string& name, Json::Array primitives) {
    return document_.add("meshes", Json::Object{{"name", name}, {"primitives", std::move(primitives)}});
}

Json GltfScene::primitive(const SmfObject& object, const ModelSurface& surface, const GltfFrame& frame,
                          const GltfExtras& extras) {
    const glm::quat back = glm::conjugate(frame.rotation);
    std::vector<float> positions;
    std::vector<float> normals;
    std::vector<float> uvs;
    for (const SmfVertex& vertex : object.vertices) {
        append_floats(positions, to_y_up(back * (vertex.position - frame.position)));
        append_floats(normals, to_y_up(unit_normal(back * vertex.normal)));
        append_floats(uvs, glm::vec2{vertex.uv.x, 1 - vertex.uv.y});
    }
    Json attributes = Json::Object{{"POSITION", document_.add_floats(positions, 3, Use::vertices)},
                                   {"NORMAL", document_.add_floats(normals, 3, Use::vertices)},
                                   {"TEXCOORD_0", document_.add_floats(uvs, 2, Use::vertices)}};
    if (!extras.colors.empty()) {
        attributes["COLOR_0"] =
            document_.add_floats({&extras.colors.front().x, extras.colors.size() * 3}, 3, Use::vertices);
    }
    return Json::Object{{"attributes", attributes},
                        {"indices", document_.add_indices(object.indices)},
                        {"material", material(object.material, surface)}};
}

int GltfScene::material(const SmfMaterial& smf, const ModelSurface& surface) {
    Json pbr = Json::Object{{"baseColorFactor", glm::vec4(srgb_to_linear(smf.diffuse), surface.opacity)},
                            {"metallicFactor", 0},
                            {"roughnessFactor", 1 - smf.glossiness / 100}};
    if (!smf.texture.empty())
        pbr["baseColorTexture"] = Json::Object{{"index", texture(smf.texture, surface.pixelated)}};
    const char* alpha_mode = surface.cut_out ? "MASK" : surface.texture_alpha ? "BLEND" : "OPAQUE";
    Json json = Json::Object{{"pbrMetallicRoughness", pbr},
                             {"emissiveFactor", srgb_to_linear(smf.emissive)},
                             {"alphaMode", surface.opacity < 1 ? "BLEND" : alpha_mode},
                             {"doubleSided", surface.two_sided}};
    if (!smf.texture.empty()) json["name"] = picture_name(smf.texture);
    json["extras"] = own_extras({{"ambient", smf.ambient},
                                 {"specular", smf.specular},
                                 {"tinted", surface.tinted},
                                 {"texture_alpha", surface.texture_alpha}});
    if (!surface.glow_texture.empty()) {
        json["emissiveFactor"] = glm::vec3(1);
        json["emissiveTexture"] = Json::Object{{"index", texture(surface.glow_texture, surface.pixelated)}};
        // glTF cannot add an even glow to a map.
        if (smf.emissive != glm::vec3{0}) json["extras"]["scorchcore_emissive"] = smf.emissive;
    }
    const auto [entry, added] = materials_.try_emplace(json_line(json));
    if (added) entry->second = document_.add("materials", std::move(json));
    return entry->second;
}

int GltfScene::image(const std::string& path) {
    const auto [entry, added] = images_.try_emplace(path);
    if (!added) return entry->second;
    Json json = Json::Object{{"name", picture_name(path)}};
    if (embeds_) {
        json["bufferView"] = document_.add_view(pictures_.at(path), Use::other);
        json["mimeType"] = path.ends_with(".jpg") ? "image/jpeg" : "image/png";
    } else {
        json["uri"] = path;
    }
    return entry->second = document_.add("images", std::move(json));
}

int GltfScene::texture(const std::string& path, bool pixelated) {
    constexpr int nearest = 9728;
    constexpr int nearest_mipmap_linear = 9986;
    const auto [entry, added] = textures_.try_emplace({path, pixelated});
    if (!added) return entry->second;
    Json json = Json::Object{{"source", image(path)}};
    if (pixelated && !pixelated_sampler_)
        pixelated_sampler_ =
            document_.add("samplers", Json::Object{{"magFilter", nearest}, {"minFilter", nearest_mipmap_linear}});
    if (pixelated) json["sampler"] = *pixelated_sampler_;
    return entry->second = document_.add("textures", std::move(json));
}

GltfDocument GltfScene::finish(const std::string& name) {
    Json scene = Json::Object{};
    if (!name.empty()) scene["name"] = name;
    if (!roots_.empty()) scene["nodes"] = roots_;
    document_.add("scenes", std::move(scene));
    return std::move(document_);
}

}  // namespace scorchcore
