#include "modelconv/read/assimp_materials.hpp"

#include <assimp/scene.h>

#include "formats/file.hpp"
#include "formats/image.hpp"

namespace scorchcore {
namespace {

glm::vec3 colour_of(const aiMaterial& material, const char* key, unsigned type, unsigned index, glm::vec3 usual) {
    aiColor3D colour(usual.r, usual.g, usual.b);
    material.Get(key, type, index, colour);
    return {colour.r, colour.g, colour.b};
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

SourceMaterial read_colours(const aiMaterial& source) {
    SourceMaterial material{source.GetName().C_Str()};
    SmfMaterial& smf = material.smf;
    smf.diffuse = colour_of(source, AI_MATKEY_COLOR_DIFFUSE, smf.diffuse);
    smf.ambient = colour_of(source, AI_MATKEY_COLOR_AMBIENT, smf.ambient);
    smf.emissive = colour_of(source, AI_MATKEY_COLOR_EMISSIVE, smf.emissive);
    float strength = 1;
    float exponent = 0;
    int two_sided = 0;
    source.Get(AI_MATKEY_SHININESS_STRENGTH, strength);
    source.Get(AI_MATKEY_SHININESS, exponent);
    source.Get(AI_MATKEY_TWOSIDED, two_sided);
    source.Get(AI_MATKEY_OPACITY, material.surface.opacity);
    smf.specular = exponent > 0 ? colour_of(source, AI_MATKEY_COLOR_SPECULAR, smf.specular) * strength : glm::vec3{0};
    smf.glossiness = glossiness_of_exponent(exponent);
    material.surface.two_sided = two_sided != 0;
    // Exporters disagree on which way transparency runs; nobody means a wholly invisible material.
    if (material.surface.opacity <= 0) material.surface.opacity = 1;
    return material;
}

}  // namespace

std::vector<AssimpUvMapping> read_assimp_materials(const aiScene& source, const std::filesystem::path& file,
                                                   SourceScene& scene) {
    std::vector<AssimpUvMapping> mappings(source.mNumMaterials);
    for (unsigned index = 0; index < source.mNumMaterials; ++index) {
        const aiMaterial& from = *source.mMaterials[index];
        SourceMaterial& material = scene.materials.emplace_back(read_colours(from));
        if (from.GetTextureCount(aiTextureType_EMISSIVE) > 0) material.smf.emissive = glm::vec3{0};
        const aiTextureType type =
            from.GetTextureCount(aiTextureType_DIFFUSE) > 0 ? aiTextureType_DIFFUSE : aiTextureType_BASE_COLOR;
        aiString name;
        aiTextureMapMode wrap[3] = {aiTextureMapMode_Wrap, aiTextureMapMode_Wrap, aiTextureMapMode_Wrap};
        from.GetTexture(type, 0, &name, nullptr, &mappings[index].channel, nullptr, nullptr, wrap);
        for (int kind = aiTextureType_DIFFUSE; kind <= AI_TEXTURE_TYPE_MAX; ++kind) {
            aiString other;
            for (unsigned layer = 0; from.GetTexture(static_cast<aiTextureType>(kind), layer, &other) == AI_SUCCESS;
                 ++layer) {
                if (other != name) scene.warnings.insert(extra_maps_warning);
                if (other == name && kind == aiTextureType_OPACITY) material.surface.texture_alpha = true;
            }
        }
        if (name.length == 0) continue;
        // In these formats a texture replaces the colour, where SMF multiplies the two.
        material.smf.diffuse = glm::vec3{1};
        material.repeats = wrap[0] == aiTextureMapMode_Wrap && wrap[1] == aiTextureMapMode_Wrap;
        material.image = static_cast<int>(scene.images.size());
        SourceImage& image = scene.images.emplace_back(SourceImage{name.C_Str(), file.parent_path()});
        if (const aiTexture* texture = source.GetEmbeddedTexture(name.C_Str())) {
            image.embedded = embedded_bytes(*texture);
            if (texture->mFilename.length > 0) image.name = texture->mFilename.C_Str();
        }
        aiUVTransform uv;
        if (from.Get(AI_MATKEY_UVTRANSFORM(type, 0), uv) == AI_SUCCESS) {
            mappings[index].transform = uv_matrix(uv, has_suffix(file, ".3ds"));
        }
    }
    return mappings;
}

}  // namespace scorchcore
