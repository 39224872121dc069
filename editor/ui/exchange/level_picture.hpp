#pragma once

// Still pictures of a level, for `render` and for a published site. Each needs a Window.

#include <optional>
#include <string>

#include "formats/level.hpp"
#include "game/engine/camera.hpp"
#include "game/engine/gpu.hpp"

namespace scorchcore {

class SceneAssets;

struct RenderOptions {
    glm::ivec2 size{1280, 720};
    std::string view = "orbit";
    std::optional<float> yaw;
    std::optional<float> pitch;
    float zoom = 1;
    std::optional<double> time;
};

/// The view that the options ask for, of the whole box; `orbit` is the one that they start from.
Camera outside_view(const Box& box, const RenderOptions& options, Camera orbit);

void draw_level(const Level& level, const RenderOptions& options, SceneAssets& assets, Framebuffer target);

/// The picture on the page of a site that starts with this level. Throws Error.
Image cover_picture(const std::filesystem::path& level_file);

}  // namespace scorchcore
