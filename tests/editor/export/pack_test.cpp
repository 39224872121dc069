#include <gtest/gtest.h>

#include "editor/export/pack_writer.hpp"
#include "formats/asset_paths.hpp"
#include "game/content/looks.hpp"
#include "game/content/packs/campaigns.hpp"
#include "tests/editor/export/own_content.hpp"

namespace scorchcore::test {
namespace {

namespace fs = std::filesystem;

class Pack : public testing::Test {
protected:
    void SetUp() override {
        home.write("town/one.level.json", level_with(R"("name": "One",
            "buildings": [{"footprint": [[0, 20], [9, 20], [9, 29]], "height": 9, "style": "own"}],
            "spawns": [{"kind": "player", "position": [-50, 0, 0]}, {"kind": "sentry", "position": [50, 0, 0]}], )" +
                                                     prop_of("Models\\\\SIGN.smf")));
        home.write("town/två.level.json", level_with(prop_of("../library/shared.smf")));
        home.write("town/models/sign.smf", smf_with("../textures/sign.png"));
        home.write("town/models/sentry.smf", smf_with(""));
        home.write("town/styles/own.json", R"({"wall": "textures/wall.png"})");
        home.write("town/rules/mech.json",
                   R"({"enemies": {"sentry": {"behaviour": "turret", "model": "models/sentry.smf", "health": 33}}})");
        home.write("town/rules/artillery.json", R"({"tank": {"health": 77}})");
        home.write("library/shared.smf", smf_with("shared.png"));
        for (const char* name : {"town/textures/sign.png", "town/textures/wall.png",
                                 "town/textures/streets/asphalt.png", "library/shared.png", "town/unused.png"})
            home.write(name, small_png());
        home.write("town/models/unused.smf", smf_with(""));
        home.write("town/diary.txt", "private");
        home.write(
            "other/one.level.json",
            level_with(R"("buildings": [{"footprint": [[0, 0], [9, 0], [9, 9]], "height": 9, "style": "own"}])"));
        home.write("other/styles/own.json", R"({"storey": 7})");
    }

    PackSummary pack(const std::vector<std::string>& levels, const fs::path& output) const {
        PackRequest request{.output = output, .name = "Två <towns>/.."};
        for (const std::string& level : levels) request.levels.push_back(home / level);
        Progress progress;
        return write_pack(request, progress);
    }

    TempFolder home;
    TempFolder away;
};

TEST_F(Pack, HoldsWhatTheLevelsUseAndNothingElse) {
    EXPECT_TRUE(pack({"town/one.level.json"}, away.path()).warnings.empty());
    EXPECT_EQ(away.files(), (std::vector<std::string>{"models/sentry.smf", "models/sign.smf", "one.level.json",
                                                      "rules/artillery.json", "rules/mech.json", "scorchcore-pack.json",
                                                      "styles/own.json", "textures/sign.png",
                                                      "textures/streets/asphalt.png", "textures/wall.png"}));
}

TEST_F(Pack, PlaysOnAnotherMachineInBothModes) {
    const std::vector<std::string> levels{(home / "town/one.level.json").string(),
                                          (home / "town/två.level.json").string()};
    const std::string zip = (away / "new/My pack.ZIP").string();
    ASSERT_EQ(run_program("scorchcore-editor", {"pack", levels[0], levels[1], "-o", zip}).exit_code, 0);
    fs::remove_all(home / "town");
    fs::remove_all(home / "library");
    const auto play = [&](const char* mode) {
        return run_program("scorchcore", {zip, "--headless", "--mode", mode, "--exec", "state"},
                           {"XDG_DATA_HOME=" + away.path().string()})
            .out;
    };
    EXPECT_CONTAINS(play("mech"), "\"kind\": \"sentry\"");
    EXPECT_CONTAINS(play("artillery"), "\"health\": 77");
    const std::vector<Campaign> campaigns = installed_campaigns(away / "scorchcore/campaigns");
    ASSERT_EQ(campaigns.size(), 1U);
    EXPECT_EQ(campaigns[0].manifest.name, "My pack");
    for (const fs::path& level : campaigns[0].levels())
        EXPECT_EQ(run_program("scorchcore-editor", {"check", level.string()}).out.find("missing"), std::string::npos);
}

TEST_F(Pack, KeepsTheOrderAndEachFoldersOwnStyles) {
    pack({"town/två.level.json", "other/one.level.json", "town/one.level.json"}, away / "a.zip");
    const Campaign campaign = install_pack(away / "a.zip", away / "campaigns");
    EXPECT_EQ(campaign.manifest.levels,
              (std::vector<std::string>{"1/town/två.level.json", "2/one.level.json", "1/town/one.level.json"}));
    EXPECT_EQ(campaign.folder.parent_path(), away / "campaigns");
    EXPECT_EQ(load_style(AssetPaths::for_level(campaign.levels()[1]), "own").storey, 7);
    EXPECT_EQ(load_style(AssetPaths::for_level(campaign.levels()[2]), "own").wall, "textures/wall.png");
    EXPECT_TRUE(AssetPaths::for_level(campaign.levels()[0]).find("../library/shared.smf"));
}

TEST_F(Pack, IsTheSameEachTimeAndANewEditionTakesTheOldOnesPlace) {
    pack({"town/one.level.json"}, away / "a.zip");
    pack({"town/one.level.json"}, away / "b.zip");
    EXPECT_EQ(file_bytes(away / "a.zip"), file_bytes(away / "b.zip"));
    const Campaign first = install_pack(away / "a.zip", away / "campaigns");
    home.write("town/three.level.json", level_with(R"("name": "Three")"));
    pack({"town/one.level.json", "town/three.level.json"}, away / "folder");
    const Campaign second = install_pack(away / "folder" / pack_manifest_name, away / "campaigns");
    // Progress is kept by the level's path.
    EXPECT_EQ(second.levels().front(), first.levels().front());
    EXPECT_EQ(installed_campaigns(away / "campaigns").size(), 1U);
    EXPECT_EQ(install_pack(second.folder, away / "campaigns").levels(), second.levels());
}

TEST_F(Pack, ReplacesOnlyAnEarlierPack) {
    pack({"town/one.level.json"}, away / "out");
    pack({"other/one.level.json"}, away / "out/");
    EXPECT_FALSE(fs::exists(away / "out/rules"));
    away.write("out/notes.txt", "mine");
    EXPECT_CONTAINS(error_of([&] { pack({"town/one.level.json"}, away / "out"); }), "would be lost");
    EXPECT_CONTAINS(error_of([&] { pack({"town/one.level.json"}, home / "town"); }), "is no pack");
    EXPECT_EQ(file_bytes(away / "out/notes.txt"), "mine");
}

TEST_F(Pack, RefusesWhatWouldNotPlayElsewhere) {
    const auto refusal = [&](const std::string& members) {
        home.write("town/bad.level.json", level_with(members));
        return error_of([&] { pack({"town/bad.level.json"}, away / "a.zip"); });
    };
    EXPECT_CONTAINS(refusal(prop_of("gone.smf")), "props[0].model");
    EXPECT_CONTAINS(refusal(prop_of((home / "library/shared.smf").generic_string())), "make it relative");
    home.write("town/thief.smf", smf_with("diary.txt"));
    EXPECT_CONTAINS(refusal(prop_of("thief.smf")), "not packed");
    EXPECT_TRUE(away.files().empty());
}

TEST(FrozenPack, OfVersion1InstallsAndPlays) {
    const TempFolder data;
    const Campaign campaign = install_pack(source_folder() / "tests/samples/pack-v1.zip", data.path());
    EXPECT_EQ(campaign.manifest,
              (PackManifest{"Sample", "Two small levels.", {"first.level.json", "second.level.json"}}));
    const auto state = [&](std::size_t level, const char* mode) {
        return run_program("scorchcore",
                           {campaign.levels()[level].string(), "--headless", "--mode", mode, "--exec", "state"})
            .out;
    };
    EXPECT_CONTAINS(state(0, "mech"), "\"kind\": \"sentry\"");
    EXPECT_CONTAINS(state(0, "mech"), "\"health\": 33");
    EXPECT_CONTAINS(state(1, "artillery"), "\"health\": 77");
}

}  // namespace
}  // namespace scorchcore::test
