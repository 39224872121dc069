#include "modelconv/fbx/fbx_materials.hpp"

#include <algorithm>

#include "formats/file.hpp"
#include "modelconv/mesh/pbr_colors.hpp"

namespace scorchcore {
namespace {

/// What a texture is for, by the property that it is connected to. Maya and 3ds Max put their own names before those
/// of their physical materials, as in "Maya|baseColor".
std::string map_kind(std::string_view property) {
    constexpr std::pair<std::string_view, const char*> kinds[] = {
        {"diffusecolor", "colour"},  {"basecolor", "colour"},    {"base_color", "colour"},
        {"tex_color_map", "colour"}, {"emissive", "glow"},       {"emissioncolor", "glow"},
        {"emit_color", "glow"},      {"transparen", "opacity"},  {"opacity", "opacity"},
        {"cutout", "opacity"},       {"norm", "normal"},         {"bump", "bump"},
        {"rough", "roughness"},      {"shininess", "roughness"}, {"gloss", "roughness"},
        {"metal", "metalness"},      {"specular", "specular"},   {"reflection", "reflection"},
        {"displacement", "height"},  {"ao_map", "occlusion"},    {"ambient", "ambient"}};
    const std::string name = lower_case(property.substr(property.rfind('|') + 1));
    const auto* found =
        std::ranges::find_if(kinds, [&](const auto& kind) { return name.find(kind.first) != name.npos; });
    return found == std::end(kinds) ? name : found->second;
}

SourceMaterial read_fbx_colors(const FbxObject& source, bool from_blender) {
    const auto color = [&](const std::string& name, float usual) {
        const glm::dvec3 plain = source.vector(name, glm::dvec3{usual});
        return glm::vec3(source.vector(name + "Color", plain) * source.number(name + "Factor", 1));
    };
    const auto exponent = static_cast<float>(source.number("ShininessExponent", source.number("Shininess", 0)));
    SourceMaterial material{std::string(source.name)};
    double clearness = source.number("TransparencyFactor", 0);
    if (from_blender) {
        // It writes its physical material's linear colors and roughness under Phong's names.
        material.smf = material_from_pbr(source.vector("DiffuseColor", glm::dvec3{0.8}),
                                         static_cast<float>(source.number("ReflectionFactor", 0)),
                                         1 - std::sqrt(std::max(exponent, 0.0F)) / 10);
        material.smf.emissive = linear_to_srgb(color("Emissive", 0));
    } else {
        material.smf = {.ambient = color("Ambient", 0.2F),
                        .diffuse = color("Diffuse", 0.8F),
                        .emissive = color("Emissive", 0),
                        .specular = exponent > 0 ? color("Specular", 0) : glm::vec3{0},
                        .glossiness = glossiness_of_exponent(exponent)};
        clearness *= glm::dot(source.vector("TransparentColor", glm::dvec3{1}), glm::dvec3{1}) / 3;
    }
    const double opacity = source.property("Opacity", false) ? source.number("Opacity", 1) : 1 - clearness;
    // Exporters disagree on which way transparency runs; nobody means a wholly invisible material.
    material.surface.opacity = opacity > 0 ? static_cast<float>(opacity) : 1;
    return material;
}

glm::mat3 fbx_uv_transform(const FbxObject& texture) {
    glm::dvec2 scale = texture.vector("Scaling", glm::dvec3{1});
    glm::dvec2 offset = texture.vector("Translation");
    if (const FbxRecord& old = texture["ModelUVScaling"]; old && !texture.property("Scaling", false))
        scale = {old.value(0).number, old.value(1).number};
    if (const FbxRecord& old = texture["ModelUVTranslation"]; old && !texture.property("Translation", false))
        offset = {old.value(0).number, old.value(1).number};
    const double angle = glm::radians(texture.vector("Rotation").z);
    const glm::dmat2 turn{std::cos(angle), std::sin(angle), -std::sin(angle), std::cos(angle)};
    const glm::dvec2 middle{0.5};
    return glm::dmat3{{scale * turn[0], 0}, {scale * turn[1], 0}, {offset + scale * (middle - turn * middle), 1}};
}

class FbxMaterialReader {
public:
    FbxMaterialReader(const FbxDocument& document, SourceScene& scene) : document_(document), scene_(scene) {
        // A picture that several textures use is stored with only one of them.
        for (const FbxObject* video : document.objects_of("Video")) {
            if (!(*video)["Content"].text().empty()) contents_.try_emplace(file_name_of(*video), &(*video)["Content"]);
        }
    }

    FbxMaterial read(const FbxObject& source) {
        SourceMaterial material = read_fbx_colors(source, document_.is_from_blender());
        SourceMaps maps;
        const FbxObject* leading = nullptr;
        for (const auto& [linked, property] : source.children) {
            const FbxObject* texture = bottom_layer(*linked);
            if (!texture || file_name_of(*texture).empty()) continue;
            const std::string kind = map_kind(property);
            std::optional<SourceImage>* map = kind == "colour"    ? &maps.color
                                              : kind == "glow"    ? &maps.glow
                                              : kind == "opacity" ? &maps.opacity
                                                                  : nullptr;
            if (!map) scene_.dropped_maps.insert(kind);
            if (!map || *map) continue;
            *map = image_of(*texture);
            if (!leading || map == &maps.color) leading = texture;
        }
        // A texture replaces the color or the opacity, where SMF multiplies the two.
        if (maps.color) material.smf.diffuse = glm::vec3{1};
        if (maps.opacity) material.surface.opacity = 1;
        FbxMaterial result{static_cast<int>(scene_.materials.size())};
        if (leading) {
            result.uv_set = leading->text("UVSet");
            result.uv_transform = fbx_uv_transform(*leading);
            for (int axis = 0; axis < 2; ++axis) {
                if (leading->number(axis == 0 ? "WrapModeU" : "WrapModeV", 0) == 1)
                    material.wrap[axis] = TextureWrap::clamp;
            }
        }
        scene_.add_material(std::move(material), maps);
        return result;
    }

private:
    static std::string_view file_name_of(const FbxObject& object) {
        for (const char* key : {"RelativeFilename", "FileName", "Filename"}) {
            if (!object[key].text().empty()) return object[key].text();
        }
        return {};
    }

    const FbxObject* bottom_layer(const FbxObject& linked) {
        if (linked.type() != "LayeredTexture") return linked.type() == "Texture" ? &linked : nullptr;
        const std::vector<const FbxObject*> layers = linked.children_of("Texture");
        if (layers.size() > 1) scene_.dropped_maps.insert("upper layers");
        return layers.empty() ? nullptr : layers.front();
    }

    SourceImage image_of(const FbxObject& texture) const {
        SourceImage image{std::string(file_name_of(texture)), document_.path().parent_path()};
        auto content = contents_.find(image.name);
        for (const FbxObject* video : texture.children_of("Video")) {
            if (content == contents_.end()) content = contents_.find(file_name_of(*video));
        }
        if (content == contents_.end()) return image;
        for (const FbxValue& piece : content->second->values)
            image.embedded += piece.type == 'R' ? std::string(piece.bytes) : decode_base64(piece.bytes).value_or("");
        return image;
    }

    const FbxDocument& document_;
    SourceScene& scene_;
    std::map<std::string_view, const FbxRecord*> contents_;
};

}  // namespace

std::map<const FbxObject*, FbxMaterial> read_fbx_materials(const FbxDocument& document, SourceScene& scene) {
    FbxMaterialReader reader(document, scene);
    std::map<const FbxObject*, FbxMaterial> materials;
    for (const FbxObject* material : document.objects_of("Material")) materials[material] = reader.read(*material);
    return materials;
}

}  // namespace scorchcore
