#pragma once

#include <map>
#include <memory>
#include <span>

#include <glm/mat4x4.hpp>

#include "game/render/shader_source.hpp"

namespace scorchcore {

/// One variant of a program, compiled and linked.
class Shader {
public:
    /// Throws Error if the driver refuses it.
    Shader(ShaderVariant variant, const QualitySettings& quality);
    Shader(const Shader&) = delete;
    Shader& operator=(const Shader&) = delete;
    ~Shader();

    void use() const;
    /// These set a uniform of the shader in use.
    void set(const char* name, const glm::mat4& value) const;
    void set(const char* name, std::span<const glm::vec4> values) const;
    void set(const char* name, glm::vec4 value) const { set(name, std::span(&value, 1)); }

private:
    unsigned program_;
};

/// The shaders of one quality, each compiled when it is first used.
class Shaders {
public:
    explicit Shaders(const QualitySettings& quality) : quality_(quality) {}

    /// Features that the program does not have are passed over.
    const Shader& use(Program program, ShaderFeatures features = 0);

private:
    const QualitySettings& quality_;
    std::map<ShaderVariant, std::unique_ptr<Shader>> compiled_;
};

/// Where every shader finds its samplers.
enum TextureUnit { first_unit, second_unit, shadow_map_unit, ground_map_unit, scene_color_unit, scene_depth_unit };

}  // namespace scorchcore
