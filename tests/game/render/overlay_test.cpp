#include "game/engine/overlay.hpp"

#include "tests/game/render/picture.hpp"

namespace scorchcore::test {
namespace {

/// It is large enough to lie across several tiles.
void add_square(MeshData& mesh, glm::vec2 middle, Bytes4 color) {
    const auto corner = [&](float x, float y) {
        return Vertex{.position = {middle + glm::vec2(x, y) * 0.3F, 0}, .uv = {0.5F, 0.5F}, .color = color};
    };
    mesh.add_quad(corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1));
}

class KeptOverlay : public Picture {
protected:
    Image with(const Overlay& overlay, Renderer& by) {
        by.draw({}, {}, window.framebuffer());
        window.framebuffer().clear(0, 0, 1);
        by.draw_overlay(overlay, window.framebuffer());
        return window.framebuffer().read_pixels();
    }
};

TEST_P(KeptOverlay, BlendsLettersOverPanelsOverThePicture) {
    Image half(1, 1);
    half.pixels = {255, 255, 255, 128};
    const Texture letters(half);
    Overlay overlay{.texture = letters.id()};
    add_square(overlay.plain, {0, 0}, {255, 0, 0, 128});
    add_square(overlay.textured, {0.4F, 0}, {0, 255, 0, 255});
    const Image shown = with(overlay, renderer);
    for (const auto& [x, color] :
         {std::pair(20, glm::vec3(0, 0, 255)), {130, {128, 0, 127}}, {195, {64, 128, 63}}, {250, {0, 128, 127}}}) {
        const std::uint8_t* pixel = shown.at(x, 90);
        EXPECT_LT(glm::distance(glm::vec3(pixel[0], pixel[1], pixel[2]), color), 4) << "at " << x;
    }
}

TEST_P(KeptOverlay, ShowsWhatAFreshOneWouldAsShapesMoveChangeAndGo) {
    for (int frame = 0; frame < 8; ++frame) {
        if (frame == 6) window.set_size({250, 200});
        Overlay overlay;
        add_square(overlay.plain, {-0.5F, -0.5F}, {255, 255, 0, frame < 3 ? 100 : 200});
        if (frame != 4) add_square(overlay.plain, {0.3F * static_cast<float>(frame) - 1, 0}, {255, 0, 0, 128});
        Renderer fresh(GetParam());
        EXPECT_TRUE(with(overlay, renderer) == with(overlay, fresh)) << "in frame " << frame;
    }
}

INSTANTIATE_TEST_SUITE_P(, KeptOverlay, testing::Values(Quality::low), name_of_quality);

}  // namespace
}  // namespace scorchcore::test
