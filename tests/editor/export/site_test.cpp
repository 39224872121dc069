#include <gtest/gtest.h>
#include <zlib.h>

#include "editor/export/site_bundle.hpp"
#include "editor/export/site_writer.hpp"
#include "formats/asset_paths.hpp"
#include "formats/json_reader.hpp"
#include "tests/editor/export/own_content.hpp"

namespace scorchcore::test {
namespace {

SiteFiles unbundled(const std::string& bundle) {
    std::string bytes(40 << 20, '\0');
    auto size = static_cast<uLongf>(bytes.size());
    EXPECT_EQ(uncompress(reinterpret_cast<Bytef*>(bytes.data()), &size, reinterpret_cast<const Bytef*>(bundle.data()),
                         static_cast<uLong>(bundle.size())),
              Z_OK);
    std::size_t at = bytes.find('\n') + 1;
    const std::filesystem::path named = "bundle";
    const Json index = parse_json(bytes.substr(0, at), named);
    SiteFiles files;
    for (const JsonReader& entry : JsonReader(index, named).items()) {
        const auto length = static_cast<std::size_t>(entry.items().at(1).as<int>());
        files[entry.items().at(0).as<std::string>()] = bytes.substr(at, length);
        at += length;
    }
    EXPECT_EQ(at, size);
    return files;
}

/// The page is the real one, and the program is not: tests/web plays a whole site.
class Site : public testing::Test {
protected:
    void SetUp() override {
        home.write("player/index.html", file_bytes(source_folder() / "packaging/web/index.html"));
        home.write("player/scorchcore.wasm", "program");
        home.write("player/licences.txt", "terms");
        home.write("town.level.json",
                   level_with(R"("name": "<i>\"{{credit}}\"", "credit": "A & B", )" + prop_of("models/sign.smf")));
        home.write("models/sign.smf", smf_with(""));
        home.write("diary.txt", "private");
    }

    void publish(const std::filesystem::path& output, const std::string& player = "player") const {
        Progress progress;
        write_site({.pack = {{home / "town.level.json"}, output}, .player = home / player}, progress);
    }

    SiteFiles bundle_named(const std::string& part) const {
        for (const std::string& name : away.files()) {
            if (name.find(part) != name.npos) return unbundled(file_bytes(away / name));
        }
        return {};
    }

    TempFolder home;
    TempFolder away;
};

TEST_F(Site, HoldsTheLevelAndTheGameWithItsSoundsApart) {
    publish(away.path());
    const std::string page = file_bytes(away / "index.html");
    EXPECT_CONTAINS(page, "<h1>&#60;i&#62;&#34;{{credit}}&#34;</h1>");
    EXPECT_CONTAINS(page, "A &#38; B");

    std::vector<std::string> packed;
    for (const auto& [path, bytes] : bundle_named("levels-")) packed.push_back(path.substr(path.find("/site/") + 6));
    EXPECT_EQ(packed, (std::vector<std::string>{"models/sign.smf", "scorchcore-pack.json", "town.level.json"}));

    const SiteFiles game = bundle_named("game.bin");
    EXPECT_EQ(game.at("/bin/scorchcore.wasm"), "program");
    EXPECT_EQ(game.at("/share/scorchcore/rules/mech.json"), file_bytes(shipped_assets() / "rules/mech.json"));
    EXPECT_TRUE(game.contains("/share/scorchcore/models/mech.model.json"));
    EXPECT_EQ(game.at("/share/scorchcore/audio/menu.mp3"), "");
    EXPECT_EQ(bundle_named("sounds.bin").at("/share/scorchcore/audio/menu.mp3"),
              file_bytes(shipped_assets() / "audio/menu.mp3"));
    EXPECT_EQ(decode_image(game.at("/share/scorchcore/textures/particles.png"), ""),
              read_image(shipped_assets() / "textures/particles.png"));
    const Image brick = read_image(shipped_assets() / "textures/walls/brick.png");
    EXPECT_EQ(decode_image(game.at("/share/scorchcore/textures/walls/brick.png"), "").width, brick.width / 2);
    const Image lighter =
        decode_image(bundle_named("textures.bin").at("/share/scorchcore/textures/walls/brick.png"), "");
    ASSERT_EQ(lighter.pixels.size(), brick.pixels.size());
    std::size_t error = 0;
    for (std::size_t at = 0; at < brick.pixels.size(); ++at) error += std::abs(brick.pixels[at] - lighter.pixels[at]);
    EXPECT_LT(error, 3 * brick.pixels.size());
}

TEST_F(Site, ReplacesAnEarlierSiteAndNothingElse) {
    publish(away.path());
    const std::vector<std::string> first = away.files();
    home.write("models/sign.smf", smf_with("") + "\n");
    publish(away.path());
    EXPECT_EQ(away.files().size(), first.size());
    EXPECT_NE(away.files(), first) << "a browser would keep the old level";

    away.write("notes.txt", "mine");
    EXPECT_CONTAINS(error_of([&] { publish(away.path()); }), "would be lost");
    EXPECT_EQ(file_bytes(away / "notes.txt"), "mine");
    EXPECT_CONTAINS(error_of([&] { publish(home.path()); }), "is no published site");
}

TEST_F(Site, IsNotBegunWithoutThePlayerOrForALevelThatWouldNotPlay) {
    EXPECT_CONTAINS(error_of([&] { publish(away / "site.zip", "absent"); }), "./run web");
    std::filesystem::remove(home / "models/sign.smf");
    EXPECT_CONTAINS(error_of([&] { publish(away / "site.zip"); }), "sign.smf");
    EXPECT_TRUE(std::filesystem::is_empty(away.path()));
}

}  // namespace
}  // namespace scorchcore::test
