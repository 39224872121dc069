#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

namespace scorchcore {

enum class Quality : std::uint8_t { low, medium, high, ultra };

/// All that a quality decides. A count of 0 turns its effect off.
struct QualitySettings {
    const char* name;
    float view_scale = 1;  ///< The 3D view's size, as a share of the window's.
    int samples = 1;       ///< For antialiasing.
    /// Lights every pixel, into a floating-point target. Occlusion, reflections, soft particles and bloom need it.
    bool float_target = false;
    int occlusion_taps = 0;
    int reflection_steps = 0;
    bool soft_particles = false;
    int bloom_levels = 0;
    int lights = 1;    ///< Flashes, fires and lamps at once.
    int cascades = 0;  ///< 0, 2 or 3. With none, the ground light map holds the shadows of what stands still.
    int shadow_side = 0;
    int shadow_taps = 1;
    int ground_map_side = 1024;
    int anisotropy = 0;         ///< Textures also blend their mipmaps if it is above 0.
    float detail_range = 1;     ///< Scales the distances at which detail and small props are dropped.
    float smallest_detail = 0;  ///< Pixels. A model's smallest triangles are left out where they are smaller.
    float cloud_layers = 3.5f;  ///< How many times over dust and smoke may cover the view.
    int drops = 0;              ///< Of the heaviest rain or snow.
};

inline constexpr std::array<QualitySettings, 4> quality_table{{
    {.name = "low",
     .view_scale = 0.75f,
     .detail_range = 0.42f,
     .smallest_detail = 1.6f,
     .cloud_layers = 2.2f,
     .drops = 1500},
    {.name = "medium",
     .cascades = 2,
     .shadow_side = 1536,
     .detail_range = 0.8f,
     .smallest_detail = 1.6f,
     .cloud_layers = 3,
     .drops = 2000},
    {.name = "high",
     .samples = 4,
     .float_target = true,
     .occlusion_taps = 8,
     .reflection_steps = 14,
     .soft_particles = true,
     .bloom_levels = 5,
     .lights = 24,
     .cascades = 3,
     .shadow_side = 2048,
     .shadow_taps = 4,
     .ground_map_side = 2048,
     .anisotropy = 4,
     .detail_range = 1.6f,
     .cloud_layers = 10,
     .drops = 7000},
    {.name = "ultra",
     .samples = 8,
     .float_target = true,
     .occlusion_taps = 24,
     .reflection_steps = 48,
     .soft_particles = true,
     .bloom_levels = 6,
     .lights = 48,
     .cascades = 3,
     .shadow_side = 3072,
     .shadow_taps = 12,
     .ground_map_side = 2048,
     .anisotropy = 16,
     .detail_range = 3,
     .cloud_layers = 20,
     .drops = 12000},
}};

constexpr const QualitySettings& settings_of(Quality quality) {
    return quality_table.at(static_cast<std::size_t>(quality));
}

inline const std::vector<std::string> quality_names = [] {
    std::vector<std::string> names;
    names.reserve(quality_table.size());
    for (const QualitySettings& settings : quality_table) names.emplace_back(settings.name);
    return names;
}();

}  // namespace scorchcore
