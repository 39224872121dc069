#pragma once

// Owners of OpenGL objects. Each needs a Window that outlives it.

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include <glm/vec2.hpp>

#include "formats/image.hpp"

namespace scorchcore {

/// The name of an OpenGL object, and how to delete it.
class GpuName {
public:
    using Deleter = void (*)(int, const unsigned*);

    GpuName() = default;
    /// From a glGen... and glDelete... pair.
    GpuName(void (*create)(int, unsigned*), Deleter deleter) : deleter_(deleter) { create(1, &name_); }
    GpuName(GpuName&& other) noexcept : name_(std::exchange(other.name_, 0)), deleter_(other.deleter_) {}
    GpuName& operator=(GpuName&& other) noexcept {
        std::swap(name_, other.name_);
        std::swap(deleter_, other.deleter_);
        return *this;
    }
    ~GpuName() {
        if (name_) deleter_(1, &name_);
    }

    operator unsigned() const { return name_; }

private:
    unsigned name_ = 0;
    Deleter deleter_ = nullptr;
};

/// Mipmapped and repeating. v = 0 is the image's bottom.
class Texture {
public:
    Texture() = default;
    explicit Texture(const Image& image);
    /// An array of images of one size.
    explicit Texture(std::span<const Image> layers);

    void bind(int unit) const;
    unsigned id() const { return name_; }

private:
    GpuName name_;
    unsigned kind_ = 0;
};

/// Somewhere to draw: a window or a RenderTarget.
struct Framebuffer {
    unsigned id = 0;
    glm::ivec2 size{0};

    void bind() const;
    void clear(float red, float green, float blue) const;
    /// Waits for the drawing to finish.
    Image read_pixels() const;
};

struct TargetFormat {
    enum class Color : std::uint8_t {
        none,
        rgb,
        rgba,
        half_float,
        /// Software OpenGL copies this to a window fastest. It must not be shown by the UI: Mesa 22 leaves tiles
        /// undrawn.
        for_copying,
    };
    /// A `texture` can be read by shaders, and a `shadow` compared with.
    enum class Depth : std::uint8_t { none, buffer, texture, shadow };

    Color color = Color::rgb;
    Depth depth = Depth::buffer;
    int samples = 1;  ///< Fewer are used where the driver has no more. Shaders cannot read a target that has several.

    bool operator==(const TargetFormat&) const = default;
};

/// A picture off the screen.
class RenderTarget {
public:
    /// Does nothing if it is so already. Throws Error for a size that the driver cannot make.
    void resize(glm::ivec2 size, TargetFormat format = {});
    Framebuffer framebuffer() const { return {framebuffer_, size_}; }
    /// Its first row is the bottom.
    unsigned texture_id() const { return color_; }
    void bind_color(int unit) const;
    void bind_depth(int unit) const;
    /// Whether its colors are filtered when they are read, as they are at first.
    void set_smooth(bool smooth) const;

private:
    GpuName framebuffer_;
    GpuName color_;
    GpuName depth_;
    glm::ivec2 size_{0};
    TargetFormat format_;
};

/// Pixels, of a texture or a target.
int largest_side();
/// Whether Mesa's llvmpipe draws the pixels, on the processor.
bool is_software_rendering();

/// Returns once everything that was submitted has been drawn.
void finish_drawing();

}  // namespace scorchcore
