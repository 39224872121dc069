// The game, `check`, `pack` and installing a pack agree on which levels will play.

#include <map>

#include <gtest/gtest.h>

#include "editor/document/checks/checker.hpp"
#include "editor/document/level/files/level_file.hpp"
#include "editor/export/pack_writer.hpp"
#include "game/client/modes/modes.hpp"
#include "game/client/session/game.hpp"
#include "game/content/looks.hpp"
#include "game/content/packs/campaigns.hpp"
#include "tests/support/files.hpp"
#include "tests/support/property.hpp"

namespace scorchcore::test {
namespace {

/// A level with the files beside it.
struct Authored {
    Level level;
    std::map<std::string, std::string> files;

    Authored() { level.spawns = {{.position = {-5, 0, 0}}}; }

    std::filesystem::path write(const TempFolder& folder) {
        for (const auto& [name, bytes] : files) folder.write(name, bytes);
        write_level(folder / "a.level.json", level);
        return folder / "a.level.json";
    }
};

struct Change {
    const char* error;  ///< Part of the error that it causes; null if it is harmless.
    std::function<void(Authored&)> apply;
};

std::function<void(Authored&)> with_file(const char* name, const std::string& bytes) {
    return [=](Authored& authored) { authored.files[name] = bytes; };
}

std::function<void(Authored&)> with_hints(const char* json) {
    return [=](Authored& authored) { authored.level.extra = {{"hints", parse_json(json, "hints")}}; };
}

std::function<void(Authored&)> with_spawn(const char* kind, const char* rules = nullptr) {
    return [=](Authored& authored) {
        authored.level.spawns.push_back({.kind = kind, .position = {5, 3, 0}});
        if (rules) authored.files["rules/mech.json"] = rules;
    };
}

std::vector<Change> changes() {
    const std::string wav = file_bytes(shipped_assets() / "audio/lock.wav");
    return {
        {"hints[0].until", with_hints(R"([{"text": "Hi", "until": "jump"}])")},
        {"hints", with_hints(R"("Hi")")},
        {"damag", with_file("rules/artillery.json", R"({"weapons": {"shell": {"damag": 1}}})")},
        {"line 1", with_file("Rules/Artillery.JSON", "{")},
        {"gravity", with_file("rules/mech.json", R"({"gravity": -1})")},
        {"is given too",
         with_file("rules/mech.json", R"({"weapons": {"missile": {"color": [1, 0, 0], "colour": [0, 1, 0]}}})")},
        {"no sound", with_file("audio/lock.wav", "not a sound")},
        {"WAV is broken", with_file("audio/lock.wav", wav.substr(0, 30))},
        {"sample rate is 0", with_file("audio/lock.wav", std::string(wav).replace(24, 4, 4, '\0'))},
        {"no sound", with_file("audio/battle.mp3", "")},
        {"audio/horn.wav", with_file("audio/sounds.json", R"({"horn": {}})")},
        {"volume", with_file("audio/sounds.json", R"({"lock": {"volume": 7}})")},
        {"dragon", with_spawn("dragon")},
        {"gone.smf", with_spawn("wasp", R"({"enemies": {"wasp": {"behaviour": "hover", "model": "gone.smf"}}})")},
        {"turret.smf",
         [](Authored& authored) {
             with_spawn("turret")(authored);
             authored.files["models/turret.smf"] = "junk";
         }},
        {"gone.smf", [](Authored& authored) { authored.level.props.push_back({.model = "gone.smf"}); }},
        {nullptr, with_hints(R"([{"text": "Hi", "until": "Fly"}])")},
        {nullptr, with_spawn("Turret")},
        {nullptr, with_spawn("TANK")},
        {nullptr,
         with_spawn(
             "wasp",
             R"({"enemies": {"Wasp": {"behaviour": "hover"}, "unused": {"behaviour": "mech", "model": "gone.smf"}}})")},
        {nullptr,
         with_file("rules/artillery.json", "\xEF\xBB\xBF{\"weapons\":\r\n{\"shell\": {\"colour\": [0, 1, 0]}}}")},
        {nullptr, with_file("audio/lock.wav", wav.substr(0, wav.size() / 2))},
        {nullptr, with_file("models/tank.smf", "junk")},
        {nullptr, with_file("skies/clear.json", "{")},
        {nullptr,
         [](Authored& authored) {
             authored.level.bounds = {{-6, -4, 0}, {6, 4, 5}};
         }},
        {nullptr, [](Authored& authored) { authored.level.terrain = {.water = 50}; }},
        {nullptr,
         [](Authored& authored) {
             authored.level.buildings.push_back(
                 {.footprint = {{-200, -200}, {200, -200}, {200, 200}, {-200, 200}}, .base = 3, .style = "gone"});
         }},
    };
}

std::string first_error_of_check(const std::filesystem::path& file) {
    const LevelDocument document(read_level(file));
    const Checker checker(document, AssetPaths::for_level(file));
    const std::vector<const Problem*> problems = checker.problems();
    return !problems.empty() && problems.front()->severity == Severity::error ? problems.front()->message : "no error";
}

std::string error_of_starting(const std::filesystem::path& file, const client::ModeKind& mode) {
    return error_of([&] {
        client::Game game(client::SettingsStore(), client::WindowMode::headless);
        game.start({.mode = &mode, .level = read_level(file), .file = file});
        for (int tick = 0; tick < 30; ++tick) game.session()->step();
    });
}

std::string error_of_packing(const std::filesystem::path& file, const std::filesystem::path& zip) {
    Progress progress;
    return error_of([&] { write_pack({{file}, zip}, progress); });
}

TEST(Validator, CheckPackAndInstallRefuseTheSameFaultsForTheSameReason) {
    for (const Change& change : changes()) {
        const TempFolder folder;
        const TempFolder away;
        Authored authored;
        change.apply(authored);
        const std::filesystem::path file = authored.write(folder);
        const char* expected = change.error ? change.error : "no error";
        EXPECT_CONTAINS(first_error_of_check(file), expected);
        EXPECT_CONTAINS(error_of_packing(file, away / "a.zip"), expected);
        folder.write(pack_manifest_name, pack_manifest_text({"Gift", "", {"a.level.json"}}));
        EXPECT_CONTAINS(error_of([&] { install_pack(folder.path(), away / "campaigns"); }), expected);
        EXPECT_EQ(away.files().empty(), change.error != nullptr) << expected;
    }
}

TEST(Validator, WhateverPassesCheckStartsInBothModesHereAndFromAPack) {
    const std::vector<Change> all = changes();
    const auto harmless = static_cast<int>(std::ranges::count(all, nullptr, &Change::error));
    const int last = static_cast<int>(all.size()) - 1;
    int passed = 0;
    check_property(80, [&](const Choices& choose) {
        const TempFolder folder;
        Authored authored;
        // A later change may undo an earlier fault, by replacing its file.
        all[choose.integer(0, last)].apply(authored);
        for (int more = choose.integer(0, 5); more > 0; --more)
            all[choose.integer(last + 1 - harmless, last)].apply(authored);
        const std::filesystem::path file = authored.write(folder);
        if (first_error_of_check(file) != "no error") return true;
        ++passed;
        const TempFolder away;
        if (error_of_packing(file, away / "a.zip") != "no error") return false;
        const std::filesystem::path installed = install_pack(away / "a.zip", away / "campaigns").levels().front();
        return std::ranges::all_of(client::all_modes(), [&](const client::ModeKind* mode) {
            return error_of_starting(file, *mode) == "no error" && error_of_starting(installed, *mode) == "no error";
        });
    });
    EXPECT_GT(passed, 20);
}

TEST(Validator, AFaultOfOneModeLeavesTheOtherPlayable) {
    const TempFolder folder;
    Authored authored;
    authored.files = {{"rules/artillery.json", "{"}, {"audio/lock.wav", "junk"}};
    const std::filesystem::path file = authored.write(folder);
    EXPECT_EQ(error_of_starting(file, client::mode_named("mech")), "no error");
    EXPECT_CONTAINS(error_of_starting(file, client::mode_named("artillery")), "artillery.json: line 1");
}

TEST(Validator, AStylesUnknownKeyIsOneWarningAndEitherSpellingOfColorCounts) {
    const TempFolder folder;
    Authored authored;
    authored.files["styles/brick.json"] = R"({"wall_color": [1, 0, 0], "trim_colour": [0, 1, 0], "story": 5})";
    for (const double x : {20, 40})
        authored.level.buildings.push_back({.footprint = {{x, 0}, {x + 9, 0}, {x, 9}}, .style = "brick"});
    const std::filesystem::path file = authored.write(folder);
    const os::ProcessResult checked = run_program("scorchcore-editor", {"check", file.string()});
    EXPECT_EQ(checked.exit_code, 0);
    EXPECT_CONTAINS(checked.out, "brick.json: story: unknown key");
    EXPECT_EQ(std::ranges::count(checked.out, '\n'), 1) << checked.out;

    FacadeStyle style = load_style(AssetPaths::for_level(file), "brick");
    EXPECT_EQ(style.wall_color, glm::vec3(1, 0, 0));
    EXPECT_EQ(style.trim_color, glm::vec3(0, 1, 0));
    style.wall_color = {0, 0, 1};
    save_style(folder.path(), "brick", style);
    EXPECT_EQ(load_style(AssetPaths::for_level(file), "brick"), style);
}

TEST(FileList, SaveAsCarriesTheVeryFilesThatAPackHolds) {
    const TempFolder folder;
    const std::string png = file_bytes(shipped_assets() / "textures/particles.png");
    const std::string sign = file_bytes(source_folder() / "tests/samples/hatch-v2.smf");
    Authored authored;
    authored.files = {{"audio/lock.wav", file_bytes(shipped_assets() / "audio/alert.wav")},
                      {"audio/sounds.json", R"({"lock": {"volume": 1}})"},
                      {"textures/streets/asphalt.png", png},
                      {"textures/wall.png", png},
                      {"styles/own.json", R"({"wall": "textures/wall.png"})"},
                      {"models/tank.smf", sign},
                      {"models/signs/sign.smf", sign},
                      {"unused.png", png}};
    authored.level.props = {{.model = "models/signs/sign.smf"}};
    authored.level.buildings = {{.footprint = {{20, 0}, {29, 0}, {20, 9}}, .style = "own"}};
    const std::filesystem::path file = authored.write(folder);

    const TempFolder packed;
    ASSERT_EQ(error_of_packing(file, packed.path()), "no error");
    std::filesystem::remove(packed / pack_manifest_name);
    const TempFolder saved;
    LevelDocument document(read_level(file));
    EXPECT_TRUE(LevelFile(file).save(document, saved / "a.level.json").empty());
    EXPECT_EQ(saved.files(), packed.files());
    EXPECT_EQ(saved.files().size(), authored.files.size());
}

}  // namespace
}  // namespace scorchcore::test
