#pragma once

// Which shaders there are, and their text. Nothing here calls OpenGL.

#include <compare>
#include <string>
#include <vector>

#include "game/engine/quality.hpp"

namespace scorchcore {

/// Each is a file in assets/shaders. The first four are in the order of Shading.
enum class Program : std::uint8_t {
    model,
    city,
    paving,
    terrain,
    sky,
    disc,
    decal,
    water,
    barrier,
    particle,
    precipitation,
    line,
    shadow,
    ground_marks,
    copy,
    overlay,
    lettering,
    surroundings,
    smooth,
    bloom,
    develop,
};

/// Each is a macro of the same name in capitals.
namespace feature {
enum : unsigned {
    textured = 1U << 0,
    cut_out = 1U << 1,
    glow_map = 1U << 2,
    translucent = 1U << 3,
    cover = 1U << 4,
    wet = 1U << 5,
    ground_map = 1U << 6,
    shore = 1U << 7,
    clouds = 1U << 8,
    dome = 1U << 9,
    bright_only = 1U << 10,
    smooth = 1U << 11,
    unshadowed = 1U << 12,
};
}  // namespace feature
using ShaderFeatures = unsigned;

struct ShaderVariant {
    Program program;
    ShaderFeatures features = 0;

    auto operator<=>(const ShaderVariant&) const = default;
};

enum class ShaderStage : std::uint8_t { vertex, fragment };
/// GLSL 3.30 for OpenGL, or GLSL ES 3.00 for WebGL 2.
enum class ShaderDialect : std::uint8_t { desktop, web };

/// How much wider the last cascade of shadows is than the first.
inline constexpr float cascade_growth = 6;
/// Metres from the eye, and under the sea, at which terrain has lost its grain unless the target is floating-point.
inline constexpr float grain_range = 220;
inline constexpr float clear_depth = 4;
/// The foreground has this share of the depth buffer to itself.
inline constexpr float foreground_depth = 0.02f;

const char* name_of(Program program);
ShaderFeatures features_of(Program program);
/// Every variant that a renderer of that quality can ask for.
std::vector<ShaderVariant> shader_variants(const QualitySettings& quality);
std::string shader_source(ShaderVariant variant, const QualitySettings& quality, ShaderStage stage,
                          ShaderDialect dialect = ShaderDialect::desktop);

}  // namespace scorchcore
