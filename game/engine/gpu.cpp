#include "game/engine/gpu.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <glad/gl.h>

#include "formats/error.hpp"

namespace scorchcore {
namespace {

Image upside_down(Image image) {
    for (int y = 0; y < image.height / 2; ++y) {
        std::swap_ranges(image.at(0, y), image.at(0, y) + image.width * 4, image.at(0, image.height - 1 - y));
    }
    return image;
}

int largest_side() {
    int side = 0;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &side);
    return side;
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

void RenderTarget::resize(glm::ivec2 size, int samples) {
    if (size == size_ && samples == samples_) return;
    if (std::max(size.x, size.y) > largest_side()) {
        throw Error(fmt::format("this OpenGL driver draws at most {} pixels a side", largest_side()));
    }
    framebuffer_ = {glGenFramebuffers, glDeleteFramebuffers};
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
    const auto attach_buffer = [&](GLenum attachment, GLenum format) {
        GpuName buffer(glGenRenderbuffers, glDeleteRenderbuffers);
        glBindRenderbuffer(GL_RENDERBUFFER, buffer);
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples > 1 ? samples : 0, format, size.x, size.y);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
        return buffer;
    };
    depth_ = attach_buffer(GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24);
    if (samples > 1) {
        color_ = attach_buffer(GL_COLOR_ATTACHMENT0, GL_RGB8);
    } else {
        color_ = {glGenTextures, glDeleteTextures};
        glBindTexture(GL_TEXTURE_2D, color_);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB8, size.x, size.y, 0, GL_RGB, GL_UNSIGNED_BYTE, nullptr);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, color_, 0);
    }
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        throw Error(fmt::format("this OpenGL driver cannot draw a picture of {} by {}", size.x, size.y));
    }
    size_ = size;
    samples_ = samples;
}

void finish_drawing() {
    glFinish();
}

}  // namespace scorchcore
