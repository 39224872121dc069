#include "game/engine/gpu.hpp"

#include <algorithm>
#include <string_view>

#include <fmt/core.h>
#include <glad/gl.h>

#include "formats/error.hpp"
#include "platform/browser.hpp"

namespace scorchcore {
namespace {

Image upside_down(Image image) {
    for (int y = 0; y < image.height / 2; ++y) {
        std::swap_ranges(image.at(0, y), image.at(0, y) + image.width * 4, image.at(0, image.height - 1 - y));
    }
    return image;
}

void bind_texture(int unit, unsigned texture) {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, texture);
}

void set_filter(GLint filter) {
    for (const GLenum when : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
        glTexParameteri(GL_TEXTURE_2D, when, filter);
}

struct PixelFormat {
    GLenum stored;
    GLenum channels;
    GLenum type;
};

PixelFormat pixel_format(TargetFormat::Color color) {
    if (color == TargetFormat::Color::rgb) return {GL_RGB8, GL_RGB, GL_UNSIGNED_BYTE};
    if (color == TargetFormat::Color::half_float) return {GL_RGBA16F, GL_RGBA, GL_HALF_FLOAT};
    if (color == TargetFormat::Color::for_copying && is_software_rendering())
        return {GL_RGBA, GL_BGRA, GL_UNSIGNED_BYTE};
    return {GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE};
}

GpuName attach_buffer(GLenum attachment, glm::ivec2 size, GLenum format, int samples) {
    int most = 0;
    glGetIntegerv(GL_MAX_SAMPLES, &most);
    GpuName buffer(glGenRenderbuffers, glDeleteRenderbuffers);
    glBindRenderbuffer(GL_RENDERBUFFER, buffer);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples > 1 ? std::min(samples, most) : 0, format, size.x,
                                     size.y);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
    return buffer;
}

/// Leaves it bound to the first unit.
GpuName attach_texture(GLenum attachment, glm::ivec2 size, PixelFormat format, GLint filter) {
    GpuName texture(glGenTextures, glDeleteTextures);
    bind_texture(0, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, static_cast<GLint>(format.stored), size.x, size.y, 0, format.channels, format.type,
                 nullptr);
    for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
        glTexParameteri(GL_TEXTURE_2D, axis, GL_CLAMP_TO_EDGE);
    set_filter(filter);
    glFramebufferTexture2D(GL_FRAMEBUFFER, attachment, GL_TEXTURE_2D, texture, 0);
    return texture;
}

}  // namespace

Texture::Texture(const Image& image) : name_(glGenTextures, glDeleteTextures), kind_(GL_TEXTURE_2D) {
    const int side = largest_side();
    const Image stored = upside_down(resized(image, std::min(image.width, side), std::min(image.height, side)));
    bind(0);
    glTexImage2D(kind_, 0, GL_RGBA8, stored.width, stored.height, 0, GL_RGBA, GL_UNSIGNED_BYTE, stored.pixels.data());
    glGenerateMipmap(kind_);
}

Texture::Texture(std::span<const Image> layers) : name_(glGenTextures, glDeleteTextures), kind_(GL_TEXTURE_2D_ARRAY) {
    const int width = layers.front().width;
    const int height = layers.front().height;
    const auto count = static_cast<int>(layers.size());
    bind(0);
    glTexImage3D(kind_, 0, GL_RGBA8, width, height, count, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
    for (int layer = 0; layer < count; ++layer) {
        glTexSubImage3D(kind_, 0, 0, 0, layer, width, height, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                        upside_down(layers[layer]).pixels.data());
    }
    glGenerateMipmap(kind_);
}

void Texture::bind(int unit) const {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(kind_, name_);
}

void Framebuffer::bind() const {
    glBindFramebuffer(GL_FRAMEBUFFER, id);
    glViewport(0, 0, size.x, size.y);
}

void Framebuffer::clear(float red, float green, float blue) const {
    bind();
    glClearColor(red, green, blue, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

Image Framebuffer::read_pixels() const {
    Image image(size.x, size.y);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, id);
    glReadPixels(0, 0, size.x, size.y, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
    for (std::size_t alpha = 3; alpha < image.pixels.size(); alpha += 4) image.pixels[alpha] = 255;
    return upside_down(std::move(image));
}

void RenderTarget::resize(glm::ivec2 size, TargetFormat format) {
    if (size == size_ && format == format_) return;
    if (std::max(size.x, size.y) > largest_side()) {
        throw Error(fmt::format("this OpenGL driver draws at most {} pixels a side", largest_side()));
    }
    framebuffer_ = {glGenFramebuffers, glDeleteFramebuffers};
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
    if (format.depth == TargetFormat::Depth::buffer) {
        // Software OpenGL tests floats soonest. Samples must have the format of the texture that they are resolved
        // into.
        depth_ = attach_buffer(GL_DEPTH_ATTACHMENT, size,
                               format.samples > 1 ? GL_DEPTH_COMPONENT24 : GL_DEPTH_COMPONENT32F, format.samples);
    } else if (format.depth == TargetFormat::Depth::texture) {
        depth_ = attach_texture(GL_DEPTH_ATTACHMENT, size, {GL_DEPTH_COMPONENT24, GL_DEPTH_COMPONENT, GL_UNSIGNED_INT},
                                GL_NEAREST);
    } else if (format.depth == TargetFormat::Depth::shadow) {
        depth_ =
            attach_texture(GL_DEPTH_ATTACHMENT, size, {GL_DEPTH_COMPONENT32F, GL_DEPTH_COMPONENT, GL_FLOAT}, GL_LINEAR);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    }
    if (format.color == TargetFormat::Color::none) {
        constexpr GLenum none = GL_NONE;
        glDrawBuffers(1, &none);
        glReadBuffer(none);
    } else if (format.samples > 1) {
        color_ = attach_buffer(GL_COLOR_ATTACHMENT0, size, pixel_format(format.color).stored, format.samples);
    } else {
        color_ = attach_texture(GL_COLOR_ATTACHMENT0, size, pixel_format(format.color), GL_LINEAR);
    }
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        throw Error(fmt::format("this OpenGL driver cannot draw a picture of {} by {}", size.x, size.y));
    }
    size_ = size;
    format_ = format;
}

void RenderTarget::bind_color(int unit) const {
    bind_texture(unit, color_);
}

void RenderTarget::bind_depth(int unit) const {
    bind_texture(unit, depth_);
}

void RenderTarget::set_smooth(bool smooth) const {
    bind_color(0);
    set_filter(smooth ? GL_LINEAR : GL_NEAREST);
}

int largest_side() {
    int side = 0;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &side);
    return side;
}

bool is_software_rendering() {
    static const bool is_software =
        std::string_view(reinterpret_cast<const char*>(glGetString(GL_RENDERER))).starts_with("llvmpipe");
    return is_software;
}

void finish_drawing() {
    glFinish();
    if constexpr (os::in_browser) {
        // WebGL waits only for what is read back.
        std::uint8_t pixel[4];
        glReadPixels(0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, pixel);
    }
}

}  // namespace scorchcore
