#include <zip.h>

#include "formats/image.hpp"
#include "modelconv/write/writers.hpp"
#include "tests/modelconv/converted.hpp"
#include "tests/support/figure.hpp"

namespace scorchcore::test {
namespace {

class Character : public Conversion {
protected:
    std::filesystem::path save(const std::string& name, const ModelFiles& files) const {
        write_gltf(folder / name, {files.smf, files.model});
        return folder / name;
    }
};

TEST_F(Character, TwoHundredBonesKeepTheirWeightsThroughGlb) {
    const ModelFiles figure = bending_figure(200, 400, 3);
    const Converted before{{figure.smf, figure.model}};
    const Converted after = convert(save("a.glb", figure), {});
    ASSERT_EQ(after.first().skin.bones.size(), 200U);
    const std::size_t last = before.first().indices.size() - 1;
    EXPECT_AT(posed_vertex(after, 1, 0, after.first().indices[last]),
              posed_vertex(before, 1, 0, before.first().indices[last]));
}

TEST_F(Character, SimplifyingKeepsTheRingsThatBend) {
    const Converted model = convert(save("a.glb", bending_figure(4, 64, 16)), {.simplify = 0.15});
    EXPECT_LT(model.triangles, 330U);
    std::set<int> heights;
    for (const SmfVertex& vertex : model.first().vertices) heights.insert(static_cast<int>(vertex.position.z * 2));
    EXPECT_GE(heights.size(), 7U);
    EXPECT_EQ(model.first().skin.vertices.size(), model.first().vertices.size());
}

TEST_F(Character, ClipsComeFromAFileWithOtherNamesSizeAndRestPose) {
    ModelFiles figure = bending_figure(4, 8, 4);
    const Converted wanted = convert(save("whole.glb", figure), {.yaw = 90});
    // Twice the size, without a mesh, and resting in the pose that its clip starts from.
    Model lender = convert(folder / "whole.glb", {.pose = ClipMoment{"walk", 1}, .scale = 2}).model;
    lender.objects.clear();
    lender.clips = {{"mixamo.com", 1}};
    for (ModelPart& part : lender.parts) {
        part.name.insert(0, "mixamorig:");
        if (!part.parent.empty()) part.parent.insert(0, "mixamorig:");
        lender.clips[0].tracks.push_back({.part = part.name, .rotation = {{0}, {1, {-22.5F, 0, 0}}}});
    }
    figure.model.clips.clear();
    const Converted model =
        convert(save("bare.glb", figure), {.clips = {save("Knight@Rise.glb", {{}, lender})}, .yaw = 90});
    ASSERT_EQ(model.model.clips.size(), 1U);
    EXPECT_EQ(model.model.clips[0].name, "Rise");
    const std::size_t top = model.first().vertices.size() - 1;
    for (const float time : {0.0F, 0.4F, 1.0F})
        EXPECT_AT(posed_vertex(model, time, 0, top), posed_vertex(wanted, 1 + time, 0, top));
}

TEST_F(Character, ClipsFitAModelThatHasBeenPlacedOrHasOtherAxes) {
    ModelFiles figure = bending_figure(4, 8, 4);
    const ConvertOptions placing{.yaw = 90, .fit = 7, .center = true};
    const Converted wanted = convert(save("whole.glb", figure), placing);
    figure.model.clips.clear();
    write_own_files(folder / "placed.smf", convert(save("bare.glb", figure), placing));
    const std::size_t top = wanted.first().vertices.size() - 1;
    EXPECT_AT(posed_vertex(convert(folder / "placed.smf", {.clips = {folder / "whole.glb"}}), 1, 0, top),
              posed_vertex(wanted, 1, 0, top));
    for (ModelPart& part : figure.model.parts) part.axes = {0, -90, 30};
    ConvertOptions options = placing;
    options.clips = {folder / "whole.glb"};
    EXPECT_AT(posed_vertex(convert(save("turned.glb", figure), options), 1, 0, top), posed_vertex(wanted, 1, 0, top));
}

TEST_F(Character, TheCommandTakesClipsAndAPoseAndRefusesAnotherSkeleton) {
    ModelFiles figure = bending_figure(2, 2, 4);
    const std::filesystem::path walk = save("walk.glb", figure);
    figure.model.clips.clear();
    const std::filesystem::path bare = save("bare.glb", figure);
    ASSERT_EQ(run_modelconv({bare, "-o", folder / "a.smf", "--clips", walk, walk}).exit_code, 0);
    EXPECT_CONTAINS(run_modelconv({"info", folder / "a.smf", "--json"}).out,
                    R"(["walk", "death", "walk 2", "death 2"], "bones": 2)");
    ASSERT_EQ(run_modelconv({walk, "-o", folder / "a.smf", "--pose", "death:1"}).exit_code, 0);
    EXPECT_NEAR(convert(folder / "a.smf").bounds.min.y, -4, 1e-3);
    EXPECT_FALSE(exists(folder / "a.weights"));
    EXPECT_EQ(run_modelconv({walk, "-o", folder / "a.smf", "--pose", "death"}).exit_code, 2);
    EXPECT_CONTAINS(
        run_modelconv({bare, "-o", folder / "a.smf", "--clips", source_folder() / "assets/models/mech.smf"}).err,
        "does not share the model's skeleton");
}

class Download : public Conversion {
protected:
    std::filesystem::path zip(const std::string& name, const std::map<std::string, std::string>& files) const {
        zip_t* archive = zip_open((folder / name).string().c_str(), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
        for (const auto& [path, bytes] : files)
            zip_file_add(archive, path.c_str(), zip_source_buffer(archive, bytes.data(), bytes.size(), 0), 0);
        zip_close(archive);
        return folder / name;
    }

    /// Of a triangle whose material has these lines.
    Converted with_material(const std::string& lines) const {
        folder.write("a.mtl", "newmtl m\n" + lines);
        return convert_text("a.obj", textured_obj);
    }

    glm::vec4 first_texel(const std::string& name, const std::string& bytes) const {
        folder.write(name, bytes);
        const Converted model = with_material("map_Kd " + name);
        const Image image = decode_image(model.textures.at(model.first().material.texture), {});
        return {image.pixels[0], image.pixels[1], image.pixels[2], image.pixels[3]};
    }

    const std::string textured_obj = std::string("mtllib a.mtl\nusemtl m\n") + triangle_obj;
};

TEST_F(Download, SketchfabsZipInAZipFindsItsTextures) {
    const std::string upload = file_bytes(
        zip("inner.zip",
            {{"car/a.obj", textured_obj}, {"car/a.stl", ""}, {"car/a.mtl", "newmtl m\nmap_Kd C:\\paint.jpg"}}));
    const Converted model = convert(
        zip("a.zip", {{"source/car.zip", upload}, {"textures/paint.png", small_png(9)}, {"__MACOSX/._a.obj", ""}}));
    EXPECT_EQ(model.textures.at(model.first().material.texture), small_png(9));
}

TEST_F(Download, AKitsZipNeedsAFolderAndABadOneIsNamed) {
    const std::filesystem::path kit = zip("kit.zip", {{"x/a.obj", triangle_obj}, {"b.obj", triangle_obj}});
    EXPECT_CONTAINS(error_of([&] { convert(kit); }), "holds 2 models");
    ASSERT_EQ(run_modelconv({kit, "-o", folder / "out/"}).exit_code, 0);
    EXPECT_TRUE(exists(folder / "out/x/a.smf") && exists(folder / "out/b.smf"));
    EXPECT_CONTAINS(error_of([&] { convert(zip("a.zip", {{"../a.obj", triangle_obj}})); }), "leads out of the zip");
    EXPECT_CONTAINS(error_of([&] { convert(zip("a.zip", {{"x/a.obj", "v 1 q"}})); }), "a.zip: x/a.obj: line 1");
    EXPECT_CONTAINS(error_of([&] { convert(zip("a.zip", {{"notes.txt", "a"}})); }), "holds no glTF");
    EXPECT_CONTAINS(error_of([&] {
                        convert(zip("a.zip", {{"x", "a"}, {"x/a.obj", triangle_obj}}));
                    }),
                    "a.zip: x/a.obj: its folder");
}

TEST_F(Download, ABrokenZipWithinMattersOnlyIfThereIsNoOtherModel) {
    EXPECT_EQ(convert(zip("a.zip", {{"a.obj", triangle_obj}, {"source/b.zip", "Rar!"}})).first().indices.size(), 3U);
    EXPECT_CONTAINS(error_of([&] { convert(zip("a.zip", {{"source/b.zip", "Rar!"}})); }), "a.zip: b.zip: it is no zip");
}

TEST_F(Download, WebpAndDdsBecomePng) {
    const auto dds = [](std::uint32_t flags, const char* code, std::initializer_list<std::uint32_t> bits_and_masks,
                        const std::string& data) {
        std::string bytes = "DDS " + raw<std::uint32_t>({124, 0, 4, 4}) + std::string(56, '\0') +
                            raw<std::uint32_t>({32, flags}) + code + raw(bits_and_masks);
        bytes.resize(128);
        return bytes + data;
    };
    const std::string red_block = raw<std::uint16_t>({0xF800, 0, 0, 0});
    EXPECT_EQ(first_texel("a.dds", dds(4, "DXT1", {}, red_block)), glm::vec4(255, 0, 0, 255));
    EXPECT_EQ(first_texel("a.dds", dds(4, "DXT5", {}, raw<std::uint16_t>({100, 0, 0, 0}) + red_block)),
              glm::vec4(255, 0, 0, 100));
    EXPECT_EQ(first_texel("a.dds", dds(0x41, "none", {32, 0xFF0000, 0xFF00, 0xFF, 0xFF000000},
                                       "\1\2\3\4" + std::string(60, '\0'))),
              glm::vec4(3, 2, 1, 4));
    EXPECT_EQ(first_texel("a.webp", *decode_base64("UklGRh4AAABXRUJQVlA4TBEAAAAvAAAAAAdQ5CrUo/+BiOh/AAA=")),
              glm::vec4(10, 200, 30, 255));
    folder.write("b.dds", dds(4, "DX10", {}, raw<std::uint32_t>({98, 3, 0, 1, 0})));
    EXPECT_CONTAINS(with_material("map_Kd b.dds").warnings, "BC7");
    folder.write("b.dds", dds(4, "DXT1", {}, "abc"));
    EXPECT_CONTAINS(with_material("map_Kd b.dds").warnings, "cut short");
}

TEST_F(Download, AnOpacityMapCutsHolesAndAGlowMapTakesTheGlowsPlace) {
    Image mask(2, 2);
    mask.pixels.assign(mask.pixels.size(), 255);
    std::fill_n(mask.at(0, 0), 3, 0);
    write_png(folder / "mask.png", mask);
    folder.write("leaf.png", small_png(50));
    const Converted model =
        with_material("Ke 1 1 1\nmap_d mask.png\nmap_Kd leaf.png\nmap_Ke mask.png\nbump leaf.png\n");
    const Image leaf = decode_image(model.textures.at(model.first().material.texture), {});
    EXPECT_EQ(leaf.at(0, 0)[0] + leaf.at(0, 0)[3], 50);
    EXPECT_TRUE(model.model.objects[0].surface.cut_out);
    EXPECT_EQ(decode_image(model.textures.at(model.model.objects[0].surface.glow_texture), {}), mask);
    EXPECT_AT(model.first().material.emissive, 0, 0, 0);
    EXPECT_EQ(model.warnings, "extra maps are left out: bump\n");
}

}  // namespace
}  // namespace scorchcore::test
