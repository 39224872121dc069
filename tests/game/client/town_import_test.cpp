#include "game/client/menus/town_import.hpp"

#include <gtest/gtest.h>

#include "formats/asset_paths.hpp"
#include "formats/level.hpp"
#include "tests/support/desktop.hpp"
#include "tests/support/village.hpp"

namespace scorchcore::client {
namespace {

/// The level's file, or else what went wrong.
std::string result_of(TownImport& import) {
    std::optional<std::filesystem::path> level;
    std::string error = "no error";
    test::eventually([&] {
        error = test::error_of([&] { level = import.poll(); });
        return level || error != "no error";
    });
    return level ? level->string() : error;
}

TEST(TownImport, NamesATownAfterItsFile) {
    EXPECT_EQ(town_name("/maps/helsinki-centre.osm.pbf"), "Helsinki centre");
    EXPECT_EQ(town_name("São_Paulo  .GeoJSON.zip"), "São Paulo");
    EXPECT_EQ(town_name("map (2).osm"), "My town");
    EXPECT_EQ(town_name("---.osm"), "My town");
    // Names on Windows are always Unicode.
    EXPECT_EQ(town_name(os::on_windows ? "K ln\n.osm" : "K\xf6ln\n.osm"), "K ln");
    EXPECT_TRUE(looks_like_map("interpreter"));
    EXPECT_FALSE(looks_like_map("town.level.json"));
    EXPECT_FALSE(looks_like_map("notes.txt"));
}

TEST(TownImport, KeepsEachTownInTheLevelsAndReplacesNone) {
    const test::TempFolder home;
    const std::string name = os::on_windows ? "Åre $(x) '{}' %s" : "Åre $(x) \"{}\" %s";
    const auto map = home.write("my maps/--" + name + ".osm", test::village_osm);
    for (const std::string number : {"", " 2"}) {
        TownImport import(map, home / "data/levels");
        const std::filesystem::path level = result_of(import);
        EXPECT_EQ(level.parent_path().parent_path(), home / "data/levels") << level;
        EXPECT_EQ(read_level(level).name, name + number);
        EXPECT_EQ(read_level(level).buildings.size(), 1U);
        EXPECT_GT(import.share(), 0.8);
    }
    EXPECT_EQ(AssetPaths{{home / "data"}}.list(".", ".level.json").size(), 2U);
}

TEST(TownImport, LeavesNothingBehindWhenItFailsOrIsCancelled) {
    const test::TempFolder home;
    {
        TownImport broken(home.write("broken.osm", "<osm><node"), home / "data/levels");
        const std::string error = result_of(broken);
        EXPECT_TRUE(error.starts_with("broken.osm: ")) << error;
        EXPECT_EQ(error.find("scorchcore-editor"), std::string::npos) << error;
        const TownImport cancelled(home.write("village.osm", test::village_osm), home / "data/levels");
    }
    EXPECT_TRUE(std::filesystem::is_empty(home / "data"));
}

}  // namespace
}  // namespace scorchcore::client
