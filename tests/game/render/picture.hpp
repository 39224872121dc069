#pragma once

#include <gtest/gtest.h>

#include "game/engine/window.hpp"
#include "game/render/renderer.hpp"
#include "game/scene/level_scene.hpp"
#include "tests/support/files.hpp"

namespace scorchcore::test {

inline Ring rectangle(glm::dvec2 low, glm::dvec2 high) {
    return {low, {high.x, low.y}, high, {low.x, high.y}};
}

/// Draws `level` at the test's quality.
class Picture : public testing::TestWithParam<Quality> {
protected:
    /// One pixel to a quarter of a metre, with the origin in the middle.
    static constexpr Camera overhead{.position = {0, 0, 100}, .yaw = 90, .pitch = -90, .ortho_height = 45};

    void draw(const Camera& from, const std::function<void(DrawList&)>& change = {}) {
        camera = from;
        terrain = Terrain(level);
        scene.load(level, terrain);
        scene.set_detail_range(settings_of(GetParam()).detail_range);
        DrawList list = scene.draw_list(camera, 3);
        if (change) change(list);
        renderer.draw(list, camera, window.framebuffer());
        image = window.framebuffer().read_pixels();
    }

    /// The mean of the pixels within `reach` of where a point shows, from 0 to 255.
    glm::vec3 color_at(glm::vec3 point, int reach = 1) const {
        const glm::vec2 size(image.width, image.height);
        const glm::vec4 clip = camera.view_projection(size.x / size.y) * glm::vec4(point, 1);
        const glm::ivec2 middle = (glm::vec2(clip.x, -clip.y) / clip.w + 1.0F) * size / 2.0F;
        glm::vec4 sum(0);
        for (int y = std::max(middle.y - reach, 0); y <= std::min(middle.y + reach, image.height - 1); ++y) {
            for (int x = std::max(middle.x - reach, 0); x <= std::min(middle.x + reach, image.width - 1); ++x)
                sum += glm::vec4(image.at(x, y)[0], image.at(x, y)[1], image.at(x, y)[2], 1);
        }
        return glm::vec3(sum) / sum.w;
    }

    Window window{{.size = {320, 180}, .hidden = true}};
    Renderer renderer{GetParam()};
    SceneAssets assets;
    LevelScene scene{assets};
    Level level;
    Terrain terrain;
    Camera camera;
    Image image;
};

inline std::string name_of_quality(const testing::TestParamInfo<Quality>& quality) {
    return settings_of(quality.param).name;
}

}  // namespace scorchcore::test
