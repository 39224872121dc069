#pragma once

#include <span>
#include <string>

#include <glm/mat4x4.hpp>

namespace scorchcore {

/// A program made of shaders/frame.glsl and shaders/NAME.glsl, compiled once with VERTEX and once with FRAGMENT.
class Shader {
public:
    Shader(const std::string& name, const std::string& defines);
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

/// Where every shader finds its samplers `first`, `second` and `shadow_map`.
enum TextureUnit { first_texture_unit, second_texture_unit, shadow_texture_unit };

}  // namespace scorchcore
