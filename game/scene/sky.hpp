#pragma once

#include "formats/level.hpp"
#include "game/scene/scene_assets.hpp"

namespace scorchcore {

/// Towards the sun, which rises in the east at 6, stands 58 degrees high in the south at 12, and sets at 18.
glm::vec3 sun_direction(double hours);

/// The light, colors and fog at the level's time of day.
Sky make_sky(const SkySettings& settings, SceneAssets& assets);

}  // namespace scorchcore
