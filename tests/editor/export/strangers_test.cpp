

#include <gtest/gtest.h>
#include <zip.h>

#include "formats/asset_paths.hpp"
#include "formats/level.hpp"
#include "formats/model.hpp"
#include "game/content/packs/campaigns.hpp"
#include "tests/editor/export/own_content.hpp"

namespace scorchcore::test {
namespace {

namespace fs = std::filesystem;

struct ZipEntry {
    std::string name;
    std::string bytes;
    zip_uint32_t mode = 0100644;
};

std::string manifest_of(const std::string& level) {
    return fmt::format(R"({{"format": "scorchcore-pack", "version": 1, "name": "Gift", "levels": ["{}"]}})", level);
}

class StrangersPack : public testing::Test {
protected:
    /// A sound pack, with `entries` added or in place of its own.
    fs::path zip_with(std::vector<ZipEntry> entries, const std::string& top = "") const {
        entries.insert(entries.begin(), {{top + pack_manifest_name, manifest_of("a.level.json")},
                                         {top + "a.level.json", level_with("\"name\": \"A\"")}});
        zip_t* zip = zip_open((inbox / "gift.zip").string().c_str(), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
        for (const ZipEntry& entry : entries) {
            const zip_int64_t index =
                zip_file_add(zip, entry.name.c_str(), zip_source_buffer(zip, entry.bytes.data(), entry.bytes.size(), 0),
                             ZIP_FL_OVERWRITE);
            zip_file_set_external_attributes(zip, static_cast<zip_uint64_t>(index), 0, ZIP_OPSYS_UNIX,
                                             entry.mode << 16);
        }
        zip_close(zip);
        return inbox / "gift.zip";
    }

    /// Also expects that nothing was written.
    std::string refusal(const fs::path& pack) const {
        std::string message = error_of([&] { install_pack(pack, home / "data/campaigns"); });
        EXPECT_EQ(home.files(), std::vector<std::string>{});
        return message;
    }

    /// Rewrites what the zip says of its last entry's size, in both places.
    void claim_size(std::uint32_t size) const {
        std::string bytes = file_bytes(inbox / "gift.zip");
        for (const std::size_t at : {bytes.rfind("PK\3\4") + 22, bytes.rfind("PK\1\2") + 24}) {
            for (std::size_t byte = 0; byte < 4; ++byte) bytes[at + byte] = static_cast<char>(size >> (byte * 8));
        }
        inbox.write("gift.zip", bytes);
    }

    TempFolder inbox;
    TempFolder home;
};

TEST_F(StrangersPack, WritesNothingOutsideByItsNames) {
    for (const std::string& name : {std::string("../out.txt"),
                                    {"a/../../../out.txt"},
                                    {"..\\..\\out.txt"},
                                    (home / "out.txt").string(),
                                    {"C:/out.txt"},
                                    {"../out/"}})
        EXPECT_CONTAINS(refusal(zip_with({{name, "x"}})), "leads out of the pack");
    for (const char* name : {"a/../b.txt", "models/NUL.smf", "a.txt:stream", "dots./a", "line\nbreak"})
        EXPECT_CONTAINS(refusal(zip_with({{name, "x"}})), "in a pack");
    EXPECT_CONTAINS(refusal(zip_with({{"A.LEVEL.JSON", "x"}})), "two files of this name");
    EXPECT_CONTAINS(refusal(zip_with({{"link", home.path().string(), 0120777}, {"link/out.txt", "x"}})),
                    "only plain files");
}

TEST_F(StrangersPack, AsAFolderHasNoLinks) {
    SKIP_UNDER_WINE("symbolic links");
    inbox.write("gift/scorchcore-pack.json", manifest_of("a.level.json"));
    inbox.write("gift/a.level.json", level_with(prop_of("sign.smf")));
    fs::create_symlink(inbox.write("secret.smf", smf_with("")), inbox / "gift/sign.smf");
    EXPECT_CONTAINS(refusal(inbox / "gift"), "only plain files");
}

TEST_F(StrangersPack, NamesNothingOutside) {
    for (const std::string& path : {std::string("../../secret"),
                                    {"models/../../../secret"},
                                    {"..\\\\..\\\\secret"},
                                    (inbox / "secret").generic_string()}) {
        const bool relative = std::filesystem::path(path).is_relative();
        std::vector<ZipEntry> cases = {
            {pack_manifest_name, manifest_of(path)},
            {"a.level.json", level_with(prop_of(path))},
            {"a.level.json", level_with(fmt::format(R"("terrain": {{"heightmap": "{}"}})", path))},
            {"models/sign.smf", smf_with(path)},
            {"styles/brick.json", fmt::format(R"({{"roof": "{}"}})", path)},
            {"skies/clear.json", fmt::format(R"({{"textures": {{"sun": "{}"}}}})", path)},
            {"palettes/hills.json", fmt::format(R"({{"layers": ["{}"]}})", path)},
            {"rules/mech.json", fmt::format(R"({{"enemies": {{"turret": {{"model": "{}"}}}}}})", path)},
            {"rules/artillery.json", fmt::format(R"({{"weapons": {{"shell": {{"model": "{}"}}}}}})", path)}};
        // These are names within a folder, which an absolute path does not leave.
        if (relative) {
            cases.insert(
                cases.end(),
                {{"a.level.json", level_with(fmt::format(R"("sky": {{"preset": "{}"}})", path))},
                 {"a.level.json",
                  level_with(fmt::format(
                      R"("buildings": [{{"footprint": [[0, 0], [1, 0], [1, 1]], "height": 1, "style": "{}"}}])",
                      path))},
                 {"audio/sounds.json", fmt::format(R"({{"{}": {{}}}})", path)}});
        }
        for (const ZipEntry& entry : cases)
            EXPECT_CONTAINS(refusal(zip_with({entry})), "leads out of the pack") << entry.bytes;
    }
}

TEST_F(StrangersPack, PlayedWhereItLiesFindsNothingOutside) {
    SKIP_UNDER_WINE("symbolic links");
    const fs::path secret = inbox.write("secret.png", small_png());
    inbox.write("gift/models/own.png", small_png());
    fs::create_symlink(secret, inbox / "gift/link.png");
    fs::create_directory_symlink(inbox.path(), inbox / "gift/door");
    const AssetPaths paths = AssetPaths::for_level(inbox / "gift/a.level.json");
    const std::string from_shipped = secret.lexically_relative(shipped_assets()).string();
    const std::vector<std::string> ways{"../secret.png", "..\\SECRET.png",  secret.string(),
                                        "LINK.png",      "door/secret.png", from_shipped};
    for (const std::string& way : ways) EXPECT_TRUE(paths.find(way)) << way;

    inbox.write("gift/scorchcore-pack.json", manifest_of("a.level.json"));
    for (const std::string& way : ways) {
        EXPECT_FALSE(paths.find(way)) << way;
        EXPECT_TRUE(paths.layers(way).empty()) << way;
    }
    EXPECT_TRUE(find_file(inbox / "gift/models", "../models/own.png"));
    EXPECT_TRUE(paths.find("models/tank.smf"));

    fs::create_symlink(secret, inbox / "gift/linked.model.json");
    EXPECT_CONTAINS(error_of([&] { read_model_files(inbox.write("gift/linked.smf", smf_with(""))); }),
                    "leads out of the pack");

    // Had the renderer opened this, it would say that it is no image.
    inbox.write("words.png", "no image");
    inbox.write("gift/sign.smf", smf_with("../words.png"));
    inbox.write("gift/styles/concrete.json", R"({"wall": "../words.png"})");
    const fs::path level = inbox.write(
        "gift/a.level.json",
        level_with(prop_of("sign.smf") + R"(, "buildings": [{"footprint": [[0, 0], [9, 0], [9, 9]], "height": 9}])"));
    const os::ProcessResult drawn = run_program(
        "scorchcore-editor", {"render", level.string(), "--size", "64x64", "-o", (home / "a.png").string()});
    EXPECT_CONTAINS(drawn.err, "leads out of its pack");
    EXPECT_EQ(drawn.err.find("words.png"), std::string::npos) << drawn.err;
}

TEST_F(StrangersPack, HasALimitOnItsUnpackedSizeWhateverItClaims) {
    zip_with({{"big.png", std::string(1 << 20, '\0')}});
    claim_size(limits::pack_bytes);
    EXPECT_CONTAINS(refusal(inbox / "gift.zip"), "limit of 1 GiB");
    claim_size(1000);
    EXPECT_CONTAINS(refusal(inbox / "gift.zip"), "big.png");

    std::vector<ZipEntry> many(limits::pack_files - 1);
    for (std::size_t i = 0; i < many.size(); ++i) many[i].name = std::to_string(i);
    EXPECT_CONTAINS(refusal(zip_with(many)), "limit of 20000");
}

TEST_F(StrangersPack, ThatIsDamagedOrNewerLeavesTheInstalledOneAlone) {
    const Campaign installed = install_pack(zip_with({}), home.path());
    const std::vector<std::string> before = home.files();
    const auto failure = [&](const fs::path& pack) { return error_of([&] { install_pack(pack, home.path()); }); };
    EXPECT_CONTAINS(failure(inbox.write("cut.zip", file_bytes(inbox / "gift.zip").substr(0, 200))),
                    "cannot be opened as a zip");
    EXPECT_CONTAINS(failure(zip_with({{"a.level.json", "{"}})),
                    (std::filesystem::path("gift.zip") / "a.level.json: line 1").string());
    EXPECT_CONTAINS(failure(zip_with({{pack_manifest_name, manifest_of("gone.level.json")}})), "gone.level.json");
    EXPECT_CONTAINS(failure(zip_with({{pack_manifest_name, R"({"format": "scorchcore-pack", "version": 2})"}})),
                    "version");
    EXPECT_CONTAINS(failure(inbox.path()), "it is no pack");
    EXPECT_EQ(home.files(), before);
    EXPECT_EQ(read_level(installed.levels().front()).name, "A");
}

TEST_F(StrangersPack, ZippedAgainByHandInstallsTheSame) {
    const std::string manifest = "\xEF\xBB\xBF" + manifest_of("Maps\\\\B.level.json") + "\r\n";
    const Campaign campaign = install_pack(zip_with({{"My pack/scorchcore-pack.json", manifest},
                                                     {"My pack\\maps\\b.level.json", level_with("\"name\": \"B\"")},
                                                     {"My pack/maps/", "", 0040755},
                                                     {"My pack/maps/._b.smf", "junk"},
                                                     {"__MACOSX/My pack/._a.level.json", "junk"}},
                                                    "My pack/"),
                                           home.path());
    EXPECT_EQ(read_level(campaign.levels().front()).name, "B");
}

}  // namespace
}  // namespace scorchcore::test
