#include "modelconv/read/gltf_materials.hpp"

#include <fmt/core.h>

#include "modelconv/mesh/pbr_colours.hpp"

namespace scorchcore {
namespace {

template <typename T>
T value_or(const JsonReader& json, T usual) {
    json.read(usual);
    return usual;
}

GltfUvMapping read_mapping(const JsonReader& use) {
    const JsonReader transform = use["extensions"]["KHR_texture_transform"];
    const glm::vec2 offset = value_or(transform["offset"], glm::vec2{0});
    const glm::vec2 scale = value_or(transform["scale"], glm::vec2{1});
    const float angle = value_or(transform["rotation"], 0.0F);
    const float cosine = std::cos(angle);
    const float sine = std::sin(angle);
    return {value_or(transform["texCoord"], value_or(use["texCoord"], 0)),
            {{cosine * scale.x, -sine * scale.x, 0}, {sine * scale.y, cosine * scale.y, 0}, {offset, 1}}};
}

TextureWrap read_wrap(const JsonReader& json) {
    constexpr int clamp_to_edge = 33071;
    constexpr int mirrored_repeat = 33648;
    const int code = value_or(json, 0);
    return code == clamp_to_edge     ? TextureWrap::clamp
           : code == mirrored_repeat ? TextureWrap::mirror
                                     : TextureWrap::repeat;
}

class MaterialReader {
public:
    MaterialReader(GltfFile& file, SourceScene& scene) : file_(file), scene_(scene) {}

    GltfUvMapping read(const JsonReader& json) {
        const JsonReader extensions = json["extensions"];
        const JsonReader glossy = extensions["KHR_materials_pbrSpecularGlossiness"];
        const JsonReader pbr = json["pbrMetallicRoughness"];
        const glm::vec4 base = value_or(glossy ? glossy["diffuseFactor"] : pbr["baseColorFactor"], glm::vec4{1});
        const JsonReader texture = glossy ? glossy["diffuseTexture"] : pbr["baseColorTexture"];
        float metallic = glossy ? 0 : value_or(pbr["metallicFactor"], 1.0F);
        float roughness =
            glossy ? 1 - value_or(glossy["glossinessFactor"], 1.0F) : value_or(pbr["roughnessFactor"], 1.0F);
        // Beside a map the factors are only its upper limits, so take the middle of the road.
        if (pbr["metallicRoughnessTexture"] || glossy["specularGlossinessTexture"]) {
            metallic = 0;
            roughness = glossy ? 1 - (1 - roughness) * 0.4F : roughness * 0.6F;
            scene_.warnings.insert(extra_maps_warning);
        }
        if (json["normalTexture"] || json["occlusionTexture"] || json["emissiveTexture"])
            scene_.warnings.insert(extra_maps_warning);

        SourceMaterial material{value_or(json["name"], std::string()), material_from_pbr(base, metallic, roughness)};
        // Without the map that masks it, an emissive colour would light the whole object.
        if (!json["emissiveTexture"]) {
            const float strength = value_or(extensions["KHR_materials_emissive_strength"]["emissiveStrength"], 1.0F);
            material.smf.emissive = linear_to_srgb(value_or(json["emissiveFactor"], glm::vec3{0}) * strength);
        }
        json["doubleSided"].read(material.surface.two_sided);
        const auto mode = value_or(json["alphaMode"], std::string("OPAQUE"));
        const float cutoff = mode == "MASK" ? value_or(json["alphaCutoff"], 0.5F) : 0;
        if (mode == "BLEND") material.surface.opacity = base.a;
        if (base.a < cutoff) material.surface.opacity = 0;
        constexpr float clearest_glass = 0.75F;
        material.surface.opacity *=
            1 - clearest_glass * value_or(extensions["KHR_materials_transmission"]["transmissionFactor"], 0.0F);
        if (texture) {
            material.surface.texture_alpha = mode == "BLEND" || cutoff > 0;
            read_texture(file_.item("textures", texture.at("index")), base.a > 0 ? cutoff / base.a : 0, material);
        }
        read_own_extras(json, material);
        scene_.materials.push_back(std::move(material));
        return read_mapping(texture);
    }

private:
    /// What our own export adds, so that a round trip loses nothing.
    static void read_own_extras(const JsonReader& json, SourceMaterial& material) {
        if (!json["extras"].value().find("scorchcore")) return;
        const JsonReader own = json["extras"]["scorchcore"];
        own["ambient"].read(material.smf.ambient);
        own["specular"].read(material.smf.specular);
        own["tinted"].read(material.surface.tinted);
        own["texture_alpha"].read(material.surface.texture_alpha);
    }

    void read_texture(const JsonReader& texture, float cutoff, SourceMaterial& material) {
        if (texture["sampler"]) {
            const JsonReader sampler = file_.item("samplers", texture["sampler"]);
            material.wrap = {read_wrap(sampler["wrapS"]), read_wrap(sampler["wrapT"])};
        }
        JsonReader source = texture["source"];
        for (const auto& [name, extension] : texture["extensions"].members()) {
            if (!source) source = extension["source"];
        }
        if (!source) return;
        const int index = file_.index("images", source);
        const auto [entry, added] = images_.try_emplace({index, cutoff}, static_cast<int>(scene_.images.size()));
        material.image = entry->second;
        if (!added) return;
        const JsonReader json = file_.list("images")[index];
        SourceImage image{value_or(json["name"], std::string()), file_.path().parent_path(), {}, cutoff};
        if (json["bufferView"]) {
            image.embedded = file_.view_bytes(json["bufferView"]);
        } else if (auto bytes = data_uri_bytes(json.at("uri"))) {
            image.embedded = std::move(*bytes);
        } else {
            image.name = json["uri"].as<std::string>();
        }
        if (image.name.empty()) image.name = fmt::format("image-{}", index);
        scene_.images.push_back(std::move(image));
    }

    GltfFile& file_;
    SourceScene& scene_;
    std::map<std::pair<int, float>, int> images_;
};

}  // namespace

std::vector<GltfUvMapping> read_gltf_materials(GltfFile& file, SourceScene& scene) {
    MaterialReader reader(file, scene);
    std::vector<GltfUvMapping> mappings;
    for (const JsonReader& material : file.list("materials")) mappings.push_back(reader.read(material));
    return mappings;
}

}  // namespace scorchcore
