#include <gtest/gtest.h>

#include "game/engine/window.hpp"
#include "game/render/renderer.hpp"
#include "game/scene/scene_assets.hpp"
#include "tests/support/figure.hpp"
#include "tests/support/files.hpp"

namespace scorchcore::test {
namespace {

/// Models seen from straight above, ten pixels to the metre, with the origin in the middle.
class ModelPicture : public testing::Test {
protected:
    void draw(const DrawList& list) {
        renderer.draw(list, {.position = {0, 0, 20}, .yaw = 90, .pitch = -90, .ortho_height = 10},
                      window.framebuffer());
        picture = window.framebuffer().read_pixels();
    }

    glm::ivec3 color_at(float x, float y) const {
        const std::uint8_t* pixel = picture.at(static_cast<int>(50 + x * 10), static_cast<int>(50 - y * 10));
        return {pixel[0], pixel[1], pixel[2]};
    }

    /// A square 8 m across at that height.
    static SmfObject sheet(float z, const SmfMaterial& material) {
        SmfObject object{.material = material, .indices = {0, 1, 2, 0, 2, 3}};
        for (const glm::vec2 uv : {glm::vec2{0, 0}, {1, 0}, {1, 1}, {0, 1}})
            object.vertices.push_back({{uv * 8.0F - 4.0F, z}, {0, 0, 1}, uv});
        return object;
    }

    ModelView view_of(const Smf& smf, const Model& model) {
        Rig rig = make_rig(smf, model);
        rig.file = folder / "a.smf";
        return assets.make_model(std::move(rig));
    }

    void write_halves(const std::string& name, std::vector<std::uint8_t> pixels) const {
        Image image(2, 1);
        image.pixels = std::move(pixels);
        write_png(folder / name, image);
    }

    const TempFolder folder;
    Window window{{.size = {100, 100}, .hidden = true}};
    Renderer renderer;
    SceneAssets assets{AssetPaths::for_level(folder / "a.level.json")};
    Image picture;
};

TEST_F(ModelPicture, TwoSkinnedFiguresBendEachItsOwnWayWithoutAGapAndCastTheirShadows) {
    ModelFiles files = bending_figure(6, 24, 8);
    files.smf.objects[0].material.diffuse = {1, 0, 0};
    const ModelView figure = view_of(files.smf, files.model);
    const ModelView floor = view_of({{sheet(-1, {})}}, {});
    for (int frame = 0; frame < 2; ++frame) {
        DrawList list{.shadow_focus = glm::vec3(0), .shadow_reach = 8};
        list.sky.light_direction = glm::normalize(glm::vec3(-0.3F, 0, 1));
        floor.add_to(list.items, glm::mat4(1));
        for (const int side : {0, 1}) {
            const RigPose pose = sample_clip_once(figure.rig(), 0, static_cast<float>(side == frame));
            figure.add_to(list.items, pose_rig(figure.rig(), pose, frame_matrix({side * 4 - 2, 0, 0}, {})));
        }
        draw(list);
        const auto bent = static_cast<float>(frame * 4 - 2);
        for (int step = 6; step < 26; ++step) EXPECT_LT(color_at(bent, -0.1F * static_cast<float>(step)).g, 20) << step;
        EXPECT_GT(color_at(-bent, -2).g, 100);
        EXPECT_LT(color_at(bent + 1.05F, -2).g, color_at(-bent + 1.05F, -2).g - 30);
    }
}

TEST_F(ModelPicture, ACutOutHidesWhatIsBehindItButForItsHolesAndPixelArtIsCrisp) {
    write_halves("leaf.png", {255, 0, 0, 255, 255, 0, 0, 0});
    const ModelSurface leaf{.texture_alpha = true, .cut_out = true, .pixelated = true};
    const ModelView model = view_of({{sheet(1, {.texture = "leaf.png"}),
                                      sheet(0, {.texture = "leaf.png", .diffuse = {0, 0, 0}, .emissive = {0, 1, 0}})}},
                                    {.objects = {{.surface = leaf}, {.surface = {.opacity = 0.99F}}}});
    DrawList list;
    model.add_to(list.items, glm::mat4(1));
    draw(list);
    EXPECT_EQ(color_at(-2, 0).g, 0);
    EXPECT_GT(color_at(2, 0).g, 240) << "a glow is not multiplied by the texture";

    write_halves("glow.png", {0, 0, 255, 255, 0, 0, 0, 255});
    const ModelView lamp = view_of({{sheet(0, {.diffuse = {0, 0, 0}})}},
                                   {.objects = {{.surface = {.pixelated = true, .glow_texture = "glow.png"}}}});
    list.items.clear();
    lamp.add_to(list.items, glm::mat4(1));
    draw(list);
    EXPECT_GT(color_at(-0.2F, 0).b, 250);
    EXPECT_LT(color_at(0.2F, 0).b, 5);
}

}  // namespace
}  // namespace scorchcore::test
