#include "game/engine/shader.hpp"

#include <glad/gl.h>

#include "formats/asset_paths.hpp"
#include "formats/error.hpp"
#include "formats/file.hpp"

namespace scorchcore {
namespace {

std::filesystem::path shader_file(const std::string& name) {
    return shipped_assets() / "shaders" / (name + ".glsl");
}

std::string source_of(const std::string& name) {
    return read_file(shader_file(name), 1 << 20);
}

}  // namespace

Shader::Shader(const std::string& name, const std::string& defines) : program_(glCreateProgram()) {
    const std::string body = defines + source_of("frame") + "#line 1\n" + source_of(name);
    std::string log;
    char part[4096];
    for (const GLenum kind : {GL_VERTEX_SHADER, GL_FRAGMENT_SHADER}) {
        const char* pieces[] = {"#version 330 core\n",
                                kind == GL_VERTEX_SHADER ? "#define VERTEX\n" : "#define FRAGMENT\n", body.c_str()};
        const unsigned stage = glCreateShader(kind);
        glShaderSource(stage, 3, pieces, nullptr);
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
        throw Error(shader_file(name), "this OpenGL driver cannot compile it: " + log + part);
    }
    use();
    glUniform1i(glGetUniformLocation(program_, "first"), first_texture_unit);
    glUniform1i(glGetUniformLocation(program_, "second"), second_texture_unit);
    glUniform1i(glGetUniformLocation(program_, "shadow_map"), shadow_texture_unit);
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

}  // namespace scorchcore
