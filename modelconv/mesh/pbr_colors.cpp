#include "modelconv/mesh/pbr_colors.hpp"

#include <glm/common.hpp>
#include <glm/gtc/color_space.hpp>

namespace scorchcore {
namespace {

/// Four decimals are finer than any screen, and keep the files readable.
glm::vec3 rounded(glm::vec3 color) {
    return glm::round(color * 1e4F) / 1e4F;
}

}  // namespace

glm::vec3 linear_to_srgb(glm::vec3 color) {
    constexpr float gamma = 2.4F;
    return rounded(glm::convertLinearToSRGB(color, gamma));
}

glm::vec3 srgb_to_linear(glm::vec3 color) {
    return glm::clamp(glm::convertSRGBToLinear(color), 0.0F, 1.0F);
}

SmfMaterial material_from_pbr(glm::vec3 linear_base, float metallic, float roughness) {
    const float polish = 1 - glm::clamp(roughness, 0.0F, 1.0F);
    SmfMaterial material;
    material.diffuse = linear_to_srgb(linear_base);
    material.ambient = rounded(material.diffuse / 4.0F);
    material.specular = rounded(glm::mix(glm::vec3{0.4F}, material.diffuse, glm::clamp(metallic, 0.0F, 1.0F)) * polish);
    material.glossiness = glm::round(polish * 1000) / 10;
    return material;
}

}  // namespace scorchcore
