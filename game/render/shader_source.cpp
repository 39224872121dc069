#include "game/render/shader_source.hpp"

#include <fmt/core.h>

#include "formats/asset_paths.hpp"
#include "formats/file.hpp"

namespace scorchcore {
namespace {

struct ProgramSpec {
    const char* name;
    ShaderFeatures features = 0;
    bool needs_float_target = false;
};

constexpr auto program_specs = std::to_array<ProgramSpec>({
    {"model", feature::textured | feature::cut_out | feature::glow_map | feature::translucent},
    {"city", feature::cover},
    {"paving", feature::cover | feature::wet},
    {"terrain", feature::ground_map | feature::shore | feature::smooth | feature::unshadowed},
    {"sky", feature::clouds | feature::dome},
    {"disc"},
    {"decal"},
    {"water"},
    {"barrier"},
    {"particle"},
    {"precipitation"},
    {"line"},
    {"shadow", feature::cut_out},
    {"ground_marks"},
    {"copy"},
    {"overlay"},
    {"lettering"},
    {"surroundings", 0, true},
    {"smooth", 0, true},
    {"bloom", feature::bright_only, true},
    {"develop", 0, true},
});
static_assert(program_specs.size() == static_cast<std::size_t>(Program::develop) + 1);

constexpr std::array feature_macros{"TEXTURED",    "CUT_OUT",    "GLOW_MAP",  "TRANSLUCENT", "COVER",
                                    "WET",         "GROUND_MAP", "SHORE",     "CLOUDS",      "DOME",
                                    "BRIGHT_ONLY", "SMOOTH",     "UNSHADOWED"};

/// With each line `#include "FILE"` replaced by that file, since GLSL has no such thing.
std::string text_of(const std::string& file) {
    constexpr std::string_view directive = "#include \"";
    std::string text = read_file(shipped_assets() / "shaders" / file, 1 << 20);
    for (std::size_t at = 0; (at = text.find(directive, at)) != std::string::npos;) {
        const std::size_t name = at + directive.size();
        const std::size_t end = text.find('"', name);
        text.replace(at, end + 1 - at, text_of(text.substr(name, end - name)));
    }
    return text;
}

}  // namespace

const char* name_of(Program program) {
    return program_specs.at(static_cast<std::size_t>(program)).name;
}

ShaderFeatures features_of(Program program) {
    return program_specs.at(static_cast<std::size_t>(program)).features;
}

std::vector<ShaderVariant> shader_variants(const QualitySettings& quality) {
    std::vector<ShaderVariant> variants;
    for (std::size_t index = 0; index < program_specs.size(); ++index) {
        const ProgramSpec& spec = program_specs.at(index);
        if (spec.needs_float_target && !quality.float_target) continue;
        for (ShaderFeatures features = 0; features <= spec.features; ++features) {
            if ((features & ~spec.features) == 0) variants.push_back({static_cast<Program>(index), features});
        }
    }
    return variants;
}

std::string shader_source(ShaderVariant variant, const QualitySettings& quality, ShaderStage stage,
                          ShaderDialect dialect) {
    std::string text = dialect == ShaderDialect::desktop ? "#version 330 core\n" : "#version 300 es\n";
    if (dialect == ShaderDialect::web) {
        for (const char* type : {"float", "int", "sampler2D", "sampler2DArray", "sampler2DShadow"})
            text += fmt::format("precision highp {};\n", type);
    }
    const auto define = [&](const char* name, auto value) { text += fmt::format("#define {} {}\n", name, value); };
    define(stage == ShaderStage::vertex ? "VERTEX" : "FRAGMENT", 1);
    define("LIGHTS", quality.lights);
    define("CASCADES", quality.cascades);
    define("CASCADE_GROWTH", fmt::format("{:.1f}", cascade_growth));
    define("GRAIN_RANGE", fmt::format("{:.1f}", grain_range));
    define("CLEAR_DEPTH", fmt::format("{:.1f}", clear_depth));
    define("FOREGROUND_DEPTH", foreground_depth);
    define("SHADOW_TAPS", quality.shadow_taps);
    define("OCCLUSION_TAPS", quality.occlusion_taps);
    if (quality.float_target) define("FLOAT_TARGET", 1);
    if (quality.reflection_steps > 0) define("REFLECTIONS", quality.reflection_steps);
    if (quality.soft_particles) define("SOFT_PARTICLES", 1);
    if (quality.bloom_levels > 0) define("BLOOM", quality.bloom_levels);
    for (std::size_t bit = 0; bit < feature_macros.size(); ++bit) {
        if ((variant.features >> bit & 1U) != 0) define(feature_macros.at(bit), 1);
    }
    return text + text_of("frame.glsl") + text_of(std::string(name_of(variant.program)) + ".glsl");
}

}  // namespace scorchcore
