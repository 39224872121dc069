#include "game/render/shader.hpp"

#include <glad/gl.h>

#include "formats/asset_paths.hpp"
#include "formats/error.hpp"
#include "platform/browser.hpp"

namespace scorchcore {

Shader::Shader(ShaderVariant variant, const QualitySettings& quality) : program_(glCreateProgram()) {
    std::string log;
    char part[4096];
    for (const GLenum kind : {GL_VERTEX_SHADER, GL_FRAGMENT_SHADER}) {
        const std::string source =
            shader_source(variant, quality, kind == GL_VERTEX_SHADER ? ShaderStage::vertex : ShaderStage::fragment,
                          os::in_browser ? ShaderDialect::web : ShaderDialect::desktop);
        const char* const text = source.c_str();
        const unsigned stage = glCreateShader(kind);
        glShaderSource(stage, 1, &text, nullptr);
        glCompileShader(stage);
        glGetShaderInfoLog(stage, sizeof part, nullptr, part);
        log += part;
        glAttachShader(program_, stage);
        glDeleteShader(stage);
    }
    glLinkProgram(program_);
    int linked = 0;
    glGetProgramiv(program_, GL_LINK_STATUS, &linked);
    if (!linked) {
        glGetProgramInfoLog(program_, sizeof part, nullptr, part);
        glDeleteProgram(program_);
        throw Error(shipped_assets() / "shaders" / (std::string(name_of(variant.program)) + ".glsl"),
                    "this OpenGL driver cannot compile it: " + log + part);
    }
    use();
    int unit = first_unit;
    for (const char* sampler : {"first", "second", "shadow_map", "ground_map", "scene_color", "scene_depth"})
        glUniform1i(glGetUniformLocation(program_, sampler), unit++);
    if (const unsigned block = glGetUniformBlockIndex(program_, "Frame"); block != GL_INVALID_INDEX) {
        glUniformBlockBinding(program_, block, 0);
    }
}

Shader::~Shader() {
    glDeleteProgram(program_);
}

void Shader::use() const {
    glUseProgram(program_);
}

void Shader::set(const char* name, const glm::mat4& value) const {
    glUniformMatrix4fv(glGetUniformLocation(program_, name), 1, GL_FALSE, &value[0].x);
}

void Shader::set(const char* name, std::span<const glm::vec4> values) const {
    if (values.empty()) return;
    glUniform4fv(glGetUniformLocation(program_, name), static_cast<int>(values.size()), &values[0].x);
}

const Shader& Shaders::use(Program program, ShaderFeatures features) {
    const ShaderVariant variant{program, features & features_of(program)};
    std::unique_ptr<Shader>& shader = compiled_[variant];
    if (!shader) shader = std::make_unique<Shader>(variant, quality_);
    shader->use();
    return *shader;
}

}  // namespace scorchcore
