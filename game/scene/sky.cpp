#include "game/scene/sky.hpp"

#include "game/geometry/angles.hpp"

namespace scorchcore {
namespace {

/// Metres that can be seen at a fog of 0 and of 1.
constexpr float clearest = 4000;
constexpr float thickest = 160;
/// A lower light would stretch shadows past the cascades.
constexpr float lowest_light = 6;

}  // namespace

glm::vec3 sun_direction(double hours) {
    const auto travelled = static_cast<float>(hours - 6) * 15;
    return direction_of({-travelled, 58 * std::sin(glm::radians(travelled))});
}

Sky make_sky(const SkySettings& settings, SceneAssets& assets) {
    const SkyPreset& preset = assets.sky(settings.preset);
    const Aim sun = aim_along(sun_direction(settings.time));
    const float day = glm::smoothstep(8.0f, 48.0f, sun.pitch);
    const float night = 1 - glm::smoothstep(-12.0f, 7.0f, sun.pitch);
    const auto mood = [&](glm::vec3 SkyPreset::Mood::*color) {
        return glm::mix(glm::mix(preset.dusk.*color, preset.day.*color, day), preset.night.*color, night);
    };
    const bool moonlit = sun.pitch < -4;
    const Aim light = moonlit ? aim_along(sun_direction(settings.time + 12)) : sun;

    Sky sky;
    sky.light_direction = direction_of({light.yaw, std::max(light.pitch * (moonlit ? 0.7f : 1), lowest_light)});
    sky.cloud_cover = static_cast<float>(settings.clouds);
    const float overcast = glm::smoothstep(0.6f, 1.0f, sky.cloud_cover);
    sky.light_color = mood(&SkyPreset::Mood::light) * (1 - 0.55f * overcast);
    sky.sky_light = mood(&SkyPreset::Mood::sky_light) * (1 + 0.15f * overcast);
    sky.ground_light = mood(&SkyPreset::Mood::ground_light);
    sky.zenith = mood(&SkyPreset::Mood::zenith);
    sky.horizon = mood(&SkyPreset::Mood::horizon);
    sky.haze = mood(&SkyPreset::Mood::haze);
    sky.cloud_color = mood(&SkyPreset::Mood::clouds) * (1 - 0.25f * overcast);
    sky.visibility = clearest * std::pow(thickest / clearest, static_cast<float>(settings.fog));
    sky.darkness = night;
    sky.weather = preset.weather;
    sky.clouds = assets.texture(preset.clouds);
    sky.dome = assets.texture(moonlit ? preset.night_dome : preset.day_dome);
    sky.disc = assets.texture(moonlit ? preset.moon : preset.sun);
    return sky;
}

}  // namespace scorchcore
