#include "modelconv/read/assimp_materials.hpp"

#include <assimp/scene.h>

#include "formats/file.hpp"
#include "formats/image.hpp"

namespace scorchcore {
namespace {

glm::vec3 color_of(const aiMaterial& material, const char* key, unsigned type, unsigned index, glm::vec3 usual) {
    aiColor3D color(usual.r, usual.g, usual.b);
    material.Get(key, type, index, color);
    return {color.r, color.g, color.b};
}

std::string embedded_bytes(const aiTexture& texture) {
    if (texture.mHeight == 0) return {reinterpret_cast<const char*>(texture.pcData), texture.mWidth};
    Image image(static_cast<int>(texture.mWidth), static_cast<int>(texture.mHeight));
    std::uint8_t* out = image.pixels.data();
    for (const aiTexel* texel = texture.pcData; out != image.pixels.data() + image.pixels.size(); ++texel) {
        for (const unsigned char channel : {texel->r, texel->g, texel->b, texel->a}) *out++ = channel;
    }
    return encode_png(image);
}

/// 3ds Max scales and turns a map about its middle; the others scale it about its corner.
glm::mat3 uv_matrix(const aiUVTransform& uv, bool about_middle) {
    const auto move = [](glm::vec2 by) { return glm::mat3{{1, 0, 0}, {0, 1, 0}, {by, 1}}; };
    const float cosine = std::cos(uv.mRotation);
    const float sine = std::sin(uv.mRotation);
    const glm::mat3 scale{{uv.mScaling.x, 0, 0}, {0, uv.mScaling.y, 0}, {0, 0, 1}};
    const glm::mat3 turn{{cosine, sine, 0}, {-sine, cosine, 0}, {0, 0, 1}};
    const glm::vec2 offset{uv.mTranslation.x, uv.mTranslation.y};
    const glm::vec2 middle{0.5F};
    if (about_middle) return move(middle) * scale * turn * move(offset - middle);
    return move(offset) * scale * move(middle) * turn * move(-middle);
}

SourceMaterial read_colors(const aiMaterial& source) {
    SourceMaterial material{source.GetName().C_Str()};
    SmfMaterial& smf = material.smf;
    smf.diffuse = color_of(source, AI_MATKEY_COLOR_DIFFUSE, smf.diffuse);
    smf.ambient = color_of(source, AI_MATKEY_COLOR_AMBIENT, smf.ambient);
    smf.emissive = color_of(source, AI_MATKEY_COLOR_EMISSIVE, smf.emissive);
    float strength = 1;
    float exponent = 0;
    int two_sided = 0;
    source.Get(AI_MATKEY_SHININESS_STRENGTH, strength);
    source.Get(AI_MATKEY_SHININESS, exponent);
    source.Get(AI_MATKEY_TWOSIDED, two_sided);
    source.Get(AI_MATKEY_OPACITY, material.surface.opacity);
    smf.specular = exponent > 0 ? color_of(source, AI_MATKEY_COLOR_SPECULAR, smf.specular) * strength : glm::vec3{0};
    smf.glossiness = glossiness_of_exponent(exponent);
    material.surface.two_sided = two_sided != 0;
    // Exporters disagree on which way transparency runs; nobody means a wholly invisible material.
    if (material.surface.opacity <= 0) material.surface.opacity = 1;
    return material;
}

const char* assimp_map_kind(int type) {
    switch (type) {
        case aiTextureType_SPECULAR:
            return "specular";
        case aiTextureType_AMBIENT:
            return "ambient";
        case aiTextureType_HEIGHT:
        case aiTextureType_DISPLACEMENT:
            return "height";
        case aiTextureType_NORMALS:
        case aiTextureType_NORMAL_CAMERA:
            return "normal";
        case aiTextureType_SHININESS:
        case aiTextureType_DIFFUSE_ROUGHNESS:
            return "roughness";
        case aiTextureType_METALNESS:
            return "metalness";
        case aiTextureType_REFLECTION:
            return "reflection";
        case aiTextureType_LIGHTMAP:
        case aiTextureType_AMBIENT_OCCLUSION:
            return "occlusion";
        default:
            return "other";
    }
}

SourceImage assimp_image(const aiScene& source, const aiString& name, const std::filesystem::path& file) {
    SourceImage image{name.C_Str(), file.parent_path()};
    if (const aiTexture* texture = source.GetEmbeddedTexture(name.C_Str())) {
        image.embedded = embedded_bytes(*texture);
        if (texture->mFilename.length > 0) image.name = texture->mFilename.C_Str();
    }
    return image;
}

}  // namespace

std::vector<AssimpUvMapping> read_assimp_materials(const aiScene& source, const std::filesystem::path& file,
                                                   SourceScene& scene) {
    std::vector<AssimpUvMapping> mappings(source.mNumMaterials);
    for (unsigned index = 0; index < source.mNumMaterials; ++index) {
        const aiMaterial& from = *source.mMaterials[index];
        SourceMaterial material = read_colors(from);
        SourceMaps maps;
        aiTextureType leading = aiTextureType_NONE;
        for (int number = aiTextureType_DIFFUSE; number <= AI_TEXTURE_TYPE_MAX; ++number) {
            const auto type = static_cast<aiTextureType>(number);
            aiString name;
            if (from.GetTexture(type, 0, &name) != AI_SUCCESS || name.length == 0) continue;
            std::optional<SourceImage>* map = nullptr;
            if (type == aiTextureType_DIFFUSE || type == aiTextureType_BASE_COLOR) map = &maps.color;
            if (type == aiTextureType_EMISSIVE || type == aiTextureType_EMISSION_COLOR) map = &maps.glow;
            if (type == aiTextureType_OPACITY) map = &maps.opacity;
            if (!map && (!maps.color || maps.color->name != name.C_Str()))
                scene.dropped_maps.insert(assimp_map_kind(type));
            if (!map || *map) continue;
            if (from.GetTextureCount(type) > 1) scene.dropped_maps.insert("upper layers");
            *map = assimp_image(source, name, file);
            if (leading == aiTextureType_NONE || map == &maps.color) leading = type;
        }
        // In these formats a texture replaces the color, where SMF multiplies the two.
        if (maps.color) material.smf.diffuse = glm::vec3{1};
        if (maps.glow) material.smf.emissive = glm::vec3{1};
        aiString name;
        aiTextureMapMode wrap[3] = {aiTextureMapMode_Wrap, aiTextureMapMode_Wrap, aiTextureMapMode_Wrap};
        from.GetTexture(leading, 0, &name, nullptr, &mappings[index].channel, nullptr, nullptr, wrap);
        material.repeats = wrap[0] == aiTextureMapMode_Wrap && wrap[1] == aiTextureMapMode_Wrap;
        if (aiUVTransform uv; from.Get(AI_MATKEY_UVTRANSFORM(leading, 0), uv) == AI_SUCCESS)
            mappings[index].transform = uv_matrix(uv, has_suffix(file, ".3ds"));
        scene.add_material(std::move(material), maps);
    }
    return mappings;
}

}  // namespace scorchcore
