#include "modelconv/read/gltf_materials.hpp"

#include <fmt/core.h>

#include "modelconv/mesh/pbr_colors.hpp"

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
            scene_.dropped_maps.insert(glossy ? "specular-glossiness" : "metallic-roughness");
        }
        if (json["normalTexture"]) scene_.dropped_maps.insert("normal");
        if (json["occlusionTexture"]) scene_.dropped_maps.insert("occlusion");
        if (extensions["KHR_materials_transmission"]["transmissionTexture"]) scene_.dropped_maps.insert("transmission");

        SourceMaterial material{value_or(json["name"], std::string()), material_from_pbr(base, metallic, roughness)};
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
            material.surface.cut_out = cutoff > 0;
            material.image = read_image(texture, base.a > 0 ? cutoff / base.a : 0, glm::vec3{1});
        }
        read_glow(json, texture, material);
        const JsonReader leading = texture ? texture : json["emissiveTexture"];
        if (leading) read_sampler(file_.item("textures", leading.at("index")), material);
        read_own_extras(json, material);
        scene_.materials.push_back(std::move(material));
        return read_mapping(leading);
    }

private:
    /// What our own export adds, so that a round trip loses nothing.
    static void read_own_extras(const JsonReader& json, SourceMaterial& material) {
        const auto own = [&](const std::string& key) {
            const JsonReader extras = json["extras"];
            return extras.value().find("scorchcore") ? extras["scorchcore"][key] : extras["scorchcore_" + key];
        };
        if (!own_extra(json, "ambient")) return;
        own("ambient").read(material.smf.ambient);
        own("specular").read(material.smf.specular);
        own("emissive").read(material.smf.emissive);
        own("tinted").read(material.surface.tinted);
        own("texture_alpha").read(material.surface.texture_alpha);
    }

    void read_glow(const JsonReader& json, const JsonReader& color_map, SourceMaterial& material) {
        const float strength =
            value_or(json["extensions"]["KHR_materials_emissive_strength"]["emissiveStrength"], 1.0F);
        const glm::vec3 factor = value_or(json["emissiveFactor"], glm::vec3{0}) * strength;
        const JsonReader map = json["emissiveTexture"];
        if (!map) material.smf.emissive = linear_to_srgb(factor);
        if (!map || factor == glm::vec3{0}) return;
        if (color_map && read_mapping(color_map) != read_mapping(map)) {
            scene_.dropped_maps.insert("glow that is laid out unlike the colour");
        } else {
            material.glow_image = read_image(map, 0, factor);
        }
    }

    void read_sampler(const JsonReader& texture, SourceMaterial& material) {
        constexpr int nearest = 9728;
        if (!texture["sampler"]) return;
        const JsonReader sampler = file_.item("samplers", texture["sampler"]);
        material.wrap = {read_wrap(sampler["wrapS"]), read_wrap(sampler["wrapT"])};
        material.surface.pixelated = value_or(sampler["magFilter"], value_or(sampler["minFilter"], 0)) == nearest;
    }

    /// Its index in the scene; -1 if the texture has none.
    int read_image(const JsonReader& use, float cutoff, glm::vec3 tint) {
        const JsonReader texture = file_.item("textures", use.at("index"));
        JsonReader source = texture["source"];
        if (!source) source = texture["extensions"]["EXT_texture_webp"]["source"];
        for (const auto& [name, extension] : texture["extensions"].members()) {
            if (!source) source = extension["source"];
        }
        if (!source) return -1;
        const int index = file_.index("images", source);
        const auto [entry, added] =
            images_.try_emplace({index, {cutoff, tint.r, tint.g, tint.b}}, static_cast<int>(scene_.images.size()));
        if (!added) return entry->second;
        const JsonReader json = file_.list("images")[index];
        SourceImage image{value_or(json["name"], std::string()), file_.path().parent_path(), {}, cutoff, tint};
        if (json["bufferView"]) {
            image.embedded = file_.view_bytes(json["bufferView"]);
        } else if (auto bytes = data_uri_bytes(json.at("uri"))) {
            image.embedded = std::move(*bytes);
        } else {
            image.name = json["uri"].as<std::string>();
        }
        if (image.name.empty()) image.name = fmt::format("image-{}", index);
        scene_.images.push_back(std::move(image));
        return entry->second;
    }

    GltfFile& file_;
    SourceScene& scene_;
    std::map<std::pair<int, std::array<float, 4>>, int> images_;
};

}  // namespace

std::vector<GltfUvMapping> read_gltf_materials(GltfFile& file, SourceScene& scene) {
    MaterialReader reader(file, scene);
    std::vector<GltfUvMapping> mappings;
    for (const JsonReader& material : file.list("materials")) mappings.push_back(reader.read(material));
    return mappings;
}

}  // namespace scorchcore
