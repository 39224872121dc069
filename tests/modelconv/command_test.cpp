#include "tests/modelconv/converted.hpp"

namespace scorchcore::test {
namespace {

class Command : public Conversion {
protected:
    void write_textured(const std::string& name, std::uint8_t red) const {
        const std::filesystem::path obj = folder.write(name, std::string("mtllib a.mtl\nusemtl m\n") + triangle_obj);
        folder.write(obj.parent_path() / "a.mtl", "newmtl m\nmap_Kd skin.png\n");
        folder.write(obj.parent_path() / "skin.png", small_png(red));
    }
};

TEST_F(Command, ConvertsAndDescribes) {
    ASSERT_EQ(run_modelconv({folder.write("$(a) {}.obj", triangle_obj), "-o", folder / "new/b.smf", "--yaw", "-180",
                             "--scale", "2"})
                  .exit_code,
              0);
    EXPECT_CONTAINS(
        run_modelconv({"info", folder / "new/b.smf", "--json"}).out,
        R"({"objects": 1, "vertices": 3, "triangles": 1, "bounds": [[-4, 0, 0], [0, 0, 2]], "textures": [])");
    EXPECT_CONTAINS(run_modelconv({"info", folder / "$(a) {}.obj"}).out, "triangles  1");
}

TEST_F(Command, WrongUsageIsStatus2) {
    const std::filesystem::path in = folder.write("a.obj", triangle_obj);
    const std::filesystem::path out = folder / "a.smf";
    for (const Arguments& arguments : std::vector<Arguments>{{},
                                                             {in},
                                                             {in, "-o", folder / "a.fbx"},
                                                             {in, in, "-o", out},
                                                             {in, "-o", out, "--scale", "0"},
                                                             {in, "-o", out, "--fit", "nan"},
                                                             {in, "-o", out, "--up", "w"},
                                                             {in, "-o", out, "--simplify", "2"},
                                                             {"info"}}) {
        EXPECT_EQ(run_modelconv(arguments).exit_code, 2);
    }
    EXPECT_EQ(folder.files().size(), 1U);
    EXPECT_CONTAINS(run_modelconv({"--help"}).out, "Examples");
}

TEST_F(Command, AFailureNamesTheFileAndKeepsTheOldOutput) {
    folder.write("out.smf", "old");
    folder.write("out.model.json", "old too");
    for (const char* name :
         {"a.obj", "a.glb", "a.gltf", "a.fbx", "a.dae", "a.3ds", "a.stl", "a.ply", "a.smf", "a.txt"}) {
        for (const auto& input : {folder / "absent" / name, folder.write(name, "f 1 2 3 not a model")}) {
            const os::ProcessResult result = run_modelconv({input, "-o", folder / "out.smf"});
            EXPECT_EQ(result.exit_code, 1);
            EXPECT_CONTAINS(result.err, name);
        }
    }
    EXPECT_EQ(file_bytes(folder / "out.smf") + file_bytes(folder / "out.model.json"), "oldold too");
    EXPECT_CONTAINS(run_modelconv({folder.write("a.obj", triangle_obj), "-o", folder / "a.obj"}).err,
                    "would replace the input");
}

TEST_F(Command, WorkFromTheBuilderIsNeverReplaced) {
    const std::string built = file_bytes(source_folder() / "tests/samples/hatch-v1.model.json");
    folder.write("hatch.model.json", built);
    const os::ProcessResult result = run_modelconv({folder.write("a.obj", triangle_obj), "-o", folder / "hatch.smf"});
    EXPECT_EQ(result.exit_code, 1);
    EXPECT_CONTAINS(result.err, "work from the builder");
    EXPECT_EQ(file_bytes(folder / "hatch.model.json"), built);
}

TEST_F(Command, AnImporterThatIsKilledBecomesStatus1) {
    SKIP_UNDER_WINE("ulimit");
    // A limit of no bytes on files makes the system end the child with a signal, as an abort would.
    const os::ProcessResult result =
        os::run_process({"sh", "-c", R"(ulimit -c 0; ulimit -f 0; exec "$0" "$@")", program_path("modelconv").string(),
                         folder.write("a.obj", triangle_obj).string(), "-o", (folder / "a.smf").string()});
    EXPECT_EQ(result.exit_code, 1);
    EXPECT_CONTAINS(result.err, "a.obj: the importer crashed");
    EXPECT_FALSE(std::filesystem::exists(folder / "a.smf"));
}

TEST_F(Command, ABatchMirrorsFoldersAndOutlivesBadFilesAndClashes) {
    for (const char* name : {"in/a.obj", "in/deep/b.OBJ", "in/twin.obj", "in/Twin.stl", "in/notes.txt"})
        folder.write(name, triangle_obj);
    folder.write("in/bad.glb", "glTF");
    const os::ProcessResult result = run_modelconv({folder / "in", "-o", folder / "out/", "--scale", "3"});
    EXPECT_EQ(result.exit_code, 1);
    EXPECT_CONTAINS(result.out, "2 of 5 models converted");
    EXPECT_CONTAINS(result.err, "bad.glb: the file is cut short");
    EXPECT_CONTAINS(result.err, "twin.obj would also become");
    EXPECT_AT(smf_bounds(read_smf(folder / "out/deep/b.smf")).max, 6, 0, 3);
    EXPECT_FALSE(std::filesystem::exists(folder / "out/twin.smf"));
}

TEST_F(Command, TexturesOfOneNameNeverCollideAndTheBytesNeverVary) {
    write_textured("red/a.obj", 200);
    write_textured("dark/b.obj", 20);
    ASSERT_EQ(run_modelconv({folder / "red/a.obj", folder / "dark/b.obj", "-o", folder / "out/"}).exit_code, 0);
    EXPECT_EQ(file_bytes(folder / "out" / smf_textures(read_smf(folder / "out/a.smf")).at(0)), small_png(200));
    EXPECT_EQ(file_bytes(folder / "out" / smf_textures(read_smf(folder / "out/b.smf")).at(0)), small_png(20));
    ASSERT_EQ(run_modelconv({folder / "dark/b.obj", "-o", folder / "alone/b.smf"}).exit_code, 0);
    EXPECT_EQ(file_bytes(folder / "alone/b.smf"), file_bytes(folder / "out/b.smf"));
    EXPECT_EQ(file_bytes(folder / "alone/b.model.json"), file_bytes(folder / "out/b.model.json"));
}

TEST_F(Command, EverySharedModelPassesTheIndependentCheck) {
    SKIP_UNDER_WINE("Python");
    const std::filesystem::path check = shared_folder() / "tools/check-models";
    if (!std::filesystem::exists(check)) GTEST_SKIP() << "../shared is absent";
    const os::ProcessResult result = os::run_process({"python3", check.string(), program_path("modelconv").string()});
    EXPECT_EQ(result.exit_code, 0) << result.out << result.err;
    EXPECT_CONTAINS(result.out, "models convert correctly");
}

}  // namespace
}  // namespace scorchcore::test
